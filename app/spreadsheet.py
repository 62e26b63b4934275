"""Times as CSV that a spreadsheet can open, and save again."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import TextIO

_WORD_LIKE_A_VALUE = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d", re.IGNORECASE
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even inside quotes.
_BEFORE_A_FORMULA = r"""(?='*\s*[-+=@"])"""


def write_rows(header: Sequence[str], rows: Iterable[Sequence[object]], file: TextIO) -> int:
    """Returns how many rows follow the header."""
    file.write("\ufeff")  # Without a byte-order mark, Excel takes UTF-8 for a local encoding.
    writer, count = csv.writer(file), 0
    writer.writerow(header)
    for row in rows:
        writer.writerow(row)
        count += 1
    return count


def disarm(name: str) -> str:
    """Keeps a name text, by an apostrophe before anything that a spreadsheet might compute or convert."""
    cell = re.sub(f";{_BEFORE_A_FORMULA}", ";'", name)
    return f"'{cell}" if _at_risk(cell) else cell


def restore(cell: str) -> str:
    name = cell.removeprefix("'") if _at_risk(cell) else cell
    return re.sub(f";'{_BEFORE_A_FORMULA}", ";", name)


def _at_risk(text: str) -> bool:
    bare = text.lstrip("'")  # Looking past apostrophes keeps a name's own apart from ours.
    return not bare[:1].isalpha() or bool(_WORD_LIKE_A_VALUE.match(bare))


def write_date(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
