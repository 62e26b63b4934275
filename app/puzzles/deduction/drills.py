"""Judges the answer to a drill, which asks for a mark that one technique proves."""

from copy import copy
from dataclasses import dataclass
from typing import Literal

from app.messages import Say
from app.puzzles.deduction.deduce import techniques_of
from app.puzzles.deduction.explanation import Inquiry
from app.puzzles.deduction.hints import Hint, MarkName
from app.puzzles.deduction.proofs import direct_proof
from app.puzzles.deduction.technique import Technique
from app.puzzles.deduction.what_if import WHAT_IF
from app.puzzles.errors import PuzzleError
from app.puzzles.puzzle import Marks, Puzzle

_MOST_CASES = 400


@dataclass(frozen=True)
class Judgement:
    verdict: Literal["right", "other", "wrong"]  # "other" is a true mark that has some other reason
    steps: list[Hint]


def judge_answer(
    puzzle: Puzzle, marks: Marks, cell: int, mark: MarkName, technique_id: str, seconds: float | None = None
) -> Judgement:
    technique = technique_named(puzzle.game, technique_id)
    inquiry = Inquiry(puzzle, marks, cell, seconds)
    if inquiry.mark is None:
        raise PuzzleError(Say("The solutions differ in this cell, so neither mark is right or wrong."))
    if mark != inquiry.mark:
        return Judgement("wrong", _shown_by(WHAT_IF, inquiry) or inquiry.steps())
    if steps := _shown_by(technique, inquiry):
        return Judgement("right", steps)
    # A lesson's words set no limit on lists or chains, as hints do.
    patient = copy(inquiry)
    patient.board = inquiry.board.for_the_patient(_MOST_CASES)
    if steps := _shown_by(technique, patient):
        return Judgement("right", steps)
    return Judgement("other", inquiry.steps())


def technique_named(game: str, technique_id: str) -> Technique:
    for technique in techniques_of(game):
        if technique.id == technique_id:
            return technique
    raise PuzzleError(Say("This game has no technique with that id."))


def _shown_by(technique: Technique, inquiry: Inquiry) -> list[Hint]:
    if not inquiry.cell & inquiry.board.unknown:
        return []
    return inquiry.told(direct_proof(inquiry.board, inquiry.truth, [technique], inquiry.searching))
