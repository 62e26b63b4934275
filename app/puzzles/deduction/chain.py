"""The argument that a what-if makes, and how to cut one down to the steps that it needs."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from app.puzzles.deduction.technique import Board, Step, Technique, find_again
from app.puzzles.grade import Grade


class Inference(NamedTuple):
    """One step of a longer argument, and the technique that found it."""

    technique: Technique
    step: Step


@dataclass(frozen=True)
class Chain:
    supposition: Step
    inferences: tuple[Inference, ...]
    dead_end: Step
    grade: Grade  # of the hardest technique that it was allowed


Replay = Callable[[Board, Sequence[Inference]], Chain | None]


def follow_again(board: Board, inferences: Sequence[Inference]) -> tuple[Board, tuple[Inference, ...]] | None:
    """Takes the same steps on another board, worded for that board, if they all apply there."""
    taken = []
    for technique, earlier in inferences:
        if earlier.cells & board.unknown:
            step = find_again(technique.find, board, earlier)
            if step is None:
                return None
            taken.append(Inference(technique, step))
            board = board.after(step)
    return board, tuple(taken)


def cut_down(board: Board, inferences: Sequence[Inference], replay: Replay, longest: int) -> Chain | None:
    """Works backwards: the last inference without which the rest fails is needed, and so on to the start."""
    boards = list(accumulate((inference.step for inference in inferences), Board.after, initial=board))
    needed: list[Inference] = []
    end = len(inferences)

    def holds_after(count: int) -> bool:
        return replay(boards[count], needed) is not None

    while not (chain := replay(board, needed)):
        if len(needed) == longest or not end:
            return None
        end = bisect_left(range(end), True, lo=1, key=holds_after) - 1
        needed.insert(0, inferences[end])
    return chain
