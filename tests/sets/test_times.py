"""A set's table of times."""

import csv
import io
import time

import pytest

from app.sets import ranking as times
from app.times.tickets import Notary
from tests.records.samples import signing_key
from tests.sets.clubs import LINK, Club, key_of, receipt


@pytest.fixture
def key(tmp_path):
    return signing_key(data_dir=tmp_path)


def test_a_linked_puzzle_is_timed_without_records(open_site, database_url):
    club = Club(open_site(records=False, database_url=database_url))
    ticket = club.post("attempts", chart=club.chart(LINK)).json()["ticket"]
    key = signing_key(database_url=database_url)
    assert Notary(key).read_ticket(ticket).puzzle == key_of(LINK)

    older = Notary(key, lambda: time.time() - 60).issue_ticket(key_of(LINK), "")
    solution = club.site.post("/api/solve", json={"puzzle": LINK}).json()["solution"]
    assert (
        club.post("finishes", ticket=older, marks=[row.replace("#", "?") for row in solution]).status_code
        == 422
    )
    timed = club.post("finishes", ticket=older, marks=solution).json()
    enquiry = {"chart": club.chart(LINK), "receipt": timed["receipt"]}
    assert club.post("standing", **enquiry).json() == {"rank": 0}
    assert [club.claim(timed["receipt"], name).json() for name in ("Ada", "Bob")] == [{"rank": 1}] * 2
    assert club.claim(receipt(key, 5), "Cy").json() == {"rank": 1}
    assert club.post("standing", **enquiry).json() == {"rank": 2}
    fastest = club.site.get(f"/internal/sets/records/{club.chart(LINK)}").json()["records"]
    assert [record["name"] for record in fastest] == ["Cy", "Ada"]


def test_the_table_ranks_by_puzzles_then_time_and_hides_no_entry(site, key):
    club = Club(site)
    for name, seconds, puzzle in [
        ("Slow", 90, LINK),
        ("Slow", 90, "nanro-001"),
        ("Ada", 20, LINK),
        ("Ada", 9, LINK),
    ]:
        club.claim(receipt(key, seconds, puzzle), name, puzzle)
    assert [(row["name"], len(row["times"])) for row in club.rows()] == [("Slow", 2), ("Ada", 1), ("Ada", 1)]

    club.as_maker("change", title="Less", puzzles=["nanro-001"])
    assert [row["name"] for row in club.rows()] == ["Slow"]
    club.as_maker("change", title="More", puzzles=["nanro-001", LINK])
    assert len(club.rows()) == 3


def test_a_time_stands_only_where_its_puzzle_does(site, key):
    club = Club(site)
    assert club.claim(receipt(key, 5, "nanro-002"), "Ada").status_code == 404
    assert club.claim(receipt("another key", 5), "Ada").status_code == 403
    assert club.rows() == []
    for puzzle, status in [(LINK, 403), ("nanro-001", 200)]:
        claim = {"receipt": receipt(key, 5, puzzle), "name": "Ada"}
        assert site.post("/api/records", json=claim).status_code == status


def test_a_removed_time_makes_room_and_cannot_come_back(site, key, monkeypatch):
    monkeypatch.setattr(times, "TIMES_FOR_A_PUZZLE", 1)
    club, other, rude, kind = Club(site, [LINK]), Club(site), receipt(key, 5), receipt(key, 6)
    club.claim(rude, "Rude")
    other.claim(rude, "Rude")
    assert "full" in club.claim(kind, "Kind").json()["detail"]
    ((entry, _),) = club.rows()[0]["times"].values()
    club.as_maker("remove-times", entries=[entry])
    assert club.claim(kind, "Kind").status_code == 200
    assert club.claim(rude, "Rude").status_code == 410
    assert [[row["name"] for row in each.rows()] for each in (club, other)] == [["Kind"], ["Rude"]]


def test_names_and_titles_stay_text_in_the_csv(site, key):
    club = Club(site, [f"play?link={key_of(LINK)}&title=%3DA1"])
    for seconds, name in enumerate(["=1+1", "007", 'Zoë, "Z"'], 1):
        club.claim(receipt(key, 100 * seconds), name)
    text = club.as_maker("csv").json()
    assert [row[:3] for row in csv.reader(io.StringIO(text))] == [
        ["\ufeffname", "number", "puzzle"],
        ["'=1+1", "1", "'=A1"],
        ["'007", "1", "'=A1"],
        ['Zoë, "Z"', "1", "'=A1"],
    ]


def test_a_name_has_one_row_in_any_letter_case(site, key):
    club = Club(site)
    club.claim(receipt(key, 60), "Zoë")
    club.claim(receipt(key, 70, "nanro-001"), "ZOË", "nanro-001")
    assert [len(row["times"]) for row in club.rows()] == [2]
