"""The player behind a request: finding them by a device's secret, and how much they may store."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from app.database import clock
from app.database.keys import digest
from app.database.shares import Sender
from app.messages import Problem, Say
from app.sync.entry import TooLarge
from app.sync.tables import BLOCK, COLLECTION, FIRST_BLOCKS, MEGABYTE, devices, players

PLAYER_LIMIT = 20 * MEGABYTE  # A browser holds 5.2 million characters, of up to three bytes each.
_VISITS_APART = 30 * clock.SECOND


class UnknownDevice(Problem):
    def __init__(self) -> None:
        super().__init__(Say("This device is no longer synced. Turn sync on again, or join with a code."))


class Caller(NamedTuple):
    device: str
    synced: int
    player: str
    revision: int
    checksum: int
    size: int
    recovery: str

    def is_due_a_visit(self, now: int) -> bool:
        """Whether to note this one. Noting them all would make a write of every poll."""
        return abs(now - self.synced) >= _VISITS_APART


# Built once, because every open page asks every few seconds.
_CALLERS = select(
    devices.c.id, devices.c.synced, *players.c["id", "revision", "checksum", "size", "recovery"]
).join_from(devices, players, devices.c.player == players.c.id)
_CALLER = _CALLERS.where(devices.c.secret == bindparam("secret"))
_LOCKED_CALLER = _CALLER.with_for_update(of=players)
_LOCKED_CALLERS = (
    _CALLERS.add_columns(devices.c.secret)
    .where(devices.c.secret.in_(bindparam("secrets", expanding=True)))
    .order_by(players.c.id)
    .with_for_update(of=players)
)


def find_caller(connection: Connection, secret: str, *, lock: bool = False) -> Caller:
    """With `lock`, the player's other writers wait until this transaction ends."""
    row = connection.execute(_LOCKED_CALLER if lock else _CALLER, {"secret": digest(secret)}).one_or_none()
    if row is None:
        raise UnknownDevice
    return Caller(*row)


def lock_callers(connection: Connection, secrets: Sequence[str]) -> dict[str, Caller]:
    """By their secrets, without those that are unknown."""
    by_digest = {digest(secret): secret for secret in secrets}
    rows = connection.execute(_LOCKED_CALLERS, {"secrets": list(by_digest)}).all()
    return {by_digest[row[-1]]: Caller(*row[:-1]) for row in rows}


def takes_a_block(caller: Caller, size: int) -> bool:
    return size // BLOCK > caller.size // BLOCK


@dataclass(frozen=True)
class Quota:
    site_megabytes: int
    sender: Sender

    def admit_player(self, connection: Connection) -> int:
        """Returns the new player's source."""
        return self._admit(connection, "", 0)

    def admit_growth(self, connection: Connection, caller: Caller, size: int) -> None:
        if size > max(caller.size, PLAYER_LIMIT):
            raise TooLarge(
                Say(
                    "Your progress is too large to sync: the limit is {size} MB.",
                    size=PLAYER_LIMIT // MEGABYTE,
                )
            )
        if takes_a_block(caller, size):
            source = self._admit(connection, caller.player, size)
            connection.execute(update(players).where(players.c.id == caller.player).values(source=source))

    def _admit(self, connection: Connection, player: str, size: int) -> int:
        limit, weight = self.site_megabytes * MEGABYTE, (size // BLOCK + FIRST_BLOCKS) * BLOCK
        return COLLECTION.stock.admit(connection, self.sender, limit, players.c.id != player, adding=weight)


def mark_of(recovery_digest: str) -> str:
    """Tells one recovery code from the next, and gives nothing of it away."""
    return recovery_digest[:8]
