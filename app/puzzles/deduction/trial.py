"""One supposition, and all that it has been seen to force so far."""

from collections.abc import Iterable

from app.puzzles.deduction.chain import Inference
from app.puzzles.deduction.technique import Board, Step, Technique
from app.puzzles.grade import Grade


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
