"""With the database locked, full or down, records answer 503, the game plays on, and they recover."""

import resource
import shutil
from contextlib import closing

import pytest
from sqlalchemy import text

from app.database.errors import Unavailable
from app.database.location import open_database
from app.records.tickets import stored_key
from app.settings import Settings
from tests.records.samples import (
    CHART,
    entry,
    opened_store,
    receipt_for,
    signing_key,
    stored_entries,
    ticket_from,
)
from tests.server import running_server

RECORDS = f"/api/records/{CHART.id}"


def claim(site, key):
    return site.post("/api/records", json={"receipt": receipt_for(key, 5), "name": "Secret Name"})


def assert_only_records_are_away(site, key):
    refusal = claim(site, key)
    assert refusal.status_code == 503
    assert "database" in refusal.json()["detail"]
    assert "retry-after" in refusal.headers
    others = [
        site.get("/healthz"),
        site.post("/api/check", json={"puzzle": CHART.id, "marks": CHART.solution}),
        site.post("/api/attempts", json={"chart": CHART.id}),
        site.post("/api/finishes", json={"ticket": ticket_from(key, 5), "marks": CHART.solution}),
    ]
    assert [answer.status_code for answer in others] == [200] * 4


def test_a_locked_database(open_site, database_url, monkeypatch):
    site = open_site(database_url=database_url)
    monkeypatch.setattr("app.database.sqlite.PATIENCE_SECONDS", 0.1)
    with opened_store(database_url=database_url) as store:
        key = stored_key(store.database)
        with store.database.writing() as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(text("LOCK records IN EXCLUSIVE MODE"))
            assert_only_records_are_away(site, key)
            assert site.get(RECORDS).status_code == 200
    assert claim(site, key).json() == {"rank": 1}


def test_a_database_that_goes_down(open_site, postgres, caplog):
    url = postgres.new_database()
    site, key = open_site(database_url=url), signing_key(database_url=url)
    claim(site, key)
    with postgres.down():
        assert_only_records_are_away(site, key)
        assert claim(site, key).status_code == 503
        assert caplog.text.count("Records answer 503") == 1
        assert site.get(RECORDS).status_code == 503
    assert claim(site, key).status_code == 200
    assert len(site.get(RECORDS).json()["records"]) == 2


def test_a_database_that_is_down_at_the_start(open_site, postgres):
    url = postgres.new_database()
    with postgres.down():
        site = open_site(database_url=url)
        assert site.get("/healthz").status_code == 200
        assert site.post("/api/attempts", json={"chart": CHART.id}).status_code == 503
    assert site.get(RECORDS).json() == {"records": []}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_a_database_that_cannot_grow(tmp_path):
    with running_server(tmp_path) as server:
        site, key = server.client, signing_key(data_dir=tmp_path)
        claim(site, key)
        present_size = (tmp_path / "records.sqlite3-wal").stat().st_size
        soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (present_size, hard))
        assert_only_records_are_away(site, key)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        assert claim(site, key).status_code == 200
        assert len(site.get(RECORDS).json()["records"]) == 2
        assert "Records work again" in server.log
        assert "Secret Name" not in server.log


def delete_the_files(data, backup):
    for file in data.iterdir():
        file.unlink()


def delete_the_log(data, backup):
    (data / "records.sqlite3-wal").unlink()


def swap_the_folder(data, backup):
    shutil.rmtree(data)
    backup.rename(data)


def swap_the_file(data, backup):
    (backup / "records.sqlite3").rename(data / "records.sqlite3")


@pytest.mark.parametrize(
    ("mishap", "left"),
    [
        (delete_the_files, []),
        (delete_the_log, ["Secret Name"]),
        (swap_the_folder, ["Backed Up"]),
        (swap_the_file, ["Backed Up"]),
    ],
)
def test_a_file_that_is_deleted_or_replaced_takes_no_more_claims(tmp_path, mishap, left):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with opened_store(data_dir=backup) as store:
        store.claim(entry("Backed Up"))
    with running_server(data) as server:
        key = signing_key(data_dir=data)
        claim(server.client, key).raise_for_status()
        mishap(data, backup)
        files = set(data.iterdir())
        assert_only_records_are_away(server.client, key)
        assert server.client.get(RECORDS).status_code == 503
        assert "deleted or replaced" in server.log
        assert set(data.iterdir()) == files
    assert [entry.name for entry in stored_entries(data_dir=data)] == left
    assert (data / "records.sqlite3").stat().st_mode & 0o777 == 0o600


def test_many_workers_share_out_postgresqls_connections(postgres):
    settings = Settings(database_url=postgres.new_database(), workers=20)
    with closing(open_database(settings)) as database, database.reading(), database.reading():
        database._engine.pool._timeout = 0
        with pytest.raises(Unavailable), database.reading():
            pass
