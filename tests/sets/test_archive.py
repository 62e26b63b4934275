"""The export. The sample was written by a release, and must never be changed."""

import io
from pathlib import Path

import pytest

from app.database.archive import BadArchive, read_archive, restore, write_archive
from app.sets.tables import COLLECTION
from tests.records.samples import opened_store

SAMPLE = (Path(__file__).parent / "released" / "sets-1.jsonl").read_text(encoding="utf-8")
ID, SECRET = "f96a6df254375865", "841ef23e3bf3254d10066ff467408fbc"


def test_a_released_export_opens_whole_and_is_written_back_the_same(open_site, database_url):
    with opened_store(database_url=database_url) as store:
        (item,) = read_archive(COLLECTION, SAMPLE.splitlines())
        assert restore(COLLECTION, store.database, item)
        write_archive(COLLECTION, store.database, written := io.StringIO())
        (row,) = COLLECTION.listed(store.database, None, None)
    assert written.getvalue() == SAMPLE.replace('"version": 1}', '"version": 1, "count": 1}')
    assert COLLECTION.describe(row) == "3 puzzles  Friday club"

    site = open_site(database_url=database_url)
    assert site.post(f"/internal/sets/{ID}/open", json={"secret": SECRET}).json()["title"] == "Friday club"
    assert [row["name"] for row in site.get(f"/internal/sets/{ID}/table").json()["rows"]] == ["Zoë"]


@pytest.mark.parametrize(
    ("good", "bad"),
    [("nanro/1", "nanro/2"), ("nanro/1", "nanro/999"), (ID, "new"), ("Zoë", "\u202e"), ("[{\\", "\\")],
)
def test_a_damaged_export_is_refused(good, bad):
    with pytest.raises(BadArchive, match="Line 2"):
        list(read_archive(COLLECTION, SAMPLE.replace(good, bad).splitlines()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "is empty"),
        (SAMPLE.replace("-sets", "-rooms"), "not a sets export"),
        (SAMPLE.replace('"version": 1', '"version": 2'), "version 2"),
        (SAMPLE.replace('"version": 1', '"version": 1, "count": 2'), "cut short"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadArchive, match=cause):
        list(read_archive(COLLECTION, text.splitlines()))
