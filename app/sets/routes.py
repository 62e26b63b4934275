"""Routes for a set's maker. Only making a set is public. The secret comes in bodies, never in addresses."""

from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request
from limits import RateLimitItemPerHour
from pydantic import AfterValidator, BaseModel, Field

from app.database import clock
from app.database.gateway import Gateway
from app.database.keys import new_secret
from app.messages import Say
from app.sets import pages, ranking, store, time_routes
from app.sets.contents import (
    LONGEST_TITLE,
    MOST_PUZZLES,
    NotTheMaker,
    PuzzleSet,
    TableFull,
    UnknownSet,
    clean_title,
    without_repeats,
)
from app.sets.members import read_members
from app.sets.ranking import write_csv
from app.sets.tables import COLLECTION
from app.times.entry import ID_LENGTH
from app.times.timing import REFUSALS
from app.web.bodies import json_router, problems
from app.web.fields import EXAMPLE_CHART, Line, PuzzleText, Question, Word, at_most
from app.web.services import Feature, Services

MAKING = RateLimitItemPerHour(60)


NewSecret = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class Puzzles(Question):
    puzzles: Annotated[list[PuzzleText], at_most(MOST_PUZZLES)] = Field(
        min_length=1,
        description="Chart ids, links or pages’ addresses, in order. A puzzle that comes twice is kept once.",
        examples=[[EXAMPLE_CHART]],
    )


class NewSet(Puzzles):
    title: Annotated[Line, AfterValidator(clean_title)] = Field(
        description=f"1 to {LONGEST_TITLE} characters, with no control or direction-changing one.",
        examples=["Friday club"],
    )


class SetPaths(BaseModel):
    path: str = Field(description="The players’ page. Its booklet is at this path followed by /print.")
    edit_path: str = Field(description="The maker’s page. Its fragment is a secret that cannot be had again.")


class Maker(Question):
    secret: Word


class Order(NewSet):
    secret: NewSecret


class Replacement(Maker):
    next: NewSecret


class Change(Maker, NewSet):
    pass


class Removal(Maker):
    entries: list[Annotated[str, Field(pattern=f"^[a-z]{{{ID_LENGTH}}}$")]] = at_most(MOST_PUZZLES)


def feature(services: Services) -> Feature:
    gateway = services.gateway("Sets", Say("Sets cannot be reached just now. Try again soon."))
    if not services.settings.sets:
        return Feature(pages=[pages.routes(services, gateway)])
    return Feature(
        api=[*_routes(services, gateway), time_routes.routes(services, gateway)],
        pages=[pages.routes(services, gateway)],
        refusals={**REFUSALS, NotTheMaker: 403, UnknownSet: 404, TableFull: 422},
        sweep=partial(COLLECTION.sweep, gateway, services.settings.sets_days),
    )


def _routes(services: Services, gateway: Gateway) -> list[APIRouter]:
    router = json_router()
    internal = json_router(prefix="/internal/sets", include_in_schema=False)

    async def made(request: Request, wanted: NewSet, secret: str) -> PuzzleSet:
        services.rate_limit.spend(request, "sets")
        services.rate_limit.check(request, "new sets", MAKING)
        members = without_repeats(
            member for member, _ in await read_members(services, request, wanted.puzzles)
        )
        services.rate_limit.spend(request, "new sets", MAKING)
        limit, sender = services.settings.sets_limit, services.sender(request)
        return await gateway.write(store.create, secret, wanted.title, members, limit, sender)

    async def unlocked(request: Request, id: str, maker: Maker) -> PuzzleSet:
        services.rate_limit.spend(request, "sets")
        return await gateway.read(store.unlock, id, maker.secret)

    @router.post("/api/sets", responses=problems(413, 422, 429, 503))
    async def make_set(wanted: NewSet, request: Request) -> SetPaths:
        """Makes a set. A puzzle that cannot be read is a 422 that gives its position, counted from 1."""
        secret = new_secret()
        path = f"{request.scope['root_path']}/{(await made(request, wanted, secret)).path}"
        return SetPaths(path=path, edit_path=f"{path}/edit#{secret}")

    @internal.post("/make")
    async def make_set_once(order: Order, request: Request) -> dict[str, Any]:
        """The page brings the secret, so that it can ask again when an answer is lost."""
        return _for_maker(await made(request, order, order.secret))

    @internal.post("/describe")
    async def describe_puzzles(asked: Puzzles, request: Request) -> list[dict[str, str]]:
        """How these puzzles would stand in a set."""
        services.rate_limit.spend(request, "sets")
        return [
            asdict(member) | {"notice": notice}
            for member, notice in await read_members(services, request, asked.puzzles)
        ]

    @internal.post("/{id}/open")
    async def open_set(id: str, maker: Maker, request: Request) -> dict[str, Any]:
        return _for_maker(await unlocked(request, id, maker))

    @internal.post("/{id}/change")
    async def change_set(id: str, change: Change, request: Request) -> dict[str, Any]:
        before = await unlocked(request, id, change)
        candidates = await read_members(services, request, change.puzzles, before.members)
        after = PuzzleSet(id, change.title, without_repeats(member for member, _ in candidates))
        await gateway.write(store.replace, after)
        return _for_maker(after)

    @internal.post("/{id}/secret")
    async def replace_secret(id: str, asked: Replacement, request: Request) -> dict[str, Any]:
        services.rate_limit.spend(request, "sets")
        return _for_maker(await gateway.write(store.replace_secret, id, asked.secret, asked.next))

    @internal.post("/{id}/delete")
    async def delete_set(id: str, maker: Maker, request: Request) -> None:
        await unlocked(request, id, maker)
        await gateway.write(COLLECTION.remove, id, None)

    @internal.post("/{id}/remove-times")
    async def remove_times(id: str, removal: Removal, request: Request) -> None:
        await unlocked(request, id, removal)
        await gateway.write(ranking.remove, id, removal.entries)

    @internal.post("/{id}/csv")
    async def times_as_csv(id: str, maker: Maker, request: Request) -> str:
        found = await unlocked(request, id, maker)
        return write_csv(found, await gateway.read(ranking.ranking_of(id).fastest))

    return [router, internal]


def _for_maker(found: PuzzleSet) -> dict[str, Any]:
    """The moment lets the maker's devices agree on which secret is the latest, whatever their clocks say."""
    return asdict(found) | {"at": clock.now()}
