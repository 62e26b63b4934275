"""Which devices belong to which player, and the codes that let another one in.

Each `secret` is the one that the asking device holds, and may be empty or unknown.
"""

import re
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, select, union, update

from app.database import clock, keys
from app.database.connection import Database
from app.messages import Problem, Say
from app.sync.players import Quota, UnknownDevice, find_caller, mark_of
from app.sync.tables import COLLECTION, devices, pairings, players

# No two of these are easily mistaken for each other, and each is worth 4.46 bits.
ALPHABET = "34679ACDEFHJKMNPRTVWXY"
_GROUP = 5

CODE_SECONDS = 600
MOST_CODES = 5
MOST_DEVICES = 20


class WrongCode(Problem):
    def __init__(self) -> None:
        super().__init__(Say("That code is wrong, used or expired. Check it, or get a new one."))


class TooManyDevices(Problem):
    pass


@dataclass(frozen=True)
class Device:
    id: str
    name: str
    synced: int
    current: bool


@dataclass(frozen=True)
class Status:
    devices: list[Device]
    size: int
    recovery: str  # The code's mark.
    code_is_live: bool


@dataclass(frozen=True)
class Recovery:
    code: str
    mark: str


def known_among(database: Database, secrets: list[str]) -> str:
    """The first that is a device's, or an empty string."""
    known = select(devices.c.secret).where(devices.c.secret.in_([*map(keys.digest, secrets)]))
    with database.reading() as connection:
        digests = connection.scalars(known).all()
    return next((secret for secret in secrets if keys.digest(secret) in digests), "")


def start(database: Database, secret: str, name: str, quota: Quota) -> tuple[str, Recovery]:
    """Returns the device's secret too. A known device keeps its player."""
    with suppress(UnknownDevice):
        return secret, renew_recovery(database, secret)
    player = keys.new_id()
    row = {"id": player, "recovery": player, "seen": clock.now(), "revision": 0, "checksum": 0, "size": 0}
    with database.writing() as connection:
        connection.execute(insert(players).values(**row, source=quota.admit_player(connection)))
        return _add_device(connection, player, name), _renew_recovery(connection, player)


def renew_recovery(database: Database, secret: str) -> Recovery:
    with database.writing() as connection:
        return _renew_recovery(connection, find_caller(connection, secret, lock=True).player)


def issue_code(database: Database, secret: str) -> tuple[str, list[str]]:
    """Also returns the ids of the present devices, among which a newcomer will stand out."""
    code = _new_code(groups=2)  # 44 bits
    row = {"code": _code_digest(code), "expires": clock.now() + CODE_SECONDS * clock.SECOND}
    with database.writing() as connection:
        caller = find_caller(connection, secret, lock=True)
        issued = select(pairings.c.code).where(pairings.c.player == caller.player)
        oldest = issued.order_by(pairings.c.expires.desc()).offset(MOST_CODES - 1)
        connection.execute(delete(pairings).where(pairings.c.code.in_(oldest)))
        connection.execute(insert(pairings).values(**row, player=caller.player, device=caller.device))
        return code, _members(connection, caller.player)


def join(database: Database, secret: str, code: str, name: str) -> str:
    """Takes a pairing or a recovery code, and returns the device's new secret."""
    with database.writing() as connection:
        _lock_both(connection, secret, _code_digest(code))
        player, recovering = _redeem(connection, _code_digest(code))
        _leave(connection, secret)
        # Whoever needs the recovery code may have no device left from which to make room.
        for idlest in _members(connection, player)[MOST_DEVICES - 1 :] if recovering else ():
            _remove_device(connection, player, idlest)
        return _add_device(connection, player, name)


def split(database: Database, secret: str, name: str) -> str:
    """The secret of a further device of the same player. The one that asks stays as it is."""
    with database.writing() as connection:
        return _add_device(connection, find_caller(connection, secret, lock=True).player, name)


