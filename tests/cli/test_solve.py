import json

import pytest

from app.cli.board_text import draw
from app.puzzles.formats.links import read_link
from tests.cli.command import run
from tests.records.samples import CHART, OTHER_CHART


def outcomes(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_gives_the_link_the_count_the_solution_and_the_time():
    done = run("solve", "--json", CHART.id, "nuribou/2/1/11", "nuribou/3/1/g2g")
    one, none, several = outcomes(done)
    assert one.pop("seconds") > 0
    assert one == {"link": CHART.link, "solutions": 1, "solution": CHART.solution}
    assert (none["solutions"], none["solution"], several["solutions"], done.returncode) == (0, None, 2, 0)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_input_is_read_however_it_was_saved(encoding, newline):
    text = newline.join([CHART.id, "", "  \t", OTHER_CHART.link])
    done = run("solve", "--json", stdin=text.encode(encoding))
    assert ([outcome["link"] for outcome in outcomes(done)], done.returncode) == (
        [CHART.link, OTHER_CHART.link],
        0,
    )


def test_a_bad_line_stops_no_other_and_shows_in_the_exit_status():
    lines = [b"\xff\x00junk", b"x" * 100_000, b"nanro-097", CHART.link.encode()]
    done = run("solve", "--json", stdin=b"\n".join(lines))
    junk, long, unknown, good = outcomes(done)
    assert (junk.keys(), good["solutions"], done.returncode) == ({"error"}, 1, 1)
    assert "too long" in long["error"]
    assert "no chart 97" in unknown["error"]


def test_without_json_answers_are_drawn_and_errors_go_apart():
    done = run("solve", "junk", CHART.id)
    assert done.stderr.startswith("Puzzle 1: ")
    assert done.stdout == f"{CHART.link}\nOne solution:\n{draw(CHART.puzzle, CHART.solution)}\n"


def test_a_puzzle_past_the_time_limit_is_an_error():
    assert "time limit" in outcomes(run("solve", "--json", "--seconds", "1e-9", CHART.id))[0]["error"]


def test_a_drawing_shows_regions_givens_and_labels():
    assert draw(read_link("nanro/2/2/o02i"), ["#.", "##"]).splitlines() == [
        "+---+---+",
        "|(2)| . |",
        "+   +   +",
        "| 2 | 1 |",
        "+---+---+",
    ]
    assert draw(read_link("nuribou/3/1/g2g"), ["#.."]).splitlines()[1] == "|### (2)  . |"


FILE = "pzprv3\nnuribou\n1\n4\n1 . . 1 \n. . . . \n\nhistory:{\n}"
FILE_LINK = "https://puzz.link/p?nuribou/4/1/1h1"


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n")]
)
def test_a_file_is_read_from_its_path_or_from_standard_input(tmp_path, encoding, newline):
    path = tmp_path / "saved"
    path.write_text(FILE, encoding, newline=newline)
    done = run("solve", "--json", path, "-", FILE, stdin=path.read_bytes())
    assert [outcome["link"] for outcome in outcomes(done)] == [FILE_LINK] * 3


def test_files_may_follow_links_and_each_other():
    damaged = FILE.replace("1 . . 1", "\n1 . 1")
    chart, good, bad, last = outcomes(
        run("solve", "--json", stdin=f"{CHART.id}\n{FILE}{damaged}{FILE}".encode())
    )
    assert [chart["link"], good["link"], last["link"]] == [CHART.link, FILE_LINK, FILE_LINK]
    assert "line 6" in bad["error"]


def test_a_file_that_cannot_be_read_stops_no_other(tmp_path):
    missing, folder, good = outcomes(run("solve", "--json", tmp_path / "missing.txt", tmp_path, CHART.id))
    assert "No such file" in missing["error"]
    assert (folder.keys(), good["solutions"]) == ({"error"}, 1)


def test_an_empty_file_is_an_error_and_empty_input_is_not(tmp_path):
    (tmp_path / "saved.txt").touch()
    assert "is empty" in run("solve", tmp_path / "saved.txt").stderr
    assert run("solve").returncode == 0


def test_a_dropped_border_is_told():
    assert "dropped" in run("solve", "nanro/2/2/g022h").stderr
