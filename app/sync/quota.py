"""How much one player, one address and all players together may store."""

from dataclasses import dataclass

from sqlalchemy import Connection, update

from app.database.shares import Sender, Stock
from app.sync.caller import Caller
from app.sync.errors import TooLarge
from app.sync.tables import players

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
