"""A database that can never work says so at once, and one that can is not turned away."""

from contextlib import closing

import pytest

from app.database.errors import Unusable
from app.database.location import open_database
from app.database.sqlite import SQLite
from app.records.store import Selection
from app.settings import Settings
from tests.cli.command import failure_of, run
from tests.records.samples import entry, opened_store, stored_entries


def test_records_need_nothing_newer_than_the_oldest_sqlite_allowed(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.dbapi2.sqlite_version_info", (3, 24, 0))
    with opened_store(data_dir=tmp_path) as store:
        with store.database.reading() as connection:
            connection.connection.set_trace_callback((statements := []).append)
        assert (store.claim(entry()), store.add_all([entry()]), store.remove(Selection())) == (1, 1, 2)
    assert statements
    assert "RETURNING" not in " ".join(statements)


def test_an_older_sqlite_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 23, 1))
    with closing(SQLite(tmp_path / "file")) as database, pytest.raises(Unusable, match=r"3\.24 or newer"):
        database.check_fitness()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "UTF8"])
def test_postgres_keeps_any_name_whatever_the_clients_encoding(postgres, monkeypatch, encoding):
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    url, named = postgres.new_database(f"ENCODING {encoding} TEMPLATE template0"), entry("山田😀")
    with opened_store(database_url=url) as store:
        store.database.check_fitness()
        store.claim(named)
    assert stored_entries(database_url=url) == [named]


def test_a_narrow_encoding_stops_the_start_but_not_an_export(postgres):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    with opened_store(database_url=url) as store:
        store.claim(entry("Zoë"))
    assert "LATIN1" in failure_of("serve", ATLAS_PORT=0, ATLAS_DATABASE_URL=url)
    assert "Zoë" in run("records", "export", ATLAS_DATABASE_URL=url).stdout


@pytest.mark.parametrize(
    ("user", "rights", "query"),
    [
        ("rejected", "LOGIN", ""),
        ("barred", "NOLOGIN", ""),
        ("stranger", "LOGIN", ""),
        ("atlas", None, "?sslmode=require"),
        ("atlas", None, "?sslmode=maybe"),
        ("atlas", None, "?ssl=true"),
    ],
)
def test_a_refused_login_is_no_passing_fault(postgres, user, rights, query):
    url = postgres.new_database()
    postgres.execute(f"REVOKE CONNECT ON DATABASE {url.rpartition('/')[2]} FROM PUBLIC")
    if rights:
        postgres.execute(f"CREATE ROLE {user} {rights}")
    settings = Settings(database_url=url.replace("atlas@", f"{user}@") + query)
    with closing(open_database(settings)) as database, pytest.raises(Unusable):
        database.check_fitness()
