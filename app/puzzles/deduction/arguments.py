"""An argument is a list of deductions, each of which holds on the board that those before it leave."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.chain import Inference
from app.puzzles.deduction.deduce import Deduction
from app.puzzles.deduction.hints import Hint, explain
from app.puzzles.deduction.suggestions import Suggestion
from app.puzzles.deduction.technique import Board, find_again
from app.puzzles.errors import OutOfTime

Argument = list[Deduction]


def after(board: Board, argument: Iterable[Deduction]) -> Board:
    for deduction in argument:
        board = board.after(deduction.step)
    return board


def in_turn(board: Board, deductions: Iterable[Deduction], deadline: Deadline) -> Iterator[Deduction]:
    """Makes an argument of deductions that were found side by side. Those that add nothing are left out."""
    for earlier in deductions:
        if earlier.step.cells & board.unknown and (deduction := _afresh(earlier, board, deadline)):
            yield deduction
            board = board.after(deduction.step)


def needed(board: Board, argument: Argument, goal: int, deadline: Deadline) -> Argument:
    """Drops each deduction without which the goal's cells are still marked, for as long as there is time."""
    while len(shorter := _pruned(board, argument, goal, deadline)) < len(argument):
        argument = shorter
    return argument


def as_hints(board: Board, argument: Argument, cell: int, deadline: Deadline) -> list[Hint]:
    """Tells an argument for a cell. Obvious blanks are the groundwork of the first step to need them."""
    hints, waiting = [], []
    for deduction in argument:
        waiting.append(deduction)
        concludes = deduction.step.cells & cell
        goal = (concludes or deduction.step.cells) & board.unknown
        if goal and cell & board.unknown and (concludes or not deduction.technique.obvious):
            reworded = _replayed(board, waiting, goal, Deadline()) or waiting
            *groundwork, last = needed(board, reworded, goal, deadline)
            suggestion = Suggestion(last, tuple(Inference(one.technique, one.step) for one in groundwork))
            hints.append(explain(board.grid, suggestion))
            board = suggestion.applied_to(board)
            waiting = [one for one in waiting if one.technique.obvious]
    return hints


def _pruned(board: Board, argument: Argument, goal: int, deadline: Deadline) -> Argument:
    """Works backwards, so that each trial replays only what has been found to matter."""
    boards = list(accumulate((deduction.step for deduction in argument), Board.after, initial=board))
    with suppress(OutOfTime):
        for index in reversed(range(len(argument))):
            deadline.check()
            rest = _replayed(boards[index], argument[index + 1 :], goal, deadline)
            if rest is not None:
                argument = argument[:index] + rest
    return argument


def _replayed(board: Board, argument: Sequence[Deduction], goal: int, deadline: Deadline) -> Argument | None:
    """The same argument on another board, as far as the goal, if it holds there."""
    taken = []
    for earlier in argument:
        if goal & board.unknown and earlier.step.cells & board.unknown:
            if not (deduction := _afresh(earlier, board, deadline)):
                return None
            taken.append(deduction)
            board = board.after(deduction.step)
    return None if goal & board.unknown else taken


def _afresh(earlier: Deduction, board: Board, deadline: Deadline) -> Deduction | None:
    """Unlike `Deduction.again`, this is content with some of the marks."""
    deadline.check()
    if earlier.chain:
        return earlier.again(board, deadline)
    step = find_again(earlier.technique.find, board, earlier.step)
    return Deduction(earlier.technique, step) if step else None
