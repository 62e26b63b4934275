"""The home and sync pages, and each game's pages other than its charts."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.atlas.legend import effort_dots, first_needs
from app.jobs.tasks import LONGEST_SIDE_IN_POOL
from app.learn.pages import course_json
from app.pictures.booklet import Item
from app.pictures.figures import step_figures, technique_figure
from app.play.booklet import booklet
from app.play.payloads import describe, path_of
from app.puzzles.formats.links import puzzle_key
from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.web.addresses import game_in, numbered
from app.web.rendering import help_for, page_text
from app.web.responses import cached
from app.web.services import services_of

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    def make() -> str:
        catalog = services_of(request).catalog
        games = [
            (game, help_for(name), len(catalog.charts(name)), course_json(catalog, name))
            for name, game in GAMES.items()
        ]
        return page_text(request, "atlas/home.html", games=games)

    return cached(request, make)


@router.get("/sync")
async def sync(request: Request) -> Response:
    if not services_of(request).settings.sync:
        raise HTTPException(
            404, "This site has sync turned off. Export in Settings carries progress as a file."
        )
    return cached(request, lambda: page_text(request, "sync/sync.html"))


@router.get("/{game}")
async def atlas(request: Request) -> Response:
    game = game_in(request)

    def make() -> str:
        catalog = services_of(request).catalog
        charts = catalog.charts(game)
        legend = {"effort": effort_dots(charts), "firsts": first_needs(game, charts)}
        return page_text(
            request, "atlas/atlas.html", game, shelves=catalog.shelves(game), key_of=puzzle_key, **legend
        )

    return cached(request, make)


@router.get("/{game}/techniques")
async def techniques(request: Request) -> Response:
    game = game_in(request)

    def make() -> str:
        examples = services_of(request).catalog.examples(game)
        diagrams = [(example, technique_figure(example), list(step_figures(example))) for example in examples]
        return page_text(request, "learn/techniques.html", game, diagrams=diagrams)

    return cached(request, make)


@router.get("/{game}/help")
async def help_page(request: Request) -> Response:
    game = game_in(request)
    return cached(request, lambda: page_text(request, "learn/help.html", game))


@router.get("/{game}/days")
async def days(request: Request) -> Response:
    game, first = game_in(request), services_of(request).catalog.first_daily
    return cached(request, lambda: page_text(request, "atlas/days.html", game, first=first))


@router.get("/{game}/new")
async def new(request: Request) -> Response:
    game = game_in(request)

    def make() -> str:
        drafters = {style: drafter_of(game, style) for style in Style}
        shortest = min(drafter.sides.start for drafter in drafters.values())
        sides = range(shortest, LONGEST_SIDE_IN_POOL + 1)
        return page_text(request, "atlas/new.html", game, sides=sides, grades=list(Grade), drafters=drafters)

    return cached(request, make)


@router.get("/{game}/print/{number}")
async def print_shelf(request: Request) -> Response:
    game = game_in(request)
    shelf = numbered(services_of(request).catalog.shelves(game), request, "shelf")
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
    return await booklet(request, f"{GAMES[game].title}: {shelf.name}", items, 6, game=game)
