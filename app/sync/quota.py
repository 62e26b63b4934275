"""How much one player, and all players together, may store."""

import math
import time

from sqlalchemy import Connection, func, select

from app.sync.errors import SiteFull, TooLarge
from app.sync.tables import players

MEGABYTE = 1_000_000
PLAYER_LIMIT = 20 * MEGABYTE  # A browser holds 5.2 million characters, of up to three bytes each.
PLAYER_BYTES = 16_000  # Set aside for devices and codes, so that empty players fill the site too.
_TRUSTED_SECONDS = 5


class Quota:
    """Adding up every player is too slow for every move, so other processes' writes are counted late."""

    def __init__(self, site_megabytes: int) -> None:
        self._limit = site_megabytes * MEGABYTE
        self._used = 0
        self._measured = -math.inf

    def admit_player(self, connection: Connection) -> None:
        self._take(connection, PLAYER_BYTES)

    def admit_growth(self, connection: Connection, size: int, growth: int) -> None:
        if growth <= 0:
            return
        if size + growth > PLAYER_LIMIT:
            raise TooLarge(f"Your progress is too large to sync: the limit is {PLAYER_LIMIT // MEGABYTE} MB.")
        self._take(connection, growth)

    def _take(self, connection: Connection, size: int) -> None:
        if self._used + size > self._limit or time.monotonic() > self._measured + _TRUSTED_SECONDS:
            self._used = int(connection.scalar(select(func.sum(players.c.size + PLAYER_BYTES))) or 0)
            self._measured = time.monotonic()
        if self._used + size > self._limit:
            raise SiteFull
        self._used += size
