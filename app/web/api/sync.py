"""Routes that pair a player's devices and carry progress between them."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from pydantic import AfterValidator, Field

from app.sync.async_store import AsyncSync
from app.sync.entry import LARGEST_REVISION, Reuse, Write, check_writes
from app.sync.ledger import Reply
from app.sync.pairing import CODE_SECONDS, Pairing
from app.sync.quota import PLAYER_LIMIT, Quota
from app.web.api.bodies import json_router
from app.web.api.fields import Question
from app.web.api.pacing import paced
from app.web.device_cookies import clear_cookies, refuse_other_sites, secret_of, set_cookies
from app.web.services import services_of

PREFIX = "/internal/sync"
LARGEST_BODY = 2 * 1024 * 1024
STARTS = RateLimitItemPerHour(60)
GUESSES = RateLimitItemPerMinute(10)

router = json_router(
    LARGEST_BODY, prefix=PREFIX, include_in_schema=False, dependencies=[Depends(refuse_other_sites)]
)


def _tidy(name: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in name).split()) or "Device"


DeviceName = Annotated[str, Field(max_length=60), AfterValidator(_tidy)]
Revision = Annotated[int, Field(ge=0, le=LARGEST_REVISION)]
Answer = dict[str, Any]


class Start(Question):
    device: DeviceName


class Join(Question):
    code: str = Field(max_length=200)
    device: DeviceName


class Removal(Question):
    id: str = Field(max_length=64, pattern=r"^[ -~]*$")


class Part(Question):
    start: int
    end: int
    at: int


class Change(Question):
    name: str
    base: Revision
    text: str
    reuse: Part | None = None

    def write(self) -> Write:
        return Write(self.name, self.base, self.text, Reuse(**dict(self.reuse)) if self.reuse else None)


class Exchange(Question):
    since: Revision
    writes: list[Change] = Field(default=[], fail_fast=True)


@router.post("/exchange")
async def exchange(asked: Exchange, request: Request, response: Response) -> Reply:
    writes = [change.write() for change in asked.writes]
    await paced(check_writes, writes)
    secret = secret_of(request)
    reply, first_today = await _sync(request).exchange(secret, asked.since, writes, _quota(request))
    if first_today:
        set_cookies(request, response, secret)
    return reply


@router.post("/start")
async def start(asked: Start, request: Request, response: Response) -> Answer:
    services_of(request).rate_limit.spend(request, "turning on sync", STARTS)
    secret, recovery = await _sync(request).write(
        Pairing.start, secret_of(request), asked.device, _quota(request)
    )
    set_cookies(request, response, secret)
    return {"recovery": recovery}


@router.post("/recovery")
async def renew_recovery(request: Request) -> Answer:
    services_of(request).rate_limit.spend(request, "codes")
    return {"recovery": await _sync(request).write(Pairing.renew_recovery, secret_of(request))}


@router.post("/code")
async def issue_code(request: Request) -> Answer:
    services_of(request).rate_limit.spend(request, "codes")
    code = await _sync(request).write(Pairing.issue_code, secret_of(request))
    return {"code": code, "seconds": CODE_SECONDS}


@router.post("/join")
async def join(asked: Join, request: Request, response: Response) -> Answer:
    services_of(request).rate_limit.spend(request, "joining", GUESSES)
    secret = await _sync(request).write(Pairing.join, secret_of(request), asked.code, asked.device)
    set_cookies(request, response, secret)
    return {}


@router.post("/status")
async def status(request: Request) -> Answer:
    devices, size = await _sync(request).read(Pairing.status, secret_of(request))
    return {
        "devices": [
            {"id": device.id, "name": device.name, "syncedAt": device.synced, "current": device.current}
            for device in devices
        ],
        "bytes": size,
        "limit": PLAYER_LIMIT,
        "days": services_of(request).settings.sync_days,
    }


@router.post("/remove")
async def remove(asked: Removal, request: Request) -> Answer:
    await _sync(request).write(Pairing.remove, secret_of(request), asked.id)
    return {}


@router.post("/leave")
async def leave(request: Request, response: Response) -> Answer:
    await _sync(request).write(Pairing.leave, secret_of(request))
    clear_cookies(request, response)
    return {}


@router.post("/erase")
async def erase(request: Request, response: Response) -> Answer:
    await _sync(request).write(Pairing.erase, secret_of(request))
    clear_cookies(request, response)
    return {}


def _quota(request: Request) -> Quota:
    services = services_of(request)
    return Quota(services.settings.sync_megabytes, services.sender(request))


def _sync(request: Request) -> AsyncSync:
    sync = services_of(request).sync
    assert sync, "These routes exist only while sync is on."
    return sync
