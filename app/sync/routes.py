"""Routes that pair a player's devices and carry progress between them."""

from contextlib import suppress
from typing import Annotated

from fastapi import HTTPException, Request, Response
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from pydantic import AfterValidator, Field

from app.sync.async_store import AsyncSync
from app.sync.cookies import clear_cookies, refuse_other_sites, secret_of, secrets_on_this_host, set_cookies
from app.sync.entry import LARGEST_REVISION, LONGEST_NAME, Reuse, Write, check_writes
from app.sync.errors import UnknownDevice, WrongCode
from app.sync.exchange import MOST_WRITES, PAGE_BYTES, Reply
from app.sync.pairing import Pairing
from app.sync.quota import PLAYER_LIMIT, Quota
from app.web.bodies import json_router
from app.web.fields import Question, Word, at_most
from app.web.pacing import paced
from app.web.rate_limit import caller_of
from app.web.services import services_of

PREFIX = "/internal/sync"
LARGEST_EXCHANGE = 1024 * 1024
STARTS = RateLimitItemPerHour(60)
GUESSES = RateLimitItemPerMinute(10)
# A request counts once, and once more for each of these that goes either way. A busy device makes about 100.
SMALL_BYTES = 16 * 1024
TRAFFIC = RateLimitItemPerMinute(12_000)


async def _admit(request: Request) -> None:
    refuse_other_sites(request)
    _count_traffic(request, 1)


async def _admit_exchange(request: Request) -> None:
    """Only a known device has a large body read."""
    await _admit(request)
    if not secret_of(request):
        raise UnknownDevice
    size = min(int(request.headers.get("content-length", LARGEST_EXCHANGE)), LARGEST_EXCHANGE)
    if size > SMALL_BYTES:
        _count_traffic(request, size // SMALL_BYTES)
        if not await _sync(request).read(Pairing.known_among, [secret_of(request)]):
            raise UnknownDevice


router = json_router(LARGEST_EXCHANGE, admit=_admit_exchange, prefix=PREFIX, include_in_schema=False)
_devices = json_router(SMALL_BYTES, admit=_admit, prefix=PREFIX, include_in_schema=False)


def _tidy(name: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in name).split()) or "Device"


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


@router.post("/exchange")
async def exchange(asked: Exchange, request: Request, response: Response) -> Reply:
    writes = [change.write() for change in asked.writes]
    await paced(check_writes, writes)
    secret = secret_of(request)
    reply, first_today = await _sync(request).exchange(
        secret, asked.since, asked.room, writes, _quota(request)
    )
    if first_today:
        set_cookies(request, response, secret)
    if weight := sum(len(entry.name) + len(entry.text) for entry in reply.entries) // SMALL_BYTES:
        with suppress(HTTPException):  # The work is done, so it is the next request that waits.
            _count_traffic(request, weight)
    return reply


@_devices.post("/start")
async def start(asked: Named, request: Request, response: Response) -> Answer:
    services_of(request).rate_limit.spend(request, "turning on sync", STARTS)
    secret, recovery = await _sync(request).write(
        Pairing.start, secret_of(request), asked.device, _quota(request)
    )
    set_cookies(request, response, secret)
    return {"recovery": recovery}


@_devices.post("/adopt")
async def adopt(request: Request, response: Response) -> Answer:
    """For a browser that has a cookie under another name, which may as well be another site's."""
    if secret := await _sync(request).read(Pairing.known_among, secrets_on_this_host(request)):
        set_cookies(request, response, secret)
    return {}


@_devices.post("/split")
async def split(asked: Named, request: Request, response: Response) -> Answer:
    """For an app that was handed a copy of its browser's cookies."""
    set_cookies(
        request, response, await _change(request).write(Pairing.split, secret_of(request), asked.device)
    )
    return {}


@_devices.post("/recovery")
async def renew_recovery(request: Request) -> Answer:
    return {"recovery": await _change(request).write(Pairing.renew_recovery, secret_of(request))}


@_devices.post("/code")
async def issue_code(request: Request) -> Answer:
    code, devices = await _change(request).write(Pairing.issue_code, secret_of(request))
    return {"code": code, "devices": devices}


@_devices.post("/join")
async def join(asked: Join, request: Request, response: Response) -> Answer:
    limit = services_of(request).rate_limit
    # In turn, or any number of guesses could be under way before the first was counted.
    async with _sync(request).turn_of(caller_of(request)):
        limit.check(request, "wrong codes", GUESSES)
        try:
            secret = await _change(request).write(Pairing.join, secret_of(request), asked.code, asked.device)
        except WrongCode:
            limit.spend(request, "wrong codes", GUESSES)
            raise
    set_cookies(request, response, secret)
    return {}


@_devices.post("/status")
async def status(asked: Enquiry, request: Request) -> Answer:
    found = await _sync(request).read(Pairing.status, secret_of(request), asked.code)
    return {
        "devices": [
            {"id": device.id, "name": device.name, "syncedAt": device.synced, "current": device.current}
            for device in found.devices
        ],
        "recovery": found.recovery,
        "waiting": found.code_is_live,
        "bytes": found.size,
        "limit": PLAYER_LIMIT,
        "days": services_of(request).settings.sync_days,
    }


@_devices.post("/rename")
async def rename(asked: Named, request: Request) -> Answer:
    await _change(request).write(Pairing.rename, secret_of(request), asked.device)
    return {}


@_devices.post("/remove")
async def remove(asked: Removal, request: Request) -> Answer:
    return {"recovery": await _change(request).write(Pairing.remove, secret_of(request), asked.id)}


@_devices.post("/leave")
async def leave(request: Request, response: Response) -> Answer:
    await _change(request).write(Pairing.leave, secret_of(request))
    clear_cookies(request, response)
    return {}


@_devices.post("/erase")
async def erase(request: Request, response: Response) -> Answer:
    await _change(request).write(Pairing.erase, secret_of(request))
    clear_cookies(request, response)
    return {}


def _count_traffic(request: Request, weight: int) -> None:
    services_of(request).rate_limit.spend(request, "sync", TRAFFIC, weight)


def _quota(request: Request) -> Quota:
    services = services_of(request)
    return Quota(services.settings.sync_megabytes, services.sender(request))


def _change(request: Request) -> AsyncSync:
    """For a change to devices or codes, which counts as a costly request."""
    services_of(request).rate_limit.spend(request, "codes")
    return _sync(request)


def _sync(request: Request) -> AsyncSync:
    sync = services_of(request).sync
    assert sync, "These routes exist only while sync is on."
    return sync


router.routes += _devices.routes
