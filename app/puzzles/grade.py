"""How hard a technique is. A puzzle's grade is that of the hardest technique it needs."""

from enum import IntEnum

from app.messages import Say, Words
from app.puzzles.errors import PuzzleError


class Grade(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4

    @property
    def label(self) -> str:
        """What files and the API call it."""
        return self.name.lower()

    @property
    def title(self) -> Words:
        return (Say("Easy"), Say("Medium"), Say("Hard"), Say("Expert"))[self - 1]

    @property
    def adjective(self) -> Words:
        """For the middle of a list of facts."""
        return (Say("easy"), Say("medium"), Say("hard"), Say("expert"))[self - 1]

    @classmethod
    def from_label(cls, label: str) -> "Grade":
        for grade in cls:
            if grade.label == label:
                return grade
        raise PuzzleError(Say("The grade must be easy, medium, hard or expert."))
