"""The export file: a heading, then one player to a line, so that no site is too large to move."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TextIO

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select

from app.database.archive import heading, read_items
from app.database.connection import Database
from app.sync.entry import CHECKSUM_MODULUS, LARGEST_REVISION, Entry, check_stored
from app.sync.errors import SyncError
from app.sync.tables import devices, entries, players

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Moment = Annotated[int, Field(ge=0, lt=10**14)]


class SavedDevice(BaseModel):
    id: Id
    secret: Digest
    name: str = Field(pattern=r"^[^\x00]{1,60}$")
    synced: Moment


class SavedEntry(BaseModel):
    name: str
    revision: int = Field(gt=0, le=LARGEST_REVISION)
    text: str


class SavedPlayer(BaseModel):
    id: Id
    recovery: Digest
    seen: Moment
    devices: list[SavedDevice]
    entries: list[SavedEntry]

    def whole_entries(self) -> list[Entry]:
        return [Entry(entry.name, entry.revision, entry.text) for entry in self.entries]


def write_archive(database: Database, output: TextIO) -> int:
    """Returns the number of players. Pairing codes are left out, since they last only minutes."""
    with database.snapshot() as connection:
        ids = connection.scalars(select(players.c.id).order_by(players.c.id)).all()
        print(heading("sync", len(ids)), file=output)
        for id in ids:
            print(_saved(connection, id).model_dump_json(), file=output)
    return len(ids)


def read_archive(lines: Iterable[str]) -> Iterator[SavedPlayer]:
    return read_items("sync", lines, _read_player)


def restore(database: Database, player: SavedPlayer) -> bool:
    """Adds the player whole. One who is there already is left alone, and the answer is then False."""
    rows = [entry.row(player.id) for entry in player.whole_entries()]
    revisions = [entry.revision for entry in player.entries]
    newcomer = database.insert_new(players).values(
        **player.model_dump(include={"id", "recovery", "seen"}),
        revision=max(revisions, default=0),
        checksum=sum(revisions) % CHECKSUM_MODULUS,
        size=sum(row["size"] for row in rows),
    )
    with database.writing() as connection:
        if not connection.execute(newcomer.execution_options(preserve_rowcount=True)).rowcount:
            return False
        for device in player.devices:
            connection.execute(database.insert_new(devices), {"player": player.id, **device.model_dump()})
        if rows:
            connection.execute(insert(entries), rows)
    return True


def _saved(connection: Connection, id: str) -> SavedPlayer:
    own_devices = select(devices).where(devices.c.player == id).order_by(devices.c.id)
    own_entries = select(entries).where(entries.c.player == id).order_by(entries.c.revision)
    parts = {
        "devices": connection.execute(own_devices).all(),
        "entries": connection.execute(own_entries).all(),
    }
    row = connection.execute(select(players).where(players.c.id == id)).mappings().one()
    return SavedPlayer.model_validate({**row, **parts}, from_attributes=True)


def _read_player(line: str) -> SavedPlayer:
    player = SavedPlayer.model_validate_json(line, strict=True)
    try:
        check_stored(player.whole_entries())
    except SyncError as error:
        raise ValueError(error) from None
    return player
