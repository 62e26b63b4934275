"""A room's page. Its secret is in the fragment, so the page brings only the puzzle."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.database.gateway import Gateway
from app.messages import Say
from app.play.opening import grade_digits
from app.play.payloads import chart_payload, credited, linked_payload
from app.play.previews import preview_of
from app.puzzles.games import GAMES
from app.rooms.store import GONE, is_an_id, look_into
from app.web.addresses import credit_for, game_in
from app.web.rendering import json_text
from app.web.services import Services


def routes(services: Services, gateway: Gateway) -> APIRouter:
    pages = services.pages
    router = APIRouter(include_in_schema=False)
    # What a finished room chooses its next chart by.
    atlases = {game: (GAMES[game].title_words, grade_digits(services.catalog, game)) for game in GAMES}

    @router.get("/rooms/{id}")
    async def room(request: Request, id: str) -> Response:
        found = await gateway.read(look_into, id) if services.settings.rooms and is_an_id(id) else None
        if found is None:
            raise HTTPException(404, GONE)
        puzzle, state = found
        chart = services.catalog.chart_of(puzzle)
        payload = chart_payload(chart) if chart else linked_payload(puzzle, None, None)
        payload = credited(payload, puzzle, state.credit if state.round else credit_for(request))
        payload |= {"round": state.round}
        title = Say("Solve {game} together", game=GAMES[puzzle.game].title)
        preview = preview_of(request, title, Say("One board, and no account."), f"rooms/{id}")
        context = {"chart": payload, "chart_json": json_text(payload), "grades": "", "preview": preview}
        return pages.send(request, "rooms/room.html", 200, game=puzzle.game, atlases=atlases, **context)

    @router.get("/internal/shells/{game}/room")
    async def room_shell(request: Request) -> Response:
        game = game_in(request)
        return pages.fixed(request, "rooms/room.html", game, chart=None, grades="", atlases=atlases)

    return router
