"""A set's pages: for its maker, for its players, for each of its puzzles, and for paper."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import read_puzzle
from app.database.gateway import Gateway
from app.jobs.tasks import LONGEST_SIDE_IN_POOL
from app.messages import Say
from app.pictures.booklet import Item
from app.play.booklet import booklet, wants_answers, wants_sheets
from app.play.opening import chart_context, payload_to_play
from app.play.payloads import credited, side_by_side
from app.play.previews import preview_of
from app.puzzles.formats.credit import credit_in
from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.style import Style
from app.sets.contents import MOST_PUZZLES, Member, PuzzleSet, UnknownSet
from app.sets.store import unlock, visit
from app.web.addresses import END_OF_A_SENTENCE
from app.web.errors import MissingPage
from app.web.rendering import json_text
from app.web.services import Services


def routes(services: Services, gateway: Gateway) -> APIRouter:
    pages = services.pages
    router = APIRouter(include_in_schema=False)

    def require_sets() -> None:
        if not services.settings.sets:
            raise HTTPException(404, Say("This site has sets turned off."))

    async def set_in(request: Request) -> PuzzleSet:
        require_sets()
        try:
            return await visit(gateway, request.path_params["id"].rstrip(END_OF_A_SENTENCE))
        except UnknownSet as error:
            raise MissingPage(error.words, set_gone=True) from None

    @router.get("/sets")
    async def new_set(request: Request) -> Response:
        require_sets()
        return pages.cached(
            request, lambda: pages.text(request, "sets/maker.html", **_choices(services), set=None)
        )

    @router.get("/sets/{id}")
    async def set_page(request: Request) -> Response:
        found = await set_in(request)
        preview = preview_of(
            request, found.title, Say("A set of puzzles, with a table of times."), found.path
        )
        return pages.send(request, "sets/set.html", set=found, preview=preview)

    @router.get("/sets/{id}/edit")
    async def edit_set(request: Request) -> Response:
        """Anyone gets the page. Its script shows the secret from the fragment before it can do anything."""
        return pages.send(request, "sets/maker.html", set=await set_in(request), **_choices(services))

    @router.get("/sets/{id}/print")
    async def print_set(request: Request) -> Response:
        found = await set_in(request)
        if wants_sheets(request) and wants_answers(request):
            if not (secret := request.headers.get("atlas-secret")):
                raise HTTPException(403, Say("Only a set’s maker can print its answers."))
            await gateway.read(unlock, found.id, secret)
        items = [
            Item(
                number,
                side_by_side(member.title, member.subtitle),
                member.key,
                found.path_to(member),
                _id_of(member),
            )
            for number, member in enumerate(found.members, 1)
        ]
        return await booklet(services, request, found.title, items, 4, set_id=found.id, **_way_back_to(found))

    @router.get("/sets/{id}/{tag}")
    async def set_puzzle(request: Request, tag: str) -> Response:
        found = await set_in(request)
        try:
            member = found.member(tag.rstrip(END_OF_A_SENTENCE))
        except UnknownSet as error:
            raise MissingPage(error.words, set_gone=True, **_way_back_to(found)) from None
        reading = read_puzzle(member.path)
        payload = credited(
            await payload_to_play(services, request, reading), reading.puzzle, credit_in(member.path)
        )
        place = Say("{number} of {count}", number=found.members.index(member) + 1, count=len(found.members))
        payload["subtitle"] = side_by_side(place, payload["subtitle"])
        stops = [{"key": other.key, "path": found.path_to(other)} for other in found.members]
        return pages.send(
            request,
            "chart.html",
            **chart_context(services, request, payload, reading.puzzle, reading.chart),
            set_json=json_text(
                {
                    "title": found.title,
                    "path": found.path,
                    "chart": f"{found.id}/{member.tag}",
                    "stops": stops,
                }
            ),
            **_way_back_to(found),
        )

    return router


def _id_of(member: Member) -> str:
    """A link is not read for this, since fifty large ones would hold up the server."""
    chart = None if "link=" in member.path else read_puzzle(member.path).chart
    return chart.id if chart else ""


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
        "days": services.settings.sets_days,
    }
