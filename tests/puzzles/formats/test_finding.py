import re
from urllib.parse import quote

import pytest

from app.puzzles.errors import PuzzleError
from app.puzzles.formats.finding import MAX_FILE, find_puzzle
from app.puzzles.formats.links import puzzle_key
from tests.puzzles.cases import corpus

NURIBOU = "pzprv3\nnuribou\n2\n3\n1 . - \n. . 12 \n. # . \n+ . . \n"
NANRO = "pzprv3.1\nnanro\n2\n2\n1 \n1 \n0 0 \n2 . \n. 1 \n. .[1,2,,] \n2 . \n"


@pytest.mark.parametrize(
    "text",
    [
        NURIBOU,
        "\ufeff" + NURIBOU.replace("\n", "\r\n"),
        NURIBOU.replace("\n", "\r"),
        NURIBOU.replace("\n", "\n\n").replace(" ", "\t"),
        NURIBOU.replace("\n", "/"),
        f"Try this:\n```\n{NURIBOU}```\n",
        f"https://puzz.link/p?v:/{quote(NURIBOU.replace(chr(10), '/'))}&utm_source=chat",
        f"{NURIBOU}http://pzv.jp/p.html?nuribou/1/1/1\n",
        f"{NURIBOU}TrialData(1)\n1 . - \n. . 12 \n. . . \n. . . \n",
        NURIBOU.partition(". # .")[0],
    ],
)
def test_a_file_gives_its_rows_before_its_columns_however_it_travelled(text):
    assert puzzle_key(find_puzzle(text).puzzle) == "nuribou/3/2/1g.hc"


def test_the_older_nanro_file_numbers_its_regions():
    older = "pzprv3\nnanro\n2\n2\n2\n0 1 \n0 1 \n2 . \n. 1 \n. . \n. . \n"
    assert find_puzzle(older) == find_puzzle(NANRO) == find_puzzle("nanro/2/2/o02h1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pzprv3", "line 2. That line should hold the name of the game"),
        (NURIBOU.replace("\n", " "), "line 1. That line should hold only the word pzprv3"),
        (NURIBOU.replace("nuribou", "lits"), r"line 2. That line names another kind of puzzle \(lits\)"),
        (
            NURIBOU.replace("\n2\n", "\n31\n"),
            "line 3. That line should hold the number of rows. That must be from 1 to 30",
        ),
        (NURIBOU.replace("\n3\n", "\nx\n"), "line 4. That line should hold the number of columns"),
        (NURIBOU.replace("\n2\n", "\n1\n"), "line 7. That line is one row more"),
        (
            NURIBOU.replace("1 . -", "1 ."),
            "line 5. That line should hold a row of givens. It needs 3 in all, but has 2",
        ),
        (NURIBOU.replace("12", "4096"), "line 6. That line has a given that is not"),
        ("\n\n" + NURIBOU.replace("12", "x"), "line 8. That line has a given that is not"),
        (NURIBOU.partition(". . 12")[0], "cut short at line 6. That line should hold a row of givens"),
        (NANRO.replace("0 0", "0 2"), "line 7. That line has a border that is neither 0 nor 1"),
        (NURIBOU + " " * MAX_FILE, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_file_names_the_line(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        find_puzzle(text)


def test_a_lost_or_doubled_row_is_never_read_as_another_puzzle():
    for case in corpus("files"):
        lines, puzzle = case["input"].splitlines(), find_puzzle(case["input"]).puzzle
        for at in range(1, len(lines) if puzzle.height > 1 else 0):
            for changed in (lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]):
                try:
                    outcome = find_puzzle("\n".join(changed)).puzzle
                except PuzzleError as error:
                    outcome = str(error)
                assert outcome == puzzle or re.search(r"line \d+", str(outcome)), changed


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("nanro/2/2/g022h", "A border inside a region was dropped"),
        (NANRO.replace("1 \n1 \n", "1 \n0 \n"), "A border inside a region was dropped"),
        ("nanro/3/2/o02k", "2 borders inside regions were dropped"),
        ("nuribou/v:/4/1/1h1", "variant rules"),
        (f"v:\n{NURIBOU}", "variant rules"),
    ],
)
def test_what_is_left_out_of_a_puzzle_is_told(text, notice):
    assert notice in find_puzzle(text).notice


def test_nothing_is_told_of_a_puzzle_that_is_read_as_written():
    assert [find_puzzle(text).notice for text in (NANRO, NURIBOU, "nanro/2/2/o02h1")] == [""] * 3
