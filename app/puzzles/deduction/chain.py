"""The argument that a what-if makes, and how to cut one down to the steps that it needs."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from app.puzzles.deduction.technique import Board, Finder, Step, find_again
from app.puzzles.grade import Grade


class Link(NamedTuple):
    find: Finder[Any]
    step: Step


@dataclass(frozen=True)
class Chain:
    supposition: Step
    links: tuple[Link, ...]
    dead_end: Step
    grade: Grade  # of the hardest technique that it was allowed


Replay = Callable[[Board, Sequence[Link]], Chain | None]


def follow_again(board: Board, links: Sequence[Link]) -> tuple[Board, tuple[Link, ...]] | None:
    """Takes the same steps on another board, worded for that board, if they all apply there."""
    taken = []
    for find, earlier in links:
        if earlier.cells & board.unknown:
            step = find_again(find, board, earlier)
            if step is None:
                return None
            taken.append(Link(find, step))
            board = board.after(step)
    return board, tuple(taken)


def cut_down(board: Board, links: Sequence[Link], replay: Replay, longest: int) -> Chain | None:
    """Works backwards: the last link without which the rest fails is needed, and so on to the start."""
    boards = list(accumulate((link.step for link in links), Board.after, initial=board))
    needed: list[Link] = []
    end = len(links)

    def holds_after(count: int) -> bool:
        return replay(boards[count], needed) is not None

    while not (chain := replay(board, needed)):
        if len(needed) == longest or not end:
            return None
        end = bisect_left(range(end), True, lo=1, key=holds_after) - 1
        needed.insert(0, links[end])
    return chain
