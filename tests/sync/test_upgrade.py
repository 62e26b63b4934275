"""Each release’s database gains what came later, and loses nothing."""

import shutil
from contextlib import closing
from pathlib import Path

from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import column, table

from app.database import migrations
from app.database.location import open_database
from app.records.sheet import read_sheet
from app.settings import Settings
from tests.records.samples import stored_entries
from tests.sync.devices import Device, write

RELEASED = Path(__file__).parents[1] / "records" / "released"
RECORDS = read_sheet((RELEASED / "1.0.csv").read_bytes())


def test_from_the_released_file(open_site, tmp_path):
    shutil.copyfile(RELEASED / "1.0.sqlite3", tmp_path / "records.sqlite3")
    assert Device(open_site()).start().exchange(write())["accepted"]
    assert stored_entries(data_dir=tmp_path) == RECORDS


def test_from_the_released_tables_in_either_database(open_site, database_url):
    config = Config()
    config.set_main_option("script_location", migrations.__path__[0])
    rows = [vars(record) for record in RECORDS]
    with (
        closing(open_database(Settings(database_url=database_url))) as database,
        database.writing() as connection,
    ):
        config.attributes["connection"] = connection
        upgrade(config, "0001")
        connection.execute(table("records", *map(column, rows[0])).insert(), rows)
    assert Device(open_site(database_url=database_url)).start().exchange(write())["accepted"]
    assert stored_entries(database_url=database_url) == RECORDS


def test_a_database_with_sync_a_set_and_a_room_opens_whole(open_site, tmp_path):
    shutil.copyfile(RELEASED / "1.1.sqlite3", tmp_path / "records.sqlite3")
    site, id = open_site(), "07787744dd87e136"
    phone = Device(site, secret="af88b489583f716aba0153ac1e86a190")
    assert [entry["name"] for entry in phone.exchange(write(pad="x" * 9000))["entries"]] == ["course:nanro"]
    assert Device(site).join("M7EHJ-4TDJ7-N4J44-VD4R4-RKPVD-CK7J3").status_code == 200
    opened = site.post(f"/internal/sets/{id}/open", json={"secret": "07df7e373cf2cb2952e47860e3f43988"})
    assert opened.json()["title"] == "Friday club"
    assert [row["name"] for row in site.get(f"/internal/sets/{id}/table").json()["rows"]] == ["Zoë"]
    assert [record.name for record in stored_entries(data_dir=tmp_path)] == ["Ada"]
    assert site.get("/rooms/e660938cf21b4b3a").status_code == 200


def test_a_database_with_a_sets_players_opens_whole(open_site, tmp_path):
    shutil.copyfile(RELEASED / "2.0.sqlite3", tmp_path / "records.sqlite3")
    site = open_site()
    assert [row["name"] for row in site.get("/internal/sets/fac0ecb712aa630a/table").json()["rows"]] == [
        "Ada"
    ]
    assert [record.name for record in stored_entries(data_dir=tmp_path)] == ["Zoë"]
    assert site.get("/rooms/e08342830a8e991c").status_code == 200
