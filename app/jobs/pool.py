"""A bounded queue in front of a few workers."""

from collections.abc import Callable
from typing import Any, TypeVar

import anyio

from app.jobs.worker import Worker
from app.puzzles.errors import OutOfTime

T = TypeVar("T")

QUEUE_LENGTH = 64
LONGEST_WAIT_SECONDS = 15.0
# A job should notice its deadline itself. This long after it, its worker is killed.
GRACE_SECONDS = 2.0


class PoolFull(Exception):
    pass


class Pool:
    """Workers start on first use, and one that has died is replaced when it is next needed."""

    def __init__(self, size: int) -> None:
        self._seats = anyio.Semaphore(size)
        self._places = size + QUEUE_LENGTH
        self._jobs = 0
        self._idle: list[Worker] = []

    async def run(self, function: Callable[..., T], *args: Any, seconds: float) -> T:
        """Call `function(*args, seconds)` in a worker. The seconds count from when it has one."""
        if self._jobs >= self._places:
            raise PoolFull
        self._jobs += 1
        try:
            await self._wait_for_seat()
            try:
                return await self._call(function, args, seconds)
            finally:
                self._seats.release()
        finally:
            self._jobs -= 1

    def close(self) -> None:
        while self._idle:
            self._idle.pop().kill()

    async def _wait_for_seat(self) -> None:
        try:
            with anyio.fail_after(LONGEST_WAIT_SECONDS):
                await self._seats.acquire()
        except TimeoutError:
            raise PoolFull from None

    async def _call(self, function: Callable[..., T], args: tuple[Any, ...], seconds: float) -> T:
        worker = self._living_worker()
        try:
            with anyio.move_on_after(seconds + GRACE_SECONDS):
                return await worker.call(function, *args, seconds)
            raise OutOfTime
        finally:
            if worker.alive:
                self._idle.append(worker)

    def _living_worker(self) -> Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.alive:
                return worker
            worker.kill()
        return Worker()
