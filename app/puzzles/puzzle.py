"""A puzzle, and the marks that a player has made on it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.grid import Grid, each

MAX_SIDE = 30
MAX_NUMBER = 0xFFF  # the largest that a link can hold

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801
    """`cached_property` without the lock that it takes in Python 3.11, which slows short-lived objects."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = self._work_out(instance)
        object.__setattr__(instance, self._name, value)  # A frozen dataclass refuses `setattr`.
        return value


class Marks(NamedTuple):
    """Filled is a Nanro label or a Dark cell, and blank is a Nanro blank or a White cell."""

    filled: int
    blank: int


class Given(NamedTuple):
    cell: int
    number: int | None  # None is a "?", which stands for any number


@dataclass(frozen=True)
class Puzzle:
    """Each game subclasses this. Givens and regions are in reading order, so equal puzzles compare equal."""

    game: ClassVar[str]
    has_regions: ClassVar[bool]
    givens_are_filled: ClassVar[bool]
    # In a game where each area has exactly one given, the code of the rule that an area without one breaks.
    numbering_rule: ClassVar[str | None] = None

    grid: Grid
    givens: tuple[Given, ...]
    regions: tuple[int, ...] = ()

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @lazy
    def given_cells(self) -> int:
        return sum(self.number_at)

    @lazy
    def number_at(self) -> dict[int, int | None]:
        return dict(self.givens)

    @lazy
    def region_numbers(self) -> tuple[tuple[int, ...], ...]:
        """For each region, the different numbers among its givens, smallest first. Two leave no solution."""
        number_at, given_cells = self.number_at, self.given_cells
        found: list[tuple[int, ...]] = []
        for region in self.regions:
            own = region & given_cells
            if (number := number_at.get(own)) is not None:  # Most regions have one given.
                found.append((number,))
            else:
                numbers = set()
                while own:
                    numbers.add(number_at[own & -own])
                    own &= own - 1
                found.append(tuple(sorted([number for number in numbers if number is not None])))
        return tuple(found)

    @lazy
    def start(self) -> Marks:
        """The board before the player's first move."""
        return Marks(self.given_cells, 0) if self.givens_are_filled else Marks(0, self.given_cells)

    def unknown(self, marks: Marks) -> int:
        return self.grid.all & ~(marks.filled | marks.blank)

    def finished_with(self, filled: int) -> Marks:
        """The board with these cells filled and all others blank."""
        return Marks(filled, self.grid.all & ~filled)

    def areas(self, filled: int) -> list[int]:
        """The sets of cells whose sizes the givens tell, when these cells are filled."""
        raise NotImplementedError

    def numbered(self, cells: int, filled: int) -> Self:
        """The same grid and regions, with givens on these cells that tell the truth about that answer."""
        givens = (Given(cell, area.bit_count()) for area in self.areas(filled) for cell in each(area & cells))
        return replace(self, givens=tuple(sorted(givens)))

    def keeping(self, cells: int) -> Self:
        """The puzzle with only its givens on these cells."""
        return replace(self, givens=tuple(given for given in self.givens if given.cell & cells))

    def with_unknown_numbers(self, cells: int) -> Self:
        """The puzzle with a "?" for each given on these cells."""
        givens = (Given(cell, None if cell & cells else number) for cell, number in self.givens)
        return replace(self, givens=tuple(givens))


@lru_cache(maxsize=32)
def sized_grid(width: int, height: int) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise PuzzleError(Say("A board’s width and height must each be from 1 to {most}.", most=MAX_SIDE))
    return Grid(width, height)
