"""Chooses the deduction to teach next, for a player who may have skipped the obvious blanks.

Those blanks are never taught on their own. The engine fills them in, finds the next real deduction, and
hands back just the blanks that it rests on, so that it can be followed from the board that the player sees.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from app.puzzles.deadline import Deadline
from app.puzzles.deduce import Deduction, board_of, playbook_of, simplest_deductions
from app.puzzles.grade import Grade
from app.puzzles.grid import union
from app.puzzles.minimal import minimal
from app.puzzles.puzzle import Puzzle
from app.puzzles.rules import check
from app.puzzles.technique import Board, Step
from app.puzzles.what_if import SHORT
from app.puzzles.wording import plural

_CANDIDATES_COMPARED = 5

Skipped = list[tuple[str, Step]]  # obvious blanks, each with what a label there would do


@dataclass(frozen=True)
class Lesson:
    deduction: Deduction
    groundwork: tuple[Step, ...] = ()  # the skipped blanks to make first, one step for each reason

    @property
    def blanks(self) -> int:
        return union(step.blank for step in self.groundwork)

    def applied_to(self, board: Board) -> Board:
        return board.marked(blank=self.blanks).after(self.deduction.step)


def next_lesson(board: Board, deadline: Deadline) -> Lesson | None:
    skipped = [
        (technique.obvious, step)
        for technique in playbook_of(board.puzzle).techniques
        if technique.obvious
        for step in technique.find(board)
    ]
    candidates = simplest_deductions(board.marked(blank=_blanks(skipped)), deadline)
    candidates.sort(key=lambda deduction: deduction.step.because.bit_count())
    lessons = [
        _on_visible_board(board, found, skipped, deadline) for found in candidates[:_CANDIDATES_COMPARED]
    ]
    return min(lessons, key=lambda lesson: lesson.blanks.bit_count(), default=None)


def lessons_for(puzzle: Puzzle) -> Iterator[tuple[Board, Lesson]]:
    """Each position and its lesson, for a player who only follows hints. It stops early if they give out."""
    board = board_of(puzzle)
    while not check(puzzle, board.marks).complete and (lesson := next_lesson(board, Deadline())):
        yield board, lesson
        board = lesson.applied_to(board)


def taught_grade(puzzle: Puzzle) -> Grade | None:
    """The hardest grade among the hints that finish a puzzle; None if they fail or need a long what-if."""
    hardest, board = Grade.EASY, board_of(puzzle)
    for before, lesson in lessons_for(puzzle):
        chain = lesson.deduction.chain
        if chain and (len(chain.links) > SHORT or chain.grade > Grade.MEDIUM):
            return None
        hardest, board = max(hardest, lesson.deduction.technique.grade), lesson.applied_to(before)
    return hardest if check(puzzle, board.marks).complete else None


def _on_visible_board(board: Board, deduction: Deduction, skipped: Skipped, deadline: Deadline) -> Lesson:
    def with_blanks(blanks: int) -> Deduction | None:
        deadline.check()
        return deduction.again(board.marked(blank=blanks), deadline)

    needed = minimal(_blanks(skipped), lambda blanks: with_blanks(blanks) is not None)
    return Lesson(with_blanks(needed) or deduction, _groundwork(needed, skipped))


def _blanks(skipped: Skipped) -> int:
    return union(step.blank for _, step in skipped)


def _groundwork(blanks: int, skipped: Skipped) -> tuple[Step, ...]:
    by_reason: dict[str, Step] = {}
    while blanks:
        # Sticking to reasons already given keeps the hint short.
        reason, step = max(
            (item for item in skipped if item[1].blank & blanks),
            key=lambda item: (item[0] in by_reason, (item[1].blank & blanks).bit_count()),
        )
        earlier = by_reason.get(reason, Step(0, ""))
        cells = earlier.blank | step.blank & blanks
        why = f"A label here would {reason}, so {plural(cells, 'the cell is', 'these cells are')} blank."
        by_reason[reason] = Step(blank=cells, because=earlier.because | step.because, why=why)
        blanks &= ~cells
    return tuple(by_reason.values())
