"""The site's way to the records. Whatever the database does, the event loop never waits for it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import anyio
from anyio import CapacityLimiter, to_thread

from app.records.database import PATIENCE_SECONDS
from app.records.entry import Entry
from app.records.errors import Unavailable, Unusable
from app.records.store import Store
from app.records.tickets import Notary

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class _Lane:
    """Requests that wait for the same few threads."""

    threads: CapacityLimiter
    failures: int = 0
    healthy: bool = True


class RecordsDesk:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._notary: Notary | None = None
        # Apart, so that records can still be read while writes wait for a lock.
        self._reads = _Lane(CapacityLimiter(4))
        self._writes = _Lane(CapacityLimiter(1))

    async def notary(self) -> Notary:
        """Needs the database only until it has answered once."""
        if self._notary is None:
            self._notary = Notary(await self._in_turn(self._writes, self._store.prepare))
        return self._notary

    async def claim(self, entry: Entry) -> int:
        return await self._in_turn(self._writes, lambda: self._store.claim(entry))

    async def fastest(self, puzzle: str, count: int) -> list[Entry]:
        await self.notary()  # The tables exist once the key has been read.
        return await self._in_turn(self._reads, lambda: self._store.fastest(puzzle, count))

    def close(self) -> None:
        self._store.database.close()

    async def _in_turn(self, lane: _Lane, job: Callable[[], T]) -> T:
        failures_before = lane.failures
        async with lane.threads:
            # Those who queued behind a failure share it, or each would wait out the same timeout in turn.
            if lane.failures == failures_before:
                try:
                    result = await _in_thread(job)
                except (Unavailable, Unusable) as error:
                    if lane.healthy:
                        log.warning("Records answer 503 for now. %s", error)
                    lane.failures += 1
                    lane.healthy = False
                else:
                    if not lane.healthy:
                        log.warning("Records work again.")
                    lane.healthy = True
                    return result
        raise Unavailable("The records database cannot be reached just now. Try again soon.")


async def _in_thread(job: Callable[[], T]) -> T:
    # The drivers give up by themselves, except on a server that has frozen with its connections open.
    with anyio.move_on_after(2 * PATIENCE_SECONDS):
        return await to_thread.run_sync(job, abandon_on_cancel=True, limiter=CapacityLimiter(1))
    raise Unavailable("The database does not answer.")
