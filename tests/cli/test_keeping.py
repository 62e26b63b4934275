"""Backup, restore and the removal of a name. The sample backup must never be changed."""

import gzip
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import inspect, text

from app.database import migrations
from app.database.location import open_database
from app.puzzles.formats.links import puzzle_key
from app.settings import Settings
from tests.cli.command import failure_of, run
from tests.records.samples import CHART, receipt_for, signing_key, stored_entries
from tests.rooms.guests import Guest, make_room
from tests.sets.clubs import Club
from tests.sync.devices import Device, write

RELEASED = Path(__file__).parents[1] / "records" / "released"
SAMPLE = (RELEASED / "backup-1.gz").read_bytes()


def claim(site, key, name):
    return site.post("/api/records", json={"receipt": receipt_for(key, 5), "name": name})


def lines_of(backup):
    return sorted(gzip.decompress(backup).splitlines())


def backup_of(file, **settings):
    assert run("backup", file, **settings).returncode == 0
    return file.read_bytes()


def test_a_running_site_moves_whole_and_nothing_removed_comes_back(site, open_site, tmp_path, database_url):
    here, there, file = (
        {"ATLAS_DATA_DIR": tmp_path},
        {"ATLAS_DATABASE_URL": database_url},
        tmp_path / "backup",
    )
    key, phone, club, room = (
        signing_key(data_dir=tmp_path),
        Device(site).start(),
        Club(site),
        make_room(site, CHART.id),
    )
    claim(site, key, "Zoë"), phone.exchange(write()), club.join("Ada").open()
    backup = backup_of(file, **here)
    assert file.stat().st_mode & 0o777 == 0o600

    signing_key(database_url=database_url)
    assert "1 record, 1 synced player, 1 room and 1 set" in run("restore", "-", stdin=backup, **there).stdout
    assert lines_of(backup_of(file, **there)) == lines_of(backup)
    club.site = moved = open_site(database_url=database_url)
    assert (claim(moved, key, "Bo").status_code, moved.get(room).status_code) == (200, 200)

    club.as_maker("delete"), Device(moved, secret=phone.secret).ask("erase")
    run("records", "remove", "--name", "Zoë", **there), run("rooms", "remove", "--idle", 0, **there)
    assert "0 records, 0 synced players, 0 rooms and 0 sets" in run("restore", file, **there).stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:-20], "cut short"),
        (gzip.compress(gzip.decompress(SAMPLE).rpartition(b"end ")[0]), "cut short"),
        (SAMPLE[:-8] + bytes(8), "damaged"),
        (gzip.decompress(SAMPLE), "not a backup as"),
        (gzip.compress(gzip.decompress(SAMPLE).replace(b'"version": 1}', b'"version": 2}', 1)), "newer"),
        (gzip.compress(gzip.decompress(SAMPLE).replace(b'"ms": ', b'"ms": -', 1)), "Line 2 is wrong, in ms"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(tmp_path, content, cause):
    assert cause in failure_of("restore", "-", stdin=content, ATLAS_DATA_DIR=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_the_last_release_is_backed_up_untouched_and_copied_before_it_is_migrated(tmp_path):
    def revision_of(file):
        with closing(sqlite3.connect(file)) as database:
            return database.execute("SELECT version_num FROM alembic_version").fetchone()[0]

    file = shutil.copyfile(RELEASED / "1.1.sqlite3", tmp_path / "records.sqlite3")
    assert lines_of(backup_of(tmp_path / "backup", ATLAS_DATA_DIR=tmp_path)) == lines_of(SAMPLE)
    assert revision_of(file) == "0004"
    assert [entry.name for entry in stored_entries(data_dir=tmp_path)] == ["Ada"]
    (copy,) = tmp_path.glob("*.before-????")
    assert (revision_of(copy), copy.stat().st_mode & 0o777) == ("0004", 0o600)
    os.utime(copy, (0, time.time() - 31 * 86_400))
    stored_entries(data_dir=tmp_path)
    assert not copy.exists()


def test_an_older_postgres_is_backed_up_untouched(postgres, tmp_path):
    url, config = postgres.new_database(), Config()
    config.set_main_option("script_location", migrations.__path__[0])
    with closing(open_database(Settings(database_url=url))) as database:
        with database.writing() as config.attributes["connection"]:
            upgrade(config, "0004")
            record = f"'{'a' * 32}', '{puzzle_key(CHART.puzzle)}', '{CHART.id}', 'Early bird', 5000, 1"
            config.attributes["connection"].execute(text(f"INSERT INTO records VALUES ({record})"))
        with database.writing() as running:
            # Any writer holds this lock, and a migration would wait for it.
            for table in inspect(running).get_table_names():
                running.execute(text(f"LOCK TABLE {table} IN ROW EXCLUSIVE MODE"))
            assert b"Early bird" in b"".join(lines_of(backup_of(tmp_path / "backup", ATLAS_DATABASE_URL=url)))
        with database.reading() as connection:
            assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "0004"


def test_a_removed_name_is_gone_everywhere_in_any_case_and_cannot_come_back(open_site, database_url):
    site, host = open_site(database_url=database_url), {"ATLAS_DATABASE_URL": database_url}
    key, club, room = signing_key(database_url=database_url), Club(site), make_room(site, CHART.id)
    claim(site, key, "RUDE NAME"), claim(site, key, "Rudename"), claim(site, key, "Kind")
    pupil = club.join("rude name")
    pupil.open(), pupil.finish()
    exports = {kind: run(kind, "export", **host).stdout.encode() for kind in ("records", "sets")}
    with Guest(room).at(site) as guest:
        guest.do({"do": "rename", "name": "Rude Name"})
        removal = run("names", "remove", "Rude Name", **host).stdout
        assert "2 records, 1 player in sets and 1 seat in rooms" in removal
        guest.do({"do": "rename", "name": "RudE nAme"})
        assert "does not allow" in guest.word["problem"]
        assert guest.word["room"]["people"][0]["name"] == ""
    assert [(row["name"][0], row["rank"]) for row in club.rows()] == [("#", 1)]
    assert [claim(site, key, "rudename").status_code, club.ask_to_join("RUDENAME").status_code] == [422, 422]

    club.as_maker("delete")
    for kind, export in exports.items():
        run(kind, "import", "-", stdin=export, **host)
    assert [entry.name for entry in stored_entries(database_url=database_url)] == ["Kind"]
    assert club.rows()[0]["name"][0] == "#"
    assert run("names", "list", **host).stdout == "Rude Name\n"
    run("names", "allow", "rudename", **host)
    assert claim(site, key, "Rude Name").status_code == 200
