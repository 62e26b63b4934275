"""Making, changing and deleting a set, and the bounds on all of it."""

import re

import pytest

from app.database import clock
from app.sets.tables import COLLECTION
from tests.records.samples import opened_store
from tests.sets.clubs import LINK, Club, make


def test_a_set_keeps_every_kind_of_puzzle_once_and_in_order(site):
    titled = "https://example.org/play?link=nuribou/5/5/1g2l1g4r7&title=Reef&author=Ada"
    club = Club(site, ["nuribou-002", "nanro-2027-01-31", "nanro-2027-W05", titled, "nuribou/2", LINK])
    members = club.as_maker("open").json()["members"]
    assert [member["title"] for member in members] == ["Nuribou 2", "Nanro daily", "Nanro weekly", "Reef"]
    opened = club.join("Ada").open().json()
    assert opened["chart"]["subtitle"].startswith("by Ada")
    assert [stop["key"] for stop in opened["state"]["stops"]] == [member["key"] for member in members]


@pytest.mark.parametrize(
    ("title", "puzzles", "cause"),
    [
        ("Club", ["nanro-001", "nonsense"], "Puzzle 2 "),
        ("Club", ["nanro-001", LINK, "nanro-097"], "Puzzle 3 "),
        ("Club", [LINK[:-4]], "”, cannot be read. This link looks cut short"),
        ("Club", [], "at least 1"),
        ("Club", ["nanro-001"] * 51, "at most 50"),
        (" ", [LINK], "A title needs"),
        ("x" * 81, [LINK], "at most 80"),
        ("a\0b", [LINK], "control"),
    ],
)
def test_a_bad_set_is_refused_with_the_cause(site, title, puzzles, cause):
    answer = make(site, puzzles, title)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_only_the_secret_changes_or_deletes_a_set(open_site, database_url):
    site = open_site(database_url=database_url)
    club, other = Club(site, ["nanro-001", "nanro-002"]), Club(site, ["nanro-001"])
    change = {"title": "Monday", "puzzles": ["nanro-003", "nanro-001"]}
    for route in ("open", "change", "csv", "watch", "step", "player", "secret", "delete"):
        body = {"secret": other.secret, "step": "clear", "player": "a", "next": "0" * 32, **change}
        assert club.as_maker(route, **body).status_code == 403

    assert club.as_maker("change", **change).status_code == 200
    assert "Monday" in site.get(club.path).text
    # A printed code keeps its puzzle, wherever that has moved.
    assert club.join("Ada").open("nanro-001").json()["chart"]["id"] == "nanro-001"
    assert site.get(f"/sets/{club.chart('nanro-002')}").status_code == 404

    assert club.as_maker("delete").status_code == 200
    assert [site.get(path).status_code for path in (club.path, other.path, "/sets/%00")] == [404, 200, 404]


def test_making_a_set_and_replacing_its_secret_can_be_repeated(open_site, database_url):
    site, old, new = open_site(database_url=database_url, sets_limit=1), "a" * 32, "b" * 32
    order = {"title": "Club", "puzzles": ["nanro-001"], "secret": old}
    (id,) = {site.post("/internal/sets/make", json=order).json()["id"] for _ in range(2)}
    for _ in range(2):
        site.post(f"/internal/sets/{id}/secret", json={"secret": old, "next": new}).raise_for_status()
    site.post("/internal/sets/make", json=order | {"title": "Taken over"})
    refused, opened = (site.post(f"/internal/sets/{id}/open", json={"secret": one}) for one in (old, new))
    assert (refused.status_code, opened.json()["title"]) == (403, "Club")


def test_the_secret_is_not_stored_and_a_title_stays_text_under_a_root_path(open_site, tmp_path):
    site = open_site(root_path="/atlas")
    made = make(site, ["nanro-001"], "<i>Club</i>").json()
    secret = re.fullmatch(rf"{made['path']}/edit#([0-9a-f]{{32}})", made["edit_path"])[1]
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"<i>Club</i>" in stored
    assert secret.encode() not in stored
    for page in ("", "/print"):
        text = site.get(made["path"] + page).text
        assert "&lt;i&gt;Club" in text
        assert "<i>" not in text
        assert {href[:7] for href in re.findall('href="(/[^"]*)', text)} == {"/atlas/"}


def test_the_site_and_each_address_have_a_limit(open_site):
    site = open_site(sets_limit=2)
    statuses = [make(site, ["nanro-001"]).status_code for _ in range(61)]
    assert statuses == [200] * 2 + [503] * 58 + [429]


def test_a_visit_puts_off_a_sets_expiry(site, tmp_path, monkeypatch):
    visited, idle = Club(site, ["nanro-001"]), Club(site, ["nanro-001"])
    later = clock.now() + 10 * clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    site.get(visited.path)
    with opened_store(data_dir=tmp_path) as store:
        COLLECTION.remove(store.database, None, 5)
    assert [site.get(club.path).status_code for club in (visited, idle)] == [200, 404]


def test_with_sets_off_there_is_no_trace_and_shelves_still_print(open_site):
    club = Club(open_site(), ["nanro-001"])
    link_to_sets = re.compile(r'"(?!/static/)[^"]*/sets')  # The scripts have a folder of that name too.
    assert link_to_sets.search(club.site.get("/").text)
    site = open_site(sets=False)
    assert not link_to_sets.search(site.get("/").text)
    assert make(site).status_code == 404
    for path in ("/sets", club.path, f"{club.path}/print", f"/internal/sets/{club.id}/table"):
        assert site.get(path).status_code == 404
    assert site.get("/nuribou/print/1").status_code == 200


def test_a_set_is_found_again_from_a_stray_address(site):
    club = Club(site)
    assert site.get(f"{club.path}.").status_code == 200
    gone = site.get(f"{club.path}/0123456789ab")
    assert (gone.status_code, f'href="{club.path}">Back to the set' in gone.text) == (404, True)
    assert "a set’s address" in make(site, [f"http://atlas.test{club.path}"]).json()["detail"]


def test_the_maker_hears_of_a_daily_that_is_still_to_come(site):
    described = site.post("/internal/sets/describe", json={"puzzles": ["nanro-2030-01-01", "nanro-001"]})
    assert ["still to come" in member["notice"] for member in described.json()] == [True, False]


def test_one_unreadable_line_does_not_cost_the_others(site):
    described = site.post("/internal/sets/describe", json={"puzzles": ["nanro-001", "nanro-097", LINK]})
    assert ["problem" in line for line in described.json()] == [False, True, False]


def test_a_flawed_puzzle_stays_marked_once_the_set_is_made(site):
    club = Club(site, ["nuribou/3/3/11m", "nuribou/3/3/n.", LINK])
    subtitles = [member["subtitle"] for member in club.as_maker("open").json()["members"]]
    assert subtitles == ["3×3 · No solution", "3×3 · Several solutions", "5×5 · Easy"]
