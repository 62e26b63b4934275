"""Routes that pair a player's devices and carry progress between them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from fastapi import APIRouter, HTTPException, Request, Response
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from pydantic import AfterValidator, Field

from app.database.connection import Database
from app.database.gateway import Gateway
from app.messages import Say
from app.sync import pairing
from app.sync.cookies import clear_cookies, refuse_other_sites, secret_of, secrets_on_this_host, set_cookies
from app.sync.entry import LARGEST_REVISION, LONGEST_NAME, Malformed, Reuse, TooLarge, Write, check_writes
from app.sync.exchange import MOST_WRITES, Exchanges
from app.sync.news import PAGE_BYTES, Reply
from app.sync.pairing import TooManyDevices, WrongCode
from app.sync.players import PLAYER_LIMIT, Quota, UnknownDevice
from app.sync.tables import COLLECTION
from app.sync.writing import Order
from app.web.bodies import json_router
from app.web.errors import Statuses
from app.web.fields import Question, Word, at_most
from app.web.pacing import paced
from app.web.rate_limit import caller_of
from app.web.services import Feature, Services

P = ParamSpec("P")
T = TypeVar("T")

PREFIX = "/internal/sync"
LARGEST_EXCHANGE = 1024 * 1024
STARTS = RateLimitItemPerHour(60)
GUESSES = RateLimitItemPerMinute(10)
# A request counts once, and once more for each of these that goes either way. A busy device makes about 100.
SMALL_BYTES = 16 * 1024
TRAFFIC = RateLimitItemPerMinute(12_000)

_REFUSALS: Statuses = {UnknownDevice: 401, WrongCode: 403, TooLarge: 413, Malformed: 422, TooManyDevices: 422}


def _tidy(name: str) -> str:
    words = "".join(letter if letter.isprintable() else " " for letter in name).split()
    return " ".join(words) or "Device"  # The client words this one.


Revision = Annotated[int, Field(ge=0, le=LARGEST_REVISION)]
Code = Annotated[str, Field(max_length=200)]
Answer = dict[str, object]


class Named(Question):
    device: Annotated[str, Field(max_length=60), AfterValidator(_tidy)]


class Join(Named):
    code: Code


class Enquiry(Question):
    code: Code = ""  # A pairing code that the page is showing.


class Removal(Question):
    id: Annotated[Word, Field(pattern=r"^[ -~]*$")]


class Part(Question):
    start: int
    end: int
    at: int


class Change(Question):
    name: str = Field(max_length=LONGEST_NAME)
    base: Revision
    text: str = Field(max_length=LARGEST_EXCHANGE)
    reuse: Part | None = None

    def write(self) -> Write:
        return Write(self.name, self.base, self.text, Reuse(**dict(self.reuse)) if self.reuse else None)


class Exchange(Question):
    since: Revision
    writes: Annotated[list[Change], at_most(MOST_WRITES)] = []  # noqa: RUF012 (pydantic copies it)
    room: int = Field(default=PAGE_BYTES, gt=0, le=PAGE_BYTES)  # How much the reply should hold.


def feature(services: Services) -> Feature:
    page = APIRouter(include_in_schema=False)

    @page.get("/sync")
    async def sync_page(request: Request) -> Response:
        if not services.settings.sync:
            raise HTTPException(
                404, Say("This site has sync turned off. Export in Settings carries progress as a file.")
            )
        return services.pages.fixed(request, "sync/sync.html")

    if not services.settings.sync:
        return Feature(pages=[page])
    gateway = services.gateway(
        "Sync requests", Say("The site cannot sync just now. Your progress is safe on this device.")
    )

    async def sweep() -> None:
        await gateway.write(pairing.remove_old_codes)
        await COLLECTION.sweep(gateway, services.settings.sync_days)

    return Feature(api=_routes(services, gateway), pages=[page], refusals=_REFUSALS, sweep=sweep)


def _routes(services: Services, gateway: Gateway) -> list[APIRouter]:
    turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
    exchanges = Exchanges(gateway)

    def count_traffic(request: Request, weight: int) -> None:
        services.rate_limit.spend(request, "sync", TRAFFIC, weight)

    def quota(request: Request) -> Quota:
        return Quota(services.settings.sync_megabytes, services.sender(request))

    async def change(
        request: Request, job: Callable[Concatenate[Database, str, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The job is given the device's secret. A change to devices or codes counts as a costly request."""
        services.rate_limit.spend(request, "codes")
        return await gateway.write(job, secret_of(request), *args, **kwargs)

    async def admit(request: Request) -> None:
        refuse_other_sites(request)
        count_traffic(request, 1)

    async def admit_exchange(request: Request) -> None:
        """Only a known device has a large body read."""
        await admit(request)
        if not secret_of(request):
            raise UnknownDevice
        size = min(int(request.headers.get("content-length", LARGEST_EXCHANGE)), LARGEST_EXCHANGE)
        if size > SMALL_BYTES:
            count_traffic(request, size // SMALL_BYTES)
            if not await gateway.read(pairing.known_among, [secret_of(request)]):
                raise UnknownDevice

    router = json_router(LARGEST_EXCHANGE, admit=admit_exchange, prefix=PREFIX, include_in_schema=False)
    devices = json_router(SMALL_BYTES, admit=admit, prefix=PREFIX, include_in_schema=False)

    @router.post("/exchange")
    async def exchange_entries(asked: Exchange, request: Request, response: Response) -> Reply:
        writes = [sent.write() for sent in asked.writes]
        await paced(check_writes, writes)
        secret = secret_of(request)
        order = Order(secret, asked.since, asked.room, writes, quota(request))
        reply, first_today = await exchanges.answer(order)
        if first_today:
            set_cookies(request, response, secret)
        if weight := sum(len(entry.name) + len(entry.text) for entry in reply.entries) // SMALL_BYTES:
            with suppress(HTTPException):  # The work is done, so it is the next request that waits.
                count_traffic(request, weight)
        return reply

    @devices.post("/start")
    async def start(asked: Named, request: Request, response: Response) -> Answer:
        services.rate_limit.spend(request, "turning on sync", STARTS)
        secret, recovery = await gateway.write(
            pairing.start, secret_of(request), asked.device, quota(request)
        )
        set_cookies(request, response, secret)
        return {"recovery": recovery}

    @devices.post("/adopt")
    async def adopt(request: Request, response: Response) -> Answer:
        """For a browser that has a cookie under another name, which may as well be another site's."""
        if secret := await gateway.read(pairing.known_among, secrets_on_this_host(request)):
            set_cookies(request, response, secret)
        return {}

    @devices.post("/split")
    async def split(asked: Named, request: Request, response: Response) -> Answer:
        """For an app that was handed a copy of its browser's cookies."""
        set_cookies(request, response, await change(request, pairing.split, asked.device))
        return {}

    @devices.post("/recovery")
    async def renew_recovery(request: Request) -> Answer:
        return {"recovery": await change(request, pairing.renew_recovery)}

    @devices.post("/code")
    async def issue_code(request: Request) -> Answer:
        code, members = await change(request, pairing.issue_code)
        return {"code": code, "devices": members}

    @devices.post("/join")
    async def join(asked: Join, request: Request, response: Response) -> Answer:
        limit = services.rate_limit
        # In turn, or any number of guesses could be under way before the first was counted.
        async with turns.setdefault(caller_of(request), asyncio.Lock()):
            limit.check(request, "wrong codes", GUESSES)
            try:
                secret = await change(request, pairing.join, asked.code, asked.device)
            except WrongCode:
                limit.spend(request, "wrong codes", GUESSES)
                raise
        set_cookies(request, response, secret)
        return {}

    @devices.post("/status")
    async def status(asked: Enquiry, request: Request) -> Answer:
        found = await gateway.read(pairing.status, secret_of(request), asked.code)
        return {
            "devices": [
                {"id": device.id, "name": device.name, "syncedAt": device.synced, "current": device.current}
                for device in found.devices
            ],
            "recovery": found.recovery,
            "waiting": found.code_is_live,
            "bytes": found.size,
            "limit": PLAYER_LIMIT,
            "days": services.settings.sync_days,
        }

    @devices.post("/rename")
    async def rename(asked: Named, request: Request) -> Answer:
        await change(request, pairing.rename, asked.device)
        return {}

    @devices.post("/remove")
    async def remove(asked: Removal, request: Request) -> Answer:
        return {"recovery": await change(request, pairing.remove, asked.id)}

    @devices.post("/leave")
    async def leave(request: Request, response: Response) -> Answer:
        await change(request, pairing.leave)
        clear_cookies(request, response)
        return {}

    @devices.post("/erase")
    async def erase(request: Request, response: Response) -> Answer:
        await change(request, pairing.erase)
        clear_cookies(request, response)
        return {}

    return [router, devices]
