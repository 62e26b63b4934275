"""A set's pages: for its maker, for its players, for each of its puzzles, and for paper."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.atlas.chart_pages import chart_context
from app.catalog import read_puzzle
from app.jobs.tasks import LONGEST_SIDE_IN_POOL
from app.pictures.booklet import Item
from app.play.booklet import booklet, wants_answers, wants_sheets
from app.play.opening import payload_to_play
from app.play.payloads import credited
from app.play.previews import preview_of
from app.puzzles.formats.credit import credit_in
from app.puzzles.games import GAMES
from app.puzzles.generator.assessment import drafter_of
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.sets.contents import MOST_PUZZLES, Member, PuzzleSet, UnknownSet
from app.sets.store import unlock
from app.sets.visits import visit
from app.web.addresses import END_OF_A_SENTENCE
from app.web.rendering import error_page, page_text, render
from app.web.responses import cached, json_text
from app.web.services import services_of

router = APIRouter(include_in_schema=False)


@router.get("/sets")
async def new_set(request: Request) -> Response:
    _require_sets(request)
    return cached(request, lambda: page_text(request, "sets/maker.html", **_choices(request), set=None))


@router.get("/sets/{id}")
async def set_page(request: Request) -> Response:
    found = await _set_in(request)
    preview = preview_of(request, found.title, "A set of puzzles, with a table of times.", found.path)
    return render(request, "sets/set.html", set=found, preview=preview)


@router.get("/sets/{id}/edit")
async def edit_set(request: Request) -> Response:
    """Anyone gets the page. Its script shows the secret from the fragment before it can do anything."""
    return render(request, "sets/maker.html", set=await _set_in(request), **_choices(request))


@router.get("/sets/{id}/print")
async def print_set(request: Request) -> Response:
    found = await _set_in(request)
    if wants_sheets(request) and wants_answers(request):
        if not (secret := request.headers.get("atlas-secret")):
            raise HTTPException(403, "Only a set’s maker can print its answers.")
        await services_of(request).sets.read(unlock, found.id, secret)
    items = [
        Item(number, f"{member.title} · {member.subtitle}", member.key, found.path_to(member), _id_of(member))
        for number, member in enumerate(found.members, 1)
    ]
    return await booklet(request, found.title, items, 4, set_id=found.id, **_way_back_to(found))


@router.get("/sets/{id}/{tag}")
async def set_puzzle(request: Request, tag: str) -> Response:
    found = await _set_in(request)
    try:
        member = found.member(tag.rstrip(END_OF_A_SENTENCE))
    except UnknownSet as error:
        return error_page(request, 404, str(error), set_gone=True, **_way_back_to(found))
    reading = read_puzzle(member.path)
    payload = credited(await payload_to_play(request, reading), reading.puzzle, credit_in(member.path))
    payload["subtitle"] = f"{found.members.index(member) + 1} of {len(found.members)} · {payload['subtitle']}"
    stops = [{"key": other.key, "path": found.path_to(other)} for other in found.members]
    return render(
        request,
        "chart.html",
        **chart_context(request, payload, reading.puzzle, reading.chart),
        set_json=json_text(
            {"title": found.title, "path": found.path, "chart": f"{found.id}/{member.tag}", "stops": stops}
        ),
        **_way_back_to(found),
    )


def _id_of(member: Member) -> str:
    """A link is not read for this, since fifty large ones would hold up the server."""
    chart = None if "link=" in member.path else read_puzzle(member.path).chart
    return chart.id if chart else ""


def _way_back_to(found: PuzzleSet) -> dict[str, Any]:
    return {"back_path": found.path, "back_name": "Back to the set"}


def _require_sets(request: Request) -> None:
    if not services_of(request).settings.sets:
        raise HTTPException(404, "This site has sets turned off.")


async def _set_in(request: Request) -> PuzzleSet:
    _require_sets(request)
    return await visit(services_of(request).sets, request.path_params["id"].rstrip(END_OF_A_SENTENCE))


def _choices(request: Request) -> dict[str, Any]:
    """What the maker can pick from."""
    services = services_of(request)
    shortest = max(drafter_of(game, Style.CLASSIC).sides.start for game in GAMES)
    return {
        "games": [(game, services.catalog.shelves(name)) for name, game in GAMES.items()],
        "first_daily": services.catalog.first_daily,
        "sides": range(shortest, LONGEST_SIDE_IN_POOL + 1),
        "grades": [grade.label for grade in Grade],
        "most": MOST_PUZZLES,
        "days": services.settings.sets_days,
    }
