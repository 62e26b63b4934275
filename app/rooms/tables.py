"""The tables that rooms use. A change here needs a migration in `app.database`."""

from sqlalchemy import BigInteger, Column, Table, Text

from app.database.schema import metadata

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("seen", BigInteger, nullable=False),  # It grows at every change, so it is the revision too.
    Column("state", Text, nullable=False),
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
