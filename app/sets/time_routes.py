"""Routes that time first solves in a set. They take what the records' do, so one client serves both.

In place of a chart's id they take `SET/TAG`, which names one puzzle of one set.
"""

from typing import Any

from fastapi import APIRouter, Request

from app.catalog import read_puzzle
from app.database.gateway import Gateway
from app.sets import ranking
from app.sets.contents import Member, tag_of
from app.sets.ranking import ranking_of, standings
from app.sets.store import visit
from app.times.timing import (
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
from app.web.bodies import json_router
from app.web.fields import Question, Word
from app.web.pacing import paced
from app.web.services import Services


class SetClaim(Claim, Start):
    pass


class Enquiry(Question):
    chart: Word
    receipt: Token


def routes(services: Services, gateway: Gateway) -> APIRouter:
    timekeeper = Timekeeper(gateway)
    router = json_router(prefix="/internal/sets", include_in_schema=False)

    async def locate(chart: str) -> tuple[str, Member]:
        id, _, tag = chart.partition("/")
        return id, (await visit(gateway, id)).member(tag)

    @router.post("/attempts")
    async def start_attempt(start: Start) -> Ticket:
        _, member = await locate(start.chart)
        chart = await paced(lambda: read_puzzle(member.path).chart)
        return await timekeeper.start(member.key, chart)

    @router.post("/finishes")
    async def finish_attempt(finish: Finish) -> Receipt:
        return await timekeeper.stop(finish)

    @router.post("/records")
    async def claim_time(claim: SetClaim, request: Request) -> Standing:
        services.rate_limit.spend(request, "records")
        id, _ = await locate(claim.chart)
        entry = await timekeeper.entry_for(claim.receipt, claim.name)
        await gateway.write(ranking.claim, id, entry, services.sender(request))
        return Standing(rank=await gateway.read(ranking_of(id, tag_of(entry.puzzle)).rank_of, entry.id))

    @router.post("/standing")
    async def find_standing(enquiry: Enquiry) -> Standing:
        """The rank is 0 if this receipt's time is not on the table."""
        id, member = await locate(enquiry.chart)
        entry = await timekeeper.entry_for(enquiry.receipt, "")
        return Standing(rank=await gateway.read(ranking_of(id, member.tag).rank_of, entry.id))

    @router.get("/records/{chart:path}")
    async def list_fastest(chart: str) -> Records:
        id, member = await locate(chart)
        return Records.of(await gateway.read(ranking_of(id, member.tag).fastest, SHOWN))

    @router.get("/{id}/table")
    async def read_table(id: str, request: Request) -> dict[str, Any]:
        services.rate_limit.spend(request, "tables")
        found = await visit(gateway, id)
        rows = await paced(standings, found, await gateway.read(ranking_of(id).fastest))
        return {
            "puzzles": [{"tag": member.tag, "title": member.title} for member in found.members],
            "rows": [
                {"name": row.name, "ms": row.ms, "times": {tag: [t.id, t.ms] for tag, t in row.times.items()}}
                for row in rows
            ],
        }

    return router
