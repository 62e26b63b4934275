"""Routes that time a first solve and put a name to it."""

from typing import Annotated

from fastapi import Request
from limits import RateLimitItemPerHour
from pydantic import Field

from app.catalog import Catalog, UnknownChart
from app.messages import Say
from app.names import BadLine
from app.puzzles.formats.links import puzzle_key
from app.records.store import Selection, Store, ranking_of
from app.records.tickets import BadToken
from app.records.timing import (
    REFUSALS,
    SHOWN,
    Claim,
    Finish,
    Receipt,
    Records,
    Standing,
    Start,
    Ticket,
    Timekeeper,
    Token,
)
from app.web.bodies import json_router, problems
from app.web.fields import ChartId, Question, at_most
from app.web.services import Feature, Services

MOST_TIMES = 500
WITHDRAWALS = RateLimitItemPerHour(30)  # Each leaves an id in the database for good.


class Time(Question):
    chart: ChartId
    ms: int = Field(ge=0, lt=2**31)  # What the database's column can hold.


class Times(Question):
    times: Annotated[list[Time], at_most(MOST_TIMES)]


class Withdrawal(Question):
    receipt: Token


def feature(services: Services) -> Feature:
    if not services.settings.records:
        return Feature()
    gateway = services.gateway(
        "Records", Say("The records database cannot be reached just now. Try again soon.")
    )
    timekeeper, catalog = Timekeeper(gateway), services.catalog
    router = json_router()

    @router.post("/api/attempts", responses=problems(404, 413, 422, 503))
    async def start_attempt(start: Start) -> Ticket:
        """Starts the server’s clock on a chart. A daily or a weekly that is not yet out anywhere is a 422."""
        chart = catalog.chart(start.chart)
        return await timekeeper.start(puzzle_key(chart.puzzle), chart)

    @router.post("/api/finishes", responses=problems(403, 413, 422, 503))
    async def finish_attempt(finish: Finish) -> Receipt:
        """Stops the clock. An unfinished board or a time under a second is a 422. The ticket stays good."""
        return await timekeeper.stop(finish)

    @router.post("/api/records", responses=problems(403, 410, 413, 422, 429, 503))
    async def claim_record(claim: Claim, request: Request) -> Standing:
        """Puts a name to a time. One ticket makes one entry, and a repeat returns that entry’s rank."""
        services.rate_limit.spend(request, "records")
        entry = await timekeeper.entry_for(claim.receipt, claim.name)
        if not entry.chart:  # Version 1.1 signed such receipts for linked puzzles in sets.
            raise BadToken(Say("This time is for a linked puzzle, which has no records."))
        sender = services.sender(request)
        return Standing(rank=await gateway.write(lambda database: Store(database).claim(entry, sender)))

    @router.get("/api/records/{chart}", responses=problems(404, 422, 503))
    async def list_records(chart: ChartId) -> Records:
        """A chart’s ten fastest times."""
        puzzle = catalog.chart(chart).puzzle
        return Records.of(await gateway.read(ranking_of(puzzle_key(puzzle)).fastest, SHOWN))

    @router.post("/internal/standings", include_in_schema=False)
    async def list_standings(claimed: Times, request: Request) -> dict[str, list[int]]:
        """Where times that were put on the records stand now. 0 means that no such entry stands."""
        services.rate_limit.spend(request, "standings")
        times = [(_key_of(catalog, time.chart), time.ms) for time in claimed.times]
        return {"ranks": await gateway.read(lambda database: Store(database).ranks(times))}

    @router.post("/internal/withdrawals", include_in_schema=False)
    async def withdraw_record(withdrawal: Withdrawal, request: Request) -> dict[str, int]:
        """For a time that its player's browser has since found to have had help."""
        services.rate_limit.spend(request, "withdrawals", WITHDRAWALS)
        selection = Selection(id=(await timekeeper.notary()).id_in(withdrawal.receipt))
        return {"removed": await gateway.write(lambda database: Store(database).remove(selection))}

    return Feature(api=[router], refusals={**REFUSALS, BadLine: 422}, start=timekeeper.notary)


def _key_of(catalog: Catalog, chart: str) -> str:
    """A chart's link ends in its key, which saves parsing hundreds of puzzles on the event loop."""
    try:
        return catalog.chart(chart).link.partition("?")[2]
    except UnknownChart:
        return ""
