"""A finished room goes on to another puzzle."""

import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.catalog import read_puzzle
from app.rooms import onward, store
from tests.cli.command import run
from tests.rooms.guests import Guest, make_own_room, make_room, marking

TINY, OTHER = "nuribou/3/1/2h", "nuribou/3/1/h2"
SOLVING = {TINY: marking("end", c1=".", c2="#"), OTHER: marking("end", c0="#", c1=".")}


def chart_on(site, path):
    page = site.get(path.partition("#")[0]).text
    assert 'role="gridcell"' not in page
    return json.loads(html.unescape(re.search(r'data-chart="(.*?)"', page)[1]))


def test_everybody_follows_to_the_other_game_with_their_name_and_seat(open_site, database_url):
    site = open_site(database_url=database_url)
    path = make_room(site, TINY)
    with Guest(path).at(site) as ada, Guest(path).at(site) as bo:
        with Guest(path).at(site) as late:
            late.do({"do": "rename", "name": "Late"})
        ada.do(SOLVING[TINY])
        assert bo.lead_on(site, "nanro/1").status_code == 200
        room = ada.until(lambda word: word["room"]["round"] == 1)["room"]
        assert (set(room["marks"]), set(room["owners"])) == ({"?"}, {"-"})
        assert (room["ms"], room["finished"]) == (None, False)
    chart = chart_on(site, path)
    assert (chart["id"], chart["round"], len(chart["givens"])) == ("nanro-001", 1, len(room["marks"]))
    with late.at(site):
        assert (late.word["seat"], late.word["room"]["people"][2]["name"]) == (2, "Late")


def test_presses_at_once_lead_to_one_puzzle(open_site, database_url):
    site = open_site(database_url=database_url)
    with make_own_room(site, TINY, [OTHER, "nanro-001", "nanro-002"]).at(site) as ada:
        ada.do(SOLVING[TINY])
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(lambda _: ada.lead_on(site).status_code, range(4))) == {200}
        ada.do(SOLVING[OTHER])
        assert ada.lead_on(site, round=0).status_code == 200
        ada.do()
        assert [ada.word["room"][name] for name in ("round", "following", "finished")] == [1, 2, True]


def test_what_was_meant_for_the_old_puzzle_never_lands_on_the_new(site):
    path = make_room(site, TINY)
    with Guest(path).at(site) as ada, Guest(path).at(site) as bo:
        acts = (
            marking("a", c1="#"),
            {"do": "point", "cell": 1},
            {"do": "hint"},
            {"do": "rename", "name": "Bo"},
        )
        unsent = bo.batch(*acts) | {"cursor": 1}
        ada.do(SOLVING[TINY])
        ada.lead_on(site, OTHER)
        assert bo.deliver(unsent) == "???"
        person = bo.word["room"]["people"][1]
        assert [person[name] for name in ("name", "cursor", "points", "hints")] == ["Bo", None, 0, 0]
        assert ada.do({"do": "redo", "name": "end"}) == "???"
        assert bo.do(marking("a", c1="#")) == "?#?"


def test_a_set_is_read_one_puzzle_at_a_time_and_an_unreadable_one_is_left_out(site, monkeypatch):
    read = []
    monkeypatch.setattr(onward, "read_puzzle", lambda text: read.append(text) or read_puzzle(text))
    titled = f"play?link={OTHER}&title=Low%20tide"
    with make_own_room(site, TINY, ["nanro/999", titled]).at(site) as ada:
        ada.do(SOLVING[TINY])
        assert (read, ada.word["room"]["following"]) == ([], 2)
        assert "left out" in ada.lead_on(site).json()["detail"]
        assert read == ["nanro/999"]
        ada.lead_on(site)
        assert chart_on(site, ada.path.replace("#", "?title=First#"))["title"] == "Low tide"
        ada.do(SOLVING[OTHER])
        assert "no more" in ada.lead_on(site).json()["detail"]
        ada.lead_on(site, TINY)
        assert chart_on(site, ada.path.replace("#", "?title=First#"))["title"] == "Nuribou"


def test_the_rest_of_a_set_is_bounded(site, monkeypatch):
    order = {"puzzle": TINY, "seat": "0" * 32, "following": [OTHER] * 50}
    assert site.post("/internal/rooms", json=order).status_code == 422
    monkeypatch.setattr(store, "FOLLOWING_BYTES", 40)
    with make_own_room(site, TINY, [OTHER] * 49).at(site) as ada:
        assert ada.word["room"]["following"] == 2


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [("hello", "link was found"), ("nuribou/5/1/j9", "no solution"), ("nuribou/9/9/1", "cut short")],
)
def test_a_room_stays_where_it_is_if_the_choice_cannot_be_played(site, puzzle, reason):
    with Guest(make_room(site, TINY)).at(site) as ada:
        ada.do(SOLVING[TINY])
        assert reason in ada.lead_on(site, puzzle).json()["detail"]
        assert ada.do() == "?.#"


def test_only_someone_with_a_seat_leads_on_and_only_after_the_finish(site):
    path = make_room(site, TINY)
    with Guest(path).at(site) as ada:
        assert "yet to finish" in ada.lead_on(site, OTHER).json()["detail"]
        ada.do(SOLVING[TINY])
        assert "no seat" in Guest(path).lead_on(site, OTHER, round=0).json()["detail"]
        assert "has closed" in Guest("/rooms/none#a").lead_on(site, OTHER, round=0).json()["detail"]
        ada.hello["secret"] = "0" * 32
        assert ada.lead_on(site, OTHER).status_code == 403
    assert chart_on(site, path)["key"] == TINY


def test_a_room_of_the_last_release_goes_on_and_has_no_maker(open_site, tmp_path):
    sample = Path(__file__).parents[1] / "records" / "released" / "rooms-1.jsonl"
    run("rooms", "import", str(sample), ATLAS_DATA_DIR=tmp_path)
    site, zoe = open_site(), Guest("/rooms/954175401707c8af#7e65b4c36795cde5cb42c7d3e3c9b8ad")
    zoe.hello["seat"] = "0" * 32
    with zoe.at(site):
        zoe.do(marking("b", c2="#"))
        zoe.lead_on(site, OTHER)
        assert zoe.do() == "???"
        assert (zoe.word["room"]["people"][0]["name"], zoe.word["room"]["maker"]) == ("Zoë 山田", None)
