"""Whatever a stranger sends as a puzzle is read or refused, and nothing else."""

from hypothesis import given
from hypothesis import strategies as st

from app.catalog import UnknownChart, load_catalog, read_puzzle
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import read_link, write_link
from app.puzzles.games import GAMES
from tests.puzzles.cases import corpus

LINK_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz.+-/%?&_ \n"
LINKS = [chart.link for game in GAMES for chart in load_catalog().charts(game)]
FILES = [case["input"] for case in corpus("files")]
ADDRESSES = [
    "https://example.org/atlas/nanro/daily?date=2026-12-24",
    "https://example.org/nanro/editor?link=nanro%2F5",
    "http://www.kanpen.net/nanro.html?problem=1/3/2/0_0_1_/2_._1_/",
]


@st.composite
def damaged_links(draw):
    link = draw(st.sampled_from(LINKS) | st.sampled_from(FILES) | st.sampled_from(ADDRESSES))
    start = draw(st.integers(0, len(link)))
    patch = draw(st.text(LINK_LETTERS, max_size=4) | st.text(max_size=2))
    return link[:start] + patch + link[start + draw(st.integers(0, 4)) :]


games, sides = st.sampled_from(list(GAMES)), st.integers(-1, 6) | st.integers()
invented_links = st.builds("{}/{}/{}/{}".format, games, sides, sides, st.text(LINK_LETTERS))
invented_ids = st.builds("{}-{}".format, games, st.text("0123456789-", max_size=10) | st.dates())


@given(damaged_links() | invented_links | invented_ids | st.text())
def test_fuzzed_text_is_refused_or_gives_a_puzzle_that_survives_its_own_link(text):
    try:
        puzzle = read_puzzle(text).puzzle
    except (PuzzleError, UnknownChart):
        return
    assert read_link(write_link(puzzle)) == puzzle
