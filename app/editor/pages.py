"""The editor, and its draft's solving path."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import UnknownChart, read_puzzle
from app.play.opening import payload_to_edit
from app.play.payloads import identity_of, linked_payload
from app.puzzles.errors import PuzzleError
from app.web.addresses import game_in, link_in
from app.web.rendering import refusal, render
from app.web.responses import json_text

router = APIRouter(include_in_schema=False)


@router.get("/{game}/editor")
async def editor(request: Request) -> Response:
    """With a link, the editor is that of the link's game, whichever the address names."""
    game, opened = game_in(request), None
    if link := link_in(request):
        try:
            found = read_puzzle(link)
            opened, game = json_text(await payload_to_edit(request, found, link)), found.puzzle.game
        except (PuzzleError, UnknownChart, HTTPException) as error:
            return refusal(request, "editor/editor.html", link, error, 422, game=game, opened=None)
    return render(request, "editor/editor.html", game=game, opened=opened, link="", problem="")


@router.get("/{game}/editor/path")
async def solving_path(request: Request) -> Response:
    game_in(request)
    found = read_puzzle(link_in(request) or "")
    chart = linked_payload(found.whole_puzzle(), None, None) | identity_of(found.puzzle, found.chart)
    return render(request, "editor/path.html", game=chart["game"], chart=chart, lesson_json=json_text(chart))
