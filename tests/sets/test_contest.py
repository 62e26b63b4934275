"""A contest before its Start, while it runs, and after its End."""

import pytest

from app.sets.contents import tag_of
from tests.server import running_server
from tests.sets.clubs import LINK, Club, key_of

PUZZLES = ["nanro-012", LINK]
# The maker's page lists every chart's id to choose from.
NAMES = ["Nanro 12", "nanro/12", *(key_of(puzzle).rpartition("/")[2] for puzzle in PUZZLES)]


def all_that_is_public(club, pupil):
    """What every route of a set tells a player, but for opening a puzzle on their clock."""
    pages = ["", "/show", "/edit", "/print", "/print?answers=on", "/print?per=1"]
    paths = [club.path + page for page in pages] + [f"/sets/{club.chart(puzzle)}" for puzzle in PUZZLES]
    paths += [f"/internal/sets/{club.id}/{route}" for route in ("state", "table")]
    answers = [
        club.site.get(path, headers={"Accept": accept}) for path in paths for accept in ("*/*", "text/html")
    ]
    answers += [club.post("find", code=club.code), pupil.ask("me"), club.ask_to_join("Bo")]
    answers += [club.post(f"{club.id}/puzzle", tag=tag_of(key_of(puzzle))) for puzzle in PUZZLES]
    answers += [pupil.ask(route) for route in ("open", "watch", "csv")]
    return "".join(answer.text + str(answer.headers.get("location")) for answer in answers)


def test_nothing_names_a_puzzle_until_the_end(site):
    club = Club(site, PUZZLES, contest=True)
    ada = club.join("Ada")
    assert [ada.open(puzzle).status_code for puzzle in (*PUZZLES, "nanro-001")] == [409] * 3
    tags = [tag_of(key_of(puzzle)) for puzzle in PUZZLES]
    waiting = all_that_is_public(club, ada)
    assert [name for name in NAMES if name in waiting] == []
    assert [tag for tag in tags if tag in site.get(club.path).text] == []

    club.step("start")
    running = all_that_is_public(club, ada)
    assert [name for name in NAMES if name in running] == []
    assert club.rows()[0]["on"] is None
    chart = ada.open("nanro-012").json()["chart"]
    assert (chart["key"], chart["title"], chart["id"]) == (key_of("nanro-012"), "Puzzle 1", "")

    club.step("end")
    assert "Nanro 12" in all_that_is_public(club, ada)


def test_the_maker_can_print_all_along_and_players_get_answers_on_release(site):
    club = Club(site, PUZZLES, contest=True)

    def statuses():
        asked = [("", club.secret), ("", ""), ("?answers=on", "")]
        return [
            site.get(f"{club.path}/print{query}", headers={"Atlas-Secret": secret}).status_code
            for query, secret in asked
        ]

    assert statuses() == [200, 403, 403]
    assert club.as_maker("step", step="release").status_code == 409
    for step, expected in [("start", [200, 403, 403]), ("end", [200, 200, 403]), ("release", [200] * 3)]:
        club.step(step, step)
        assert statuses() == expected
        assert club.as_maker("watch").json()["state"]["help"] == (step == "release")


@pytest.mark.parametrize("ending", ["by hand", "by length"])
def test_times_close_at_the_end(site, wait, ending):
    club = Club(site, PUZZLES, contest=True, minutes=10)
    early, late = club.join("Early"), club.join("Late")
    club.step("start")
    early.open(), late.open()
    wait(599)
    early.finish()
    if ending == "by hand":
        club.step("end")
    wait(0.5 if ending == "by hand" else 2)
    late.finish()
    club.as_maker("change", title="Longer", puzzles=PUZZLES, contest=True, minutes=60).raise_for_status()
    late.finish()
    assert late.solve_of("nanro-012") is None
    assert "is over" in club.ask_to_join("Later").json()["detail"]
    assert [(row["name"], row["ms"]) for row in club.rows()] == [("Early", 599_000), ("Late", 0)]


def test_a_contest_that_has_begun_stays_one_until_it_is_cleared(site):
    club = Club(site, PUZZLES, contest=True)
    club.step("start")
    assert club.as_maker("change", title="Club", puzzles=PUZZLES).status_code == 409
    club.step("clear")
    assert club.as_maker("watch").json()["state"]["phase"] == "waiting"
    assert club.as_maker("change", title="Club", puzzles=PUZZLES).status_code == 200


def test_a_killed_server_loses_no_start_and_no_finish(tmp_path, database_url):
    with running_server(tmp_path, ATLAS_DATABASE_URL=database_url) as server:
        club = Club(server.client, PUZZLES, contest=True)
        ada, bo = club.join("Ada"), club.join("Bo")
        club.step("start")
        ada.open(), ada.finish()
        started, before = bo.solve_of()["started"], club.rows()
        server.kill()
    with running_server(tmp_path, ATLAS_DATABASE_URL=database_url) as server:
        club.site = server.client
        assert club.rows() == before
        (solve,) = bo.finish().json()["solves"].values()
        assert solve["started"] == started < solve["finished"]
