import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import inspect

from app.database.errors import Unavailable
from app.database.gateway import Gateway
from app.database.sqlite import SQLite
from app.messages import Say


@pytest.fixture
def database(tmp_path):
    with closing(SQLite(tmp_path / "new.sqlite3")) as database:
        yield database


def test_the_tables_exist_before_the_first_job_runs(database):
    def table_names(database):
        with database.reading() as connection:
            return inspect(connection).get_table_names()

    assert "records" in asyncio.run(Gateway(lambda: database, "Records", Say("Sorry.")).read(table_names))


def test_a_frozen_database_costs_a_queue_one_timeout_and_not_one_each(database, monkeypatch):
    thaw, asked = threading.Event(), []

    def never_answer(_):
        asked.append(True)
        thaw.wait()

    async def write_together():
        gateway = Gateway(lambda: database, "Records", Say("Sorry."))
        await gateway.write(lambda _: None)
        monkeypatch.setattr("app.database.gateway.PATIENCE_SECONDS", 0.25)
        return await asyncio.gather(*(gateway.write(never_answer) for _ in range(10)), return_exceptions=True)

    try:
        assert [type(outcome) for outcome in asyncio.run(write_together())] == [Unavailable] * 10
    finally:
        thaw.set()
    assert len(asked) <= 1
