"""Solves as a person does, one named technique at a time. It never looks at a solution.

Everything here expects marks that at least one solution fits.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.chain import Chain
from app.puzzles.deduction.technique import MOST_CASES, Board, Playbook, Step, Technique, find_again
from app.puzzles.deduction.what_if import WHAT_IF, WhatIf, long_chain, plainest_chain
from app.puzzles.games import GAMES
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Marks, Puzzle

LONGEST_LIST = 60


@dataclass(frozen=True)
class Deduction:
    technique: Technique
    step: Step
    chain: Chain | None = None

    @property
    def is_short(self) -> bool:
        """Whether a reader can check it by eye."""
        if self.chain is None:
            return len(self.step.cases) <= MOST_CASES
        return self.chain.is_short and all(link.technique.id != WHAT_IF.id for link in self.chain.links)

    def again(self, board: Board, deadline: Deadline) -> "Deduction | None":
        """The same marks for the same kind of reason on another board, if that reason holds there."""
        if self.chain is None:
            patient = board.for_the_patient(
                max(board.most_cases, MOST_CASES if self.is_short else LONGEST_LIST)
            )
            step = find_again(self.technique.find, patient, self.step)
            return Deduction(self.technique, step) if step and not self.step.cells & ~step.cells else None
        playbook = playbook_of(board.puzzle)
        what_if = WhatIf(playbook, self.chain.grade, deadline)
        chain = what_if.replay(self.chain.supposition, board, self.chain.inferences)
        return _from_chain(playbook, chain) if chain else None


def playbook_of(puzzle: Puzzle) -> Playbook[Any]:
    return GAMES[puzzle.game].playbook


def techniques_of(game: str) -> list[Technique]:
    return [*GAMES[game].playbook.techniques, WHAT_IF]


def board_of(puzzle: Puzzle, marks: Marks | None = None) -> Board:
    board: Board = playbook_of(puzzle).board_type(puzzle, *(marks or puzzle.start))
    return board


def simplest_deductions(board: Board, deadline: Deadline) -> list[Deduction]:
    """All that the simplest technique that applies can find."""
    found = (deductions_by(technique, board, deadline) for technique in techniques_of(board.puzzle.game))
    return next(filter(None, found), []) or _long_deductions(board, deadline)


def _long_deductions(board: Board, deadline: Deadline) -> list[Deduction]:
    """Where no short reason is left, a long one is still better than a cell from the solution."""
    playbook, patient = playbook_of(board.puzzle), board.for_the_patient(LONGEST_LIST)
    for technique in playbook.techniques:
        if technique.grade >= Grade.HARD and (found := deductions_by(technique, patient, deadline)):
            return [min(found, key=lambda deduction: len(deduction.step.cases))]
    chain = long_chain(playbook, board, deadline)
    return [_from_chain(playbook, chain)] if chain else []


def deductions_by(technique: Technique, board: Board, deadline: Deadline) -> list[Deduction]:
    deadline.check()
    if technique is not WHAT_IF:
        return [Deduction(technique, step) for step in technique.find(board)]
    playbook = playbook_of(board.puzzle)
    chain = plainest_chain(playbook, board, deadline)
    return [_from_chain(playbook, chain)] if chain else []


def _from_chain(playbook: Playbook[Any], chain: Chain) -> Deduction:
    step = playbook.conclusion(chain.supposition, chain.dead_end, at_once=not chain.inferences)
    return Deduction(WHAT_IF, step, chain)


def settle(board: Board, grade: Grade, deadline: Deadline) -> Board:
    """Makes every mark that the techniques up to a grade can find. At expert, that adds short what-ifs."""
    playbook = playbook_of(board.puzzle)
    techniques, skim = _not_skimmed(board.puzzle.game, grade), playbook.skimmer.skim
    while True:
        deadline.check()
        board = type(board)(board.puzzle, *skim(board, grade))
        if not board.unknown:
            return board
        filled, blank = _first_finds(board, techniques)
        if not filled | blank:
            chain = grade is Grade.EXPERT and WhatIf(playbook, Grade.MEDIUM, deadline).any_short(board)
            if not chain:
                return board
            filled, blank = chain.supposition.blank, chain.supposition.filled
        # Unlike `marked`, this works nothing out for a board that is only skimmed.
        board = type(board)(board.puzzle, board.filled | filled, board.blank | blank)


@cache
def _not_skimmed(game: str, grade: Grade) -> list[Technique]:
    playbook = GAMES[game].playbook
    return [one for one in playbook.up_to(grade) if one.id not in playbook.skimmer.technique_ids]


def _first_finds(board: Board, techniques: list[Technique]) -> Marks:
    """All the marks of the first technique that finds any."""
    filled = blank = 0
    for technique in techniques:
        for step in technique.find(board):
            filled |= step.filled
            blank |= step.blank
        if filled | blank:
            break
    return Marks(filled, blank)


def grade_of(puzzle: Puzzle, deadline: Deadline) -> Grade | None:
    """The lowest grade whose techniques finish a puzzle, or None if even long what-ifs cannot."""
    board = board_of(puzzle)
    for grade in Grade:
        board = settle(board, grade, deadline)
        if not board.unknown:
            return grade
    while board.unknown:
        deductions = simplest_deductions(board, deadline)
        if not deductions:
            return None
        board = settle(board.after(deductions[0].step), Grade.EXPERT, deadline)
    return Grade.EXPERT
