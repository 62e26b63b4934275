"""What the help shows in motion or in stages: the demonstration, and a diagram for each technique."""

from dataclasses import asdict
from typing import Any

from app.catalog import Example
from app.puzzles.puzzle import write_marks
from app.web.pages.figures import Figure, cells_showing, read_figure
from app.web.pages.rendering import help_for


def demonstration(game: str) -> dict[str, Any]:
    """In a scene's picture, + and - are the marks that it makes, and o the cells that it points at."""
    script = help_for(game).demonstration
    layout = read_figure(game, script["board"], script.get("regions")).layout

    def indexes(picture: str, sign: str) -> list[int]:
        return [row * layout.width + column for row, column in cells_showing(picture, sign)]

    scenes = [
        {
            "caption": caption,
            "because": indexes(picture, "o"),
            "marks": [(cell, mark) for sign, mark in ("+#", "-.") for cell in indexes(picture, sign)],
        }
        for picture, caption in script["scenes"]
    ]
    return {"layout": asdict(layout), "scenes": scenes}


def technique_figure(example: Example) -> Figure:
    """The position before the hint, with what it rests on outlined and its marks ringed."""
    hint = example.hint
    figure = Figure(example.puzzle, write_marks(example.puzzle, example.marks))
    figure.outlines = dict.fromkeys(hint.because, "because") | {made.cell: "target" for made in hint.marks}
    shown = [made for step in hint.steps for made in step.marks] or hint.marks
    figure.ghosts = {made.cell: made.mark for made in shown}
    return figure
