"""A local search for solutions, for puzzles whose islands are too large for a SAT solver to count out.

It starts from a board that is legal but for the sizes of its larger islands. It then redraws one small window
after another, so that an island there comes nearer to its size. It proves nothing: what it finds is only a
guess, until the formula for the whole puzzle accepts it.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from app.puzzles.grid import union
from app.puzzles.nuribou.encoding.canvas import Canvas
from app.puzzles.nuribou.encoding.settling import Island
from app.puzzles.solver.formula import Formula, variables

LARGE = 30  # An island with more cells than this can nearly always gain or lose a few somewhere.

_SMALL = 12
_PATIENCE = 100  # windows without a new best, before a fresh start
_PATIENCE_IF_ALL_ARE_LARGE = 400
_WIDENINGS = 4
_WINDOWS_PER_TURN = 300
_SHARE_OF_SHAKES = 0.2
_SHARE_OF_TRADES = 0.6
_LARGEST_GAIN = 4
_GIVE_OF_LARGE_ISLANDS = 20


class Reshaper:
    def __init__(self, whole: Formula, islands: Sequence[Island], without: str | None) -> None:
        self._grid, self._islands = whole.grid, islands
        self._canvas = Canvas(whole, islands, without)
        self._random = Random(0)
        # Long walls between large islands straighten slowly but surely, and best in narrow windows.
        all_large = all(island.least > LARGE for island in islands)
        self._patience = _PATIENCE_IF_ALL_ARE_LARGE if all_large else _PATIENCE
        self._widenings = 0 if all_large else _WIDENINGS

    def guesses(self) -> Iterator[int | None]:
        """Each yield gives the exact search a turn. It gets more of them as the starts keep failing."""
        stubborn: list[Island] = []
        for starts in count(1):
            if self._start(stubborn):
                yield from self._improve()
                stubborn += [island for island in self._wrong() if island.least <= LARGE]
            else:
                stubborn = self._random.sample(stubborn, len(stubborn) // 2)
            yield from [None] * (1 + starts // 4)

    def _start(self, stubborn: Sequence[Island]) -> bool:
        """Gets the smallest islands right at once, and also those that earlier starts could not mend."""
        cells, largest_exact = self._grid.singles, self._random.randint(_SMALL // 3, _SMALL)

        def aim(island: Island) -> Island:
            if island.least <= largest_exact or island in stubborn:
                return island
            return Island(island.core, 1, island.most if island.most <= _SMALL else len(cells))

        # Mostly White leaves the large islands free to spread, and a little Dark makes each start differ.
        sprinkled = union(self._random.sample(cells, len(cells) // 10))
        return self._canvas.draw({island: aim(island) for island in self._islands}, prefer=sprinkled)

    def _improve(self) -> Iterator[int | None]:
        least_error, stale, offered = math.inf, 0, None
        for windows in count(1):
            wrong = self._wrong()
            error = sum(abs(self._canvas.lack(island)) for island in wrong)
            least_error, stale = (error, 0) if error < least_error else (least_error, stale + 1)
            if not wrong and offered != self._canvas.dark:
                offered = self._canvas.dark
                yield offered
            elif stale > self._patience:
                return
            elif windows % _WINDOWS_PER_TURN == 0:
                yield None
            # Wider windows are slower, so they wait until narrow ones stop helping.
            radius = self._random.randint(2, 3 + self._widenings * stale // self._patience)
            if wrong and self._random.random() > _SHARE_OF_SHAKES:
                self._mend(self._random.choice(wrong), radius)
            else:
                self._shake(radius)

    def _wrong(self) -> list[Island]:
        return [island for island in self._islands if self._canvas.lack(island)]

    def _mend(self, chosen: Island, radius: int) -> None:
        """Brings one island nearer to its size. Only large islands may get worse in return."""
        lack, area = self._canvas.lack(chosen), self._canvas.areas[chosen]
        gain = self._random.randint(1, min(abs(lack), _LARGEST_GAIN))
        if chosen.least <= LARGE:
            give = _GIVE_OF_LARGE_ISLANDS
        else:
            give = gain if self._random.random() < _SHARE_OF_TRADES else 0
        window = self._window(self._grid.beside(area) if lack > 0 else area, radius)
        aims = {
            island: self._no_worse(island, window, give=give if island.least > LARGE else 0)
            for island in self._canvas.islands_at(window)
        }
        if chosen in aims:
            aims[chosen] = self._no_worse(chosen, window, growth=gain if lack > 0 else -gain)
            self._canvas.redraw(window, aims, prefer=0 if lack > 0 else window)

    def _shake(self, radius: int) -> None:
        """Changes a cell and makes no island worse, which also leads from one solution to another."""
        if window := self._window(self._canvas.dark, radius):
            aims = {island: self._no_worse(island, window) for island in self._canvas.islands_at(window)}
            self._canvas.redraw(window, aims, flip=self._any_cell(window))

    def _no_worse(self, island: Island, window: int, *, growth: int = 0, give: int = 0) -> Island:
        """Bounds that run from an island's size, after some growth, to the size that it should have."""
        area = self._canvas.areas[island]
        size = area.bit_count() + growth
        # An island keeps its cells outside the window, unless it has many to give away.
        kept = 0 if self._canvas.lack(island) < -_LARGEST_GAIN else area & ~window
        return Island(island.core | kept, min(size, island.least) - give, max(size, island.most) + give)

    def _window(self, centres: int, radius: int) -> int:
        """The unsettled cells of a square round one of the centres, or anywhere if there are none."""
        square = self._any_cell(centres or self._grid.all)
        for _ in range(radius):
            square = self._grid.around(square)
        return square & self._canvas.unsettled

    def _any_cell(self, cells: int) -> int:
        return 1 << self._random.choice(variables(cells)) - 1
