"""Files that released versions really wrote. They must never be edited: add a new pair instead."""

import io
import shutil
from pathlib import Path

import pytest

from app.records.entry import Removed
from app.records.sheet import read_sheet, write_sheet
from app.records.store import Selection
from app.records.tickets import stored_key
from tests.records.samples import entry, opened_store

RELEASED = Path(__file__).with_name("released")
EXPORT = (RELEASED / "1.0.csv").read_bytes()


@pytest.fixture
def store(tmp_path):
    shutil.copyfile(RELEASED / "1.0.sqlite3", tmp_path / "records.sqlite3")
    with opened_store(data_dir=tmp_path) as store:
        yield store


def test_the_first_database_and_its_export_hold_the_same_entries(store):
    entries = read_sheet(EXPORT)
    assert {entry.name for entry in entries} == {"Zoë", "=1+1", '山田, "Y"', "007"}
    assert list(store.entries(Selection())) == entries


def test_an_export_is_still_written_the_same_way(store):
    file = io.StringIO(newline="")
    write_sheet(store.entries(Selection()), file)
    assert file.getvalue().encode() == EXPORT


def test_the_first_database_keeps_its_key_and_its_removal(store):
    assert stored_key(store.database).startswith("a6b33413")
    with pytest.raises(Removed):
        store.claim(entry(id="pdrwzzznzrgbjqlx"))
