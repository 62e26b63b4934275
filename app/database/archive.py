"""A collection's export in JSON Lines: a heading, then one item to a line, however many there are."""

import json
from collections.abc import Iterable, Iterator
from typing import TextIO

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, func, select

from app.database.collection import Collection, Row, Saved
from app.database.connection import Database
from app.database.shares import carried

_PREFIX = "puzzle-atlas-"


class BadArchive(Exception):
    pass


def write_archive(collection: Collection, database: Database, output: TextIO) -> int:
    """Returns the number of items."""
    with database.snapshot() as connection:
        count = connection.execute(select(func.count()).select_from(collection.table)).scalar_one()
        print(_heading(collection, count), file=output)
        for line in lines_of(collection, connection):
            print(line, file=output)
    return count


def lines_of(collection: Collection, connection: Connection) -> Iterator[str]:
    """One item is in memory at a time."""
    table, saved, last = collection.table, collection.saved, ""
    parts = {name: part for name, part in collection.parts.items() if name in saved.model_fields}
    following = select(table).where(table.c.id > bindparam("last")).order_by(table.c.id).limit(1)
    while row := connection.execute(following, {"last": last}).mappings().first():
        item, last = dict(row), row["id"]
        for name, part in parts.items():
            own = select(part).where(part.c[collection.owner] == last).order_by(*part.primary_key)
            item[name] = connection.execute(own).all()
        yield saved.model_validate(item, from_attributes=True).line()


def read_archive(collection: Collection, lines: Iterable[str]) -> Iterator[Row]:
    """The file is known to be sound only once it has been read to its end."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    promised, found = _count_in_heading(collection, next(numbered, (0, ""))[1]), 0
    for number, line in numbered:
        yield read_line(number, line, collection.saved)
        found += 1
    if found < promised:
        raise BadArchive(
            f"The file is cut short. Its first line counts {promised:,}, and it holds {found:,}."
        )


def restore(collection: Collection, database: Database, item: Row) -> bool:
    """Adds the item whole. One that is there already is left alone, and the answer is then False."""
    table = collection.table
    newcomer = database.insert_new(table).values({c.name: item[c.name] for c in carried(table)})
    with database.writing() as connection:
        if not connection.execute(newcomer.execution_options(preserve_rowcount=True)).rowcount:
            return False
        for name, part in collection.parts.items():
            if rows := [{**row, collection.owner: item["id"]} for row in item.get(name, ())]:
                connection.execute(database.insert_new(part), rows)
    return True


def _heading(collection: Collection, count: int) -> str:
    """The count is what gives away a file that was cut at the end of a line."""
    return json.dumps({"format": _PREFIX + collection.export, "version": collection.version, "count": count})


def _count_in_heading(collection: Collection, line: str) -> int:
    """0 for the exports of earlier releases, which have none."""
    if not line:
        raise BadArchive("The file is empty.")
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        found = None
    match found:
        case {"format": str(name), "version": int(version)} if name == _PREFIX + collection.export:
            if not 1 <= version <= collection.version:
                raise BadArchive(f"This export is of version {version}, which needs another Puzzle Atlas.")
            if isinstance(count := found.get("count", 0), int):
                return count
    raise BadArchive(
        f"This is not a {collection.export} export, whose first line is like {_heading(collection, 3)}."
    )


def read_line(number: int, line: str, saved: type[Saved]) -> Row:
    try:
        return saved.model_validate_json(line, strict=True).rows()
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] == "json_invalid":
            raise BadArchive(f"Line {number} is cut short or damaged: {problem['msg']}.") from None
        field = ".".join(map(str, problem["loc"])) or "the line"
        raise BadArchive(f"Line {number} is wrong, in {field}: {problem['msg']}.") from None
    except ValueError as error:
        raise BadArchive(f"Line {number} is wrong. {error}") from None
