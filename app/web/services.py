"""What the site hands to each feature, once in each server process, and what a feature hands back."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache
from fastapi import APIRouter, HTTPException, Request
from starlette.requests import ClientDisconnect, HTTPConnection

from app.catalog import load_catalog
from app.database.connection import Database
from app.database.gateway import Gateway
from app.database.location import open_database
from app.database.shares import Sender
from app.jobs.pool import Pool, PoolFull
from app.jobs.worker import WorkerDied
from app.languages import in_language
from app.messages import Number, Say, reader
from app.puzzles.deduction.examination import Examination
from app.puzzles.errors import OutOfTime
from app.resources import STATIC
from app.settings import Settings
from app.web.assets import Assets
from app.web.rate_limit import RateLimit, caller_of
from app.web.rendering import Pages

T = TypeVar("T")
Chore = Callable[[], Awaitable[object]]

RETRY_SOON = {"Retry-After": "5"}
STOPPING = Say("The server is stopping. Try again soon.")


class TooHard(HTTPException):
    """Work that reached its deadline. It is not a 503, since asking again would not help."""

    def __init__(self, seconds: float) -> None:
        super().__init__(
            422,
            Say(
                "This puzzle is too hard to work out in the {seconds} s time limit.", seconds=Number(seconds)
            ),
        )


@dataclass(frozen=True)
class Feature:
    """All of the API is tried before any page, and otherwise the routers are tried in order."""

    api: Sequence[APIRouter] = ()
    pages: Sequence[APIRouter] = ()
    refusals: Mapping[type[Exception], int] = field(default_factory=dict)  # The status for each.
    offline: Sequence[str] = ()  # The paths that a browser keeps, with {game} and {version} to fill in.
    start: Chore | None = None
    sweep: Chore | None = None  # Deletes what has expired.
    close: Chore | None = None


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.catalog = load_catalog()
        self.assets = Assets(STATIC, settings.own_name)
        self.rate_limit = RateLimit(settings.rate_limit)
        self.pages = Pages(settings, self.assets)
        # By key. A chart that was made here, or that a class is opening, needs no solver again.
        self.examined: LRUCache[str, Examination] = LRUCache(1000)
        self._pool = Pool(settings.pool_size)
        self._database: Database | None = None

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
        worded = partial(in_language, reader().code, function)
        job = asyncio.ensure_future(
            self._pool.run(caller_of(request), worded, *args, seconds=seconds, patience=patience)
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
            raise HTTPException(
                503, Say("The solver is too busy just now. Try again soon."), RETRY_SOON
            ) from None
        except WorkerDied:
            detail = Say("The solver stopped early. This puzzle may need more memory than it is allowed.")
            raise HTTPException(503, detail, RETRY_SOON) from None
        except asyncio.CancelledError:
            raise HTTPException(503, STOPPING, RETRY_SOON) from None
        finally:
            job.cancel()
            departure.cancel()

    async def pool_works(self) -> bool:
        return await self._pool.works()

    def sender(self, request: HTTPConnection) -> Sender:
        """Whose share of the database a request would use."""
        return Sender(caller_of(request), self.settings.address_share)

    def gateway(self, feature: str, apology: Say) -> Gateway:
        """Each feature has its own, so that none waits in another's queue."""
        return Gateway(self._open_database, feature, apology)

    def close(self) -> None:
        self._pool.close()
        if self._database:
            self._database.close()

    def _open_database(self) -> Database:
        self._database = self._database or open_database(self.settings)
        return self._database


async def _departure_of(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
