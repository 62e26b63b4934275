"""What a game must supply to be plugged in."""

from collections.abc import Iterator
from typing import Any, Protocol

from app.puzzles.breach import Breach
from app.puzzles.formula import Formula
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.setter import Setter
from app.puzzles.technique import Playbook


class Encoding(Protocol):
    def refute(self, filled: int) -> bool:
        """If a model of the formula breaks a rule, adds clauses against that fault and returns True."""


class Game(Protocol):
    name: str
    title: str
    puzzle_type: type[Puzzle]
    playbook: Playbook[Any]
    setter: Setter

    def certain_breaches(self, puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
        """What is broken that no further mark can mend."""

    def final_breaches(self, puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
        """What is broken if the player makes no further mark."""

    def encode(self, puzzle: Puzzle, formula: Formula, without: str | None, /) -> Encoding:
        """Writes the rules into the formula, except the one whose code is `without`."""
