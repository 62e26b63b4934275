"""Writes a drawing as SVG."""

from html import escape

from app.puzzles.formats.drawing import Box, Drawing, Lines, Polygon, Shape, Text

CELL_PIXELS = 48


def write_svg(drawing: Drawing, title: str) -> str:
    """It has no ids, classes or styles, so several can stand inline in one of the site's pages."""
    area = drawing.area
    shapes = "\n".join(map(_element, [Box(area, drawing.ground), *drawing.shapes]))
    return _tag(
        "svg",
        f"\n<title>{escape(title)}</title>\n{shapes}\n",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(_length, area)),
        width=round(area.width * CELL_PIXELS),
        height=round(area.height * CELL_PIXELS),
        role="img",
        font_family="Inter, Helvetica, Arial, sans-serif",
        font_weight=600,
        text_anchor="middle",
    )


def _element(shape: Shape) -> str:
    match shape:
        case Box(area, colour, radius, stroke):
            place = dict(zip(area._fields, map(_length, area), strict=True))
            paint = {"fill": "none", "stroke": colour, "stroke-width": _length(stroke)}
            return _tag("rect", "", **place, rx=_length(radius), **(paint if stroke else {"fill": colour}))
        case Lines(path, colour, stroke):
            return _tag("path", d=path, stroke=colour, stroke_width=_length(stroke), stroke_linecap="square")
        case Polygon(points, colour):
            corners = " ".join(f"{_length(x)},{_length(y)}" for x, y in points)
            return _tag("polygon", points=corners, fill=colour)
        case Text(x, y, text, colour, size):
            # Some programs round a font's size up, or place its letters badly, when it is less than 1.
            place = {"x": _length(100 * x), "y": _length(100 * y), "transform": "scale(.01)"}
            return _tag("text", escape(text), **place, fill=colour, font_size=_length(100 * size))


def _length(cells: float) -> str:
    return f"{round(cells, 3):g}"


def _tag(name: str, content: str = "", **attributes: object) -> str:
    listed = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{listed}>{content}</{name}>" if content else f"<{name}{listed}/>"
