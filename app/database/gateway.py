"""Runs database work in threads, so that whatever the database does, the event loop never waits for it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from typing import Concatenate, ParamSpec, TypeVar

import anyio
from anyio import CapacityLimiter, to_thread

from app.database.connection import PATIENCE_SECONDS, Database
from app.database.errors import DatabaseError, Unavailable
from app.database.migrations import migrate
from app.messages import Say

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class _Lane:
    """Requests that wait for the same few threads."""

    threads: CapacityLimiter
    failures: int = 0
    healthy: bool = True


class Gateway:
    """One feature's way to the database. Any fault comes out as `Unavailable`, and the log has its cause.

    A job is a function whose first argument is the database. That is opened and migrated at its first use,
    since it may be away as the server starts, or never be needed.
    """

    def __init__(self, open_database: Callable[[], Database], feature: str, apology: Say) -> None:
        """`feature` is a plural noun for the log, and `apology` is what a player is told of any fault."""
        self._open_database = open_database
        self._feature = feature
        self._apology = apology
        self._migrated = False
        # Apart, so that reads go on while writes wait for a lock.
        self._reads = _Lane(CapacityLimiter(4))
        self._writes = _Lane(CapacityLimiter(1))

    async def read(self, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reads, lambda database: job(database, *args, **kwargs))

    async def write(self, job: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._writes, lambda database: job(database, *args, **kwargs))

    def watch(self, stop: Event, on_change: Callable[[], object]) -> None:
        """For a thread of its own. It outlasts any fault of the database."""
        while not stop.is_set():
            with suppress(DatabaseError):
                self._open_database().watch(stop, on_change)
            stop.wait(1)

    async def _run(self, lane: _Lane, job: Callable[[Database], T]) -> T:
        if not self._migrated:
            await self._in_turn(self._writes, _prepare)
            self._migrated = True
        return await self._in_turn(lane, job)

    async def _in_turn(self, lane: _Lane, job: Callable[[Database], T]) -> T:
        failures_before = lane.failures
        async with lane.threads:
            # Those who queued behind a failure share it, or each would wait out the same timeout in turn.
            if lane.failures == failures_before:
                try:
                    result = await _in_thread(job, self._open_database())
                except DatabaseError as error:
                    if lane.healthy:
                        log.warning("%s answer 503 for now. %s", self._feature, error)
                    lane.failures += 1
                    lane.healthy = False
                else:
                    if not lane.healthy:
                        log.warning("%s work again.", self._feature)
                    lane.healthy = True
                    return result
        raise Unavailable(self._apology)


def _prepare(database: Database) -> None:
    database.check_fitness()
    migrate(database)


async def _in_thread(job: Callable[[Database], T], database: Database) -> T:
    # The drivers give up by themselves, except on a server that has frozen with its connections open.
    with anyio.move_on_after(2 * PATIENCE_SECONDS):
        return await to_thread.run_sync(job, database, abandon_on_cancel=True, limiter=CapacityLimiter(1))
    raise Unavailable("The database does not answer.")
