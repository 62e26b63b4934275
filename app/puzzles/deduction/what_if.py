"""What-ifs: suppose a mark, follow what it forces, and find the rule that breaks.

Every supposition is followed a round at a time, all in step, so the quickest to fail come up first. A round
makes every forced mark, most of them beside the point, so a failure is then cut down to the steps it needs.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from app.messages import Say
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.chain import SHORT, Chain, Inference, Trial, cut_down, follow_again, gathered
from app.puzzles.deduction.technique import Board, Playbook, Step, Technique
from app.puzzles.grade import Grade
from app.puzzles.grid import each

_MOST_GATHERED = 8  # inferences, that might be told in a short chain
# Cutting down is costly, so only this many failures are compared unless they are plain and may be short.
_FAILURES_COMPARED = 4
_GLANCE_ROUNDS = 2
# Glances are costly too, so only this many suppositions get them.
_TRIALS_PRESSED = 20

WHAT_IF = Technique(
    "what-if",
    Grade.EXPERT,
    Say("What if?"),
    Say(
        "When nothing else works, suppose a mark in a tight spot and follow what it forces. "
        "If a rule breaks, the cell takes the other mark."
    ),
    find=lambda board: iter(()),  # it has no pattern to spot: WhatIf searches for it
)


@dataclass(frozen=True)
class WhatIf:
    """`grade` limits the techniques in a chain, and the dead end. Glances are tiny what-ifs within one."""

    playbook: Playbook[Any]
    grade: Grade
    deadline: Deadline
    glances: bool = False

    def trials(self, board: Board) -> list[Trial]:
        return [Trial(board, supposition) for supposition in self._suppositions(board.unknown)]

    def shortest(self, board: Board, trials: Sequence[Trial], most: int | None = None) -> Chain | None:
        """`most` limits its forced steps."""
        best = None
        for compared, trial in enumerate(self._failures(board, trials, most)):
            longest = len(best.inferences) - 1 if best else most or len(trial.inferences)
            if best and (
                trial.rounds > longest or self.glances or (compared >= _FAILURES_COMPARED and not most)
            ):
                break
            best = cut_down(board, trial.inferences, partial(self.replay, trial.supposition), longest) or best
        return best

    def any_short(self, board: Board, answer: int | None = None) -> Chain | None:
        """Given the filled cells of the `answer`, it skips the suppositions that are true, as none fails."""
        trials = [
            Trial(board, supposition)
            for supposition in self._suppositions(board.unknown)
            if answer is None or supposition.filled & ~answer or supposition.blank & answer
        ]
        for trial in self._failures(board, trials, most_rounds=SHORT):
            chain = cut_down(board, trial.inferences, partial(self.replay, trial.supposition), _MOST_GATHERED)
            if chain and chain.is_short:
                return chain
        return None

    def replay(self, supposition: Step, board: Board, inferences: Sequence[Inference]) -> Chain | None:
        """The same argument made afresh on another board, if it holds there."""
        self.deadline.check()
        start = board.after(supposition)
        followed = follow_again(start, inferences)
        if followed and (dead_end := self.playbook.dead_end(followed[0], self.grade)):
            links = gathered(start, followed[1]) if len(followed[1]) > SHORT else followed[1]
            return Chain(supposition, followed[1], dead_end, self.grade, links)
        return None

    def _suppositions(self, cells: int) -> Iterator[Step]:
        for cell in each(cells):
            yield self.playbook.supposition(filled=cell)
            yield self.playbook.supposition(blank=cell)

    def _failures(
        self, board: Board, started: Sequence[Trial], most_rounds: int | None = None
    ) -> Iterator[Trial]:
        trials = deque(started)
        techniques = self.playbook.up_to(min(self.grade, Grade.HARD))  # The rest cost too much to repeat.
        harmless_filled = harmless_blank = 0
        while trials:
            self.deadline.check()
            trial = trials.popleft()
            if trial.supposition.filled & harmless_filled or trial.supposition.blank & harmless_blank:
                continue
            if self.playbook.dead_end(trial.board, self.grade):
                yield trial
            elif trial.rounds == most_rounds:
                continue
            elif trial.advance(techniques) or self._glance_around(board, trial):
                trials.append(trial)
            else:
                # Nothing broke, so nothing would break by supposing any mark made on the way.
                harmless_filled |= trial.board.filled
                harmless_blank |= trial.board.blank

    def _glance_around(self, start: Board, trial: Trial) -> bool:
        if not self.glances:
            return False
        nearby = start.grid.around(start.unknown & ~trial.board.unknown) & trial.board.unknown
        glances = (replace(WHAT_IF, find=partial(self._glance, step)) for step in self._suppositions(nearby))
        return trial.advance_by_any(glances)

    def _glance(self, supposition: Step, board: Board) -> Iterator[Step]:
        self.deadline.check()
        trial = Trial(board, supposition)
        while not (dead_end := self.playbook.dead_end(trial.board, Grade.HARD)):
            if trial.rounds == _GLANCE_ROUNDS or not trial.advance(self.playbook.up_to(Grade.MEDIUM)):
                return
        yield self.playbook.conclusion(supposition, dead_end, at_once=not trial.rounds)


def plainest_chain(playbook: Playbook[Any], board: Board, deadline: Deadline) -> Chain | None:
    """A short chain of the simplest steps, and the plainest dead end, that allow one."""
    what_if = WhatIf(playbook, Grade.MEDIUM, deadline)
    if chain := what_if.shortest(board, what_if.trials(board), SHORT):
        return chain
    chains = (WhatIf(playbook, grade, deadline).any_short(board) for grade in (Grade.HARD, Grade.EXPERT))
    return next(filter(None, chains), None)


def long_chain(playbook: Playbook[Any], board: Board, deadline: Deadline) -> Chain | None:
    """The shortest that turns up, for where no short reason does."""
    what_if = WhatIf(playbook, Grade.HARD, deadline)
    trials = what_if.trials(board)
    if chain := what_if.shortest(board, trials):
        return chain
    # Every trial has stalled. A person would press on with those that forced the most.
    trials.sort(key=lambda trial: trial.board.unknown.bit_count())
    return replace(what_if, glances=True).shortest(board, trials[:_TRIALS_PRESSED])
