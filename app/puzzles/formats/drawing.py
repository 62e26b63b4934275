"""A picture as plain shapes, measured in cells. svg.py and png.py each draw it."""

from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, across: float, down: float | None = None) -> "Area":
        """By so much on each side."""
        down = across if down is None else down
        return Area(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)


class Box(NamedTuple):
    """A rectangle with round corners. It is filled, unless it has a stroke's width."""

    area: Area
    colour: str
    radius: float = 0
    stroke: float = 0


class Lines(NamedTuple):
    path: str  # SVG, of strokes such as M0 1h5 and M2 0v1 alone
    colour: str
    stroke: float


class Polygon(NamedTuple):
    points: list[tuple[float, float]]
    colour: str


class Text(NamedTuple):
    """One line, centred on x and standing on y."""

    x: float
    y: float
    text: str
    colour: str
    size: float


Shape = Box | Lines | Polygon | Text


class Drawing(NamedTuple):
    area: Area
    ground: str
    shapes: list[Shape]
