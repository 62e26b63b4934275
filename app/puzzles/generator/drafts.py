"""Puzzles in the making, and what a game tells the generator about drafting its own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from app.messages import Words
from app.puzzles.deduction.technique import Board
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.puzzle import Puzzle

LONGEST_SIDE = 14
_LONGEST_MODEST_SIDE = 10
_CHANCE_OF_A_CHANGE_BESIDE = 0.15


class Draft(NamedTuple):
    """A puzzle in the making, and the filled cells of the answer that it is meant to have."""

    puzzle: Puzzle
    filled: int


class Flaw(NamedTuple):
    """A way in which a draft is too crowded or too dull, whatever its logic."""

    problem: str
    weight: int
    where: int


@dataclass(frozen=True)
class KeyIdea:
    """A line of reasoning that a style's charts need, from medium up."""

    name: str
    blind_board: type[Board]  # one on which no technique can use the idea
    where: Callable[[Draft], int]  # the cells at which it could come up


class Temper(NamedTuple):
    """How annealing suits itself to a drafter's changes."""

    warmth: float = 0.42  # the chance that it lets a change cost one more, and then one more again
    patience: int = 15  # fruitless changes for each cell


@dataclass(frozen=True)
class Drafter:
    # What its charts are like, in a sentence for players.
    summary: Words
    # The widths and heights on offer. Each size is made in every grade.
    sides: range
    # For each rule that must matter, the lowest grade at which it must.
    rules_that_matter: Mapping[str, Grade]
    # A first draft. Its answer may still break rules.
    sketch: Callable[[Grid, Random], Draft]
    # The draft with a small change at one cell, if the change that was drawn can be made there.
    vary: Callable[[Draft, int, Random], Draft | None]
    # The rules that its answer breaks, of the few that a sketch or a change can.
    breaches: Callable[[Draft], list[Flaw]]
    flaws: Callable[[Draft, Grade], Iterator[Flaw]]
    key_idea: KeyIdea | None = None
    temper: Temper = field(default_factory=Temper)


def is_large(grid: Grid) -> bool:
    return max(grid.width, grid.height) > _LONGEST_MODEST_SIDE


def any_cell(cells: int, random: Random) -> int:
    for _ in range(int(random.random() * cells.bit_count())):
        cells &= cells - 1
    return cells & -cells


def cell_to_change(grid: Grid, trouble: int, random: Random) -> int:
    """A change in the troubled cells helps several times as often as one beside them."""
    return any_cell(grid.around(trouble) if random.random() < _CHANCE_OF_A_CHANGE_BESIDE else trouble, random)


def one_given_each(areas: list[int], givens: int, random: Random) -> int:
    """Adds a given to each set of cells that has none."""
    for area in areas:
        if not area & givens:
            givens |= any_cell(area, random)
    return givens
