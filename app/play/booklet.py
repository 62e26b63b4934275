"""Puzzles laid out for paper, with their rules and their answers. Sets and shelves both print this way.

A browser first gets the page without its sheets, since those would spoil charts that it has yet to play.
Its script asks the player, and then fetches the same address whole, as any other program does.
"""

import re
from typing import Any

from cachetools import cached
from fastapi import HTTPException, Request, Response

from app.messages import Say
from app.pictures.boards import working_drawing
from app.pictures.booklet import SECONDS_FOR_ALL_ANSWERS, Item, Order, fill_booklet
from app.play.demonstration import demonstration_figures
from app.puzzles.formats.svg import write_svg
from app.puzzles.games import GAMES
from app.web.addresses import is_loopback, site_of
from app.web.assets import accepts
from app.web.rendering import HTML, by_language, help_for, json_text
from app.web.services import Services, TooHard

PER_PAGE = range(1, 7)
SECONDS = SECONDS_FOR_ALL_ANSWERS + 30
PATIENCE_SECONDS = 100

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,260}", re.ASCII)


def wants_sheets(request: Request) -> bool:
    return HTML not in request.headers.get("accept", "")


def wants_answers(request: Request) -> bool:
    return request.query_params.get("answers", "off") not in ("off", "0", "false")


async def booklet(
    services: Services,
    request: Request,
    title: Say | str,
    items: list[Item],
    usual_per_page: int,
    **context: Any,
) -> Response:
    per_page = request.query_params.get("per", str(usual_per_page))
    if per_page not in map(str, PER_PAGE):
        raise HTTPException(
            422, Say("A page holds from {least} to {most} puzzles.", least=PER_PAGE[0], most=PER_PAGE[-1])
        )
    context |= {"title": title, "per_page": int(per_page), "layouts": PER_PAGE}
    context |= {"answers": wants_answers(request)}
    if wants_sheets(request):
        return await _whole(services, request, items, context)
    charts = json_text([{"key": item.key, "id": item.id} for item in items])
    page = services.pages.send(request, "booklet.html", 200, charts_json=charts, **context)
    page.headers.add_vary_header("Accept")
    return page


async def _whole(
    services: Services, request: Request, items: list[Item], context: dict[str, Any]
) -> Response:
    site = _site_for_codes(request)
    games = [game for game in GAMES if any(item.game == game for item in items)]
    primers = [(GAMES[game], help_for(game), _worked_example(game)) for game in games]
    order = Order(
        services.pages.text(
            request, "booklet.html", items=items, primers=primers, codes=bool(site), **context
        ),
        items,
        {game: help_for(game).skin for game in games},
        site,
        wants_answers(request),
        services.settings.solve_seconds,
        accepts(request, "gzip"),
    )
    try:
        page, compressed = await services.work(
            request, fill_booklet, order, seconds=SECONDS, patience=PATIENCE_SECONDS
        )
    except TooHard:
        raise HTTPException(503, Say("The booklet was not ready in time. Try again soon.")) from None
    encoding = {"Content-Encoding": "gzip"} if compressed else {}
    return Response(page, 200, {"Cache-Control": "no-store", **encoding}, HTML)


def _site_for_codes(request: Request) -> str:
    """The page knows its own address better than a proxy's headers tell it."""
    stated = request.headers.get("atlas-origin", "")
    site = stated + request.scope["root_path"] if _ORIGIN.fullmatch(stated) else site_of(request)
    return site if "://" in site and not is_loopback(site) else ""


@cached({}, key=by_language)
def _worked_example(game: str) -> list[tuple[str, str]]:
    """Each step's caption and picture."""
    skin = help_for(game).skin
    return [
        (caption, write_svg(working_drawing(figure, skin), str(Say("Step {number}", number=number))))
        for number, (caption, figure) in enumerate(demonstration_figures(game), 1)
    ]
