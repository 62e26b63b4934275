"""A feature's use of the database, without blocking the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from threading import Event
from typing import Concatenate, ParamSpec, TypeVar

from app.database.connection import Database
from app.database.errors import Unavailable, Unusable
from app.database.gateway import Lanes

P = ParamSpec("P")
T = TypeVar("T")

_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 3600

log = logging.getLogger(__name__)


class Access:
    """The database is opened at its first use, so that a site without records can start without one."""

    def __init__(self, open_database: Callable[[], Database], feature: str, apology: str) -> None:
        """`feature` is a plural noun for the log, and `apology` is what a player is told of any fault."""
        self._open_database = open_database
        self._feature = feature
        self._apology = apology
        self._lanes: Lanes | None = None
        self._warned = False

    async def read(self, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(Lanes.read, lambda database: job(database, *args, **kwargs))

    async def write(self, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(Lanes.write, lambda database: job(database, *args, **kwargs))

    def watch(self, stop: Event, on_change: Callable[[], object]) -> None:
        """For a thread of its own. It outlasts any fault."""
        while not stop.is_set():
            with suppress(Unavailable, Unusable):
                self._open_database().watch(stop, on_change)
            stop.wait(1)

    async def _run(
        self, lane: Callable[[Lanes, Callable[[], T]], Awaitable[T]], job: Callable[[Database], T]
    ) -> T:
        try:
            database = self._open_database()
            self._lanes = self._lanes or Lanes(database, self._feature)
            return await lane(self._lanes, lambda: job(database))
        except (Unavailable, Unusable) as error:
            # The lanes log their own faults, so only a failure to open is news.
            if self._lanes is None and not self._warned:
                log.warning("%s answer 503 for now. %s", self._feature, error)
                self._warned = True
            raise Unavailable(self._apology) from None


async def keep_sweeping(sweep: Callable[[], Awaitable[None]]) -> None:
    await asyncio.sleep(_FIRST_SWEEP_SECONDS)
    while True:
        with suppress(Unavailable):
            await sweep()
        await asyncio.sleep(_SWEEP_SECONDS)
