"""The one page that other sites may frame: a chart's board, with no way to the rest of the site."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import UnknownChart, read_puzzle
from app.messages import Say
from app.play.opening import chart_context, payload_to_play
from app.play.payloads import credited
from app.puzzles.errors import PuzzleError
from app.web.addresses import credit_for, link_in
from app.web.rendering import FRAMED
from app.web.services import Services


def routes(services: Services) -> APIRouter:
    router, pages = APIRouter(include_in_schema=False), services.pages

    async def board(request: Request, link: str) -> Response:
        found = read_puzzle(link)
        payload = await payload_to_play(services, request, found)
        payload = credited(payload, found.puzzle, credit_for(request, link))
        context = chart_context(services, request, payload, found.puzzle, found.chart)
        return pages.send(request, "atlas/embed.html", framed=True, **context)

    @router.get("/embed")
    async def embed(request: Request) -> Response:
        if not services.settings.embed_origins:
            raise HTTPException(404, Say("This site has embedding turned off."))
        try:
            response = await board(request, link_in(request) or "")
        except (PuzzleError, UnknownChart, HTTPException) as error:
            # The usual error page leads on to the site, so a frame would show nothing of it.
            status, problem = 404 if isinstance(error, UnknownChart) else 422, str(error)
            if isinstance(error, HTTPException):
                status, problem = error.status_code, error.detail
            response = pages.send(request, "atlas/embed_refused.html", status, framed=True, problem=problem)
        response.raw_headers.append(FRAMED)
        return response

    return router
