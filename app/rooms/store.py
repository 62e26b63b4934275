"""Rooms in the database. Whatever has arrived for any room is applied in one transaction."""

import hmac
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.keys import digest, new_id, new_secret
from app.database.shares import Sender
from app.messages import Say, Words
from app.moderation import refuse_banned
from app.names import BadLine, clean_name
from app.puzzles.formats.credit import Credit
from app.puzzles.formats.links import puzzle_key, read_link
from app.puzzles.puzzle import Puzzle
from app.rooms.messages import Act, Batch, Door, Hello, Hint, Mark, Onward, Point, Remove, Rename, Travel
from app.rooms.room import PRESENT_MS, REMOVED, Change, Move, Refused, Room
from app.rooms.tables import COLLECTION, moves, rooms

GONE = Say("This room has closed, or its link is wrong.")
STAMPS_KEPT = 4000
_STAMPS_BETWEEN_PRUNINGS = 500
# The rest of a set is written with every move, so it is kept small, and counts towards a move's cost.
FOLLOWING_BYTES = 64 * 1024
_BYTES_PER_CELL = 64

# Built once, because building a statement costs more than running it.
_AMONG = rooms.c.id.in_(bindparam("ids", expanding=True))
# Locking in one order keeps two processes from waiting for each other.
_LOCK = select(rooms).where(_AMONG).order_by(rooms.c.id).with_for_update()
_REVISIONS = select(rooms.c.id, rooms.c.seen).where(_AMONG)
_STATES = select(rooms.c.id, rooms.c.seen, rooms.c.state).where(_AMONG)
_SAVE = update(rooms).where(rooms.c.id == bindparam("room"))
_FIND_MOVE = select(moves.c.stamp, moves.c.changes).where(
    moves.c.owner == bindparam("room"), moves.c.name == bindparam("move")
)

_puzzle_of = lru_cache(maxsize=256)(read_link)


class Visit(NamedTuple):
    room: str
    hello: Hello
    batch: Batch | None  # None as a page leaves


class Outcome(NamedTuple):
    seat: int | None
    problem: Words | None = None


class Snapshot(NamedTuple):
    revision: int
    text: str
    cells: int  # what reading and writing the room costs, in cells of a board
    barred: list[str]


def is_an_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def make_room(
    database: Database,
    puzzle: Puzzle,
    limit: int,
    sender: Sender,
    maker: str | None = None,
    following: Sequence[str] = (),
) -> tuple[str, str]:
    """Its id and its secret. `maker` is the secret of its maker's seat."""
    id, secret = new_id(), new_secret()
    room = Room.empty(len(puzzle.grid.singles))
    sizes = accumulate(len(to_json(text)) for text in following)
    room.following = [text for text, size in zip(following, sizes, strict=True) if size <= FOLLOWING_BYTES]
    room.maker = digest(maker) if maker else None
    row = {
        "id": id,
        "secret": digest(secret),
        "puzzle": puzzle_key(puzzle),
        "seen": clock.now(),
        "state": room.model_dump_json(),
    }
    with database.writing() as connection:
        source = COLLECTION.stock.admit(connection, sender, limit)
        connection.execute(insert(rooms), {**row, "source": source})
    return id, secret


def look_into(database: Database, id: str) -> tuple[Puzzle, Room] | None:
    with database.reading() as connection:
        row = connection.execute(select(rooms).where(rooms.c.id == id)).first()
    return (_puzzle_of(row.puzzle), Room.model_validate_json(row.state)) if row else None


def ready_to_go_on(database: Database, id: str, wish: Onward) -> Room | None:
    """None if it has gone on already."""
    with database.reading() as connection:
        opened = _leaving(connection, connection.execute(select(rooms).where(rooms.c.id == id)).first(), wish)
    return opened.room if opened else None


