"""The ways in which a region that lies between labels can join them."""

from functools import lru_cache

from app.puzzles.grid import Grid, each, union
from app.puzzles.nanro.board import Area, NanroBoard

_MOST_TRIED = 3000


def tight_bridges(board: NanroBoard, area: Area) -> tuple[int, ...]:
    """Every way for an area to join the labels on its sides, if each takes all the labels that it lacks."""
    grid = board.grid
    sides = grid.groups((board.filled | board.unknown) & ~area.unknown)
    banks = tuple(grid.beside(side) & area.unknown for side in sides if side & board.filled)
    if len(banks) < 2:
        return ()
    detours = tuple(grid.beside(side) & area.unknown for side in sides if not side & board.filled)
    return _span(grid, area.unknown, area.missing, banks, detours)


@lru_cache(maxsize=1024)
def _span(
    grid: Grid, free: int, labels: int, banks: tuple[int, ...], detours: tuple[int, ...]
) -> tuple[int, ...]:
    """A side is given by the free cells that touch it. A bridge must touch each bank, and may take a detour.

    It grows from the first bank a path at a time, and a new path starts only once the last has met a side.
    """
    home, *sides = banks + detours
    found: set[int] = set()
    tried: set[tuple[int, int]] = set()
    pending = [(0, home, home)]
    while pending:
        built, frontier, onward = pending.pop()
        for cell in each(onward & ~built):
            bridge, beside = built | cell, grid.beside(cell) & free
            met = union(side for side in sides if side & cell and not side & built)
            wider = frontier | beside | met
            ahead = wider if met else beside
            if all(bank & bridge for bank in banks):
                if bridge.bit_count() < labels:
                    return ()
                found.add(bridge)
            elif bridge.bit_count() < labels and (bridge, ahead) not in tried:
                tried.add((bridge, ahead))
                pending.append((bridge, wider, ahead))
        if len(tried) > _MOST_TRIED:
            return ()
    return tuple(sorted(found))
