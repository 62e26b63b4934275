"""Routes that time a first solve and put a name to it."""

from typing import Annotated

from fastapi import Request
from pydantic import AfterValidator, BaseModel, Field

from app.catalog import Catalog, Chart, UnknownChart
from app.names import LONGEST_NAME, clean_name
from app.puzzles.checker import check
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import MAX_LINK, puzzle_key, read_link
from app.puzzles.formats.marks import read_marks
from app.records.async_store import AsyncStore
from app.records.errors import BadToken
from app.times.tickets import Notary
from app.web.bodies import json_router, problems
from app.web.fields import ChartId, Line, Question, Rows, at_most
from app.web.services import services_of

SHOWN = 10
MOST_TIMES = 500

Token = Annotated[str, Field(max_length=MAX_LINK)]  # A ticket or a receipt, which holds its puzzle's key.

router = json_router()


class Start(Question):
    chart: ChartId


class Ticket(BaseModel):
    ticket: str = Field(description="Opaque, and good for a day.")


class Finish(Question):
    ticket: Token
    marks: Rows


class Receipt(BaseModel):
    receipt: str = Field(description="Opaque, and good for a day.")
    ms: int = Field(description="From the ticket’s issue to this board’s arrival, in milliseconds.")


class Claim(Question):
    receipt: Token
    name: Annotated[Line, AfterValidator(clean_name)] = Field(
        description=f"1 to {LONGEST_NAME} characters once trimmed, with no control or direction-changing one."
    )


class Standing(BaseModel):
    rank: int = Field(description="1 is the fastest.")


class Record(BaseModel):
    name: str
    ms: int


class Records(BaseModel):
    records: list[Record]


class Time(Question):
    chart: ChartId
    ms: int = Field(ge=0, lt=2**31)  # What the database's column can hold.


class Times(Question):
    times: Annotated[list[Time], at_most(MOST_TIMES)]


@router.post("/api/attempts", responses=problems(404, 413, 422, 503))
async def start_attempt(start: Start, request: Request) -> Ticket:
    """Starts the server’s clock on a chart. A daily or a weekly that is not yet out anywhere is a 422."""
    chart = services_of(request).catalog.chart(start.chart)
    return start_clock(await _store(request).notary(), puzzle_key(chart.puzzle), chart)


def start_clock(notary: Notary, key: str, chart: Chart | None) -> Ticket:
    """Every time begins with a ticket, so this is the one place that refuses a chart."""
    if chart and not chart.is_out:
        raise PuzzleError(f"This chart is not out until {chart.begins}, so it cannot be timed yet.")
    return Ticket(ticket=notary.issue_ticket(key, chart.id if chart else ""))


@router.post("/api/finishes", responses=problems(403, 413, 422, 503))
async def finish_attempt(finish: Finish, request: Request) -> Receipt:
    """Stops the clock. An unfinished board or a time under a second is a 422, and the ticket stays good."""
    return stop_clock(await _store(request).notary(), finish)


def stop_clock(notary: Notary, finish: Finish) -> Receipt:
    attempt = notary.read_ticket(finish.ticket)
    puzzle = read_link(attempt.puzzle)
    verdict = check(puzzle, read_marks(puzzle, finish.marks))
    if not verdict.complete:
        name = attempt.chart or "the puzzle"
        raise PuzzleError(f"These marks do not finish {name}: they break {', '.join(verdict.broken)}.")
    receipt, ms = notary.issue_receipt(attempt)
    return Receipt(receipt=receipt, ms=ms)


@router.post("/api/records", responses=problems(403, 410, 413, 422, 429, 503))
async def claim_record(claim: Claim, request: Request) -> Standing:
    """Puts a name to a time. One ticket makes one entry, and a repeat returns that entry’s rank."""
    services_of(request).rate_limit.spend(request, "records")
    store = _store(request)
    entry = (await store.notary()).read_receipt(claim.receipt, claim.name)
    if not entry.chart:
        raise BadToken("This time is for a linked puzzle in a set, which has no records.")
    return Standing(rank=await store.claim(entry, services_of(request).sender(request)))


@router.get("/api/records/{chart}", responses=problems(404, 422, 503))
async def list_records(chart: ChartId, request: Request) -> Records:
    """A chart’s ten fastest times."""
    puzzle = services_of(request).catalog.chart(chart).puzzle
    entries = await _store(request).fastest(puzzle_key(puzzle), SHOWN)
    return Records(records=[Record(name=entry.name, ms=entry.ms) for entry in entries])


@router.post("/internal/standings", include_in_schema=False)
async def list_standings(claimed: Times, request: Request) -> dict[str, list[int]]:
    """Where times that were put on the records stand now. 0 means that no such entry stands."""
    services = services_of(request)
    services.rate_limit.spend(request, "standings")
    times = [(_key_of(services.catalog, time.chart), time.ms) for time in claimed.times]
    return {"ranks": await _store(request).ranks(times)}


def _key_of(catalog: Catalog, chart: str) -> str:
    """A chart's link ends in its key, which saves parsing hundreds of puzzles on the event loop."""
    try:
        return catalog.chart(chart).link.partition("?")[2]
    except UnknownChart:
        return ""


def _store(request: Request) -> AsyncStore:
    store = services_of(request).records
    assert store, "These routes exist only while records are on."
    return store
