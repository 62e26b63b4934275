from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.catalog import read_puzzle
from app.jobs.tasks import solve_reading
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.links import read_link, write_link
from app.puzzles.games import GAMES
from app.puzzles.grid import Grid
from tests.puzzles.cases import corpus, random_puzzle


def opened(text):
    return solve_reading(read_puzzle(text), 60)["link"]


@pytest.mark.parametrize("case", corpus("link-forms") + corpus("files"), ids=lambda case: case["input"][:60])
def test_links_as_people_paste_them(case):
    if case["expect"] == "error":
        with pytest.raises(PuzzleError):
            opened(case["input"])
    else:
        assert opened(case["input"]) == case["expect"]


@pytest.mark.parametrize("game", GAMES)
def test_published_links_are_canonical(game, published):
    for case in published[game]:
        assert write_link(read_link(case["link"])) == case["link"]


@pytest.mark.parametrize("game", GAMES)
def test_links_round_trip(game):
    random = Random(game)
    for _ in range(25):
        puzzle = random_puzzle(game, Grid(random.randint(1, 30), random.randint(1, 30)), random)
        assert read_link(write_link(puzzle)) == puzzle


def test_large_numbers_take_more_digits():
    puzzle = puzzle_from(Layout("nuribou", 5, 1, [15, 16, 255, 256, "?"], None))
    assert write_link(puzzle) == "https://puzz.link/p?nuribou/5/1/f-10-ff+100./"
    assert read_link(write_link(puzzle)) == puzzle


def test_a_border_inside_a_region_is_dropped():
    assert write_link(read_link("nanro/2/2/g0j")) == "https://puzz.link/p?nanro/2/2/00j"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("https://puzz.link/p?nuribou/v:/4/1/1h1", "nuribou/4/1/1h1"),
        ("https://puzz.link/p?nuribou/c/4/1/1h1", "nuribou/4/1/1h1"),
        ("https://puzz.link/p?type=editor&nuribou_edit/v:odd/c/4/1/1h1", "nuribou/4/1/1h1"),
        ("http://indi.s58.xrea.com/nuribou/sa/q.html?/4/1/1h1", "nuribou/4/1/1h1"),
        ("http://indi.s58.xrea.com/nuribou/sc/m.html?c/4/1/1h1", "nuribou/4/1/1h1"),
        ("http://indi.s58.xrea.com/nuribou/sa/q.html?4/1/1h1", "nuribou/4/1/1h1"),
        ("http://www.kanpen.net/nanro.html?pzpr=/3/1/82g1", "nanro/3/1/82g1"),
        ("http://www.kanpen.net/nanro.html?problem=1/3/2/0_0_1_/2_._1_/", "nanro/3/1/82g1"),
        ("http://pzv.jp/pzprv3/p.html?nuribou/4/1/1h1", "nuribou/4/1/1h1"),
    ],
)
def test_every_form_that_puzz_link_reads(text, key):
    assert opened(text) == f"https://puzz.link/p?{key}"


def test_only_the_way_in_repairs_a_missing_last_run():
    assert opened("nuribou/5/6/n6m6p1").endswith("/n6m6p1h")
    with pytest.raises(PuzzleError, match="cut short"):
        read_link("nuribou/5/6/n6m6p1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRd",
            r"Penpa\+.*puzz.link address or a pzprv3",
        ),
        pytest.param("https://example.org/#m=edit&p=" + "7VRd" * 9000, r"Penpa\+", id="long-penpa"),
        ("https://sudokupad.app/nanro/tide", "SudokuPad"),
        ("https://www.janko.at/Raetsel/Nanro/001.a.htm", "page of janko.at"),
        ("https://tinyurl.com/y6abcdef", "shortened link"),
        ("https://puzz.link/p?nurikabe/6/5/j7w2g6h3h", r"another kind of puzzle \(nurikabe\)"),
        ("https://puzz.link/p?nanro/5", "width and height"),
        ("nuribou/31/1/zq", "from 1 to 30"),
        (f"nuribou/{'9' * 5000}/1/g", "from 1 to 30"),
        ("nanro/2/2/z0j", "borders"),
        ("nuribou/5/5/t-1", "middle of a number"),
        ("x" * 30_000, "too long"),
        ("hello", "No Nanro or Nuribou link"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_links_name_their_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_link(text)


@given(
    st.sampled_from(["", "?", "nanro/", "nanro/3/2/", "nuribou/3/2/"]), st.text() | st.text("019agz-+./%\n")
)
def test_any_text_is_a_puzzle_or_a_short_printable_complaint(start, rest):
    try:
        puzzle, complaint = read_link(start + rest), ""
    except PuzzleError as error:
        puzzle, complaint = None, str(error)
    assert complaint.isprintable()
    assert len(complaint) < 120
    assert complaint or read_link(write_link(puzzle)) == puzzle
