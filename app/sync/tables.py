"""How players are stored and exported. A change to a table needs a migration in `app.database`.

A transaction locks a player's row before it changes anything else of theirs. It locks several in the order of
their ids, which keeps two processes from waiting for each other.
"""

from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text, func, select

from app.console.terminal import counted
from app.database.collection import Collection, Row, Saved, SavedNumber
from app.database.shares import Stock, source_column
from app.messages import Problem, Say
from app.sync.entry import CHECKSUM_MODULUS, LARGEST_REVISION, Entry, check_stored

metadata = MetaData()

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


Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class SavedDevice(BaseModel):
    id: Id
    secret: Digest
    name: str = Field(pattern=r"^[^\x00]{1,60}$")
    synced: SavedNumber


class SavedEntry(BaseModel):
    name: str
    revision: int = Field(gt=0, le=LARGEST_REVISION)
    text: str


class SavedPlayer(Saved):
    """Pairing codes are left out, since they last only minutes."""

    id: Id
    recovery: Digest
    seen: SavedNumber
    devices: list[SavedDevice]
    entries: list[SavedEntry]

    def rows(self) -> Row:
        whole = [Entry(entry.name, entry.revision, entry.text) for entry in self.entries]
        try:
            check_stored(whole)
        except Problem as error:
            raise ValueError(error) from None
        rows, revisions = [entry.row(self.id) for entry in whole], [entry.revision for entry in whole]
        return self.model_dump() | {
            "entries": rows,
            "revision": max(revisions, default=0),
            "checksum": sum(revisions) % CHECKSUM_MODULUS,
            "size": sum(row["size"] for row in rows),
        }

    def line(self) -> str:
        return self.model_dump_json()


MEGABYTE = 1_000_000
# Room is taken in blocks, because adding up every player is too slow for every move.
BLOCK = 8000
FIRST_BLOCKS = 2  # One is for devices and codes, so that empty players fill the site too.

_STOCK = Stock(
    players,
    site_full=Say("This site has no room to sync more just now. Your progress is safe on this device."),
    share_taken=Say(
        "Your network has used its share of this site’s room for sync. Your progress is safe on this device."
    ),
    weight=(players.c.size // BLOCK + FIRST_BLOCKS) * BLOCK,
    least_share=MEGABYTE,
)
_DEVICE_COUNT = select(func.count()).where(devices.c.player == players.c.id).scalar_subquery()
COLLECTION = Collection(
    "player",
    "sync",
    _STOCK,
    {"entries": entries, "pairings": pairings, "devices": devices},
    SavedPlayer,
    lambda row: counted(row["devices"], "device"),
    owner="player",
    listing=select(players, _DEVICE_COUNT.label("devices")).order_by(-players.c.size, players.c.id),
)
