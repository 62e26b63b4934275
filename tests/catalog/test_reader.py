from urllib.parse import quote, urlencode

import pytest

from app.catalog import UnknownChart, load_catalog, read_puzzle
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import write_link
from tests.puzzles.cases import corpus

DAILY = load_catalog().chart("nanro-2026-12-24")


@pytest.mark.parametrize(
    ("text", "id"),
    [
        (" NANRO-005\n", "nanro-005"),
        ("nanro/5", "nanro-005"),
        ("http://192.168.1.2:8000/nanro/5/", "nanro-005"),
        ("Try <https://example.org/games/nanro/atlas/nuribou/96#help>.", "nuribou-096"),
        ("It is at example.org/nanro/5.", "nanro-005"),
        ("https://example.org/nanro/5?utm_source=chat", "nanro-005"),
        ("https://example.org/atlas/nanro/daily?date=2026-12-24", DAILY.id),
        ("https://example.org/nanro/daily?from=chat&date=2026-12-24&x=1", DAILY.id),
        ("https://example.org/nanro/daily?date=2040-01-01", "nanro-2040-01-01"),
        ("https://example.org/play?link=nanro-005", "nanro-005"),
        ("https://example.org/play?link=https%3A%2F%2Fexample.net%2Fnanro%2F5", "nanro-005"),
        (f"https://example.org/atlas/nuribou/editor?link={DAILY.link}", DAILY.id),
        (DAILY.link, DAILY.id),
        ("NANRO-2027-w05", "nanro-2027-W05"),
        ("https://example.org/atlas/nuribou/weekly?from=chat&week=2027-W05", "nuribou-2027-W05"),
    ],
)
def test_a_chart_is_itself_under_every_address(text, id):
    assert read_puzzle(text).chart.id == id


def test_every_stored_chart_is_known_by_its_link():
    for chart in load_catalog().everything():
        assert read_puzzle(chart.link).chart == chart
    assert read_puzzle("nuribou/3/1/2h").chart is None


def test_a_file_survives_being_put_in_a_pages_address():
    for case in corpus("files"):
        for query in (urlencode({"link": case["input"]}), f"link={quote(case['input'])}"):
            assert write_link(read_puzzle(f"https://example.org/play?{query}").puzzle) == case["expect"]


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("https://example.org/nanro/daily", PuzzleError, "has no date"),
        ("https://example.org/nanro/daily?date=2027-02-30", UnknownChart, "no such date"),
        ("https://example.org/nanro/weekly?date=2027-01-31", PuzzleError, "has no week"),
        ("https://example.org/nanro/weekly?week=2027-W53", UnknownChart, "no such week"),
        ("https://example.org/nanro/1000", UnknownChart, "from 1 to 96"),
        ("https://puzz.link/p?nanro/5", PuzzleError, "cut short"),
        ("https://puzz.link/p?nanro/v:/5", PuzzleError, "cut short"),
        ("https://example.org/play?link=nanro/5/", PuzzleError, "cut short"),
        ("https://example.org/play?link=", PuzzleError, "No Nanro or Nuribou link"),
    ],
)
def test_an_address_that_names_no_chart_says_why(text, error, cause):
    with pytest.raises(error, match=cause):
        read_puzzle(text)
