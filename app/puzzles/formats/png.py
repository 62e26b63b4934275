"""Paints a drawing as a PNG, in the font that comes with Pillow."""

import re
import unicodedata
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from app.puzzles.formats.drawing import Area, Box, Drawing, Lines, Polygon, Shape, Text

# Pillow does not smooth its edges, so the picture is painted this many times too large, and then reduced.
_OVERSIZE = 2
_EMBOLDENING = 0.018  # of a font's size: Pillow's has only a regular weight
_STROKE = re.compile(r"M(\d+) (\d+)([hv])(\d+)")

_font = lru_cache(maxsize=8)(ImageFont.load_default)


def paintable(text: str) -> str:
    """Without its accents, or nothing if it has letters that the font lacks."""
    parts = unicodedata.normalize("NFKD", text.replace("ß", "ss"))
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    return plain if re.fullmatch("[ -~\u2018’“”…]*", plain) else ""


def write_png(drawing: Drawing, title: str, cell_pixels: float, _seconds: float | None = None) -> bytes:
    """The work is bounded by the picture's size, so it needs no clock."""
    area = drawing.area
    width, height = (_OVERSIZE * round(side * cell_pixels) for side in (area.width, area.height))
    image = Image.new("RGB", (width, height), drawing.ground)
    painter = _Painter(ImageDraw.Draw(image), area, _OVERSIZE * cell_pixels)
    for shape in drawing.shapes:
        painter.paint(shape)
    file, notes = BytesIO(), PngImagePlugin.PngInfo()
    notes.add_itxt("Title", title)
    image.reduce(_OVERSIZE).save(file, "PNG", pnginfo=notes)
    return file.getvalue()


class _Painter:
    def __init__(self, pen: ImageDraw.ImageDraw, area: Area, scale: float) -> None:
        self._pen, self._area, self._scale = pen, area, scale

    def paint(self, shape: Shape) -> None:
        match shape:
            case Box(area, colour, radius, stroke):
                # SVG centres a stroke on its outline, and Pillow keeps it inside.
                self._pen.rounded_rectangle(
                    self._corners(area.grown(stroke / 2)),
                    self._pixels(radius + stroke / 2),
                    fill=None if stroke else colour,
                    outline=colour,
                    width=self._pixels(stroke),
                )
            case Lines(path, colour, stroke):
                for x, y, way, length in _STROKE.findall(path):
                    size = (int(length), 0) if way == "h" else (0, int(length))
                    self._pen.rectangle(self._corners(Area(int(x), int(y), *size).grown(stroke / 2)), colour)
            case Polygon(points, colour):
                self._pen.polygon([self._point(*point) for point in points], colour)
            case Text(x, y, text, colour, size):
                font, bold = _font(self._pixels(size)), self._pixels(size * _EMBOLDENING)
                self._pen.text(self._point(x, y), text, colour, font, anchor="ms", stroke_width=bold)

    def _pixels(self, cells: float) -> int:
        return round(cells * self._scale)

    def _point(self, x: float, y: float) -> tuple[int, int]:
        return self._pixels(x - self._area.x), self._pixels(y - self._area.y)

    def _corners(self, area: Area) -> tuple[int, int, int, int]:
        """The size is rounded apart from the place, so that equal lines come out equally thick."""
        left, top = self._point(area.x, area.y)
        return left, top, left + self._pixels(area.width) - 1, top + self._pixels(area.height) - 1
