"""Sync as routes use it, without blocking the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from app.database import clock
from app.database.access import Access
from app.database.connection import Database
from app.database.errors import Unavailable
from app.settings import Settings
from app.sync.entry import Write
from app.sync.exchange import Ledger, Reply
from app.sync.pairing import Pairing
from app.sync.players import Selection, remove_old_codes, remove_players
from app.sync.quota import Quota

P = ParamSpec("P")
T = TypeVar("T")

VISITS_APART = 30 * clock.SECOND
_SWEPT_AT_ONCE = 10
_APOLOGY = "The site cannot sync just now. Your progress is safe on this device."


class AsyncSync:
    def __init__(self, database: Callable[[], Database], settings: Settings) -> None:
        self._access = Access(database, "Sync requests", _APOLOGY)
        self._expired = Selection(idle_days=settings.sync_days)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn_of(self, address: str) -> asyncio.Lock:
        return self._turns.setdefault(address, asyncio.Lock())

    async def read(self, job: Callable[Concatenate[Pairing, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a method of `Pairing` that changes nothing."""
        return await self._access.read(lambda database: job(Pairing(database), *args, **kwargs))

    async def write(self, job: Callable[Concatenate[Pairing, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call any other method of `Pairing`."""
        return await self._access.write(lambda database: job(Pairing(database), *args, **kwargs))

    async def exchange(
        self, secret: str, since: int, room: int, writes: Sequence[Write], quota: Quota
    ) -> tuple[Reply, bool]:
        """Also says whether this is the device's first exchange of the day."""
        access = self._access
        if writes:
            caller, reply = await access.write(
                lambda database: Ledger(database).exchange(secret, since, room, writes, quota)
            )
        else:
            caller, reply = await access.read(lambda database: Ledger(database).poll(secret, since, room))
        now = clock.now()
        if abs(now - caller.synced) < VISITS_APART:
            return reply, False
        with suppress(Unavailable):  # The reply matters more than the note of it.
            await access.write(lambda database: Ledger(database).note_visit(caller))
        return reply, now // clock.DAY != caller.synced // clock.DAY

    async def sweep(self) -> None:
        """Delete old codes and idle players, a few at a time so that moves go in between."""
        await self._access.write(remove_old_codes)
        while await self._access.write(remove_players, self._expired, _SWEPT_AT_ONCE):
            pass
