"""Codes, names and the door, and what a maker can do about a player."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.sets.clubs import Club


def test_a_code_is_taken_in_any_case_spacing_and_width(site):
    club, _ = Club(site), Club(site)
    code = club.code
    assert re.fullmatch("[B-DF-HJKMNP-RTV-XZ2-46-9]{6}", code)
    wide = "".join(chr(ord(sign) + 0xFEE0) for sign in code)
    for typed in (code, f" {code[:3].lower()} - {code[3:]}\n", " ".join(code), wide):
        assert club.post("find", code=typed).json() == {"id": club.id, "title": "Friday club"}
    for typed in ("", " ", code[:5], "\0" * 6):
        assert club.post("find", code=typed).status_code == 404


def test_only_wrong_codes_count_as_guesses(site):
    club = Club(site)
    assert {club.post("find", code=club.code).status_code for _ in range(200)} == {200}
    assert [club.post("find", code="AAAAAA").status_code for _ in range(91)] == [404] * 90 + [429]
    assert club.post("find", code=club.code).status_code == 429


@pytest.mark.parametrize("namesake", ["Sam B", " sam  b ", "SAMB", "\uff33am B"])
def test_a_name_that_is_taken_is_said_to_be(site, namesake):
    club = Club(site)
    club.join("Sam B")
    refusal = club.ask_to_join(namesake)
    assert (refusal.status_code, "is taken" in refusal.json()["detail"]) == (409, True)
    assert Club(site).ask_to_join(namesake).status_code == 200


def test_of_namesakes_who_join_at_once_one_gets_in(open_site, database_url):
    club = Club(open_site(database_url=database_url))
    with ThreadPoolExecutor(8) as threads:
        statuses = [answer.status_code for answer in threads.map(club.ask_to_join, ["Sam"] * 8)]
    assert sorted(statuses) == [200] + [409] * 7


def test_a_join_that_is_repeated_makes_one_player_even_behind_a_closed_door(site, tmp_path):
    club = Club(site)
    ada = club.join("Ada")
    club.step("close")
    assert club.ask_to_join("Ada", ada.secret).json()["id"] == ada.id
    assert "closed the door" in club.ask_to_join("Bo").json()["detail"]
    assert ada.open().status_code == 200
    club.step("open")
    club.join("Bo")
    assert {row["name"] for row in club.rows()} == {"Ada", "Bo"}
    assert ada.secret.encode() not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


def test_the_maker_renames_removes_and_restores(open_site, database_url):
    club = Club(open_site(database_url=database_url))
    rude, _ = club.join("Rude"), club.join("Bo")
    rude.open(), rude.finish()

    def public():
        return [(row["name"], row["rank"]) for row in club.site.get(table).json()["rows"]]

    table = f"/internal/sets/{club.id}/table"
    assert club.as_maker("player", player=rude.id, name="BO").status_code == 409
    club.as_maker("player", player=rude.id, removed=True)
    assert public() == [("Bo", None)]
    assert "taken you off" in rude.open("nanro-001").json()["detail"]
    assert "Rude" not in club.as_maker("csv").json()
    club.as_maker("player", player=rude.id, name="Ada", removed=False)
    assert public() == [("Ada", 1), ("Bo", None)]


def test_a_cleared_table_knows_nobody_and_spares_other_sets(site):
    club, other = Club(site), Club(site)
    ada, _ = club.join("Ada"), other.join("Ada")
    ada.open()
    club.step("close", "clear")
    assert club.ask_to_join("Bo").status_code == 409
    club.step("open")
    assert (club.rows(), len(other.rows())) == ([], 1)
    assert [answer.status_code for answer in (ada.open(), ada.finish())] == [401, 401]
    assert club.join("Ada").solve_of()["finished"] is None
