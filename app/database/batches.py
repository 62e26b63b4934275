"""Lets many writers share one transaction, and so one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import islice, zip_longest
from typing import Generic, TypeVar

from app.database.errors import Unavailable

T = TypeVar("T")
R = TypeVar("R")

MOST_AT_ONCE = 100


class Batches(Generic[T, R]):
    """Whatever arrives while one batch is being written goes into the next, so a lone writer never waits.

    `write` commits a batch and returns each item's outcome, which is an exception if that item is refused.
    It may stop after any item, and is then offered the rest again. If it raises, its items may be offered
    again too, so they must be safe to repeat.
    """

    def __init__(self, write: Callable[[list[T]], Awaitable[Sequence[R | Exception]]]) -> None:
        self._write = write
        self._queues: dict[str, dict[asyncio.Future[R], T]] = {}
        self.writer: asyncio.Task[None] | None = None

    def submit(self, queue: str, item: T) -> asyncio.Future[R]:
        """Each queue keeps its order, and they take turns. Cancelling gives up only the answer."""
        done = asyncio.get_running_loop().create_future()
        self._queues.setdefault(queue, {})[done] = item
        if not self.writer or self.writer.done():
            self.writer = asyncio.create_task(self._write_all())
        return done

    async def submit_while_wanted(self, queue: str, item: T) -> R:
        """Cancelling this also withdraws the item, unless it is being written already."""
        done = self.submit(queue, item)
        try:
            return await done
        finally:
            self._forget(queue, done)

    async def _write_all(self) -> None:
        most = MOST_AT_ONCE
        while self._queues:
            most = await self._write_next(most)

    async def _write_next(self, most: int) -> int:
        """Returns how many to offer next."""
        turns = self._next_turns(most)
        outcomes: Sequence[R | Exception]
        try:
            outcomes = await self._write([self._queues[queue][done] for queue, done in turns])
        except Unavailable as error:
            # Those who queued behind a fault share it, or each batch would wait out the same timeout.
            turns = [(queue, done) for queue, waiting in self._queues.items() for done in waiting]
            outcomes = [error] * len(turns)
        except Exception as error:
            if len(turns) > 1:
                return len(turns) // 2  # Until the item that causes it is alone.
            outcomes = [error]
        for (queue, done), outcome in zip(turns, outcomes, strict=False):
            self._answer(queue, done, outcome)
        return MOST_AT_ONCE

    def _next_turns(self, most: int) -> list[tuple[str, asyncio.Future[R]]]:
        """The first of each queue, then the second of each, and so on."""
        queues = dict(islice(self._queues.items(), most))
        turns = (
            (queue, done)
            for rank in zip_longest(*queues.values())
            for queue, done in zip(queues, rank, strict=True)
            if done
        )
        return list(islice(turns, most))

    def _answer(self, queue: str, done: asyncio.Future[R], outcome: R | Exception) -> None:
        self._forget(queue, done)
        if queue in self._queues:  # It has had its turn, and goes to the back.
            self._queues[queue] = self._queues.pop(queue)
        if done.cancelled():
            return
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)

    def _forget(self, queue: str, done: asyncio.Future[R]) -> None:
        if waiting := self._queues.get(queue):
            waiting.pop(done, None)
            if not waiting:
                del self._queues[queue]
