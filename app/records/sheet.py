"""The export file, which is read also after a spreadsheet or an editor has saved it again."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TextIO, TypeVar

from app.console.files import decoded_lines
from app.names import clean_name
from app.puzzles.formats.links import puzzle_key, read_link
from app.records.dates import DateOrder, order_shown_by, read_date
from app.records.entry import ID_LENGTH, ID_LETTERS, LONGEST_MS, SHORTEST_MS, Entry
from app.spreadsheet import disarm, restore, write_date, write_rows

T = TypeVar("T")

# The puzzle comes last because a file cut off inside it no longer reads as a puzzle.
COLUMNS = ("id", "chart", "name", "ms", "finished", "puzzle")

_LINES_ABOVE_HEADER = 50
_CHART_ID = re.compile(r"(?P<game>[a-z]{1,20})-(?P<place>[0-9-]{3,10}|[0-9]{4}-w[0-9]{2})")
# No time is under 1,000 ms, so 12.345 and 12,345 can only be thousands.
_WHOLE_NUMBER = re.compile(r"([0-9]{4,8}|[0-9]{1,3}(?:[,.'’\s][0-9]{2,3})?[,.'’\s][0-9]{3})(?:[,.]0+)?")
_SCIENTIFIC = re.compile(r"[0-9][,.](?P<decimals>[0-9]{1,20})[eE]\+?(?P<power>0?[0-9])")


class BadFile(Exception):
    pass


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]

    def read(self, column: str, convert: Callable[[str], T]) -> T:
        cell = self.cells[column]
        if not cell:
            raise BadFile(f"Line {self.line} has no {column}.")
        try:
            return convert(cell)
        except ValueError as error:
            raise BadFile(f"Line {self.line} has {cell[:60]!r} under {column}. {error}") from None


def write_sheet(entries: Iterable[Entry], file: TextIO) -> int:
    """Returns how many entries were written."""
    rows = (
        [entry.id, entry.chart, disarm(entry.name), entry.ms, write_date(entry.finished), entry.puzzle]
        for entry in entries
    )
    return write_rows(COLUMNS, rows, file)


def read_sheet(content: bytes, date_order: DateOrder | None = None) -> list[Entry]:
    """All of the file's entries, or BadFile for the first line that is wrong."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadFile("This is a workbook or an archive. Save the sheet as CSV UTF-8.")
    try:
        rows = list(_rows(decoded_lines([content])))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(
            f"Line {line} is not UTF-8, so names could be misread. Save the sheet as CSV UTF-8."
        ) from None
    date_order = date_order or order_shown_by(row.cells["finished"] for row in rows)
    entries: dict[str, Entry] = {}
    for row in rows:
        entry = Entry(
            id=row.read("id", _id),
            chart=row.read("chart", _chart),
            name=row.read("name", lambda cell: clean_name(restore(cell))),
            ms=row.read("ms", _milliseconds),
            finished=row.read("finished", lambda cell: read_date(cell, date_order)),
            puzzle=row.read("puzzle", _puzzle),
        )
        if entries.setdefault(entry.id, entry) != entry:
            raise BadFile(f"Line {row.line} repeats the id {entry.id} with other values.")
    return list(entries.values())


def _rows(lines: Iterator[str]) -> Iterator[_Row]:
    header_line, delimiter, header = _find_header(lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for untrimmed in reader:
            line = header_line + reader.line_num
            cells = [cell.strip() for cell in untrimmed]
            if not any(cells) or [cell.lower() for cell in cells] == header:
                continue
            if any(cells[len(header) :]):
                raise BadFile(
                    f"Line {line} has more cells than the header. Quote a name that holds {delimiter!r}."
                )
            yield _Row(line, dict.fromkeys(COLUMNS, "") | dict(zip(header, cells, strict=False)))
    except csv.Error as error:
        raise BadFile(f"Line {header_line + reader.line_num} is not CSV: {error}.") from None


def _find_header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    """Take lines up to the header, and return its line number, its delimiter and its titles."""
    fewest_missing = list(COLUMNS)
    for number, line in enumerate(islice(lines, _LINES_ABOVE_HEADER + 1), start=1):
        for delimiter in ",;\t|":
            titles = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            header = [title.strip().lower() for title in titles]
            missing = [column for column in COLUMNS if column not in header]
            if missing:
                fewest_missing = min(fewest_missing, missing, key=len)
            elif doubled := [column for column in COLUMNS if header.count(column) > 1]:
                raise BadFile(f"Line {number} has two columns called {doubled[0]}.")
            else:
                return number, delimiter, header
    raise BadFile(f"This is not a records export: its header lacks {', '.join(fewest_missing)}.")


def _id(cell: str) -> str:
    if len(cell) != ID_LENGTH or cell.lower().strip(ID_LETTERS):
        raise ValueError(f"It should be the {ID_LENGTH} letters that were exported.")
    return cell.lower()


def _chart(cell: str) -> str:
    match = _CHART_ID.fullmatch(cell.lower())
    if match is None:
        raise ValueError("It should be a chart id.")
    return f"{match['game']}-{match['place'].upper()}"  # A week has a capital W.


def _milliseconds(cell: str) -> int:
    ms = Decimal(0)
    if match := _WHOLE_NUMBER.fullmatch(cell):
        ms = Decimal(re.sub("[^0-9]", "", match[1]))
    elif match := _SCIENTIFIC.fullmatch(cell):
        if len(match["decimals"]) < int(match["power"]):
            raise ValueError("Its last digits were rounded away. Format the column as plain numbers.")
        ms = Decimal(cell.replace(",", "."))
    if ms % 1 or not SHORTEST_MS <= ms <= LONGEST_MS:
        raise ValueError(f"It should be a whole number of milliseconds, from {SHORTEST_MS} to {LONGEST_MS}.")
    return int(ms)


@lru_cache(maxsize=4096)
def _puzzle(cell: str) -> str:
    return puzzle_key(read_link(cell))
