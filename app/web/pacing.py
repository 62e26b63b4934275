"""Keeps costly work on the event loop from crowding out the others who share its asker's address."""

import asyncio
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from app.web.connections import dropped_if_abandoned

T = TypeVar("T")

# Work this brief costs less than the request that brought it, and never waits.
TRIFLING_SECONDS = 0.0003
SHARE_OF_THE_LOOP = 0.1
# An ordinary check that comes among costly ones is held back only in proportion to its own cost.
LONGEST_WAIT_PER_COST = 100
# Callers that leave without waiting must not run up a wait without end for those that stay.
LONGEST_WAIT_SECONDS = 2.0


class Pacer:
    """Holds back the answers to costly work, so that those who wait for them cannot ask too often."""

    def __init__(self) -> None:
        self._free_at = 0.0

    def wait_after(self, cost: float, now: float) -> float:
        """Each caller waits for the rest that earlier work has earned, so a lone player does not wait."""
        if cost <= TRIFLING_SECONDS:
            return 0
        owed = min(max(self._free_at - now, 0), LONGEST_WAIT_SECONDS)
        self._free_at = now + owed + cost / SHARE_OF_THE_LOOP
        return min(owed, cost * LONGEST_WAIT_PER_COST)


current_pacer: ContextVar[Pacer] = ContextVar("pacer")  # That of the address which is being answered.


async def paced(work: Callable[..., T], *args: object) -> T:
    started = time.thread_time()
    try:
        return work(*args)
    finally:  # A refusal can be as costly as an answer.
        if wait := current_pacer.get().wait_after(time.thread_time() - started, time.monotonic()):
            with dropped_if_abandoned():
                await asyncio.sleep(wait)
