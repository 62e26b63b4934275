"""Small helpers for the sentences that players read."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"one {noun}" if number == 1 else f"{number} {noun}s"


def plural(cells: int, one: str, several: str) -> str:
    """The words that suit the size of a set of cells."""
    return one if cells.bit_count() == 1 else several


def either(choices: Sequence[object]) -> str:
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last
