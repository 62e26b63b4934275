"""Deductions aimed at one cell."""

from collections.abc import Iterable
from functools import partial

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.arguments import Argument, after, in_turn
from app.puzzles.deduction.chain import SHORT, Trial, cut_down
from app.puzzles.deduction.deduce import Deduction, deductions_by, playbook_of
from app.puzzles.deduction.technique import Board, Technique
from app.puzzles.deduction.what_if import WHAT_IF, WhatIf
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Marks


def direct_proof(board: Board, truth: Marks, techniques: Iterable[Technique], deadline: Deadline) -> Argument:
    """One deduction that makes the mark in `truth`, after any obvious blanks, or nothing if none does."""
    blanks = obvious_blanks(board, deadline)
    # An obvious blank in the cell itself would leave nothing to prove.
    elsewhere = (blank for blank in blanks if not blank.step.blank & truth.blank)
    groundwork = list(in_turn(board, elsewhere, deadline))
    for technique in techniques:
        for start in ([], groundwork) if groundwork else ([],):
            if deduction := _deduction_of(truth, technique, after(board, start), deadline):
                return [*start, deduction]
    return []


def obvious_blanks(board: Board, deadline: Deadline) -> list[Deduction]:
    techniques = (technique for technique in playbook_of(board.puzzle).techniques if technique.obvious)
    return [found for technique in techniques for found in deductions_by(technique, board, deadline)]


def _deduction_of(truth: Marks, technique: Technique, board: Board, deadline: Deadline) -> Deduction | None:
    if technique is WHAT_IF:
        grades = [Grade.EXPERT] if board.is_patient else [Grade.MEDIUM, Grade.HARD]
        attempts = (_what_if(truth, board, grade, deadline) for grade in grades)
        return next(filter(None, attempts), None)
    found = deductions_by(technique, board, deadline)
    apt = (one for one in found if one.step.filled & truth.filled or one.step.blank & truth.blank)
    return min(apt, key=lambda deduction: deduction.step.because.bit_count(), default=None)


def _what_if(truth: Marks, board: Board, grade: Grade, deadline: Deadline) -> Deduction | None:
    """A short one, unless the board is for the patient."""
    longest = board.unknown.bit_count() if board.is_patient else SHORT
    playbook = playbook_of(board.puzzle)
    opposite = playbook.supposition(filled=truth.blank, blank=truth.filled)
    trial = Trial(board, opposite)
    while not playbook.dead_end(trial.board, grade):
        deadline.check()
        if trial.rounds == longest or not trial.advance(playbook.up_to(grade)):
            return None
    replay = partial(WhatIf(playbook, grade, deadline).replay, opposite)
    chain = cut_down(board, trial.inferences, replay, longest)
    if chain and (chain.is_short or board.is_patient):
        step = playbook.conclusion(opposite, chain.dead_end, at_once=not chain.inferences)
        return Deduction(WHAT_IF, step, chain)
    return None
