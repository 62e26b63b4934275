"""Draws a solved board in plain text."""

from collections import Counter

from app.puzzles.formats.layout import Layout, layout_of
from app.puzzles.puzzle import Puzzle


def draw(puzzle: Puzzle, rows: list[str]) -> str:
    """Givens are in brackets, and lines run around the board and between regions."""
    layout = layout_of(puzzle)
    texts = _cell_texts(layout, "".join(rows))
    span = max(3, *map(len, texts))
    columns = range(layout.width)

    def region(row: int, column: int) -> int | None:
        if not (0 <= row < layout.height and column in columns):
            return None
        return layout.regions[row * layout.width + column] if layout.regions else 0

    def border_above(row: int) -> str:
        line = ""
        for column in columns:
            meeting = {region(row - up, column - left) for up in (0, 1) for left in (0, 1)}
            line += "+" if len(meeting) > 1 else " "
            line += span * ("-" if region(row - 1, column) != region(row, column) else " ")
        return line + "+"

    def cells_of(row: int) -> str:
        line = ""
        for column in columns:
            line += "|" if region(row, column - 1) != region(row, column) else " "
            line += texts[row * layout.width + column].center(span)
        return line + "|"

    lines = [line for row in range(layout.height) for line in (border_above(row), cells_of(row))]
    return "\n".join([*lines, border_above(layout.height), ""])


def _cell_texts(layout: Layout, marks: str) -> list[str]:
    texts = ["###" if mark == "#" else "." for mark in marks]
    if layout.regions:  # Where there are regions, a filled cell shows how many its region has.
        filled = [index for index, mark in enumerate(marks) if mark == "#"]
        counts = Counter(layout.regions[index] for index in filled)
        for index in filled:
            texts[index] = str(counts[layout.regions[index]])
    return [text if given is None else f"({given})" for text, given in zip(texts, layout.givens, strict=True)]
