"""Follows deduction through a draft, and watches for the idea that its style promises."""

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, settle
from app.puzzles.generator.drafts import Draft, Drafter, Flaw
from app.puzzles.grade import Grade

_WEIGHT_OF_AN_IDEA = 8


def reach_of_deduction(draft: Draft, drafter: Drafter, grade: Grade) -> tuple[int, list[Flaw]]:
    """The cells that techniques up to hard leave open, and a flaw if they get as far without the key idea."""
    puzzle, idea, grade, deadline = draft.puzzle, drafter.key_idea, min(grade, Grade.HARD), Deadline()
    if idea is None or grade is Grade.EASY:
        return settle(board_of(puzzle), grade, deadline).unknown, []
    blind = settle(idea.blind_board(puzzle, *puzzle.start), grade, deadline)
    left = settle(board_of(puzzle, blind.marks), grade, deadline).unknown
    if left != blind.unknown:
        return left, []
    return left, [Flaw(f"no need of {idea.name}", _WEIGHT_OF_AN_IDEA, idea.where(draft) or puzzle.grid.all)]
