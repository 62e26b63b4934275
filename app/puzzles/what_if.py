"""What-ifs: suppose a mark, follow what it forces, and find the rule that breaks.

Every supposition is followed a round at a time, all in step, so the quickest to fail come up first. A round
makes every forced mark, most of them beside the point, so a failure is then cut down to the steps it needs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from app.puzzles.chain import Chain, Link, cut_down, follow_again
from app.puzzles.deadline import Deadline
from app.puzzles.grade import Grade
from app.puzzles.grid import each
from app.puzzles.technique import Board, Playbook, Step

# The most forced steps in a short what-if. With the supposition and the broken rule, that makes six.
SHORT = 4
# Cutting down is costly, so only this many failures are compared once they can no longer be short.
_LONG_ONES_COMPARED = 4
_GLANCE_ROUNDS = 2


@dataclass
class _Trial:
    supposition: Step
    board: Board
    links: list[Link] = field(default_factory=list)
    rounds: int = 0


@dataclass(frozen=True)
class WhatIf:
    """`grade` limits the techniques in a chain. At expert, a step may itself be a tiny what-if: a glance."""

    playbook: Playbook[Any]
    grade: Grade
    deadline: Deadline

    def shortest(self, board: Board) -> Chain | None:
        best: Chain | None = None
        for compared, trial in enumerate(self._failures(board)):
            longest = len(best.links) - 1 if best else len(trial.links)
            seen_enough = compared >= _LONG_ONES_COMPARED and (
                trial.rounds > SHORT or self.grade > Grade.MEDIUM
            )
            if best and (trial.rounds > longest or seen_enough):
                break
            best = cut_down(board, trial.links, partial(self.replay, trial.supposition), longest) or best
        return best

    def any_short(self, board: Board) -> Chain | None:
        for trial in self._failures(board, most_rounds=SHORT):
            if chain := cut_down(board, trial.links, partial(self.replay, trial.supposition), SHORT):
                return chain
        return None

    def replay(self, supposition: Step, board: Board, links: Sequence[Link]) -> Chain | None:
        """The same argument made afresh on another board, if it holds there."""
        self.deadline.check()
        followed = follow_again(board.after(supposition), links)
        if followed and (dead_end := self.playbook.dead_end(followed[0], self.grade)):
            return Chain(supposition, followed[1], dead_end, self.grade)
        return None

    def _suppositions(self, cells: int) -> Iterator[Step]:
        for cell in each(cells):
            yield Step(filled=cell, because=0, why=f"Suppose this cell is {self.playbook.filled_word}.")
            yield Step(blank=cell, because=0, why=f"Suppose this cell is {self.playbook.blank_word}.")

    def _failures(self, board: Board, most_rounds: int | None = None) -> Iterator[_Trial]:
        trials = [_Trial(step, board.after(step)) for step in self._suppositions(board.unknown)]
        harmless_filled = harmless_blank = 0
        while trials:
            going = []
            for trial in trials:
                self.deadline.check()
                if trial.supposition.filled & harmless_filled or trial.supposition.blank & harmless_blank:
                    continue
                if self.playbook.dead_end(trial.board, self.grade):
                    yield trial
                elif trial.rounds == most_rounds:
                    continue
                elif self._advance(trial) or (
                    self.grade is Grade.EXPERT and self._glance_around(board, trial)
                ):
                    going.append(trial)
                else:
                    # Nothing broke, so nothing would break by supposing any mark made on the way.
                    harmless_filled |= trial.board.filled
                    harmless_blank |= trial.board.blank
            trials = going

    def _advance(self, trial: _Trial) -> bool:
        filled = blank = 0
        for technique in self.playbook.up_to(self.grade):
            if technique.grade > Grade.MEDIUM and filled | blank:
                break
            for step in technique.find(trial.board):
                # Where two steps disagree the first stands, and the other comes back as a dead end.
                if step.cells & ~(filled | blank) and not (step.filled & blank or step.blank & filled):
                    trial.links.append(Link(technique.find, step))
                    filled |= step.filled
                    blank |= step.blank
        if filled | blank:
            trial.board = trial.board.marked(filled, blank)
            trial.rounds += 1
        return bool(filled | blank)

    def _glance_around(self, start: Board, trial: _Trial) -> bool:
        nearby = start.grid.around(start.unknown & ~trial.board.unknown) & trial.board.unknown
        for supposition in self._suppositions(nearby):
            glance = partial(self._glance, supposition)
            for step in glance(trial.board):
                trial.links.append(Link(glance, step))
                trial.board = trial.board.after(step)
                trial.rounds += 1
                return True
        return False

    def _glance(self, supposition: Step, board: Board) -> Iterator[Step]:
        self.deadline.check()
        plain, trial = replace(self, grade=Grade.MEDIUM), _Trial(supposition, board.after(supposition))
        while not (dead_end := self.playbook.dead_end(trial.board, Grade.HARD)):
            if trial.rounds == _GLANCE_ROUNDS or not plain._advance(trial):
                return
        yield self.playbook.conclusion(supposition, dead_end, at_once=not trial.rounds)
