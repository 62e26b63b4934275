"""The tables that sync uses. A change here needs a migration in `app.database`.

A transaction locks a player's row before it changes anything else of theirs.
"""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from app.database.schema import metadata
from app.database.shares import source_column

players = Table(
    "sync_players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("recovery", Text, nullable=False),
    Column("seen", BigInteger, nullable=False),
    # These three sum up the entries, so that a poll need not read them.
    Column("revision", BigInteger, nullable=False),
    Column("checksum", BigInteger, nullable=False),
    Column("size", BigInteger, nullable=False),
    source_column(),  # The address that last added to it answers for all of it.
    Index("sync_players_by_source", "source"),
    Index("sync_players_by_recovery", "recovery", unique=True),
)

devices = Table(
    "sync_devices",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("synced", BigInteger, nullable=False),
    Index("sync_devices_by_player", "player"),
)

pairings = Table(
    "sync_pairings",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("device", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("sync_pairings_by_player", "player"),
)

entries = Table(
    "sync_entries",
    metadata,
    Column("player", Text, primary_key=True),
    # The name's digest, because a name can be longer than PostgreSQL will index.
    Column("slot", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Index("sync_entries_by_revision", "player", "revision"),
)
