"""What the routes share, made once per server process."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache
from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect, HTTPConnection

from app.catalog import load_catalog
from app.database.access import Access
from app.database.connection import Database
from app.database.location import open_database
from app.database.shares import Sender
from app.jobs.pool import Pool, PoolFull
from app.jobs.worker import WorkerDied
from app.puzzles.deduction.examination import Examination
from app.puzzles.errors import OutOfTime
from app.records.async_store import AsyncStore
from app.resources import STATIC
from app.rooms.hub import Hub
from app.rooms.tables import COLLECTION as ROOMS
from app.sets.tables import COLLECTION as SETS
from app.settings import Settings
from app.sync.async_store import AsyncSync
from app.web.assets import Assets
from app.web.rate_limit import RateLimit, caller_of

T = TypeVar("T")

RETRY_SOON = {"Retry-After": "5"}
STOPPING = "The server is stopping. Try again soon."


class TooHard(HTTPException):
    """Work that reached its deadline. It is not a 503, since asking again would not help."""

    def __init__(self, seconds: float) -> None:
        super().__init__(422, f"This puzzle is too hard to work out in the {seconds:g} s time limit.")


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.catalog = load_catalog()
        self.assets = Assets(STATIC)
        self.rate_limit = RateLimit(settings.rate_limit)
        self._database: Database | None = None
        self.records = AsyncStore(self._open_database()) if settings.records else None
        self.sync = AsyncSync(self._open_database, settings) if settings.sync else None
        self.sets = Access(self._open_database, "Sets", "Sets cannot be reached just now. Try again soon.")
        self.rooms = Access(self._open_database, "Rooms", "Rooms cannot be reached just now. Try again soon.")
        self.hub = Hub(self.rooms)
        # By key. A chart that was made here, or that a class is opening, needs no solver again.
        self.examined: LRUCache[str, Examination] = LRUCache(1000)
        self._pool = Pool(settings.pool_size)

    async def work(
        self,
        request: Request,
        function: Callable[..., T],
        *args: Any,
        seconds: float | None = None,
        patience: float | None = None,
    ) -> T:
        """Call a module-level `function(*args, seconds)` in the pool, for as long as the client waits.

        The function may be stopped and called again, so it must change nothing outside itself.
        `patience` is how long it may wait for a worker, if that is longer than usual.
        """
        self.rate_limit.spend(request, "solving")
        seconds = seconds or self.settings.solve_seconds
        job = asyncio.ensure_future(
            self._pool.run(caller_of(request), function, *args, seconds=seconds, patience=patience)
        )
        departure = asyncio.ensure_future(_departure_of(request))
        try:
            await asyncio.wait([job, departure], return_when=asyncio.FIRST_COMPLETED)
            if not job.done():
                raise ClientDisconnect
            return job.result()
        except OutOfTime:
            raise TooHard(seconds) from None
        except PoolFull:
            raise HTTPException(503, "The solver is too busy just now. Try again soon.", RETRY_SOON) from None
        except WorkerDied:
            detail = "The solver stopped early. This puzzle may need more memory than it is allowed."
            raise HTTPException(503, detail, RETRY_SOON) from None
        except asyncio.CancelledError:
            raise HTTPException(503, STOPPING, RETRY_SOON) from None
        finally:
            job.cancel()
            departure.cancel()

    def sender(self, request: HTTPConnection) -> Sender:
        """Whose share of the database a request would use."""
        return Sender(caller_of(request), self.settings.address_share)

    def sweeps(self) -> Iterator[Callable[[], Awaitable[None]]]:
        """What deletes each feature's expired data."""
        if self.sync:
            yield self.sync.sweep
        if self.settings.rooms:
            yield partial(ROOMS.sweep, self.rooms, self.settings.rooms_days)
        if self.settings.sets:
            yield partial(SETS.sweep, self.sets, self.settings.sets_days)

    async def close(self) -> None:
        await self.hub.close()
        self._pool.close()
        if self._database:
            self._database.close()

    def _open_database(self) -> Database:
        self._database = self._database or open_database(self.settings)
        return self._database


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


async def _departure_of(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
