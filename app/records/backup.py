"""The records' parts of a backup."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import delete, insert, select

from app.database.backup import SavedRow, add_rows, part_of_table
from app.database.collection import Row, SavedNumber, SavedText
from app.database.connection import Database
from app.records.entry import LONGEST_MS
from app.records.tables import records, removals
from app.records.tickets import signing_keys


class _Removal(SavedRow):
    id: SavedText


class _Record(_Removal):
    puzzle: SavedText
    chart: SavedText
    name: SavedText
    ms: Annotated[int, Field(ge=0, le=LONGEST_MS)]
    finished: SavedNumber


class _Key(SavedRow):
    id: Annotated[int, Field(ge=1, le=1)]
    secret: Annotated[SavedText, Field(min_length=1)]


def _add_records(database: Database, rows: list[Row]) -> int:
    with database.reading() as connection:
        gone = set(
            connection.scalars(select(removals.c.id).where(removals.c.id.in_([row["id"] for row in rows])))
        )
    wanted = [row for row in rows if row["id"] not in gone]
    return add_rows(records, database, wanted) if wanted else 0


def _take_key(database: Database, rows: list[Row]) -> int:
    """A new site has made a key of its own by now, but the players hold receipts from this one."""
    with database.erasing() as connection:
        if connection.scalar(select(signing_keys.c.secret)) == rows[0]["secret"]:
            return 0
        connection.execute(delete(signing_keys))
        connection.execute(insert(signing_keys), rows[0])
    return 1


# Removals come after the records, since an import may have brought one back on purpose.
PARTS = [
    part_of_table(records, _Record, _add_records),
    part_of_table(removals, _Removal),
    part_of_table(signing_keys, _Key, _take_key),
]
