"""A collection's export file: a heading, then one item to a line, as its rows."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TextIO

from pydantic import BaseModel, Field, ValidationError, create_model
from sqlalchemy import Table, select

from app.database.collection import Collection, Row
from app.database.connection import Database

_FIELDS: dict[type, Any] = {
    str: Annotated[str, Field(pattern=r"^[^\x00]*$")],
    int: Annotated[int, Field(ge=0, lt=10**14)],
}


class BadArchive(Exception):
    pass


def write_archive(collection: Collection, database: Database, output: TextIO) -> int:
    """Returns the number of items."""
    table, count = collection.table, 0
    print(json.dumps(_heading(collection)), file=output)
    with database.reading() as connection:
        ids = connection.scalars(select(table.c.id).order_by(table.c.id)).all()
    for id in ids:
        # The lock keeps the row and its parts in step.
        with database.writing() as connection:
            row = (
                connection.execute(select(table).where(table.c.id == id).with_for_update()).mappings().first()
            )
            parts = {
                part.name: [dict(found) for found in connection.execute(_rows_of(part, id)).mappings()]
                for part in collection.parts
            }
        if row:
            print(json.dumps({**row, **parts}, ensure_ascii=False), file=output)
            count += 1
    return count


def read_archive(collection: Collection, lines: Iterable[bytes]) -> Iterator[Row]:
    """The heading is checked at once, and each item only when its turn comes."""
    rest = iter(lines)
    try:
        heading = json.loads(next(rest, b""))
    except ValueError:
        heading = None
    if heading != _heading(collection):
        raise BadArchive(
            f"This is not a {collection.noun}s export in UTF-8, or it is from a newer Puzzle Atlas."
        )
    parts: dict[str, Any] = {part.name: (list[_model(part)], ...) for part in collection.parts}  # type: ignore[misc]
    model = _model(collection.table, **parts)
    return (_item(collection, model, number, line) for number, line in enumerate(rest, 2) if line.strip())


def restore(collection: Collection, database: Database, item: Row) -> bool:
    """Adds the item whole. One that is there already is left alone, and the answer is then False."""
    newcomer = database.insert_new(collection.table).values(
        {c.name: item[c.name] for c in collection.table.c}
    )
    with database.writing() as connection:
        if not connection.execute(newcomer.execution_options(preserve_rowcount=True)).rowcount:
            return False
        for part in collection.parts:
            if rows := [{**row, "owner": item["id"]} for row in item[part.name]]:
                connection.execute(database.insert_new(part), rows)
    return True


def _heading(collection: Collection) -> Row:
    return {"format": f"puzzle-atlas-{collection.noun}s", "version": 1}


def _rows_of(part: Table, id: str) -> Any:
    columns = (column for column in part.c if column.name != "owner")
    return select(*columns).where(part.c.owner == id).order_by(*part.primary_key)


def _model(table: Table, **more: Any) -> type[BaseModel]:
    fields: dict[str, Any] = {
        c.name: (_FIELDS[c.type.python_type], ...) for c in table.c if c.name != "owner"
    }
    return create_model(table.name, **fields, **more)


def _item(collection: Collection, model: type[BaseModel], number: int, line: bytes) -> Row:
    try:
        item = model.model_validate_json(line, strict=True).model_dump()
        collection.check(item, {part.name: item[part.name] for part in collection.parts})
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"])) or "the line"
        raise BadArchive(f"Line {number} is wrong, in {field}: {problem['msg']}.") from None
    except ValueError as error:
        raise BadArchive(f"Line {number} is wrong. {error}") from None
    return item
