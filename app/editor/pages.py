"""The editor, and its draft's solving path."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import Identified, UnknownChart, read_puzzle
from app.pictures.layouts import page_layout
from app.play.opening import examined
from app.play.payloads import credited_path, identity_of, linked_payload, path_of
from app.puzzles.errors import PuzzleError
from app.web.addresses import credit_for, game_in, link_in
from app.web.rendering import json_text
from app.web.services import Services


def routes(services: Services) -> APIRouter:
    pages = services.pages
    router = APIRouter(include_in_schema=False)

    @router.get("/{game}/editor")
    async def editor(request: Request) -> Response:
        """With a link, the editor is that of the link's game, whichever the address names."""
        game, opened = game_in(request), None
        if link := link_in(request):
            try:
                found = read_puzzle(link)
                opened = json_text(await payload_to_edit(services, request, found, link))
                game = found.puzzle.game
            except (PuzzleError, UnknownChart, HTTPException) as error:
                return pages.refusal(request, "editor/editor.html", link, error, 422, game=game, opened=None)
        return pages.send(request, "editor/editor.html", game=game, opened=opened, link="", problem="")

    @router.get("/{game}/editor/path")
    async def solving_path(request: Request) -> Response:
        game_in(request)
        found = read_puzzle(link_in(request) or "")
        chart = linked_payload(found.whole_puzzle(), None, None) | identity_of(found.puzzle, found.chart)
        return pages.send(
            request, "editor/path.html", game=chart["game"], chart=chart, lesson_json=json_text(chart)
        )

    return router


async def payload_to_edit(
    services: Services, request: Request, found: Identified, text: str
) -> dict[str, Any]:
    """Only a link that is not whole needs the solver, so the others open even while it is busy."""
    if not (found.whole or found.chart):
        await examined(services, request, found)
    credit = credit_for(request, text)
    return {
        "path": credited_path(found.puzzle, credit) if credit else path_of(found.puzzle, found.chart),
        "layout": page_layout(found.puzzle),
        "chart": identity_of(found.puzzle, found.chart),
        "notice": str(found.notice or ""),
        "title": credit.title,
        "author": credit.author,
    }
