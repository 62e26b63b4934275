"""Which devices belong to which player, and the codes that let another one in."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from app.database import clock, keys
from app.database.connection import Database
from app.sync import codes
from app.sync.caller import find_caller
from app.sync.errors import TooManyDevices, UnknownDevice, WrongCode
from app.sync.players import delete_player
from app.sync.quota import Quota
from app.sync.tables import devices, pairings, players

CODE_SECONDS = 600
MOST_CODES = 5
MOST_DEVICES = 20


@dataclass(frozen=True)
class Device:
    id: str
    name: str
    synced: int
    current: bool


class Pairing:
    """Each `secret` is the one that the asking device holds, and may be empty or unknown."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, secret: str, name: str, quota: Quota) -> tuple[str, str]:
        """Returns the device's secret and a recovery code. A known device keeps its player."""
        with suppress(UnknownDevice):
            return secret, self.renew_recovery(secret)
        player, recovery = keys.new_id(), codes.new_recovery_code()
        row = {"id": player, "recovery": codes.code_digest(recovery), "seen": clock.now()}
        with self._database.writing() as connection:
            source = quota.admit_player(connection)
            connection.execute(insert(players).values(**row, revision=0, checksum=0, size=0, source=source))
            return _add_device(connection, player, name), recovery

    def renew_recovery(self, secret: str) -> str:
        recovery = codes.new_recovery_code()
        with self._database.writing() as connection:
            mine = players.c.id == find_caller(connection, secret, lock=True).player
            connection.execute(update(players).where(mine).values(recovery=codes.code_digest(recovery)))
        return recovery

    def issue_code(self, secret: str) -> str:
        code = codes.new_pairing_code()
        row = {"code": codes.code_digest(code), "expires": clock.now() + CODE_SECONDS * clock.SECOND}
        with self._database.writing() as connection:
            caller = find_caller(connection, secret, lock=True)
            issued = select(pairings.c.code).where(pairings.c.player == caller.player)
            oldest = issued.order_by(pairings.c.expires.desc()).offset(MOST_CODES - 1)
            connection.execute(delete(pairings).where(pairings.c.code.in_(oldest)))
            connection.execute(insert(pairings).values(**row, player=caller.player, device=caller.device))
        return code

    def join(self, secret: str, code: str, name: str) -> str:
        """Takes a pairing or a recovery code, and returns the device's new secret."""
        with self._database.writing() as connection:
            player, recovering = _redeem(connection, codes.code_digest(code))
            _leave(connection, secret)
            members = select(devices.c.id).where(devices.c.player == player).order_by(devices.c.synced.desc())
            for idlest in connection.scalars(members.offset(MOST_DEVICES - 1)).all():
                # Whoever needs the recovery code may have no device left from which to make room.
                if not recovering:
                    raise TooManyDevices(
                        f"{MOST_DEVICES} devices are synced already. Remove one of them first."
                    )
                _remove_device(connection, player, idlest)
            return _add_device(connection, player, name)

    def status(self, secret: str) -> tuple[list[Device], int]:
        """The player's devices, and the bytes that their entries take."""
        with self._database.reading() as connection:
            caller = find_caller(connection, secret)
            members = select(*devices.c["id", "name", "synced"]).where(devices.c.player == caller.player)
            rows = connection.execute(members.order_by(devices.c.name, devices.c.id))
            return [Device(id, name, synced, id == caller.device) for id, name, synced in rows], caller.size

    def remove(self, secret: str, device: str) -> None:
        with self._database.writing() as connection:
            _remove_device(connection, find_caller(connection, secret, lock=True).player, device)

    def leave(self, secret: str) -> None:
        """The entries stay, even behind the last device, for the recovery code to bring back."""
        with self._database.writing() as connection:
            _leave(connection, secret)

    def erase(self, secret: str) -> None:
        with self._database.erasing() as connection:
            delete_player(connection, players.c.id == find_caller(connection, secret, lock=True).player)


def _redeem(connection: Connection, code: str) -> tuple[str, bool]:
    """Locks the code's player. Returns their id, and whether it was their recovery code."""
    visit = update(players).values(seen=clock.now())
    recovers = players.c.recovery == code
    if connection.execute(visit.where(recovers)).rowcount:
        return connection.execute(select(players.c.id).where(recovers)).scalar_one(), True
    live = (pairings.c.code == code) & (pairings.c.expires > clock.now())
    if player := connection.scalar(select(pairings.c.player).where(live)):
        connection.execute(visit.where(players.c.id == player))
        # Of two devices that race for one code, only one deletes it.
        if connection.execute(delete(pairings).where(live)).rowcount:
            return player, False
    raise WrongCode


def _add_device(connection: Connection, player: str, name: str) -> str:
    secret = keys.new_secret()
    row = {"secret": keys.digest(secret), "id": keys.new_id(), "player": player, "name": name}
    connection.execute(insert(devices).values(**row, synced=clock.now()))
    return secret


def _leave(connection: Connection, secret: str) -> None:
    with suppress(UnknownDevice):
        caller = find_caller(connection, secret, lock=True)
        _remove_device(connection, caller.player, caller.device)


def _remove_device(connection: Connection, player: str, device: str) -> None:
    """Its pairing codes go too, or it could let itself back in."""
    connection.execute(delete(devices).where(devices.c.player == player, devices.c.id == device))
    connection.execute(delete(pairings).where(pairings.c.player == player, pairings.c.device == device))
