"""A room's page. Its secret is in the fragment, so the page brings only the puzzle."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.database.gateway import Gateway
from app.messages import Say
from app.play.payloads import chart_payload, credited, linked_payload
from app.play.previews import preview_of
from app.puzzles.games import GAMES
from app.rooms.store import GONE, puzzle_in
from app.web.addresses import credit_for, game_in
from app.web.rendering import json_text
from app.web.services import Services


def routes(services: Services, gateway: Gateway) -> APIRouter:
    pages = services.pages
    router = APIRouter(include_in_schema=False)

    @router.get("/rooms/{id}")
    async def room(request: Request, id: str) -> Response:
        is_possible = services.settings.rooms and id.isascii() and id.isalnum()
        puzzle = await gateway.read(puzzle_in, id) if is_possible else None
        if puzzle is None:
            raise HTTPException(404, GONE)
        chart = services.catalog.chart_of(puzzle)
        payload = chart_payload(chart) if chart else linked_payload(puzzle, None, None)
        payload = credited(payload, puzzle, credit_for(request))
        title = Say("Solve {game} together", game=GAMES[puzzle.game].title)
        preview = preview_of(request, title, Say("One board, and no account."), f"rooms/{id}")
        context = {"chart": payload, "chart_json": json_text(payload), "grades": "", "preview": preview}
        return pages.send(request, "rooms/room.html", 200, game=puzzle.game, **context)

    @router.get("/internal/shells/{game}/room")
    async def room_shell(request: Request) -> Response:
        game = game_in(request)
        return pages.fixed(request, "rooms/room.html", game, chart=None, grades="")

    return router
