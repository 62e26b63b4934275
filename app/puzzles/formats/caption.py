"""Writes a puzzle's title and author under its picture."""

import textwrap
import unicodedata

from app.puzzles.formats.drawing import Drawing, Text

_EMS_ACROSS = 20
_LETTERS_ACROSS = 32
_LEADING = 1.3


def captioned(drawing: Drawing, title: str, byline: str, colour: str) -> Drawing:
    """The letters grow with the picture, so they can be read whenever all of it is in view."""
    area = drawing.area
    em, bottom, shapes = area.width / _EMS_ACROSS, area.y + area.height, [*drawing.shapes]
    for words, size in (title, em), (byline, 0.8 * em):
        for line in textwrap.wrap(words, _LETTERS_ACROSS):
            fitting = min(size, 0.92 * area.width / sum(map(_ems, line)))
            shapes.append(Text(area.x + area.width / 2, bottom + fitting, line, colour, fitting))
            bottom += _LEADING * fitting
    height = bottom - area.y + (em / 2 if title or byline else 0)
    return Drawing(area._replace(height=height), drawing.ground, shapes)


def _ems(letter: str) -> float:
    """No less than it takes in any usual font."""
    is_wide = unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%"
    return 1.05 if is_wide else 0.8 if letter.isupper() else 0.64
