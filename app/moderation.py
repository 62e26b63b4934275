"""The names that the host has banned."""

from collections.abc import Callable

from sqlalchemy import Column, Connection, MetaData, Table, Text, delete, select

from app.database.backup import SavedRow, part_of_table
from app.database.collection import SavedText
from app.database.connection import Database
from app.messages import Say
from app.names import BadLine, folded

banned_names = Table(
    "banned_names", MetaData(), Column("folded", Text, primary_key=True), Column("name", Text, nullable=False)
)


class _Banned(SavedRow):
    folded: SavedText
    name: SavedText


BANNED_NAMES = part_of_table(banned_names, _Banned)


def refuse_banned(connection: Connection, name: str) -> None:
    if connection.scalar(select(banned_names).where(banned_names.c.folded == folded(name))):
        raise BadLine(Say("This site does not allow that name. Choose another."))


def ban(database: Database, name: str) -> None:
    with database.writing() as connection:
        connection.execute(database.insert_new(banned_names), {"folded": folded(name), "name": name})


def allow(database: Database, name: str) -> bool:
    """Returns whether it was banned."""
    with database.erasing() as connection:
        return (
            connection.execute(delete(banned_names).where(banned_names.c.folded == folded(name))).rowcount > 0
        )


def banned(database: Database) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(banned_names.c.name).order_by(banned_names.c.folded)))


def is_among(names: list[str]) -> Callable[[str], bool]:
    keys = set(map(folded, names))
    return lambda name: bool(keys) and folded(name) in keys
