"""Follows deduction through a draft, and watches for the idea that its style promises."""

from functools import lru_cache

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, settle
from app.puzzles.generator.drafts import Draft, Drafter, Flaw, KeyIdea
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Marks

_WEIGHT_OF_AN_IDEA = 8
# Medium techniques can free fewer stalls, so there it pays less to hold on to one.
_WEIGHT_OF_A_MISSED_CHANCE = {Grade.MEDIUM: 10, Grade.HARD: 20}


def reach_of_deduction(draft: Draft, drafter: Drafter, grade: Grade) -> tuple[int, list[Flaw]]:
    """The cells that techniques up to hard leave open, and a flaw if they get as far without the key idea."""
    return reach_from(0, draft, drafter.key_idea, grade)


@lru_cache(maxsize=1024)  # A search often comes back to a draft that it has tried.
def reach_from(settled: int, draft: Draft, idea: KeyIdea | None, grade: Grade) -> tuple[int, list[Flaw]]:
    """The reach of deduction when some cells are marked from the answer beforehand."""
    puzzle, grade, deadline = draft.puzzle, min(grade, Grade.HARD), Deadline()
    known = settled | puzzle.given_cells
    start = Marks(known & draft.filled, known & ~draft.filled)
    if idea is None or grade is Grade.EASY:
        return settle(board_of(puzzle, start), grade, deadline).unknown, []
    blind = settle(idea.blind_board(puzzle, *start), grade, deadline)
    left = settle(board_of(puzzle, blind.marks), grade, deadline).unknown
    return left, [_lack_of(idea, draft, grade, left)] if left == blind.unknown else []


def _lack_of(idea: KeyIdea, draft: Draft, grade: Grade, open_cells: int) -> Flaw:
    """One change seldom makes a stall and frees it too, so it pays to stay stalled where the idea fits."""
    problem, places = f"no need of {idea.name}", idea.where(draft)
    if places & open_cells:
        return Flaw(problem, _WEIGHT_OF_AN_IDEA, places & open_cells)
    return Flaw(problem, _WEIGHT_OF_A_MISSED_CHANCE[grade], places or draft.puzzle.grid.all)
