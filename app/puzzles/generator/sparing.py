"""Expert deduction for a player who will put up with only a few what-ifs."""

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import playbook_of, settle
from app.puzzles.deduction.technique import Board
from app.puzzles.deduction.what_if import WhatIf
from app.puzzles.grade import Grade

_MOST_WHAT_IFS = 2


def settle_sparingly(board: Board) -> Board:
    playbook, deadline, what_ifs = playbook_of(board.puzzle), Deadline(), 0
    expert = [technique for technique in playbook.techniques if technique.grade is Grade.EXPERT]
    while (board := settle(board, Grade.HARD, deadline)).unknown:
        if step := next((step for technique in expert for step in technique.find(board)), None):
            board = board.after(step)
        elif what_ifs < _MOST_WHAT_IFS and (
            chain := WhatIf(playbook, Grade.MEDIUM, deadline).any_short(board)
        ):
            board = board.marked(filled=chain.supposition.blank, blank=chain.supposition.filled)
            what_ifs += 1
        else:
            break
    return board
