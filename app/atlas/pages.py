"""The home page, the host's notice, opening a link, and each game's atlas, calendar and booklets."""

from cachetools import LRUCache
from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import UnknownChart, read_puzzle
from app.jobs.tasks import LONGEST_SIDE_IN_POOL
from app.languages import CODES
from app.learn.pages import course_json
from app.messages import Say
from app.pictures.booklet import Item
from app.play.booklet import booklet
from app.play.opening import chart_context, payload_to_play
from app.play.payloads import credited, describe, path_of
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import puzzle_key
from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.sets.pinned import Pinned
from app.web.addresses import credit_for, game_in, link_in, numbered
from app.web.rendering import HTML, Body, by_language, help_for
from app.web.services import Services


def routes(services: Services) -> APIRouter:
    pages, catalog = services.pages, services.catalog
    router = APIRouter(include_in_schema=False)
    pinned = Pinned(services)
    homes: LRUCache[object, Body] = LRUCache(len(CODES))

    @router.get("/")
    async def home(request: Request) -> Response:
        titles = await pinned.titles()
        if (key := by_language(titles)) not in homes:
            games = [
                (game, help_for(name), len(catalog.charts(name)), course_json(catalog, name))
                for name, game in GAMES.items()
            ]
            text = pages.text(request, "atlas/home.html", games=games, pinned=titles)
            homes[key] = Body(text, HTML, pages.release)
        return homes[key].send(request)

    @router.get("/notice")
    async def notice(request: Request) -> Response:
        if not services.settings.notice:
            raise HTTPException(404)
        return pages.fixed(request, "atlas/notice.html")

    @router.get("/play")
    async def play(request: Request) -> Response:
        if (link := link_in(request)) is None:
            return pages.send(request, "atlas/open_link.html", link="", problem="")
        try:
            found = read_puzzle(link)
            payload = await payload_to_play(services, request, found)
        except (PuzzleError, UnknownChart, HTTPException) as error:
            return pages.refusal(
                request, "atlas/open_link.html", link, error, 404 if isinstance(error, UnknownChart) else 422
            )
        payload = credited(payload, found.puzzle, credit_for(request, link))
        return pages.send(
            request, "chart.html", **chart_context(services, request, payload, found.puzzle, found.chart)
        )

    @router.get("/{game}")
    async def atlas(request: Request) -> Response:
        game = game_in(request)
        return pages.fixed(
            request, "atlas/atlas.html", game, shelves=catalog.shelves(game), key_of=puzzle_key
        )

    @router.get("/{game}/days")
    async def days(request: Request) -> Response:
        firsts = {"first": catalog.first_daily, "first_week": catalog.first_week}
        return pages.cached(
            request, lambda: pages.text(request, "atlas/days.html", game_in(request), **firsts)
        )

    @router.get("/{game}/new")
    async def new(request: Request) -> Response:
        game = game_in(request)

        def make() -> str:
            drafters = {style: drafter_of(game, style) for style in Style}
            shortest = min(drafter.sides.start for drafter in drafters.values())
            sides = range(shortest, LONGEST_SIDE_IN_POOL + 1)
            return pages.text(
                request, "atlas/new.html", game, sides=sides, grades=list(Grade), drafters=drafters
            )

        return pages.cached(request, make)

    @router.get("/{game}/print/{number}")
    async def print_shelf(request: Request) -> Response:
        game = game_in(request)
        shelf = numbered(catalog.shelves(game), request, _no_such_shelf)
        items = [
            Item(
                chart.number or 0,
                describe(None, chart.puzzle, chart.grade),
                puzzle_key(chart.puzzle),
                path_of(chart.puzzle, chart),
                chart.id,
            )
            for chart in shelf.charts
        ]
        return await booklet(
            services,
            request,
            Say("{game}: {shelf}", game=GAMES[game].title, shelf=shelf.title),
            items,
            6,
            game=game,
        )

    return router


def _no_such_shelf(last: int) -> Say:
    return Say("There is no such shelf: they are numbered from 1 to {last}.", last=last)
