"""Routes for a set's maker. Only making a set is public. The secret comes in bodies, never in addresses."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request
from limits import RateLimitItemPerHour
from pydantic import AfterValidator, BaseModel, Field

from app.database import clock
from app.database.connection import Database
from app.database.gateway import Gateway
from app.database.keys import new_secret
from app.messages import Say
from app.names import BadLine
from app.sets import pages, player_routes, players, store
from app.sets.contents import (
    LONGEST_MINUTES,
    LONGEST_TITLE,
    MOST_PUZZLES,
    Conduct,
    Member,
    NotNow,
    NotTheMaker,
    PuzzleSet,
    UnknownSet,
    clean_title,
    without_repeats,
)
from app.sets.members import describe_each, read_members
from app.sets.player_routes import Name, NewSecret
from app.sets.players import NameTaken, UnknownPlayer
from app.sets.ranking import table_of, write_csv
from app.sets.recent import Recent, state_of
from app.sets.tables import COLLECTION
from app.web.bodies import json_router, problems
from app.web.fields import EXAMPLE_CHART, Line, PuzzleText, Question, Word, at_most
from app.web.services import Feature, Services

MAKING = RateLimitItemPerHour(60)

Label = Annotated[Line, AfterValidator(lambda typed: typed.strip() and clean_title(typed))]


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
    contest: bool = Field(default=False, description="Whether its puzzles wait for its maker’s Start.")
    minutes: int | None = Field(
        default=None, ge=1, le=LONGEST_MINUTES, description="A contest’s length, if it is to end by itself."
    )


class SetPaths(BaseModel):
    path: str = Field(description="The players’ page. Its booklet is at this path followed by /print.")
    edit_path: str = Field(description="The maker’s page. Its fragment is a secret that cannot be had again.")
    code: str = Field(description="What players type at /join.")


class Maker(Question):
    secret: Word


class Contents(NewSet):
    # The maker's own titles, in the same order.
    labels: Annotated[list[Label], at_most(MOST_PUZZLES)] = Field(default=[])


class Order(Contents):
    secret: NewSecret


class Replacement(Maker):
    next: NewSecret


class Change(Maker, Contents):
    pass


class Command(Maker):
    step: store.Step


class Amendment(Maker):
    player: Annotated[str, Field(pattern="^[0-9a-z]{1,32}$")]
    name: Name | None = None
    removed: bool | None = None


def feature(services: Services) -> Feature:
    gateway = services.gateway("Sets", Say("Sets cannot be reached just now. Try again soon."))
    recent = Recent(gateway)
    if not services.settings.sets:
        return Feature(pages=[pages.routes(services, gateway, recent)])
    expiring = replace(COLLECTION, pinned=services.settings.pinned_sets)
    return Feature(
        api=[player_routes.routes(services, gateway, recent), *_routes(services, gateway, recent)],
        pages=[pages.routes(services, gateway, recent)],
        refusals={
            UnknownPlayer: 401,
            NotTheMaker: 403,
            UnknownSet: 404,
            NameTaken: 409,
            NotNow: 409,
            BadLine: 422,
        },
        sweep=partial(expiring.sweep, gateway, services.settings.sets_days),
    )


def _routes(services: Services, gateway: Gateway, recent: Recent) -> list[APIRouter]:
    router = json_router()
    internal = json_router(prefix="/internal/sets", include_in_schema=False)

    async def members_of(request: Request, wanted: Contents, known: list[Member]) -> list[Member]:
        candidates = await read_members(services, request, wanted.puzzles, known)
        labels = dict(enumerate(wanted.labels))
        return without_repeats(
            replace(member, label=labels.get(place, "")) for place, (member, _) in enumerate(candidates)
        )

    async def made(request: Request, wanted: Contents, secret: str) -> PuzzleSet:
        services.rate_limit.spend(request, "sets")
        services.rate_limit.check(request, "new sets", MAKING)
        members = await members_of(request, wanted, [])
        services.rate_limit.spend(request, "new sets", MAKING)
        conduct = Conduct(contest=wanted.contest, minutes=wanted.minutes)
        limit, sender = services.settings.sets_limit, services.sender(request)
        return await gateway.write(store.create, secret, wanted.title, members, conduct, limit, sender)

    async def unlocked(request: Request, id: str, maker: Maker) -> PuzzleSet:
        services.rate_limit.spend(request, "sets")
        return await gateway.read(store.unlock, id, maker.secret)

    @router.post("/api/sets", responses=problems(413, 422, 429, 503))
    async def make_set(wanted: NewSet, request: Request) -> SetPaths:
        """Makes a set. A puzzle that cannot be read is a 422 that gives its position, counted from 1."""
        secret = new_secret()
        found = await made(request, Contents.model_construct(**dict(wanted)), secret)
        path = f"{request.scope['root_path']}/{found.path}"
        return SetPaths(path=path, edit_path=f"{path}/edit#{secret}", code=found.code)

    @internal.post("/make")
    async def make_set_once(order: Order, request: Request) -> dict[str, Any]:
        """The page brings the secret, so that it can ask again when an answer is lost."""
        return _for_maker(await made(request, order, order.secret))

    @internal.post("/describe")
    async def describe_puzzles(asked: Puzzles, request: Request) -> list[dict[str, Any]]:
        """How these puzzles would stand in a set."""
        services.rate_limit.spend(request, "sets")
        return [
            {"problem": outcome}
            if isinstance(outcome, str)
            else outcome.member.shown | {"notice": outcome.notice}
            for outcome in await describe_each(services, request, asked.puzzles)
        ]

    @internal.post("/{id}/open")
    async def open_set(id: str, maker: Maker, request: Request) -> dict[str, Any]:
        return _for_maker(await unlocked(request, id, maker))

    @internal.post("/{id}/change")
    async def change_set(id: str, change: Change, request: Request) -> dict[str, Any]:
        members = await members_of(request, change, (await unlocked(request, id, change)).members)
        after = await gateway.write(store.change, id, change.title, members, change.contest, change.minutes)
        recent.forget(id)
        return _for_maker(after)

    @internal.post("/{id}/secret")
    async def replace_secret(id: str, asked: Replacement, request: Request) -> dict[str, Any]:
        services.rate_limit.spend(request, "sets")
        return _for_maker(await gateway.write(store.replace_secret, id, asked.secret, asked.next))

    @internal.post("/{id}/delete")
    async def delete_set(id: str, maker: Maker, request: Request) -> None:
        await unlocked(request, id, maker)
        await gateway.write(COLLECTION.remove, id, None)
        recent.forget(id)

    @internal.post("/{id}/watch")
    async def watch(id: str, maker: Maker, request: Request) -> dict[str, Any]:
        return await gateway.read(_makers_view, await unlocked(request, id, maker))

    @internal.post("/{id}/step")
    async def take_step(id: str, command: Command, request: Request) -> None:
        await unlocked(request, id, command)
        await gateway.write(store.take_step, id, command.step)
        recent.forget(id)

    @internal.post("/{id}/player")
    async def amend_player(id: str, asked: Amendment, request: Request) -> None:
        await unlocked(request, id, asked)
        await gateway.write(players.amend, id, asked.player, asked.name, asked.removed)
        recent.forget(id)

    @internal.post("/{id}/csv")
    async def times_as_csv(id: str, maker: Maker, request: Request) -> str:
        found = await unlocked(request, id, maker)
        return write_csv(found, await gateway.read(players.everyone, id))

    return [router, internal]


def _for_maker(found: PuzzleSet) -> dict[str, Any]:
    """The moment lets the maker's devices agree on which secret is the latest, whatever their clocks say."""
    conduct, members = found.conduct, [member.shown for member in found.members]
    contents = {
        "title": found.title,
        "members": members,
        "contest": conduct.contest,
        "minutes": conduct.minutes,
    }
    return contents | {"id": found.id, "at": clock.now()}


def _makers_view(database: Database, found: PuzzleSet) -> dict[str, Any]:
    table = table_of(found, players.everyone(database, found.id), for_maker=True)
    return {"table": table, "state": state_of(found), "now": clock.now()}
