"""Sync as routes use it, without blocking the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Concatenate, ParamSpec, TypeVar

from app.database.connection import Database
from app.database.errors import Unavailable, Unusable
from app.database.lanes import Lanes
from app.settings import Settings
from app.sync import clock
from app.sync.entry import Write
from app.sync.ledger import Ledger, Reply
from app.sync.pairing import Pairing
from app.sync.players import Selection, remove_old_codes, remove_players
from app.sync.quota import Quota

P = ParamSpec("P")
T = TypeVar("T")

VISITS_APART = 30 * clock.SECOND
_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 3600
_SWEPT_AT_ONCE = 10

log = logging.getLogger(__name__)


class _Opened:
    def __init__(self, database: Database, quota: Quota) -> None:
        self.database = database
        self.lanes = Lanes(database, "Sync requests")
        self.pairing = Pairing(database, quota)
        self.ledger = Ledger(database, quota)


class AsyncSync:
    def __init__(self, database: Callable[[], Database], settings: Settings) -> None:
        """The database is opened at its first use, so that a site without records can start without one."""
        self._database = database
        self._quota = Quota(settings.sync_megabytes)
        self._expired = Selection(idle_days=settings.sync_days)
        self._opened: _Opened | None = None
        self._warned = False

    async def read(self, job: Callable[Concatenate[Pairing, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a method of `Pairing` that changes nothing."""
        with self._store() as store:
            return await store.lanes.read(lambda: job(store.pairing, *args, **kwargs))

    async def write(self, job: Callable[Concatenate[Pairing, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call any other method of `Pairing`."""
        with self._store() as store:
            return await store.lanes.write(lambda: job(store.pairing, *args, **kwargs))

    async def exchange(self, secret: str, since: int, writes: Sequence[Write]) -> tuple[Reply, bool]:
        """Also says whether this is the device's first exchange of the day."""
        with self._store() as store:
            if writes:
                caller, reply = await store.lanes.write(lambda: store.ledger.exchange(secret, since, writes))
            else:
                caller, reply = await store.lanes.read(lambda: store.ledger.poll(secret, since))
        now = clock.now()
        if abs(now - caller.synced) < VISITS_APART:
            return reply, False
        with suppress(Unavailable):  # The reply matters more than the note of it.
            await store.lanes.write(lambda: store.ledger.note_visit(caller))
        return reply, now // clock.DAY != caller.synced // clock.DAY

    async def sweep(self) -> None:
        """Delete old codes and idle players, a few at a time so that moves go in between."""
        with self._store() as store:
            await store.lanes.write(lambda: remove_old_codes(store.database))
            while await store.lanes.write(
                lambda: remove_players(store.database, self._expired, _SWEPT_AT_ONCE)
            ):
                pass

    async def keep_sweeping(self) -> None:
        await asyncio.sleep(_FIRST_SWEEP_SECONDS)
        while True:
            with suppress(Unavailable):
                await self.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    @contextmanager
    def _store(self) -> Iterator[_Opened]:
        try:
            self._opened = self._opened or _Opened(self._database(), self._quota)
            yield self._opened
        except (Unavailable, Unusable) as error:
            # The lanes log their own faults, so only a failure to open is news.
            if self._opened is None and not self._warned:
                log.warning("Sync requests answer 503 for now. %s", error)
                self._warned = True
            raise Unavailable(
                "The site cannot sync just now. Your progress is safe on this device."
            ) from None
