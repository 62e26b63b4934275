"""Makes, finds, changes and conducts sets."""

import hmac
from contextlib import suppress
from typing import Literal

from sqlalchemy import Connection, RowMapping, delete, select, update

from app.database import clock
from app.database.connection import Database
from app.database.errors import Unavailable
from app.database.gateway import Gateway
from app.database.keys import digest, new_secret
from app.database.shares import Sender
from app.messages import Say
from app.sets.contents import (
    CODE_LENGTH,
    SET_ID,
    Conduct,
    Member,
    NotNow,
    NotTheMaker,
    PuzzleSet,
    UnknownSet,
    members_from_text,
    members_to_text,
    new_code,
)
from app.sets.tables import COLLECTION, players, sets, solves

Step = Literal["start", "end", "release", "close", "open", "clear"]


def create(
    database: Database,
    secret: str,
    title: str,
    members: list[Member],
    conduct: Conduct,
    limit: int,
    sender: Sender,
) -> PuzzleSet:
    """The id comes from the secret and the day, so a request that is repeated makes no second set."""
    id = digest(f"{secret} {clock.now() // clock.DAY}")[:16]
    columns = _columns(title, members, _with_key(conduct))
    same = (sets.c.id == id) & (sets.c.secret == digest(secret))
    with database.writing() as connection:
        if not connection.execute(update(sets).where(same).values(columns)).rowcount:
            source = COLLECTION.stock.admit(connection, sender, limit)
            row = {"id": id, "secret": digest(secret), "source": source, "code": _free_code(connection)}
            connection.execute(database.insert_new(sets), row | columns)
        return hold(connection, id)


async def visit(gateway: Gateway, id: str) -> PuzzleSet:
    """Finds a set and puts off its expiry, which costs two writes a day at most."""
    found, seen = await gateway.read(_find, id)
    if clock.now() - seen > clock.DAY // 2 or not (found.code and found.conduct.key):
        with suppress(Unavailable):  # A database that is full can still be read.
            return await gateway.write(_touch, id)
    return found


def id_of_code(database: Database, code: str) -> str | None:
    query = select(sets.c.id).where(sets.c.code == code).order_by(sets.c.seen.desc())
    with database.reading() as connection:
        return connection.scalar(query) if len(code) == CODE_LENGTH else None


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


def change(
    database: Database, id: str, title: str, members: list[Member], contest: bool, minutes: int | None
) -> PuzzleSet:
    with database.writing() as connection:
        conduct = hold(connection, id).conduct
        if conduct.started and not contest:
            raise NotNow(Say("This contest has begun. Clear its table to make it an ordinary set again."))
        # A longer length must not open times that are closed.
        stopped = conduct.ends if conduct.phase == "ended" else None
        conduct = conduct.model_copy(update={"contest": contest, "minutes": minutes, "stopped": stopped})
        connection.execute(update(sets).where(sets.c.id == id).values(_columns(title, members, conduct)))
        return hold(connection, id)


def take_step(database: Database, id: str, step: Step) -> None:
    """A step that is repeated changes nothing more."""
    with database.erasing() as connection:
        conduct = _after(hold(connection, id).conduct, step)
        for table in (players, solves) if step == "clear" else ():
            connection.execute(delete(table).where(table.c.owner == id))
        connection.execute(update(sets).where(sets.c.id == id).values(conduct=conduct.model_dump_json()))


def catch_up(database: Database, id: str, reached: Conduct) -> None:
    """Takes a set that was restored from a backup on to the stage that it had reached."""
    with database.erasing() as connection:
        stored = hold(connection, id).conduct
        if (conduct := stored.as_far_as(reached)) == stored:
            return
        connection.execute(update(sets).where(sets.c.id == id).values(conduct=conduct.model_dump_json()))
        cleared = players.c.owner == id, players.c.joined <= (conduct.cleared or -1)
        theirs = solves.c.player.in_(select(players.c.id).where(*cleared))
        connection.execute(delete(solves).where(solves.c.owner == id, theirs))
        connection.execute(delete(players).where(*cleared))
        if conduct.stopped:
            late = solves.c.owner == id, solves.c.finished > conduct.stopped
            connection.execute(update(solves).where(*late).values(finished=None))


def _after(conduct: Conduct, step: Step) -> Conduct:
    match step, conduct.phase:
        case "close" | "open", _:
            return conduct.model_copy(update={"closed": step == "close"})
        case "clear", _:
            return conduct.afresh(clock.now())
        case "start", "waiting":
            return conduct.model_copy(update={"started": clock.now()})
        case "end", "running":
            return conduct.model_copy(update={"stopped": clock.now()})
        case "release", "ended":
            return conduct.model_copy(update={"released": True})
        case ("start", "running") | ("end", "ended"):
            return conduct
    raise NotNow(Say("The contest is not at that stage."))


def hold(connection: Connection, id: str) -> PuzzleSet:
    """Keeps others from changing or deleting the set until this transaction ends."""
    return _set_in(_row(connection, id, lock=True))


def _find(database: Database, id: str) -> tuple[PuzzleSet, int]:
    """Returns the set and the moment of its last use."""
    with database.reading() as connection:
        row = _row(connection, id)
    return _set_in(row), row["seen"]


def _touch(database: Database, id: str) -> PuzzleSet:
    with database.writing() as connection:
        found = hold(connection, id)
        code, conduct = found.code or _free_code(connection), _with_key(found.conduct).model_dump_json()
        connection.execute(
            update(sets).where(sets.c.id == id).values(seen=clock.now(), code=code, conduct=conduct)
        )
        return hold(connection, id)


def _with_key(conduct: Conduct) -> Conduct:
    return conduct.model_copy(update={"key": conduct.key or new_secret()})


def _free_code(connection: Connection) -> str:
    while connection.scalar(select(sets.c.id).where(sets.c.code == (code := new_code()))):
        pass
    return code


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
    conduct = Conduct.model_validate_json(row["conduct"])
    return PuzzleSet(row["id"], row["title"], members_from_text(row["puzzles"]), row["code"], conduct)


def _columns(title: str, members: list[Member], conduct: Conduct) -> dict[str, object]:
    return {
        "title": title,
        "puzzles": members_to_text(members),
        "conduct": conduct.model_dump_json(),
        "seen": clock.now(),
    }
