"""Keeps a name text in a spreadsheet, by an apostrophe before anything that it might compute or convert."""

import re

_WORD_LIKE_A_VALUE = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d", re.IGNORECASE
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even inside quotes.
_BEFORE_A_FORMULA = r"""(?='*\s*[-+=@"])"""


def disarm(name: str) -> str:
    cell = re.sub(f";{_BEFORE_A_FORMULA}", ";'", name)
    return f"'{cell}" if _at_risk(cell) else cell


def restore(cell: str) -> str:
    name = cell.removeprefix("'") if _at_risk(cell) else cell
    return re.sub(f";'{_BEFORE_A_FORMULA}", ";", name)


def _at_risk(text: str) -> bool:
    bare = text.lstrip("'")  # Looking past apostrophes keeps a name's own apart from ours.
    return not bare[:1].isalpha() or bool(_WORD_LIKE_A_VALUE.match(bare))
