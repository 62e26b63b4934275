"""All of an address's connections share one allowance, so that opening more of them gains nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

MOST_CONNECTIONS = 240  # eight classes of 30

# What a message uses of its address's time, which is several times what it takes the server.
_SECONDS_PER_MESSAGE = 0.006
_SECONDS_PER_LISTENER = 0.0003
_SECONDS_PER_BYTE = 0.000004
_SECONDS_PER_CELL = 0.000012


class Crowded(Exception):
    """The address has all the connections that it may."""


@dataclass
class Crowd:
    connections: int = 0
    free_at: float = 0

    def wait_for_turn(self, now: float, *, listeners: int, size: int, cells: int) -> float:
        """Books a message's turn, and gives the seconds until it."""
        turn = max(now, self.free_at)
        work = listeners * _SECONDS_PER_LISTENER + size * _SECONDS_PER_BYTE + cells * _SECONDS_PER_CELL
        self.free_at = turn + _SECONDS_PER_MESSAGE + work
        return turn - now


class Crowds:
    def __init__(self) -> None:
        self._crowds: dict[object, Crowd] = {}

    @contextmanager
    def joined(self, caller: object) -> Iterator[Crowd]:
        crowd = self._crowds.setdefault(caller, Crowd())
        if crowd.connections >= MOST_CONNECTIONS:
            raise Crowded
        crowd.connections += 1
        try:
            yield crowd
        finally:
            crowd.connections -= 1
            if not crowd.connections:
                del self._crowds[caller]
