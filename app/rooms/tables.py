"""The tables that rooms use. A change here needs a migration in `app.database`."""

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, Column, RowMapping, Table, Text

from app.database.collection import Collection, Row
from app.database.schema import metadata
from app.database.shares import source_column
from app.puzzles.formats.links import read_link
from app.rooms.room import Change, Room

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


def _describe(row: RowMapping) -> str:
    game, width, height, _ = row["puzzle"].split("/", 3)
    names = (seat.name or "(no name)" for seat in Room.model_validate_json(row["state"]).seats)
    return f"{game} {width}×{height}  {', '.join(names)}"


def _check(row: Row, parts: dict[str, list[Row]]) -> None:
    cells, room = len(read_link(row["puzzle"]).grid.singles), Room.model_validate_json(row["state"])
    changes = [one for move in parts[moves.name] for one in _CHANGES.validate_json(move["changes"])]
    marks = {*room.marks, *(mark for one in changes for mark in (one.mark, one.old_mark))}
    sized = {len(room.marks), len(room.owners), len(room.stamps)} == {cells}
    if not (sized and marks <= set("#.?") and all(0 <= one.cell < cells for one in changes)):
        raise ValueError("The room’s marks do not fit its puzzle.")


_CHANGES = TypeAdapter(list[Change])
COLLECTION = Collection("room", rooms, [moves], _describe, _check)