def go_on(database: Database, id: str, wish: Onward, puzzle: Puzzle, credit: Credit) -> None:
    """Of several wishes to leave one round, only the first does anything."""
    with database.writing() as connection:
        if opened := _leaving(connection, connection.execute(_LOCK, {"ids": [id]}).first(), wish):
            opened.room.go_on(len(puzzle.grid.singles), credit)
            if wish.puzzle is None:
                del opened.room.following[:1]
            connection.execute(_SAVE, opened.row_to_save() | {"puzzle": puzzle_key(puzzle)})
            connection.execute(delete(moves).where(moves.c.owner == id))
            database.announce(connection)


def skip(database: Database, id: str, wish: Onward, text: str) -> None:
    """Drops the next puzzle of the set, if it is still this one."""
    with database.writing() as connection:
        opened = _leaving(connection, connection.execute(_LOCK, {"ids": [id]}).first(), wish)
        if opened and opened.room.following[:1] == [text]:
            del opened.room.following[0]
            connection.execute(_SAVE, opened.row_to_save())
            database.announce(connection)


def news(database: Database, known: Mapping[str, int]) -> dict[str, Snapshot | None]:
    """The rooms that are past these revisions, with None for those that are gone."""
    with database.reading() as connection:
        revisions = {row.id: row.seen for row in connection.execute(_REVISIONS, {"ids": list(known)})}
        changed = [id for id, revision in revisions.items() if revision > known[id]]
        rows = connection.execute(_STATES, {"ids": changed}).all() if changed else []
    found = {id: _snapshot(Room.model_validate_json(state), seen) for id, seen, state in rows}
    return {**dict.fromkeys(known.keys() - revisions.keys()), **found}


def receive(
    database: Database, visits: Sequence[Visit]
) -> tuple[list[Outcome | Refused], dict[str, Snapshot]]:
    outcomes: list[Outcome | Refused] = []
    with database.writing() as connection:
        rows = connection.execute(_LOCK, {"ids": list({visit.room for visit in visits})}).all()
        opened = {row.id: _Opened.of(connection, row) for row in rows}
        for visit in visits:
            try:
                if visit.room not in opened:
                    raise Refused(GONE)
                outcomes.append(opened[visit.room].take(visit))
            except Refused as refusal:
                outcomes.append(refusal)
        if changed := [one for one in opened.values() if one.changed]:
            connection.execute(_SAVE, [one.row_to_save() for one in changed])
            if made := [row for one in changed for row in one.moves_to_save()]:
                connection.execute(database.insert_new(moves), made)
            database.announce(connection)
    return outcomes, {one.id: _snapshot(one.room, one.now) for one in changed}


def _snapshot(room: Room, revision: int) -> Snapshot:
    cells = len(room.marks) + sum(map(len, room.following + room.barred)) // _BYTES_PER_CELL
    return Snapshot(revision, to_json(room.shown(revision)).decode(), cells, room.barred)


def _leaving(connection: Connection, row: Row[Any] | None, wish: Onward) -> "_Opened | None":
    """The room, unless it has left that round. Anyone with a seat may lead a finished room on."""
    if row is None:
        raise Refused(GONE)
    opened = _Opened.of(connection, row)
    room, key = opened.room, opened.key_of(wish)
    if room.seat_of(key) is None:
        raise Refused(REMOVED if key in room.barred else Say("You have no seat in this room. Reload it."))
    if room.round != wish.round:
        return None
    if not room.finished:
        raise Refused(Say("The room has yet to finish this puzzle."))
    return opened


