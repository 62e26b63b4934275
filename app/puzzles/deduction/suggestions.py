"""Chooses the deduction to suggest next, for a player who may have skipped the obvious blanks.

Those blanks are never suggested on their own. The engine fills them in, finds the next real deduction, and
hands back just the blanks that it rests on, so that it can be followed from the board that the player sees.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.chain import Inference
from app.puzzles.deduction.deduce import Deduction, board_of, playbook_of, simplest_deductions
from app.puzzles.deduction.technique import Board, Step, Technique
from app.puzzles.grade import Grade
from app.puzzles.grid import minimal, union
from app.puzzles.puzzle import Puzzle

_CANDIDATES_COMPARED = 5

Skipped = list[Inference]  # obvious blanks, each with the technique that finds it


@dataclass(frozen=True)
class Suggestion:
    deduction: Deduction
    groundwork: tuple[Inference, ...] = ()  # the skipped blanks to make first, one step for each reason

    @property
    def blanks(self) -> int:
        return union(inference.step.blank for inference in self.groundwork)

    def applied_to(self, board: Board) -> Board:
        return board.marked(blank=self.blanks).after(self.deduction.step)


def next_suggestion(board: Board, deadline: Deadline) -> Suggestion | None:
    skipped = [
        Inference(technique, step)
        for technique in playbook_of(board.puzzle).techniques
        if technique.obvious
        for step in technique.find(board)
    ]
    candidates = simplest_deductions(board.marked(blank=_blanks(skipped)), deadline)
    candidates.sort(key=lambda deduction: (len(deduction.step.cases), deduction.step.because.bit_count()))
    suggestions = [
        _on_visible_board(board, found, skipped, deadline) for found in candidates[:_CANDIDATES_COMPARED]
    ]
    return min(suggestions, key=lambda suggestion: suggestion.blanks.bit_count(), default=None)


def suggestions_for(puzzle: Puzzle) -> Iterator[tuple[Board, Suggestion]]:
    """Each position and its suggestion, for a player who follows hints until they finish or give out."""
    board = board_of(puzzle)
    while not check(puzzle, board.marks).complete and (suggestion := next_suggestion(board, Deadline())):
        yield board, suggestion
        board = suggestion.applied_to(board)


def hinted_grade(puzzle: Puzzle) -> Grade | None:
    """The hardest grade among the hints that finish a puzzle; None if they fail or need a long reason."""
    hardest, board = Grade.EASY, board_of(puzzle)
    for before, suggestion in suggestions_for(puzzle):
        if not suggestion.deduction.is_short:
            return None
        hardest, board = max(hardest, suggestion.deduction.technique.grade), suggestion.applied_to(before)
    return hardest if check(puzzle, board.marks).complete else None


def _on_visible_board(board: Board, deduction: Deduction, skipped: Skipped, deadline: Deadline) -> Suggestion:
    def with_blanks(blanks: int) -> Deduction | None:
        deadline.check()
        return deduction.again(board.marked(blank=blanks), deadline)

    needed = minimal(_blanks(skipped), lambda blanks: with_blanks(blanks) is not None)
    return Suggestion(with_blanks(needed) or deduction, _groundwork(needed, skipped))


def _blanks(skipped: Skipped) -> int:
    return union(step.blank for _, step in skipped)


def _groundwork(blanks: int, skipped: Skipped) -> tuple[Inference, ...]:
    by_technique: dict[Technique, Step] = {}
    while blanks:
        # Sticking to reasons already given keeps the hint short.
        technique, step = max(
            (found for found in skipped if found.step.blank & blanks),
            key=lambda found: (found.technique in by_technique, (found.step.blank & blanks).bit_count()),
        )
        earlier = by_technique.get(technique, Step(0))
        cells = earlier.blank | step.blank & blanks
        why = technique.together(cells.bit_count()) if technique.together else step.why
        by_technique[technique] = Step(blank=cells, because=earlier.because | step.because, why=why)
        blanks &= ~cells
    return tuple(Inference(*item) for item in by_technique.items())
