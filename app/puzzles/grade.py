"""How hard a technique is. A puzzle's grade is that of the hardest technique it needs."""

from enum import IntEnum

from app.puzzles.errors import PuzzleError


class Grade(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4

    @property
    def label(self) -> str:
        return self.name.lower()

    @classmethod
    def from_label(cls, label: str) -> "Grade":
        for grade in cls:
            if grade.label == label:
                return grade
        raise PuzzleError("The grade must be easy, medium, hard or expert.")
