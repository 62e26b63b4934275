"""The kinds of chart that the generator makes."""

from enum import StrEnum

from app.messages import AnyOf, Say
from app.puzzles.errors import PuzzleError


class Style(StrEnum):
    CLASSIC = "classic"  # that of the atlas and the dailies
    OPEN = "open"  # fewer givens, and the ideas that published puzzles turn on

    @classmethod
    def from_label(cls, label: str) -> "Style":
        try:
            return cls(label)
        except ValueError:
            raise PuzzleError(Say("The style must be {styles}.", styles=AnyOf(*cls))) from None