@dataclass
class _Opened:
    """A room while its row is locked."""

    connection: Connection
    id: str
    secret: str
    puzzle: Puzzle
    room: Room
    now: int
    first_stamp: int
    made: dict[str, Move]
    changed: bool = False

    @classmethod
    def of(cls, connection: Connection, row: Row[Any]) -> "_Opened":
        room, now = Room.model_validate_json(row.state), max(clock.now(), row.seen + 1)
        return cls(connection, row.id, row.secret, _puzzle_of(row.puzzle), room, now, room.stamp, {})

    def key_of(self, hello: Hello) -> str:
        if not hmac.compare_digest(digest(hello.secret), self.secret):
            raise Refused(Say("This room’s link is cut short or wrong. Ask for the whole of it."))
        return digest(hello.seat)

    def take(self, visit: Visit) -> Outcome:
        room, key, batch = self.room, self.key_of(visit.hello), visit.batch
        number = room.seat_of(key)
        if batch is None:
            if number is not None:
                room.seats[number].until, self.changed = 0, True
            return Outcome(number)
        if number is None:
            number = room.admit(key, self.now)
        seat, self.changed = room.seats[number], True
        seat.until = self.now + PRESENT_MS
        is_current = batch.round == room.round
        seat.cursor = batch.cursor if is_current and batch.cursor in range(len(room.marks)) else None
        acts = batch.acts and batch.acts[room.repeats(number, batch.sender, batch.first, len(batch.acts)) :]
        # What was meant for another puzzle is answered, and dropped.
        acts = [act for act in acts if is_current or isinstance(act, Rename | Remove | Door)]
        problems = [problem for act in acts if (problem := self._apply(number, act))]
        return Outcome(number, problems[0] if problems else None)

    def row_to_save(self) -> dict[str, Any]:
        return {"room": self.id, "seen": self.now, "state": self.room.model_dump_json()}

    def moves_to_save(self) -> list[dict[str, Any]]:
        stamp = self.room.stamp
        if stamp // _STAMPS_BETWEEN_PRUNINGS > self.first_stamp // _STAMPS_BETWEEN_PRUNINGS:
            self.connection.execute(
                delete(moves).where(moves.c.owner == self.id, moves.c.stamp < stamp - STAMPS_KEPT)
            )
        return [
            {"owner": self.id, "name": name, "stamp": move.stamp, "changes": to_json(move.changes).decode()}
            for name, move in self.made.items()
        ]

    def _apply(self, number: int, act: Act) -> Words | None:
        """Returns what to tell its sender, if it cannot be done."""
        room, seat = self.room, self.room.seats[number]
        match act:
            case Rename():
                try:
                    refuse_banned(self.connection, name := clean_name(act.name))
                    seat.name = name
                except BadLine as error:
                    return error.words
            case Remove() | Door() if seat.key != room.maker:
                return Say("Only the room’s maker can do that.")
            case Remove():
                room.remove(act.seat, act.arrival)
            case Door():
                room.closed = act.closed
            case Point() if act.cell < len(room.marks):
                seat.pointed, seat.points = act.cell, seat.points + 1
            case Hint():
                seat.hints += 1
            # A move that was on its way as the board was finished must not spoil it.
            case Mark() | Travel() if not room.finished:
                problem = self._move(number, act)
                room.judge(self.puzzle, self.now)
                return problem
        return None

    def _move(self, number: int, act: Mark | Travel) -> Words | None:
        room, cells = self.room, self.puzzle.grid.singles
        name = f"{room.seats[number].key[:16]}-{act.name}"  # Nobody can name another's move.
        if isinstance(act, Mark):
            free = {
                cell: (seen, mark)
                for cell, seen, mark in act.changes
                if cell < len(cells) and not cells[cell] & self.puzzle.given_cells
            }
            self.made[name] = room.mark(number, act.saw, free, self.now)
        elif not (move := self.made.get(name) or self._stored(name)):
            return Say("That move is too long ago to take back.")
        elif act.do == "undo":
            room.undo(number, act.saw, move)
        else:
            room.redo(number, act.saw, move)
        return None

    def _stored(self, name: str) -> Move | None:
        row = self.connection.execute(_FIND_MOVE, {"room": self.id, "move": name}).first()
        return Move(row.stamp, [Change(*change) for change in json.loads(row.changes)]) if row else None
