"""A set's pages: for its maker, for its players, for each of its puzzles, and for paper."""

from typing import Any

from cachetools import LRUCache
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from app.database import clock
from app.database.gateway import Gateway
from app.jobs.tasks import LONGEST_SIDE_IN_POOL
from app.messages import Say
from app.pictures.booklet import Item
from app.pictures.layouts import page_layout
from app.play.booklet import booklet, wants_answers, wants_sheets
from app.play.opening import grade_digits
from app.play.payloads import side_by_side
from app.play.previews import preview_of
from app.puzzles.formats.links import MAX_LINK, read_link
from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.style import Style
from app.sets.contents import LONGEST_MINUTES, MOST_PUZZLES, Member, PuzzleSet, UnknownSet, chart_at
from app.sets.recent import Recent, state_of
from app.sets.store import unlock
from app.web.addresses import END_OF_A_SENTENCE
from app.web.errors import MissingPage
from app.web.pacing import paced
from app.web.rendering import HTML, Body, by_language, json_text
from app.web.services import Services

_NOT_YET = Say("Until a contest is over, only its maker can print it.")


def routes(services: Services, gateway: Gateway, recent: Recent) -> APIRouter:
    pages = services.pages
    router = APIRouter(include_in_schema=False)
    shells: LRUCache[object, Body] = LRUCache(100)  # A whole class opens one at Start.

    def require_sets() -> None:
        if not services.settings.sets:
            raise HTTPException(404, Say("This site has sets turned off."))

    async def set_in(request: Request) -> PuzzleSet:
        require_sets()
        try:
            return await recent.set(request.path_params["id"].rstrip(END_OF_A_SENTENCE))
        except UnknownSet as error:
            raise MissingPage(error.words, set_gone=True) from None

    @router.get("/sets")
    async def new_set(request: Request) -> Response:
        require_sets()
        return pages.cached(
            request, lambda: pages.text(request, "sets/maker.html", **_choices(services), set=None)
        )

    @router.get("/join")
    async def join_page(request: Request) -> Response:
        require_sets()
        return pages.fixed(request, "sets/join.html")

    @router.get("/internal/outline")
    async def outline(request: Request) -> Response:
        """A puzzle's picture for a list. It has no numbers, so it spoils no First solve."""
        layout = await paced(lambda: page_layout(read_link(request.query_params.get("key", "")[:MAX_LINK])))
        picture = pages.text(request, "sets/outline.svg", **layout)
        return Response(picture, 200, {"Cache-Control": "private, max-age=86400"}, "image/svg+xml")

    @router.get("/sets/{id}")
    async def set_page(request: Request) -> Response:
        found = await set_in(request)
        preview = preview_of(
            request, found.title, Say("A set of puzzles, with a table of times."), found.path
        )
        return pages.send(request, "sets/set.html", set=found, preview=preview, news=_news_of(found))

    @router.get("/sets/{id}/show")
    async def projector_page(request: Request) -> Response:
        found = await set_in(request)
        return pages.send(request, "sets/projector.html", set=found, news=_news_of(found))

    @router.get("/sets/{id}/edit")
    async def edit_set(request: Request) -> Response:
        """Anyone gets the page. Its script shows the secret from the fragment before it can do anything."""
        return pages.send(request, "sets/maker.html", set=await set_in(request), **_choices(services))

    @router.get("/sets/{id}/print")
    async def print_set(request: Request) -> Response:
        found = await set_in(request)
        conduct, secret = found.conduct, request.headers.get("atlas-secret")
        is_for_maker = conduct.sealed or (
            wants_sheets(request) and wants_answers(request) and not conduct.released
        )
        if is_for_maker and secret:
            await gateway.read(unlock, found.id, secret)
        elif is_for_maker and wants_sheets(request):
            raise HTTPException(
                403, _NOT_YET if conduct.sealed else Say("Only a set’s maker can print its answers.")
            )
        items = [
            Item(
                number,
                side_by_side(member.name, member.subtitle),
                member.key,
                found.path_to(member),
                _id_of(member),
            )
            for number, member in enumerate(found.members if secret or not is_for_maker else [], 1)
        ]
        context = {"set_id": found.id, "released": conduct.released, **_way_back_to(found)}
        return await booklet(services, request, found.title, items, 4, **context)

    @router.get("/sets/{id}/{tag}")
    async def set_puzzle(request: Request, tag: str) -> Response:
        """The page has no givens. Its script asks for them, which is what starts a player's clock."""
        found = await set_in(request)
        if found.conduct.phase == "waiting":  # Whatever the tag, since a tag can be matched to a known chart.
            return RedirectResponse(f"{request.scope['root_path']}/{found.path}", 302)
        try:
            member = found.member(tag.rstrip(END_OF_A_SENTENCE))
        except UnknownSet as error:
            raise MissingPage(error.words, set_gone=True, **_way_back_to(found)) from None
        game = member.key.partition("/")[0]
        if (shell := shells.get(key := by_language(found.id, game))) is None:
            grades = grade_digits(services.catalog, game)
            text = pages.text(
                request,
                "sets/puzzle.html",
                game,
                chart=None,
                grades=grades,
                set_id=found.id,
                **_way_back_to(found),
            )
            shell = shells[key] = Body(text, HTML, pages.release)
        return shell.send(request)

    return router


def _news_of(found: PuzzleSet) -> str:
    return json_text({"now": clock.now(), "state": state_of(found)})


def _id_of(member: Member) -> str:
    return chart.id if (chart := chart_at(member.path)) else ""


def _way_back_to(found: PuzzleSet) -> dict[str, Any]:
    return {"back_path": found.path, "back_name": Say("Back to the set")}


def _choices(services: Services) -> dict[str, Any]:
    """What the maker can pick from."""
    shortest = max(drafter_of(game, Style.CLASSIC).sides.start for game in GAMES)
    return {
        "games": [(game, services.catalog.shelves(name)) for name, game in GAMES.items()],
        "first_daily": services.catalog.first_daily,
        "sides": range(shortest, LONGEST_SIDE_IN_POOL + 1),
        "most": MOST_PUZZLES,
        "longest": LONGEST_MINUTES,
        "days": services.settings.sets_days,
    }
