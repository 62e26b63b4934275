"""Routes that give a puzzle as a file."""

import re
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from pydantic import WithJsonSchema

from app.catalog import read_puzzle
from app.messages import Say
from app.pictures.boards import INK, board_drawing
from app.pictures.figures import Figure
from app.play import previews
from app.puzzles.formats.caption import captioned
from app.puzzles.formats.credit import LONGEST_AUTHOR, LONGEST_TITLE, Credit, credit_in
from app.puzzles.formats.drawing import Drawing
from app.puzzles.formats.png import paintable, write_png
from app.puzzles.formats.pzprv3 import write_pzprv3
from app.puzzles.formats.svg import write_svg
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle
from app.web.addresses import link_in
from app.web.bodies import json_router, problems
from app.web.fields import EXAMPLE_CHART, PuzzleText
from app.web.pacing import paced
from app.web.rendering import help_for
from app.web.services import Services

LARGEST_CELL_PIXELS = 96
LARGEST_BOARD_PIXELS = 1440
PAINTING_SECONDS = 10

# Each format's media type and file extension.
_FILES = {"svg": ("image/svg+xml", "svg"), "png": ("image/png", "png"), "pzprv3": ("text/plain", "txt")}
_ANSWER = {"description": "The file.", "content": {media_type: {} for media_type, _ in _FILES.values()}}

# The schema promises no length, since the limit on a request's whole address comes first.
QueryText = Annotated[PuzzleText, WithJsonSchema({"type": "string"})]


def routes(services: Services) -> APIRouter:
    router = json_router()

    async def painted(request: Request, drawing: Drawing, title: str, cell_pixels: float) -> bytes:
        """In the pool, which keeps it off the event loop and counts it against the rate limit."""
        return await services.work(request, write_png, drawing, title, cell_pixels, seconds=PAINTING_SECONDS)

    @router.get(
        "/api/export", response_class=Response, responses={200: _ANSWER} | problems(404, 422, 429, 503)
    )
    async def export_puzzle(
        request: Request,
        puzzle: Annotated[
            QueryText,
            Query(
                description="A chart id, a link or a page’s address. Nothing is fetched.",
                openapi_examples={"chart": {"value": EXAMPLE_CHART}},
            ),
        ],
        format: Annotated[Literal["svg", "png", "pzprv3"], Query(description="The kind of file.")],
        title: Annotated[QueryText, Query(description=f"Cut to {LONGEST_TITLE} characters.")] = "",
        author: Annotated[QueryText, Query(description=f"Cut to {LONGEST_AUTHOR} characters.")] = "",
    ) -> Response:
        """Gives a puzzle, without its answer, as an SVG or PNG picture or as the text of a pzprv3 file."""
        found = await paced(read_puzzle, puzzle)
        board = found.whole_puzzle()
        credit = await paced(lambda: Credit.tamed(title, author) or credit_in(puzzle))
        size = f"{board.width}×{board.height}"
        caption = credit.caption(Say("{game} {size}", game=GAMES[board.game].title, size=size))

        content: str | bytes
        if format == "pzprv3":
            content = await paced(write_pzprv3, board, credit)
        elif format == "svg":
            content = await paced(lambda: write_svg(_drawing(board, credit.title, credit.byline), caption))
        else:
            cell = min(LARGEST_CELL_PIXELS, LARGEST_BOARD_PIXELS // max(board.width, board.height))
            shown = paintable(credit.title), paintable(credit.byline) or paintable(credit.author)
            content = await painted(request, await paced(_drawing, board, *shown), caption, cell)
        media_type, extension = _FILES[format]
        name = found.chart.id if found.chart else f"{board.game}-{board.width}x{board.height}"
        return Response(
            content, 200, {"Content-Disposition": _attachment(name, credit, extension)}, media_type
        )

    @router.get(previews.PICTURE_PATH, include_in_schema=False)
    async def preview_picture(request: Request) -> Response:
        card = await paced(previews.card_for, link_in(request), services.settings.own_name)
        png = await painted(request, card, services.settings.site_name, previews.HEIGHT / card.area.height)
        return Response(png, 200, {"Cache-Control": "public, max-age=86400"}, "image/png")

    return router


def _drawing(puzzle: Puzzle, title: str, byline: str) -> Drawing:
    return captioned(board_drawing(Figure.unmarked(puzzle), help_for(puzzle.game).skin), title, byline, INK)


def _attachment(name: str, credit: Credit, extension: str) -> str:
    """A title names the file where the client reads `filename*`, less what a file system would mind."""
    header = f'attachment; filename="{name}.{extension}"'
    words = re.findall(r'[^\s/\\:*?"<>|.%~]+', credit.title)
    return f"{header}; filename*=UTF-8''{quote('-'.join(words))}.{extension}" if words else header
