"""What a game must supply to be plugged in."""

from collections.abc import Iterator
from typing import Any, Protocol

from app.messages import Words
from app.puzzles.breach import Breach, Message
from app.puzzles.deduction.technique import Playbook
from app.puzzles.generator.drafts import Drafter
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.formula import Formula


class Encoding(Protocol):
    def refute(self, filled: int) -> bool:
        """If a model of the formula breaks a rule, adds clauses against that fault and returns True."""

    def guesses(self) -> Iterator[int | None]:
        """Advanced each time the search stalls. Does a little work to help, and yields any solution found."""


class Game(Protocol):
    name: str
    title_words: Words
    puzzle_type: type[Puzzle]
    messages: type[Message]
    playbook: Playbook[Any]
    drafter: Drafter
    open_drafter: Drafter

    @property
    def title(self) -> str: ...

    def certain_breaches(self, puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
        """What is broken that no further mark can mend."""

    def final_breaches(self, puzzle: Puzzle, marks: Marks) -> Iterator[Breach]:
        """What is broken if the player makes no further mark."""

    def encode(self, puzzle: Puzzle, marks: Marks, formula: Formula, without: str | None, /) -> Encoding:
        """Writes the marks and the rules into the formula, except the rule whose code is `without`."""
