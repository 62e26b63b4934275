"""How rooms are stored and exported. A change to a table needs a migration in `app.database`."""

from collections.abc import Callable

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import BigInteger, Column, MetaData, RowMapping, Table, Text, select, update

from app.database.collection import Collection, Row, Saved, SavedNumber, SavedText
from app.database.connection import Database
from app.database.shares import Stock, source_column
from app.messages import Say
from app.puzzles.formats.links import read_link
from app.rooms.room import Change, Room, Seat

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("seen", BigInteger, nullable=False),  # It grows at every change, so it is the revision too.
    Column("state", Text, nullable=False),
    source_column(),
)

# What Undo and Redo need. The board itself is in the room's state.
moves = Table(
    "room_moves",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("stamp", BigInteger, nullable=False),
    Column("changes", Text, nullable=False),
)


_CHANGES = TypeAdapter(list[Change])


class SavedMove(BaseModel):
    name: SavedText
    stamp: SavedNumber
    changes: SavedText


class SavedRoom(Saved):
    id: SavedText
    secret: SavedText
    puzzle: SavedText
    seen: SavedNumber
    state: SavedText
    room_moves: list[SavedMove]

    def rows(self) -> Row:
        cells, room = len(read_link(self.puzzle).grid.singles), Room.model_validate_json(self.state)
        changes = [one for move in self.room_moves for one in _CHANGES.validate_json(move.changes)]
        marks = {*room.marks, *(mark for one in changes for mark in (one.mark, one.old_mark))}
        sized = {len(room.marks), len(room.owners), len(room.stamps)} == {cells}
        if not (sized and marks <= set("#.?") and all(0 <= one.cell < cells for one in changes)):
            raise ValueError("The room’s marks do not fit its puzzle.")
        return self.model_dump()


def _describe(row: RowMapping) -> str:
    game, width, height, _ = row["puzzle"].split("/", 3)
    names = (seat.name or "(no name)" for seat in Room.model_validate_json(row["state"]).seats)
    return f"{game} {width}×{height}  {', '.join(names)}"


def _strike_names(database: Database, is_banned: Callable[[str], bool]) -> int:
    def seats_in(room: Room) -> list[Seat]:
        return [seat for seat in room.seats if is_banned(seat.name)]

    with database.reading() as connection:
        states = connection.execute(select(rooms.c.id, rooms.c.state).execution_options(yield_per=100))
        ids = [id for id, state in states if seats_in(Room.model_validate_json(state))]
    count = 0
    for id in ids:
        with database.erasing() as connection:
            for row in connection.execute(select(rooms).where(rooms.c.id == id).with_for_update()).all():
                for seat in seats_in(room := Room.model_validate_json(row.state)):
                    seat.name, count = "", count + 1
                changes = {"state": room.model_dump_json(), "seen": row.seen + 1}
                connection.execute(update(rooms).where(rooms.c.id == id).values(changes))
                database.announce(connection)
    return count


_STOCK = Stock(
    rooms,
    site_full=Say("This site has as many rooms as it can hold. Try again later."),
    share_taken=Say("Your network has as many rooms on this site as it may. Try again later."),
)
COLLECTION = Collection(
    "room", "rooms", _STOCK, {"room_moves": moves}, SavedRoom, _describe, strike_names=_strike_names
)
