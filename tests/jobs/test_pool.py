"""The pool, as routes reach it through `Services.work`."""

import asyncio
import os
import signal
import sys

import anyio
import psutil
import pytest
from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from app.jobs import pool
from app.puzzles.errors import PuzzleError
from app.settings import Settings
from app.web.services import Services
from tests.jobs import sample_tasks

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def pool_size():
    return 1


@pytest.fixture
async def services(pool_size):
    services = Services(Settings(records=False, pool_size=pool_size, solve_seconds=60))
    yield services
    services.close()


class Visitor:
    def __init__(self, services):
        self._services = services
        self.left = anyio.Event()

    def ask(self, function, *args, **options):
        request = Request({"type": "http", "client": ("127.0.0.1", 1)}, self._receive)
        return asyncio.ensure_future(self._services.work(request, function, *args, **options))

    async def _receive(self):
        await self.left.wait()
        return {"type": "http.disconnect"}


@pytest.fixture
def visitor(services):
    return Visitor(services)


async def occupy_the_worker(visitor, tmp_path, task=sample_tasks.ignore_the_deadline):
    pid_file = tmp_path / task.__name__
    job = visitor.ask(task, pid_file)
    while not (pid_file.exists() or job.done()):
        await anyio.sleep(0.01)
    return job, int(pid_file.read_text())


async def refusal_of(job):
    with pytest.raises(HTTPException) as refusal:
        await job
    return refusal.value


async def test_a_job_runs_elsewhere_with_its_time_limit(visitor):
    assert await visitor.ask(sample_tasks.process_id) != os.getpid()
    assert await visitor.ask(sample_tasks.time_allowed) == 60
    assert await visitor.ask(sample_tasks.time_allowed, seconds=30) == 30


async def test_a_jobs_own_error_costs_no_worker(visitor):
    worker = await visitor.ask(sample_tasks.process_id)
    with pytest.raises(PuzzleError, match="Not this one"):
        await visitor.ask(sample_tasks.refuse)
    assert await visitor.ask(sample_tasks.process_id) == worker


async def test_a_job_past_its_deadline_is_killed(visitor, tmp_path, monkeypatch):
    worker = await visitor.ask(sample_tasks.process_id)
    with monkeypatch.context() as patch:
        patch.setattr(pool, "GRACE_SECONDS", 0)
        refusal = await refusal_of(
            visitor.ask(sample_tasks.ignore_the_deadline, tmp_path / "pid", seconds=0.1)
        )
    assert (refusal.status_code, "0.1 s time limit" in str(refusal.detail)) == (422, True)
    assert not psutil.pid_exists(worker)
    assert await visitor.ask(sample_tasks.process_id) != worker


async def test_a_visitor_who_leaves_frees_the_worker(services, visitor, tmp_path):
    job, worker = await occupy_the_worker(visitor, tmp_path)
    visitor.left.set()
    with pytest.raises(ClientDisconnect):
        await job
    assert await Visitor(services).ask(sample_tasks.process_id) != worker
    assert not psutil.pid_exists(worker)


async def test_a_full_queue_is_refused_and_those_in_it_are_served(services, visitor, tmp_path):
    blocker, _ = await occupy_the_worker(visitor, tmp_path)
    queued = [Visitor(services).ask(sample_tasks.time_allowed) for _ in range(pool.QUEUE_LENGTH)]
    refusal = await refusal_of(Visitor(services).ask(sample_tasks.time_allowed))
    assert (refusal.status_code, "Retry-After" in refusal.headers) == (503, True)
    visitor.left.set()
    await asyncio.gather(blocker, return_exceptions=True)
    assert await asyncio.gather(*queued) == [60] * pool.QUEUE_LENGTH


async def test_nobody_waits_in_the_queue_for_ever(services, visitor, tmp_path, monkeypatch):
    blocker, _ = await occupy_the_worker(visitor, tmp_path)
    monkeypatch.setattr(pool, "LONGEST_WAIT_SECONDS", 0.01)
    assert (await refusal_of(Visitor(services).ask(sample_tasks.process_id))).status_code == 503
    blocker.cancel()
    assert "stopping" in str((await refusal_of(blocker)).detail)


@pytest.mark.parametrize("pool_size", [2])
@pytest.mark.parametrize(
    ("task", "patience", "same_worker"),
    [(sample_tasks.stall_the_first_time, 60, True), (sample_tasks.ignore_interruptions, 0, False)],
)
async def test_a_slow_job_gives_way_and_starts_over_with_all_its_time(
    visitor, tmp_path, monkeypatch, task, patience, same_worker
):
    monkeypatch.setattr(pool, "GIVING_WAY_SECONDS", patience)
    monkeypatch.setattr(pool, "LONGEST_WAIT_SECONDS", 600)
    oldest, _ = await occupy_the_worker(visitor, tmp_path)
    slow, worker = await occupy_the_worker(visitor, tmp_path, task)
    assert (await visitor.ask(sample_tasks.process_id) == worker) == same_worker
    assert await slow == 60
    oldest.cancel()
    assert "stopping" in str((await refusal_of(oldest)).detail)


@pytest.mark.parametrize("pool_size", [2])
async def test_a_job_that_gave_way_too_late_to_start_over_is_not_called_too_hard(
    visitor, tmp_path, monkeypatch
):
    oldest, _ = await occupy_the_worker(visitor, tmp_path)
    slow, _ = await occupy_the_worker(visitor, tmp_path, sample_tasks.stall_the_first_time)
    loop, later = asyncio.get_running_loop(), pool.LONGEST_WAIT_SECONDS
    monkeypatch.setattr(loop, "time", lambda now=loop.time: now() + later)
    await visitor.ask(sample_tasks.process_id)
    assert (await refusal_of(slow)).status_code == 503
    oldest.cancel()
    await refusal_of(oldest)


async def test_ctrl_c_cannot_reach_a_job(visitor):
    assert await visitor.ask(sample_tasks.blocked_signals) == {signal.SIGINT}


async def test_a_worker_killed_at_work_is_replaced(visitor):
    assert (await refusal_of(visitor.ask(sample_tasks.die))).status_code == 503
    assert await visitor.ask(sample_tasks.time_allowed) == 60


async def test_a_worker_killed_at_rest_fails_no_request(visitor):
    worker = await visitor.ask(sample_tasks.process_id)
    os.kill(worker, signal.SIGKILL)
    while psutil.Process(worker).status() != psutil.STATUS_ZOMBIE:
        await anyio.sleep(0.01)
    assert await visitor.ask(sample_tasks.process_id) != worker


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_worker_cannot_take_300_mb(visitor):
    assert "memory" in str((await refusal_of(visitor.ask(sample_tasks.hoard))).detail)
    assert await visitor.ask(sample_tasks.time_allowed) == 60
