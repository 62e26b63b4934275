import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.catalog import read_puzzle
from app.puzzles.formats.credit import LONGEST_TITLE, Credit, credit_in
from app.puzzles.formats.links import puzzle_key

KEY = "nuribou/17/17/+121zzzzzzzzzzzzzzn"
ADDRESS = f"https://example.org/atlas/play?link={KEY}"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("  Two\r\nlines\u2028and\ta tab ", "Two lines and a tab"),
        ("\u202egnp.exe\u2066\x00\x9b\ud800\uffff", "gnp.exe"),
        ("Zoe\u0308 👩\u200d🚀 <b>&", "Zoë 👩\u200d🚀 <b>&"),
        ("\u200d \u200b", ""),
        ("x" * LONGEST_TITLE, "x" * LONGEST_TITLE),
        ("x" * 5000, "x" * (LONGEST_TITLE - 1) + "…"),
    ],
    ids=range(6),
)
def test_a_title_is_one_short_line_that_cannot_turn_its_surroundings(written, shown):
    assert Credit.tamed(written).title == shown


@given(st.text(), st.text())
def test_any_credit_comes_back_from_an_address_with_the_same_puzzle(title, author):
    credit = Credit.tamed(title, author)
    text = f"Try <{ADDRESS}{credit.query}#marks=c0-1f09be> today"
    assert (credit_in(text), puzzle_key(read_puzzle(text).puzzle)) == (credit, KEY)


@pytest.mark.parametrize("title", ["pzprv3/nuribou/1/1/1", "nanro/1/1/1", "nanro-001", "a&link=nanro-001"])
def test_a_title_that_looks_like_a_puzzle_is_only_a_title(title):
    assert puzzle_key(read_puzzle(ADDRESS + Credit(title).query).puzzle) == KEY


def test_another_sites_title_is_no_credit_and_hides_no_link():
    text = f"https://example.org/forum?page=2&title=Puzzles https://puzz.link/p?{KEY}"
    assert (credit_in(text), puzzle_key(read_puzzle(text).puzzle)) == (Credit(), KEY)


def test_an_address_never_ends_in_a_full_stop():
    assert Credit(author="A. N. O.").query == "&author=A.%20N.%20O%2E"
