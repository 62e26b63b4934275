"""The first release's database gains sync, and loses nothing."""

import shutil
from contextlib import closing
from pathlib import Path

from alembic.command import upgrade
from alembic.config import Config

from app.database import migrations
from app.database.location import open_database
from app.records.sheet import read_sheet
from app.records.store import Store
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
    with closing(open_database(Settings(database_url=database_url))) as database:
        with database.writing() as config.attributes["connection"]:
            upgrade(config, "0001")
        Store(database).add_all(RECORDS)
    assert Device(open_site(database_url=database_url)).start().exchange(write())["accepted"]
    assert stored_entries(database_url=database_url) == RECORDS
