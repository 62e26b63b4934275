"""A whole site in one gzip file: a heading, a line for each thing stored, and a line that ends it."""

import gzip
import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice
from typing import BinaryIO

from sqlalchemy import Connection, Table, select

from app.database.archive import BadArchive, lines_of, read_line, restore
from app.database.collection import Collection, Row, Saved, SavedNumber, SavedText, deletions
from app.database.connection import Database
from app.database.migrations import snapshot_in_present_shape
from app.database.shares import carried

FORMAT = "puzzle-atlas-backup"
VERSION = 1  # It goes up with any change to a part's lines, which must go on reading the earlier ones.
_END = "end"
_ROWS_AT_ONCE = 500
_LONGEST_LINE = 200_000_000  # A synced player's 20 MB, were every character escaped.


@dataclass(frozen=True)
class Part:
    """One kind of thing. Each of its lines is its name, a space and a JSON object."""

    name: str
    saved: type[Saved]
    lines: Callable[[Connection], Iterable[str]]
    add: Callable[[Database, list[Row]], int]  # Returns how many were new.
    at_once: int = _ROWS_AT_ONCE


class SavedRow(Saved):
    def rows(self) -> Row:
        return self.model_dump()


def part_of_table(
    table: Table, saved: type[Saved], add: Callable[[Database, list[Row]], int] | None = None
) -> Part:
    def lines(connection: Connection) -> Iterator[str]:
        query = select(*carried(table)).execution_options(yield_per=_ROWS_AT_ONCE)
        return (json.dumps(dict(row), ensure_ascii=False) for row in connection.execute(query).mappings())

    return Part(table.name, saved, lines, add or partial(add_rows, table))


def add_rows(table: Table, database: Database, rows: list[Row]) -> int:
    insert = database.insert_new(table).execution_options(preserve_rowcount=True)
    with database.writing() as connection:
        return connection.execute(insert, rows).rowcount


def part_of_collection(collection: Collection) -> Part:
    def add(database: Database, items: list[Row]) -> int:
        (item,) = items
        with database.reading() as connection:
            is_deleted = connection.scalar(
                select(deletions).where(deletions.c.id == collection.deletion_of(item["id"]))
            )
        return not is_deleted and restore(collection, database, item)

    return Part(collection.export, collection.saved, partial(lines_of, collection), add, at_once=1)


class _Deletion(SavedRow):
    id: SavedText
    at: SavedNumber


DELETIONS = part_of_table(deletions, _Deletion)


def write_backup(parts: Sequence[Part], database: Database, output: BinaryIO) -> Counter[str]:
    """Returns how many of each part it holds."""
    counts: Counter[str] = Counter()
    with snapshot_in_present_shape(database) as connection, gzip.GzipFile("", "wb", 6, output) as file:
        file.write(f"{json.dumps({'format': FORMAT, 'version': VERSION})}\n".encode())
        for part in parts:
            for line in part.lines(connection):
                file.write(f"{part.name} {line}\n".encode())
                counts[part.name] += 1
        # A failure on the way still closes the gzip stream properly, so that alone proves nothing.
        file.write(f"{_END} {counts.total()}\n".encode())
    return counts


def read_backup(parts: Sequence[Part], source: BinaryIO) -> Iterator[tuple[Part, Row]]:
    """The file is known to be sound only once it has been read to its end."""
    named = {part.name: part for part in parts}
    lines = _lines_in(source)
    _check_heading(next(lines, ""))
    for count, line in enumerate(lines):
        name, _, text = line.partition(" ")
        if name == _END:
            if text.strip() != str(count) or next(lines, ""):
                raise BadArchive(
                    "The backup is damaged: it does not hold as many lines as its last one says."
                )
            return
        if name not in named:
            raise BadArchive(f"The backup is damaged at line {count + 2}.")
        yield named[name], read_line(count + 2, text, named[name].saved)
    raise BadArchive("The backup is cut short.")


def restore_backup(parts: Sequence[Part], source: BinaryIO, database: Database) -> Counter[str]:
    """Returns how many of each part were added. Each batch is a transaction, so it is safe to run again."""
    counts: Counter[str] = Counter()
    for part, pairs in groupby(read_backup(parts, source), key=lambda pair: pair[0]):
        while rows := [row for _, row in islice(pairs, part.at_once)]:
            counts[part.name] += part.add(database, rows)
    return counts


def _lines_in(source: BinaryIO) -> Iterator[str]:
    source.seek(0)
    try:
        with gzip.GzipFile(fileobj=source, mode="rb") as file:
            for line in iter(partial(file.readline, _LONGEST_LINE), b""):
                if not line.endswith(b"\n"):
                    raise EOFError
                yield line.decode()
    except EOFError:
        raise BadArchive("The backup is cut short.") from None
    except (gzip.BadGzipFile, zlib.error, UnicodeError) as error:
        raise BadArchive(
            f"The file is damaged, or is not a backup as `puzzle-atlas backup` wrote it ({error})."
        ) from None


def _check_heading(line: str) -> None:
    if not line:
        raise BadArchive("The file is empty.")
    try:
        heading = json.loads(line)
    except (ValueError, RecursionError):
        heading = None
    match heading:
        case {"format": str(name), "version": int(version)} if name == FORMAT:
            if version > VERSION:
                raise BadArchive(f"This backup is of version {version}, which needs a newer Puzzle Atlas.")
        case _:
            raise BadArchive("This is not a backup. An export is for the `import` command of its kind.")
