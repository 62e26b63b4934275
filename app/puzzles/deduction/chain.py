"""The argument that a what-if makes: how one is tried out, and cut down to the steps that it needs."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from app.puzzles.deduction.technique import MOST_CASES, Board, Step, Technique, find_again
from app.puzzles.grade import Grade

# The most forced steps in a short what-if. With the supposition and the broken rule, that makes six.
SHORT = 4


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
    links: tuple[Inference, ...]  # the inferences as they are told

    @property
    def is_short(self) -> bool:
        cases = sum(len(link.step.cases) for link in self.links) + len(self.dead_end.cases)
        return len(self.links) <= SHORT and cases <= MOST_CASES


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


def gathered(board: Board, inferences: Sequence[Inference]) -> tuple[Inference, ...]:
    """Makes one step of those that the same simple reason gives at the same moment."""
    links: list[Inference] = []
    boards: list[Board] = []  # before each link
    for technique, step in inferences:
        for index, (earlier, made) in enumerate(links):
            again = (
                earlier is technique
                and technique.together
                and find_again(technique.find, boards[index], step)
            )
            if technique.together and again and not step.cells & ~again.cells:
                why = technique.together((made.cells | step.cells).bit_count())
                both = Step(
                    made.because | again.because, why, made.filled | step.filled, made.blank | step.blank
                )
                links[index] = Inference(technique, both)
                break
        else:
            links.append(Inference(technique, step))
            boards.append(board)
        board = board.after(step)
    return tuple(links)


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


class Trial:
    def __init__(self, board: Board, supposition: Step) -> None:
        self.supposition = supposition
        self.board = board.after(supposition)
        self.inferences: list[Inference] = []
        self.rounds = 0

    def advance(self, techniques: Iterable[Technique]) -> bool:
        """Takes a round of steps, if there are any. Hard techniques wait until the others find nothing."""
        filled = blank = 0
        for technique in techniques:
            if technique.grade > Grade.MEDIUM and filled | blank:
                break
            for step in technique.find(self.board):
                # Where two steps disagree the first stands, and the other comes back as a dead end.
                if step.cells & ~(filled | blank) and not (step.filled & blank or step.blank & filled):
                    self.inferences.append(Inference(technique, step))
                    filled |= step.filled
                    blank |= step.blank
        if filled | blank:
            self._end_round(filled, blank)
        return bool(filled | blank)

    def advance_by_any(self, techniques: Iterable[Technique]) -> bool:
        """Takes the first step that any of the techniques offers, as a round of its own."""
        for technique in techniques:
            for step in technique.find(self.board):
                self.inferences.append(Inference(technique, step))
                self._end_round(step.filled, step.blank)
                return True
        return False

    def _end_round(self, filled: int, blank: int) -> None:
        self.board = self.board.marked(filled, blank)
        self.rounds += 1
