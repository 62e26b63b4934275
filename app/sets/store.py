"""Makes, finds, changes and deletes sets. Each function is a job for an `Access`."""

import hmac

from sqlalchemy import Connection, RowMapping, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.keys import digest, new_id, new_secret
from app.database.shares import Sender
from app.sets.contents import SET_ID, Member, PuzzleSet, members_from_text, members_to_text
from app.sets.errors import NotTheMaker, UnknownSet
from app.sets.tables import COLLECTION, sets


def create(
    database: Database, title: str, members: list[Member], limit: int, sender: Sender
) -> tuple[PuzzleSet, str]:
    """Returns the set and its maker's secret, which cannot be had again."""
    made, secret = PuzzleSet(new_id(), title, members), new_secret()
    with database.writing() as connection:
        source = COLLECTION.source_for(connection, limit, sender)
        connection.execute(
            insert(sets).values(id=made.id, secret=digest(secret), source=source, **_columns(made))
        )
    return made, secret


def find(database: Database, id: str) -> tuple[PuzzleSet, int]:
    """Returns the set and the moment of its last use."""
    with database.reading() as connection:
        row = _row(connection, id)
    return _set_in(row), row["seen"]


def unlock(database: Database, id: str, secret: str) -> PuzzleSet:
    with database.reading() as connection:
        row = _row(connection, id)
    if not hmac.compare_digest(digest(secret).encode(), row["secret"].encode()):
        raise NotTheMaker("This is not the set’s secret link. Check that you have the whole of it.")
    return _set_in(row)


def replace(database: Database, changed: PuzzleSet) -> None:
    with database.writing() as connection:
        hold(connection, changed.id)
        connection.execute(update(sets).where(sets.c.id == changed.id).values(_columns(changed)))


def touch(database: Database, id: str) -> None:
    with database.writing() as connection:
        connection.execute(update(sets).where(sets.c.id == id).values(seen=clock.now()))


def hold(connection: Connection, id: str) -> PuzzleSet:
    """Keeps others from changing or deleting the set until this transaction ends."""
    return _set_in(_row(connection, id, lock=True))


def _row(connection: Connection, id: str, lock: bool = False) -> RowMapping:
    if SET_ID.fullmatch(id):
        query = select(sets).where(sets.c.id == id)
        if row := connection.execute(query.with_for_update() if lock else query).mappings().first():
            return row
    raise UnknownSet("There is no such set. It may have been deleted, or have gone unused for too long.")


def _set_in(row: RowMapping) -> PuzzleSet:
    return PuzzleSet(row["id"], row["title"], members_from_text(row["puzzles"]))


def _columns(of: PuzzleSet) -> dict[str, object]:
    return {"title": of.title, "puzzles": members_to_text(of.members), "seen": clock.now()}
