"""/readyz, and the version."""

import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

import anyio
import pytest

from app.jobs import pool
from app.jobs.worker import Worker
from app.server import readiness
from tests.server import COMMAND


def test_a_sound_site_is_ready(open_site, database_url):
    answer = open_site(database_url=database_url).get("/readyz")
    assert (answer.status_code, answer.json()) == (200, {"status": "ok"})


def test_a_deleted_database_is_named_without_its_path(site, tmp_path):
    assert site.get("/readyz").status_code == 200
    (tmp_path / "records.sqlite3").unlink()
    time.sleep(1.1)
    answer = site.get("/readyz")
    assert (answer.status_code, answer.json()) == (503, {"detail": "The database cannot be used."})
    assert site.get("/healthz").status_code == 200


def test_postgres_going_and_coming_back_is_followed(open_site, postgres):
    site = open_site(database_url=postgres.new_database())
    with postgres.down():
        assert site.get("/readyz").json() == {"detail": "The database cannot be used."}
    time.sleep(1.1)
    assert site.get("/readyz").status_code == 200


def test_a_database_that_hangs_is_asked_once_and_holds_up_no_answer(site, monkeypatch):
    thaw, asked = threading.Event(), []
    monkeypatch.setattr(readiness, "_read_a_row", lambda _: (asked.append(1), thaw.wait(30)))
    began = time.monotonic()
    with ThreadPoolExecutor(4) as threads:
        details = set(threads.map(lambda _: site.get("/readyz").json()["detail"], range(20)))
    assert time.monotonic() - began < 4
    assert (details, len(asked)) == ({"The database does not answer."}, 1)
    thaw.set()
    time.sleep(0.3)
    assert site.get("/readyz").status_code == 200


def test_a_site_that_stores_nothing_asks_no_database(open_site, tmp_path):
    site = open_site(records=False, sync=False, sets=False, rooms=False)
    assert site.get("/readyz").status_code == 200
    assert list(tmp_path.iterdir()) == []


def test_a_pool_that_cannot_start_a_process_is_named(site, monkeypatch):
    def refuse():
        raise OSError("Resource temporarily unavailable")

    monkeypatch.setattr(pool, "Worker", refuse)
    answer = site.get("/readyz")
    assert (answer.status_code, answer.json()) == (503, {"detail": "The solver pool cannot run a job."})


def test_a_busy_pool_works_and_is_given_nothing_more(monkeypatch):
    async def check():
        busy, begun, outcome = pool.Pool(1), anyio.Event(), Worker.outcome
        monkeypatch.setattr(Worker, "outcome", lambda worker: (begun.set(), outcome(worker))[1])
        async with anyio.create_task_group() as jobs:
            jobs.start_soon(lambda: busy.run("somebody", time.sleep, seconds=60))
            await begun.wait()
            monkeypatch.setattr(busy, "run", lambda *_, **__: pytest.fail("It was given a job."))
            assert await busy.works()
            jobs.cancel_scope.cancel()

    anyio.run(check)


def test_the_command_and_the_site_tell_the_version(site):
    printed = subprocess.run([COMMAND, "--version"], capture_output=True, text=True, check=True).stdout
    assert printed == f"puzzle-atlas {version('puzzle-atlas')}\n"
    assert f"Puzzle Atlas {version('puzzle-atlas')}" in site.get("/").text
