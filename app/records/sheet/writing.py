"""Writes the export file."""

import csv
from collections.abc import Iterable
from typing import TextIO

from app.records.entry import Entry
from app.records.sheet.dates import write_date
from app.records.sheet.formulas import disarm

# The puzzle comes last because a file cut off inside it no longer reads as a puzzle.
COLUMNS = ("id", "chart", "name", "ms", "finished", "puzzle")


def write_sheet(entries: Iterable[Entry], file: TextIO) -> int:
    """Return how many entries were written."""
    file.write("\ufeff")  # Without a byte-order mark, Excel takes UTF-8 for a local encoding.
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    count = 0
    for entry in entries:
        writer.writerow(
            [entry.id, entry.chart, disarm(entry.name), entry.ms, write_date(entry.finished), entry.puzzle]
        )
        count += 1
    return count
