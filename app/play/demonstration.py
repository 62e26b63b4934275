"""The script of the small chart that the help solves in front of the player."""

from collections.abc import Iterator
from typing import Any

from app.pictures.figures import Figure, cells_showing, read_figure
from app.web.rendering import help_for


def demonstration(game: str) -> dict[str, Any]:
    """In a scene's picture, + and - are the marks that it makes, and o the cells that it points at."""
    script = help_for(game).demonstration
    layout = read_figure(game, script["board"], script.get("regions")).layout

    def indexes(picture: str, sign: str) -> list[int]:
        return [row * layout["width"] + column for row, column in cells_showing(picture, sign)]

    scenes = [
        {
            "caption": caption,
            "because": indexes(picture, "o"),
            "marks": [(cell, mark) for sign, mark in ("+#", "-.") for cell in indexes(picture, sign)],
        }
        for picture, caption in script["scenes"]
    ]
    return {"layout": layout, "scenes": scenes}


def demonstration_figures(game: str) -> Iterator[tuple[str, Figure]]:
    """The same scenes for paper: each caption, and the board as the scene leaves it."""
    script = help_for(game).demonstration
    board = script["board"]
    for picture, caption in script["scenes"]:
        board = "".join(new if new in "+-" else old for new, old in zip(picture, board, strict=True))
        figure = read_figure(game, board, script.get("regions"))
        figure.outlines |= dict.fromkeys(cells_showing(picture, "o"), "because")
        yield caption, figure
        board = board.replace("+", "#").replace("-", ".")
