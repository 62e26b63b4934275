"""What a chat app shows for a link to a chart: never an answer, nor the givens of a chart that is timed."""

import math
from typing import Any, NamedTuple
from urllib.parse import quote

from fastapi import Request

from app.catalog import read_puzzle
from app.messages import Say, Words
from app.pictures.boards import INK, SEA, WASH, WHITE, board_drawing, frame, ruled
from app.pictures.figures import Figure
from app.puzzles.formats.caption import captioned
from app.puzzles.formats.drawing import Area, Box, Drawing, Polygon, Shape
from app.puzzles.formats.png import paintable
from app.web.addresses import site_of
from app.web.rendering import help_for

WIDTH, HEIGHT = 1200, 630
PICTURE_PATH = "/internal/preview.png"

_PAPER = "#f5f0e4"
_SEALED_SIDE = 6


class Preview(NamedTuple):
    title: str
    description: str
    url: str
    picture: str
    width: int = WIDTH
    height: int = HEIGHT


def preview_of(
    request: Request, title: Words | str, description: Words | str, path: str, key: str = ""
) -> Preview:
    """Without a key, the picture is of a sealed chart."""
    site = site_of(request)
    query = f"?link={quote(key)}" if key else ""
    return Preview(str(title), str(description), f"{site}/{path}", site + PICTURE_PATH + query)


def chart_preview(request: Request, chart: dict[str, Any], timed_path: str | None) -> Preview:
    """A key spells out the givens, so a timed chart goes by its own address, however it was reached."""
    description = Say("{facts}. {tagline}", facts=chart["subtitle"], tagline=help_for(chart["game"]).tagline)
    key = "" if timed_path else chart["key"]
    return preview_of(request, chart["title"], description, timed_path or chart["path"], key)


def card_for(link: str | None, site_name: str = "") -> Drawing:
    """The board is in the middle, since some apps crop the card to a square."""
    board = captioned(_board(link), paintable(site_name), "", INK)
    area = board.area
    height = max(area.width, area.height) * 1.08
    card = area.grown((height * WIDTH / HEIGHT - area.width) / 2, (height - area.height) / 2)
    return Drawing(card, _PAPER, board.shapes)


def _board(link: str | None) -> Drawing:
    if link is None or (found := read_puzzle(link)).chart:
        return _sealed()
    puzzle = found.whole_puzzle()
    return board_drawing(Figure.unmarked(puzzle), help_for(puzzle.game).skin)


def _sealed() -> Drawing:
    """An empty board under the compass rose."""
    side, middle = _SEALED_SIDE, _SEALED_SIDE / 2
    centre = Area(middle, middle, 0, 0)

    def star(reach: float, turn: float, colour: str) -> Polygon:
        corners = [(0.42 if step % 2 else reach, turn + step * math.pi / 4) for step in range(8)]
        return Polygon([(middle + r * math.cos(a), middle + r * math.sin(a)) for r, a in corners], colour)

    rose: list[Shape] = [
        Box(centre.grown(1.7), WHITE, radius=1.7),
        Box(centre.grown(1.7), SEA, radius=1.7, stroke=0.07),
        star(1.45, math.pi / 4, WASH),
        star(2.45, 0, SEA),
    ]
    return Drawing(Area(0, 0, side, side).grown(0.25), WHITE, [*ruled(side, side), frame(side, side), *rose])
