"""A technique's lesson: one worked example, and drills in which the player finds the move."""

import json
from dataclasses import dataclass

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, deductions_by
from app.puzzles.deduction.hints import Hint, explain
from app.puzzles.deduction.suggestions import Suggestion
from app.puzzles.deduction.technique import Technique
from app.puzzles.formats.links import read_link, write_link
from app.puzzles.formats.marks import read_marks, write_marks
from app.puzzles.puzzle import Marks, Puzzle

FEWEST_DRILLS = 5


@dataclass(frozen=True)
class Example:
    """Only the position is stored. The hint is worked out afresh, so it always reads as real ones do."""

    technique: Technique
    puzzle: Puzzle
    marks: Marks
    hint: Hint

    @classmethod
    def of(cls, technique: Technique, puzzle: Puzzle, marks: Marks) -> "Example":
        found = deductions_by(technique, board_of(puzzle, marks), Deadline())
        if not found:
            raise ValueError(f"{technique.id} finds nothing in its position on {write_link(puzzle)}")
        clearest = min(found, key=lambda deduction: deduction.step.because.bit_count())
        return cls(technique, puzzle, marks, explain(puzzle.grid, Suggestion(clearest)))

    def to_line(self) -> str:
        rows = write_marks(self.puzzle, self.marks)
        fields = {"technique": self.technique.id, "link": write_link(self.puzzle), "marks": rows}
        return json.dumps(fields)

    @classmethod
    def from_line(cls, technique: Technique, line: str) -> "Example":
        fields = json.loads(line)
        puzzle = read_link(fields["link"])
        return cls.of(technique, puzzle, read_marks(puzzle, fields["marks"]))


@dataclass(frozen=True)
class Lesson:
    technique: Technique
    example: Example
    drills: list[Example]
