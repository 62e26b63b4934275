"""A few workers, which run jobs as the schedule says."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import anyio

from app.jobs.schedule import Job, Schedule
from app.jobs.worker import Interrupted, Worker, WorkerDied
from app.puzzles.errors import OutOfTime

T = TypeVar("T")

QUEUE_LENGTH = 200  # Several jobs for each of a class.
LONGEST_WAIT_SECONDS = 15.0
# Several times what the slowest hint in the atlas takes.
TRIAL_SECONDS = 0.2
# A job should notice its deadline, or an interruption, itself. This long after, its worker is killed.
GRACE_SECONDS = 2.0
GIVING_WAY_SECONDS = 0.5


class PoolFull(Exception):
    """The job did not get its time, which says nothing about how hard it is."""


class Pool:
    """Workers start on first use, and one that has died is replaced when it is next needed."""

    def __init__(self, size: int) -> None:
        self._schedule = Schedule(size, QUEUE_LENGTH)
        self._idle: list[Worker] = []
        self._at_work = 0

    async def run(
        self,
        asker: str,
        function: Callable[..., T],
        *args: Any,
        seconds: float,
        patience: float | None = None,
    ) -> T:
        """Call `function(*args, seconds)` in a worker. It may be started over, with all its seconds again."""
        job = Job(asker, anyio.current_time() + (patience or LONGEST_WAIT_SECONDS))
        self._schedule.add(job)
        try:
            while await _gets_seat(job):
                worker = await self._begin(function, *args, seconds)
                try:
                    return cast(T, await self._outcome(job, worker, seconds))
                except Interrupted:
                    self._schedule.put_back(job)
            raise PoolFull
        finally:
            self._schedule.remove(job)

    async def works(self) -> bool:
        """A pool with a job running does, and is not given another. An idle one is tried with a trifle."""
        try:
            if not self._at_work:
                await self.run("", float, seconds=1)
        except (PoolFull, WorkerDied, OutOfTime, OSError):
            return self._at_work > 0
        return True

    def close(self) -> None:
        while self._idle:
            self._idle.pop().kill()

    async def _begin(self, function: Callable[..., Any], *args: Any) -> Worker:
        with anyio.move_on_after(LONGEST_WAIT_SECONDS):
            while self._idle:
                with suppress(WorkerDied):  # It died at rest, which is no fault of this job.
                    await (worker := self._idle.pop()).begin(function, *args)
                    return worker
            await (worker := Worker()).begin(function, *args)
            return worker
        raise PoolFull

    async def _outcome(self, job: Job, worker: Worker, seconds: float) -> Any:
        loop, limit = asyncio.get_running_loop(), anyio.move_on_after(seconds + GRACE_SECONDS)

        def give_way_if_told() -> None:
            if job.phase == "giving way":
                worker.interrupt()
                limit.deadline = loop.time() + GIVING_WAY_SECONDS

        job.on_change = give_way_if_told
        give_way_if_told()
        trial = loop.call_later(TRIAL_SECONDS, self._schedule.end_trial, job)
        self._at_work += 1
        try:
            with limit:
                return await worker.outcome()
        finally:
            self._at_work -= 1
            trial.cancel()
            job.on_change = lambda: None
            if worker.alive:
                self._idle.append(worker)
        raise Interrupted if job.phase == "giving way" else OutOfTime


async def _gets_seat(job: Job) -> bool:
    changed = asyncio.Event()
    job.on_change = changed.set
    if job.phase == "waiting":
        with anyio.CancelScope(deadline=job.latest_start):
            await changed.wait()
    return job.phase in ("running", "giving way") and anyio.current_time() <= job.latest_start
