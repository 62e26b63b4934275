"""Rotations and reflections."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def symmetries(rows: Sequence[Sequence[T]]) -> Iterator[list[tuple[T, ...]]]:
    """All eight images of a table, always in the same order."""
    image = [tuple(row) for row in rows]
    for _ in range(4):
        yield image
        yield image[::-1]
        image = list(zip(*image[::-1], strict=True))


def pattern_key(rows: Sequence[str]) -> str:
    """The same for two boards exactly when one is a rotation or reflection of the other."""
    return min("/".join(map("".join, image)) for image in symmetries(rows))