def status(database: Database, secret: str, code: str) -> Status:
    with database.reading() as connection:
        caller = find_caller(connection, secret)
        # Asked first, so that a code is never seen to be spent without the device that spent it.
        issued = select(pairings.c.code).where(pairings.c.player == caller.player)
        is_live = connection.scalar(issued.where(_is_live(_code_digest(code)))) is not None
        members = select(*devices.c["id", "name", "synced"]).where(devices.c.player == caller.player)
        rows = connection.execute(members.order_by(devices.c.name, devices.c.id))
        found = [Device(id, name, synced, id == caller.device) for id, name, synced in rows]
    return Status(found, caller.size, mark_of(caller.recovery), is_live)


def rename(database: Database, secret: str, name: str) -> None:
    with database.writing() as connection:
        find_caller(connection, secret, lock=True)
        connection.execute(update(devices).where(devices.c.secret == keys.digest(secret)).values(name=name))


def remove(database: Database, secret: str, device: str) -> Recovery:
    """It may have made or seen any of the player's codes, so they all go with it."""
    with database.writing() as connection:
        player = find_caller(connection, secret, lock=True).player
        _remove_device(connection, player, device)
        connection.execute(delete(pairings).where(pairings.c.player == player))
        return _renew_recovery(connection, player)


def leave(database: Database, secret: str) -> None:
    """The entries stay, even behind the last device, for the recovery code to bring back."""
    with database.writing() as connection:
        _leave(connection, secret)


def erase(database: Database, secret: str) -> None:
    with database.erasing() as connection:
        COLLECTION.delete(connection, find_caller(connection, secret, lock=True).player)


def remove_old_codes(database: Database) -> None:
    with database.erasing() as connection:
        connection.execute(delete(pairings).where(pairings.c.expires <= clock.now()))


def _lock_both(connection: Connection, secret: str, code: str) -> None:
    """The player whom a device leaves, and the one whom it joins."""
    both = union(
        select(devices.c.player).where(devices.c.secret == keys.digest(secret)),
        select(pairings.c.player).where(pairings.c.code == code),
        select(players.c.id).where(players.c.recovery == code),
    )
    connection.execute(
        select(players.c.id).where(players.c.id.in_(both)).order_by("id").with_for_update()
    ).all()


def _redeem(connection: Connection, code: str) -> tuple[str, bool]:
    """Returns the id of the code's player, and whether it was their recovery code."""
    visit = update(players).values(seen=clock.now())
    recovers = players.c.recovery == code
    if connection.execute(visit.where(recovers)).rowcount:
        return connection.execute(select(players.c.id).where(recovers)).scalar_one(), True
    live = _is_live(code)
    if player := connection.scalar(select(pairings.c.player).where(live)):
        connection.execute(visit.where(players.c.id == player))
        # Of two devices that race for one code, only one deletes it.
        if connection.execute(delete(pairings).where(live)).rowcount:
            return player, False
    raise WrongCode


def _is_live(code: str) -> ColumnElement[bool]:
    return (pairings.c.code == code) & (pairings.c.expires > clock.now())


def _renew_recovery(connection: Connection, player: str) -> Recovery:
    code = _new_code(groups=6)  # 133 bits
    digest = _code_digest(code)
    connection.execute(update(players).where(players.c.id == player).values(recovery=digest))
    return Recovery(code, mark_of(digest))


def _members(connection: Connection, player: str) -> list[str]:
    """The devices' ids, the idlest last."""
    members = select(devices.c.id).where(devices.c.player == player).order_by(devices.c.synced.desc())
    return list(connection.scalars(members))


def _add_device(connection: Connection, player: str, name: str) -> str:
    if len(_members(connection, player)) >= MOST_DEVICES:
        raise TooManyDevices(
            Say("{most} devices are synced already. Remove one of them first.", most=MOST_DEVICES)
        )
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


def _code_digest(typed: str) -> str:
    """The same for a code in any letter case, spacing or hyphenation. An IME types a hyphen as ー."""
    return keys.digest(re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", typed)).upper())


def _new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(_GROUP)) for _ in range(groups))
