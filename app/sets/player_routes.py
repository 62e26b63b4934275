"""Routes for a set's players: joining, following the set, and starting and finishing its puzzles."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from pydantic import AfterValidator, Field

from app.catalog import read_puzzle
from app.database import clock
from app.database.gateway import Gateway
from app.messages import Day, Say
from app.names import clean_name
from app.play.opening import payload_to_play
from app.play.payloads import linked_payload
from app.puzzles.checker import check
from app.puzzles.formats.links import read_link
from app.puzzles.formats.marks import read_marks
from app.sets import players, store
from app.sets.contents import Member, NotNow, PuzzleSet, UnknownSet, code_in
from app.sets.players import Player, Visitor
from app.sets.recent import Recent, state_of
from app.sets.vouchers import LONGEST_VOUCHER, read_voucher, voucher_for
from app.web.bodies import json_router
from app.web.fields import Line, Question, Rows, Word, at_most
from app.web.pacing import paced
from app.web.services import Services

# Only wrong codes count. The short window lets a class that has mistyped go on within a minute.
GUESSES = RateLimitItemPerMinute(90), RateLimitItemPerHour(600)
MOST_BOARDS = 5

NewSecret = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Name = Annotated[Line, AfterValidator(clean_name)]


class Code(Question):
    code: Word


class Caller(Question):
    secret: Word = ""  # Empty for someone who has not joined.
    voucher: str = Field("", max_length=LONGEST_VOUCHER)


class Joining(Question):
    secret: NewSecret
    name: Name


class Opening(Caller):
    tag: Word


class Report(Caller):
    tag: Word
    helped: bool
    # Without the server, a page cannot always tell which is the finish.
    boards: list[Rows] = at_most(MOST_BOARDS)


def routes(services: Services, gateway: Gateway, recent: Recent) -> APIRouter:
    router = json_router(prefix="/internal/sets", include_in_schema=False)

    async def receive(id: str, caller: Caller, request: Request) -> tuple[PuzzleSet, Visitor]:
        """A set that was restored from a backup first catches up with the caller's voucher."""
        found = await recent.set(id)
        vouched = read_voucher(found.conduct, caller.secret, caller.voucher)
        if vouched and found.conduct.as_far_as(vouched.reached) != found.conduct:
            await gateway.write(store.catch_up, id, vouched.reached)
            recent.forget(id)
            found = await recent.set(id)
        return found, Visitor(caller.secret, vouched.player if vouched else None, services.sender(request))

    @router.get("/{id}/state")
    async def follow(id: str, seen: Word = "") -> Response:
        state = state_of(await recent.set(id))
        return JSONResponse({"now": clock.now(), "state": None if state["version"] == seen else state})

    @router.get("/{id}/table")
    async def read_table(id: str, request: Request) -> Response:
        return (await recent.table(id)).send(request)

    @router.post("/find")
    async def find_by_code(asked: Code, request: Request) -> dict[str, str]:
        for allowance in GUESSES:
            services.rate_limit.check(request, "set codes", allowance)
        if id := await gateway.read(store.id_of_code, code_in(asked.code)):
            return {"id": id, "title": (await recent.set(id)).title}
        for allowance in GUESSES:
            services.rate_limit.spend(request, "set codes", allowance)
        raise UnknownSet(Say("No set has this code. Check it with the set’s maker."))

    @router.post("/{id}/join")
    async def join(id: str, joining: Joining, request: Request) -> dict[str, Any]:
        services.rate_limit.spend(request, "joining")
        return asdict(
            await gateway.write(players.join, id, joining.secret, joining.name, services.sender(request))
        )

    @router.post("/{id}/me")
    async def find_player(id: str, caller: Caller, request: Request) -> dict[str, Any]:
        found, visitor = await receive(id, caller, request)
        player = await gateway.read(players.find, id, visitor)
        if player is None:
            player = await gateway.write(players.put_back, id, visitor)
        return _standing(found, visitor, player)

    @router.post("/{id}/puzzle")
    async def open_puzzle(id: str, opening: Opening, request: Request) -> dict[str, Any]:
        """The only way to a set's givens on a screen, so a player's clock starts before they are sent."""
        services.rate_limit.spend(request, "set puzzles")
        found, visitor = await receive(id, opening, request)
        if found.conduct.phase == "waiting":
            # Another process may have started it a moment ago.
            found = await store.visit(gateway, id)
        if found.conduct.phase == "waiting":
            raise NotNow(Say("The contest has not started yet."))
        if found.conduct.sealed and not opening.secret:
            raise NotNow(Say("Join the contest to see its puzzles."))
        member = found.member(opening.tag)
        chart = await _chart_of(services, request, found, member, timed=bool(opening.secret))
        standing = {}
        if opening.secret:
            standing = _standing(found, visitor, await gateway.write(players.start, id, visitor, member.tag))
        return standing | {"chart": chart, "state": state_of(found), "now": clock.now()}

    @router.post("/{id}/report")
    async def report(id: str, told: Report, request: Request) -> dict[str, Any]:
        arrived = clock.now()
        services.rate_limit.spend(request, "set reports")
        found, visitor = await receive(id, told, request)
        member = found.member(told.tag)
        finished = arrived if await paced(_has_finish, member, told.boards) else None
        player = await gateway.write(players.report, id, visitor, member.tag, told.helped, finished)
        return _standing(found, visitor, player)

    return router


def _standing(of: PuzzleSet, visitor: Visitor, player: Player) -> dict[str, Any]:
    return asdict(player) | {"voucher": voucher_for(of.conduct, visitor.secret, player)}


def _has_finish(member: Member, boards: list[list[str]]) -> bool:
    puzzle = read_link(member.key)
    return any(check(puzzle, read_marks(puzzle, rows)).complete for rows in boards)


async def _chart_of(
    services: Services, request: Request, found: PuzzleSet, member: Member, timed: bool
) -> dict[str, Any]:
    reading = read_puzzle(member.path)
    if timed and reading.chart and (begins := reading.chart.begins) and not reading.chart.is_out:
        raise NotNow(Say("This chart is not out until {date}, so it cannot be timed yet.", date=Day(begins)))
    if reading.chart or member.solutions != 1:
        chart = await payload_to_play(services, request, reading)
    else:  # A whole class may open it at once, and the solver has had its say.
        chart = linked_payload(reading.puzzle, None, 1) | {"grade": member.grade}
    chart |= {"title": found.name_of(member), "subtitle": member.subtitle, "path": member.path}
    unnamed = {
        "id": "",
        "begins": "",
        "path": found.path_to(member),
        "subtitle": f"{chart['width']}×{chart['height']}",
    }
    return chart | unnamed if found.conduct.sealed else chart
