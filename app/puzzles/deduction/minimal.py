"""Finds which cells an argument really rests on."""

from collections.abc import Callable

from app.puzzles.grid import each


def minimal(cells: int, suffice: Callable[[int], bool]) -> int:
    """Given cells that suffice, drops all that can be spared. It tries whole halves first, to ask less."""
    batches = [list(each(cells))] if cells else []
    while batches:
        batch = batches.pop()
        if suffice(cells - sum(batch)):
            cells -= sum(batch)
        elif half := len(batch) // 2:
            batches += [batch[:half], batch[half:]]
    return cells
