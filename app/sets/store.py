"""Makes, finds, changes and deletes sets."""

import hmac
from contextlib import suppress

from sqlalchemy import Connection, RowMapping, select, update

from app.database import clock
from app.database.connection import Database
from app.database.errors import Unavailable
from app.database.gateway import Gateway
from app.database.keys import digest
from app.database.shares import Sender
from app.messages import Say
from app.sets.contents import (
    SET_ID,
    Member,
    NotTheMaker,
    PuzzleSet,
    UnknownSet,
    members_from_text,
    members_to_text,
)
from app.sets.tables import COLLECTION, sets


def create(
    database: Database, secret: str, title: str, members: list[Member], limit: int, sender: Sender
) -> PuzzleSet:
    """The id comes from the secret and the day, so a request that is repeated makes no second set."""
    made = PuzzleSet(digest(f"{secret} {clock.now() // clock.DAY}")[:16], title, members)
    same = (sets.c.id == made.id) & (sets.c.secret == digest(secret))
    with database.writing() as connection:
        if not connection.execute(update(sets).where(same).values(_columns(made))).rowcount:
            source = COLLECTION.stock.admit(connection, sender, limit)
            row = {"id": made.id, "secret": digest(secret), "source": source, **_columns(made)}
            connection.execute(database.insert_new(sets), row)
    return made


async def visit(gateway: Gateway, id: str) -> PuzzleSet:
    """Finds a set and puts off its expiry, which costs two writes a day at most."""
    found, seen = await gateway.read(_find, id)
    if clock.now() - seen > clock.DAY // 2:
        with suppress(Unavailable):  # A database that is full can still be read.
            await gateway.write(_touch, id)
    return found


def unlock(database: Database, id: str, secret: str) -> PuzzleSet:
    with database.reading() as connection:
        row = _row(connection, id)
    _require_secret(row, secret)
    return _set_in(row)


def replace_secret(database: Database, id: str, old: str, new: str) -> PuzzleSet:
    """A request that is repeated finds the new one in place."""
    with database.writing() as connection:
        row = _row(connection, id, lock=True)
        _require_secret(row, old, new)
        connection.execute(update(sets).where(sets.c.id == id).values(secret=digest(new)))
    return _set_in(row)


def replace(database: Database, changed: PuzzleSet) -> None:
    with database.writing() as connection:
        hold(connection, changed.id)
        connection.execute(update(sets).where(sets.c.id == changed.id).values(_columns(changed)))


def hold(connection: Connection, id: str) -> PuzzleSet:
    """Keeps others from changing or deleting the set until this transaction ends."""
    return _set_in(_row(connection, id, lock=True))


def _find(database: Database, id: str) -> tuple[PuzzleSet, int]:
    """Returns the set and the moment of its last use."""
    with database.reading() as connection:
        row = _row(connection, id)
    return _set_in(row), row["seen"]


def _touch(database: Database, id: str) -> None:
    with database.writing() as connection:
        connection.execute(update(sets).where(sets.c.id == id).values(seen=clock.now()))


def _row(connection: Connection, id: str, lock: bool = False) -> RowMapping:
    if SET_ID.fullmatch(id):
        query = select(sets).where(sets.c.id == id)
        if row := connection.execute(query.with_for_update() if lock else query).mappings().first():
            return row
    raise UnknownSet(Say("There is no such set. It may have been deleted, or have gone unused for too long."))


def _require_secret(row: RowMapping, *secrets: str) -> None:
    if not any(hmac.compare_digest(digest(secret).encode(), row["secret"].encode()) for secret in secrets):
        raise NotTheMaker(
            Say("This is not the set’s secret link. It may be cut short, or have been replaced.")
        )


def _set_in(row: RowMapping) -> PuzzleSet:
    return PuzzleSet(row["id"], row["title"], members_from_text(row["puzzles"]))


def _columns(of: PuzzleSet) -> dict[str, object]:
    return {"title": of.title, "puzzles": members_to_text(of.members), "seen": clock.now()}
