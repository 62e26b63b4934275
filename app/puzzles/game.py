"""What a game must supply to be plugged in."""

from collections.abc import Iterator
from typing import Protocol

from app.puzzles.breach import Breach
from app.puzzles.puzzle import Marks, Puzzle


class Game(Protocol):
    name: str
    title: str
    puzzle_type: type[Puzzle]

    def certain_breaches(self, puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
        """What is broken that no further mark can mend."""

    def final_breaches(self, puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
        """What is broken if the player makes no further mark."""
