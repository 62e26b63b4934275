"""How much one player, one address and all players together may store."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from app.database.keys import digest
from app.database.shares import Sender, Stock
from app.sync.errors import TooLarge, UnknownDevice
from app.sync.tables import devices, players


class Caller(NamedTuple):
    device: str
    synced: int
    player: str
    revision: int
    checksum: int
    size: int
    recovery: str


# Built once, because every open page asks every few seconds.
_CALLER = (
    select(devices.c.id, devices.c.synced, *players.c["id", "revision", "checksum", "size", "recovery"])
    .join_from(devices, players, devices.c.player == players.c.id)
    .where(devices.c.secret == bindparam("secret"))
)
_LOCKED_CALLER = _CALLER.with_for_update(of=players)


def find_caller(connection: Connection, secret: str, *, lock: bool = False) -> Caller:
    """With `lock`, the player's other writers wait until this transaction ends."""
    row = connection.execute(_LOCKED_CALLER if lock else _CALLER, {"secret": digest(secret)}).one_or_none()
    if row is None:
        raise UnknownDevice
    return Caller(*row)


MEGABYTE = 1_000_000
PLAYER_LIMIT = 20 * MEGABYTE  # A browser holds 5.2 million characters, of up to three bytes each.
# Room is taken in blocks, because adding up every player is too slow for every move.
_BLOCK = 8000
_FIRST_BLOCKS = 2  # One is for devices and codes, so that empty players fill the site too.

_STOCK = Stock(
    players,
    site_full="This site has no room to sync more just now. Your progress is safe on this device.",
    share_taken="Your network has used its share of this site’s room for sync. "
    "Your progress is safe on this device.",
    weight=(players.c.size // _BLOCK + _FIRST_BLOCKS) * _BLOCK,
    least_share=MEGABYTE,
)


@dataclass(frozen=True)
class Quota:
    site_megabytes: int
    sender: Sender

    def admit_player(self, connection: Connection) -> int:
        """Returns the new player's source."""
        return self._admit(connection, "", 0)

    def admit_growth(self, connection: Connection, caller: Caller, size: int) -> None:
        if size > max(caller.size, PLAYER_LIMIT):
            raise TooLarge(f"Your progress is too large to sync: the limit is {PLAYER_LIMIT // MEGABYTE} MB.")
        if size // _BLOCK > caller.size // _BLOCK:
            source = self._admit(connection, caller.player, size)
            connection.execute(update(players).where(players.c.id == caller.player).values(source=source))

    def _admit(self, connection: Connection, player: str, size: int) -> int:
        limit, weight = self.site_megabytes * MEGABYTE, (size // _BLOCK + _FIRST_BLOCKS) * _BLOCK
        return _STOCK.admit(connection, self.sender, limit, players.c.id != player, adding=weight)


def mark_of(recovery_digest: str) -> str:
    """Tells one recovery code from the next, and gives nothing of it away."""
    return recovery_digest[:8]
