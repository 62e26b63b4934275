"""Follows deduction through a draft, and watches for the idea that its style promises."""

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, playbook_of, settle
from app.puzzles.deduction.technique import Board, Step, Technique
from app.puzzles.generator.drafts import Draft, Drafter, Flaw
from app.puzzles.grade import Grade
from app.puzzles.grid import union

_WEIGHT_OF_AN_IDEA = 8


def reach_of_deduction(draft: Draft, drafter: Drafter, grade: Grade) -> tuple[int, list[Flaw]]:
    """The cells that techniques up to hard leave open, and a flaw unless the key idea is needed on the way.

    It is needed where a player who lacks it has no step left, or only harder ones.
    """
    puzzle, idea, grade, deadline = draft.puzzle, drafter.key_idea, min(grade, Grade.HARD), Deadline()
    if idea is None or grade is Grade.EASY:
        return settle(board_of(puzzle), grade, deadline).unknown, []
    techniques = [technique for technique in playbook_of(puzzle).up_to(grade) if technique.grade > Grade.EASY]
    blind = idea.blind_board(puzzle, *puzzle.start)
    while (blind := settle(blind, Grade.MEDIUM, deadline)).unknown:
        sighted = board_of(puzzle, blind.marks)
        if not (found := _simplest(sighted, techniques)):
            break
        technique, steps = found
        if not any(technique.find(blind)):
            return settle(sighted, grade, deadline).unknown, []
        blind = blind.marked(union(step.filled for step in steps), union(step.blank for step in steps))
    where = idea.where(draft) or puzzle.grid.all
    return blind.unknown, [Flaw(f"no need of {idea.name}", _WEIGHT_OF_AN_IDEA, where)]


def _simplest(board: Board, techniques: list[Technique]) -> tuple[Technique, list[Step]] | None:
    return next(((one, steps) for one in techniques if (steps := list(one.find(board)))), None)
