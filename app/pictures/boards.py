"""A board as a drawing that needs no style sheet: for downloads, previews and paper."""

import re
from collections import Counter
from collections.abc import Iterator

from app.pictures.figures import Figure
from app.puzzles.formats.drawing import Area, Box, Drawing, Lines, Polygon, Shape, Text

WHITE, INK, SEA, WASH, RULE, GOLD = "#ffffff", "#1c2b36", "#0d6670", "#cde6e3", "#b9b29f", "#c79100"

_MARGIN = 0.25
_BOLD, _THIN = 0.08, 0.025
_SIZE_BY_DIGITS = {1: 0.54, 2: 0.44, 3: 0.32, 4: 0.25}
_DIGIT_HEIGHT = 0.71  # of a font's size


def board_drawing(figure: Figure, skin: str) -> Drawing:
    """The puzzle, with any filled marks that the figure has, such as its answer's."""
    layout = figure.layout
    width, height = layout["width"], layout["height"]
    shapes = [*ruled(width, height), *_filled(figure, skin)]
    if layout["borderPath"]:
        shapes.append(Lines(layout["borderPath"], INK, _BOLD))
    shapes += [frame(width, height), *_numbers(figure, skin)]
    return Drawing(Area(0, 0, width, height).grown(_MARGIN), WHITE, shapes)


def working_drawing(figure: Figure, skin: str) -> Drawing:
    """A board half solved, as with a pencil: blanks are dots, new marks ringed, and their reasons flagged."""
    drawing = board_drawing(figure, skin)
    width, givens = figure.layout["width"], figure.layout["givens"]
    for cell, mark in enumerate("".join(figure.marks)):
        y, x = divmod(cell, width)
        if mark == "." and givens[cell] is None:
            drawing.shapes.append(Box(Area(x, y, 1, 1).grown(-0.42), INK, radius=0.08))
        if figure.outlines.get((y, x)) == "target":
            drawing.shapes.append(Box(Area(x, y, 1, 1).grown(-0.05), GOLD, radius=0.2, stroke=0.1))
        if figure.outlines.get((y, x)) == "because":
            drawing.shapes.append(Polygon([(x, y), (x + 0.36, y), (x, y + 0.36)], GOLD))
    return drawing


def ruled(width: int, height: int) -> list[Shape]:
    rows = "".join(f"M0 {row}h{width}" for row in range(1, height))
    columns = "".join(f"M{column} 0v{height}" for column in range(1, width))
    return [Box(Area(0, 0, width, height), WHITE), Lines(rows + columns, RULE, _THIN)]


def frame(width: int, height: int) -> Box:
    return Box(Area(0, 0, width, height), INK, radius=0.02, stroke=_BOLD)


def _filled(figure: Figure, skin: str) -> Iterator[Box]:
    """A round bar for each run of filled cells. A board that has only its givens is left plain."""
    if figure.marks == Figure.unmarked(figure.puzzle).marks:
        return
    colour = WASH if skin == "labels" else INK
    rows = figure.marks
    for y, row in enumerate(rows):
        yield from (_bar(Area(x, y, length, 1), colour) for x, length in _runs(row))
    for x, column in enumerate(map("".join, zip(*rows, strict=True))):
        yield from (_bar(Area(x, y, 1, length), colour) for y, length in _runs(column) if length > 1)


def _runs(marks: str) -> list[tuple[int, int]]:
    return [(run.start(), len(run[0])) for run in re.finditer("#+", marks)]


def _bar(area: Area, colour: str) -> Box:
    return Box(area.grown(-0.09), colour, radius=0.2)


def _numbers(figure: Figure, skin: str) -> Iterator[Shape]:
    layout, marks = figure.layout, "".join(figure.marks)
    regions = layout["regions"] or [0] * len(marks)
    labels = Counter(region for region, mark in zip(regions, marks, strict=True) if mark == "#")
    for cell, given in enumerate(layout["givens"]):
        y, x = divmod(cell, layout["width"])
        if given is not None:
            if skin == "labels":
                yield Box(Area(x, y, 1, 1).grown(-0.14), INK, radius=0.36, stroke=0.03)
            yield _number(x, y, str(given), INK)
        elif skin == "labels" and marks[cell] == "#":
            yield _number(x, y, str(figure.region_number(cell) or labels[regions[cell]]), SEA)


def _number(x: int, y: int, text: str, colour: str) -> Text:
    size = _SIZE_BY_DIGITS[len(text)]
    return Text(x + 0.5, y + 0.5 + size * _DIGIT_HEIGHT / 2, text, colour, size)
