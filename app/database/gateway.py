"""Runs database work in threads, so that whatever the database does, the event loop never waits for it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import anyio
from anyio import CapacityLimiter, to_thread

from app.database.connection import PATIENCE_SECONDS, Database
from app.database.errors import DatabaseError, Unavailable
from app.database.migrations import migrate

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class _Lane:
    """Requests that wait for the same few threads."""

    threads: CapacityLimiter
    failures: int = 0
    healthy: bool = True


class Lanes:
    """One feature's way to the database. Any fault comes out as `Unavailable`, and the log has its cause."""

    def __init__(self, database: Database, feature: str) -> None:
        """`feature` is a plural noun, such as "Records", for the log and for players."""
        self._database = database
        self._feature = feature
        self._migrated = False
        # Apart, so that reads go on while writes wait for a lock.
        self._reads = _Lane(CapacityLimiter(4))
        self._writes = _Lane(CapacityLimiter(1))

    async def read(self, job: Callable[[], T]) -> T:
        await self._migrate_once()
        return await self._in_turn(self._reads, job)

    async def write(self, job: Callable[[], T]) -> T:
        await self._migrate_once()
        return await self._in_turn(self._writes, job)

    async def _migrate_once(self) -> None:
        """The database may have been away when the server started."""
        if not self._migrated:
            await self._in_turn(self._writes, self._prepare)
            self._migrated = True

    def _prepare(self) -> None:
        self._database.check_fitness()
        migrate(self._database)

    async def _in_turn(self, lane: _Lane, job: Callable[[], T]) -> T:
        failures_before = lane.failures
        async with lane.threads:
            # Those who queued behind a failure share it, or each would wait out the same timeout in turn.
            if lane.failures == failures_before:
                try:
                    result = await _in_thread(job)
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
        raise Unavailable(f"The {self._feature.lower()} database cannot be reached just now. Try again soon.")


async def _in_thread(job: Callable[[], T]) -> T:
    # The drivers give up by themselves, except on a server that has frozen with its connections open.
    with anyio.move_on_after(2 * PATIENCE_SECONDS):
        return await to_thread.run_sync(job, abandon_on_cancel=True, limiter=CapacityLimiter(1))
    raise Unavailable("The database does not answer.")
