"""A collection's export file, in which an item is its rows."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, TextIO, TypeVar

from pydantic import BaseModel, Field, ValidationError, create_model
from sqlalchemy import Table, select

from app.database.collection import Collection, Row
from app.database.connection import Database
from app.database.shares import carried

Item = TypeVar("Item")

_PREFIX, _VERSION = "puzzle-atlas-", 1


class BadArchive(Exception):
    pass


def heading(kind: str, count: int) -> str:
    """The count is what gives away a file that was cut at the end of a line."""
    return json.dumps({"format": _PREFIX + kind, "version": _VERSION, "count": count})


def read_items(kind: str, lines: Iterable[str], read: Callable[[str], Item]) -> Iterator[Item]:
    """The file is known to be sound only once it has been read to its end. `read` may raise ValueError."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    promised, found = _count_in_heading(kind, next(numbered, (0, ""))[1]), 0
    for number, line in numbered:
        yield _read_line(number, line, read)
        found += 1
    if found < promised:
        raise BadArchive(
            f"The file is cut short. Its first line counts {promised:,}, and it holds {found:,}."
        )


def _count_in_heading(kind: str, line: str) -> int:
    """0 for the exports of earlier releases, which have none."""
    if not line:
        raise BadArchive("The file is empty.")
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        found = None
    match found:
        case {"format": str(name), "version": int(version)} if name == _PREFIX + kind:
            if version != _VERSION:
                raise BadArchive(f"This export is of version {version}, which needs another Puzzle Atlas.")
            if isinstance(count := found.get("count", 0), int):
                return count
    raise BadArchive(f"This is not a {kind} export, whose first line is like {heading(kind, 3)}.")


def _read_line(number: int, line: str, read: Callable[[str], Item]) -> Item:
    try:
        return read(line)
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] == "json_invalid":
            raise BadArchive(f"Line {number} is cut short or damaged: {problem['msg']}.") from None
        field = ".".join(map(str, problem["loc"])) or "the line"
        raise BadArchive(f"Line {number} is wrong, in {field}: {problem['msg']}.") from None
    except ValueError as error:
        raise BadArchive(f"Line {number} is wrong. {error}") from None


_FIELDS: dict[type, Any] = {
    str: Annotated[str, Field(pattern=r"^[^\x00]*$")],
    int: Annotated[int, Field(ge=0, lt=10**14)],
}


def write_archive(collection: Collection, database: Database, output: TextIO) -> int:
    """Returns the number of items."""
    table = collection.table
    with database.snapshot() as connection:
        ids = connection.scalars(select(table.c.id).order_by(table.c.id)).all()
        print(heading(f"{collection.noun}s", len(ids)), file=output)
        for id in ids:
            row = connection.execute(select(*carried(table)).where(table.c.id == id)).mappings().one()
            parts = {
                part.name: [dict(found) for found in connection.execute(_rows_of(part, id)).mappings()]
                for part in collection.parts
            }
            print(json.dumps({**row, **parts}, ensure_ascii=False), file=output)
    return len(ids)


def read_archive(collection: Collection, lines: Iterable[str]) -> Iterator[Row]:
    parts: dict[str, Any] = {part.name: (list[_model(part)], ...) for part in collection.parts}  # type: ignore[misc]
    model = _model(collection.table, **parts)

    def read(line: str) -> Row:
        item = model.model_validate_json(line, strict=True).model_dump()
        collection.check(item, {name: item[name] for name in parts})
        return item

    return read_items(f"{collection.noun}s", lines, read)


def restore(collection: Collection, database: Database, item: Row) -> bool:
    """Adds the item whole. One that is there already is left alone, and the answer is then False."""
    newcomer = database.insert_new(collection.table).values(
        {c.name: item[c.name] for c in carried(collection.table)}
    )
    with database.writing() as connection:
        if not connection.execute(newcomer.execution_options(preserve_rowcount=True)).rowcount:
            return False
        for part in collection.parts:
            if rows := [{**row, "owner": item["id"]} for row in item[part.name]]:
                connection.execute(database.insert_new(part), rows)
    return True


def _rows_of(part: Table, id: str) -> Any:
    columns = (column for column in carried(part) if column.name != "owner")
    return select(*columns).where(part.c.owner == id).order_by(*part.primary_key)


def _model(table: Table, **more: Any) -> type[BaseModel]:
    fields: dict[str, Any] = {
        c.name: (_FIELDS[c.type.python_type], ...) for c in carried(table) if c.name != "owner"
    }
    return create_model(table.name, **fields, **more)
