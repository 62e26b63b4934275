"""How the server times a set's players, and ranks them."""

import csv
import io

from tests.sets.clubs import LINK, Club, key_of


def solve(pupil, wait, seconds, puzzle=LINK, helped=False):
    pupil.open(puzzle)
    wait(seconds)
    pupil.finish(puzzle, helped).raise_for_status()


def test_a_puzzle_is_timed_from_its_first_showing_to_its_first_finish(open_site, database_url, wait):
    club = Club(open_site(records=False, database_url=database_url))
    ada = club.join("Ada")
    wait(100)
    started = ada.solve_of()["started"]
    wait(2)
    assert ada.solve_of()["started"] == started
    solution = club.site.post("/api/solve", json={"puzzle": LINK}).json()["solution"]
    assert ada.report(boards=[[row.replace("#", "?") for row in solution]]).status_code == 200
    (row,) = club.rows()
    assert (row["on"]["since"], row["times"], row["rank"]) == (started, {}, None)
    wait(40)
    ada.finish()
    wait(5)
    ada.finish(helped=True)
    (row,) = club.rows()
    assert (row["on"], list(row["times"].values()), row["rank"]) == (None, [[42_000, False]], 1)


def test_a_finish_needs_a_start_and_the_players_own_secret(site):
    club, other = Club(site), Club(site)
    ada, stranger = club.join("Ada"), other.join("Ada")
    ada.finish()
    stranger.club = club
    assert stranger.finish().status_code == 401
    assert ada.open("nanro-002").status_code == 404
    assert club.rows()[0]["times"] == {}


def test_help_sticks_and_ranks_below_no_help_and_equals_share_a_rank(site, wait):
    club = Club(site)
    idle, quick, slow, twin, both = map(club.join, ["Idle", "Quick", "Slow", "Twin", "Both"])
    quick.open(), quick.report(helped=True)
    assert next(row for row in club.rows() if row["id"] == quick.id)["on"]["helped"]
    solve(quick, wait, 1)
    solve(quick, wait, 1, "nanro-001", helped=True)
    solve(slow, wait, 90), solve(twin, wait, 90), solve(both, wait, 99)
    solve(both, wait, 99, "nanro-001", helped=True)
    idle.open()
    ranks = {row["name"]: row["rank"] for row in club.rows()}
    assert ranks == {"Both": 1, "Slow": 2, "Twin": 2, "Quick": 4, "Idle": None}


def test_only_the_maker_sees_what_a_player_is_on(site, wait):
    club = Club(site)
    ada = club.join("Ada")
    for puzzle in (LINK, "nanro-001", LINK):
        wait(1)
        ada.open(puzzle)
        assert club.chart(puzzle).endswith(club.rows()[0]["on"]["tag"])
    assert "on" not in site.get(f"/internal/sets/{club.id}/table").json()["rows"][0]


def test_taking_a_puzzle_out_hides_its_times_until_it_is_back(site, wait):
    club = Club(site)
    solve(club.join("Ada"), wait, 5)
    club.as_maker("change", title="Less", puzzles=["nanro-001"])
    assert club.rows()[0]["ms"] == 0
    club.as_maker("change", title="More", puzzles=["nanro-001", LINK])
    assert club.rows()[0]["ms"] == 5000


def test_the_csv_has_everybody_and_its_names_and_titles_stay_text(site, wait):
    club = Club(site, [f"play?link={key_of(LINK)}&title=%3DA1", "nanro-001"])
    paths = [member["path"] for member in club.as_maker("open").json()["members"]]
    club.as_maker("change", title="Club", puzzles=paths, labels=["", "+Warm-up"])
    solve(club.join("=1+1"), wait, 1)
    solve(club.join("007"), wait, 2, "nanro-001", helped=True)
    club.join('Zoë, "Z"')
    rows = list(csv.reader(io.StringIO(club.as_maker("csv").json())))
    assert rows[0] == ["\ufeffname", "number", "puzzle", "ms", "finished", "help", "rank"]
    assert [row[:4] + row[5:] for row in rows[1:]] == [
        ["'=1+1", "1", "'=A1", "1000", "no", "1"],
        ["'007", "2", "'+Warm-up", "2000", "yes", "2"],
        ['Zoë, "Z"', "", "", "", "", ""],
    ]
