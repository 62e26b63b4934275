"""Routes that time first solves in a set. They mirror the records' routes, so that one client serves both.

In place of a chart's id they take `SET/TAG`, which names one puzzle of one set.
"""

from typing import Any

from fastapi import Request

from app.catalog import read_puzzle
from app.records.routes import (
    SHOWN,
    Claim,
    Finish,
    Receipt,
    Record,
    Records,
    Standing,
    Start,
    Ticket,
    Token,
    start_clock,
    stop_clock,
)
from app.sets import times
from app.sets.contents import Member, tag_of
from app.sets.standings import standings
from app.sets.visits import notary_of, visit
from app.web.bodies import json_router
from app.web.fields import Question, Word
from app.web.pacing import paced
from app.web.services import services_of

router = json_router(prefix="/internal/sets", include_in_schema=False)


class SetClaim(Claim, Start):
    pass


class Enquiry(Question):
    chart: Word
    receipt: Token


@router.post("/attempts")
async def start_attempt(start: Start, request: Request) -> Ticket:
    _, member = await _member(request, start.chart)
    chart = await paced(lambda: read_puzzle(member.path).chart)
    return start_clock(await notary_of(services_of(request).sets), member.key, chart)


@router.post("/finishes")
async def finish_attempt(finish: Finish, request: Request) -> Receipt:
    return await paced(stop_clock, await notary_of(services_of(request).sets), finish)


@router.post("/records")
async def claim_time(claim: SetClaim, request: Request) -> Standing:
    services = services_of(request)
    services.rate_limit.spend(request, "records")
    id, _ = await _member(request, claim.chart)
    entry = (await notary_of(services.sets)).read_receipt(claim.receipt, claim.name)
    await services.sets.write(times.claim, id, entry, services.sender(request))
    return await _standing(request, id, tag_of(entry.puzzle), entry.id)


@router.post("/standing")
async def find_standing(enquiry: Enquiry, request: Request) -> Standing:
    """The rank is 0 if this receipt's time is not on the table."""
    id, member = await _member(request, enquiry.chart)
    entry = (await notary_of(services_of(request).sets)).read_receipt(enquiry.receipt, "")
    return await _standing(request, id, member.tag, entry.id)


@router.get("/records/{chart:path}")
async def list_fastest(chart: str, request: Request) -> Records:
    id, member = await _member(request, chart)
    fastest = await services_of(request).sets.read(times.listed, id, member.tag)
    return Records(records=[Record(name=time.name, ms=time.ms) for time in fastest[:SHOWN]])


@router.get("/{id}/table")
async def read_table(id: str, request: Request) -> dict[str, Any]:
    services = services_of(request)
    services.rate_limit.spend(request, "tables")
    found = await visit(services.sets, id)
    rows = await paced(standings, found, await services.sets.read(times.listed, id))
    return {
        "puzzles": [{"tag": member.tag, "title": member.title} for member in found.members],
        "rows": [
            {"name": row.name, "ms": row.ms, "times": {tag: [t.id, t.ms] for tag, t in row.times.items()}}
            for row in rows
        ],
    }


async def _member(request: Request, chart: str) -> tuple[str, Member]:
    id, _, tag = chart.partition("/")
    return id, (await visit(services_of(request).sets, id)).member(tag)


async def _standing(request: Request, id: str, tag: str, entry: str) -> Standing:
    listed = await services_of(request).sets.read(times.listed, id, tag)
    return Standing(rank=next((rank for rank, time in enumerate(listed, 1) if time.id == entry), 0))
