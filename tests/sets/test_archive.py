"""The export. The samples were written by releases, and must never be changed."""

import io
import json
from pathlib import Path

import pytest

from app.database.archive import BadArchive, read_archive, restore, write_archive
from app.database.migrations.claimed_times import players_and_solves
from app.sets.tables import COLLECTION
from tests.records.samples import opened_store

RELEASED = Path(__file__).parent / "released"
SAMPLE = (RELEASED / "sets-1.jsonl").read_text(encoding="utf-8")
ID, SECRET = "f96a6df254375865", "841ef23e3bf3254d10066ff467408fbc"


def imported(text, database_url):
    """Returns what an export then holds."""
    with opened_store(database_url=database_url) as store:
        (item,) = read_archive(COLLECTION, text.splitlines())
        assert restore(COLLECTION, store.database, item)
        write_archive(COLLECTION, store.database, written := io.StringIO())
    return written.getvalue()


def test_version_1_opens_whole_and_gains_a_code(open_site, database_url):
    imported(SAMPLE, database_url)
    times = json.loads(SAMPLE.splitlines()[1])["set_times"]
    site = open_site(database_url=database_url)
    assert site.post(f"/internal/sets/{ID}/open", json={"secret": SECRET}).json()["title"] == "Friday club"
    (row,) = site.get(f"/internal/sets/{ID}/table").json()["rows"]
    assert (row["name"], row["times"]) == (
        "Zoë",
        {time["puzzle"]: [time["ms"], False] for time in times if time["name"]},
    )
    code = site.get(f"/internal/sets/{ID}/state").json()["state"]["code"]
    assert site.post("/internal/sets/find", json={"code": code}).json()["id"] == ID
    assert site.post(f"/internal/sets/{ID}/me", json={"secret": ""}).status_code == 401


def test_version_2_is_written_back_the_same(database_url):
    sample = (RELEASED / "sets-2.jsonl").read_text(encoding="utf-8")
    assert imported(sample, database_url) == sample


def test_claimed_times_become_the_rows_that_their_table_showed():
    claims = [("Sam", "a", 5), ("SAM", "b", 6), ("Sam", "a", 7), ("", "a", 8), ("Ada", "b", 9)]
    players, solves = players_and_solves(
        {"id": f"{ms}", "name": name, "puzzle": puzzle, "ms": ms, "finished": 100 + ms}
        for name, puzzle, ms in claims
    )
    times = {player["id"]: [player["name"]] for player in players}
    for solve in solves:
        times[solve["player"]].append(solve["finished"] - solve["started"])
    assert list(times.values()) == [["Sam", 5, 6], ["Sam", 7], ["Ada", 9]]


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
        (SAMPLE.replace('"version": 1', '"version": 3'), "version 3"),
        (SAMPLE.replace('"version": 1', '"version": 1, "count": 2'), "cut short"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadArchive, match=cause):
        list(read_archive(COLLECTION, text.splitlines()))
