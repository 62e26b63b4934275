"""The people who have joined a set, and the start and finish of each of their solves."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.keys import digest, new_id
from app.database.shares import Sender, Stock
from app.messages import Problem, Say
from app.moderation import refuse_banned
from app.names import LONGEST_NAME, BadLine, folded
from app.sets.contents import NotNow, PuzzleSet
from app.sets.store import hold
from app.sets.tables import players, solves

MOST_IN_A_SET = 2500
MOST_ON_THE_SITE = 100_000
A_SCHOOL = 250  # Players behind one address, whom no set may refuse.

_UNKNOWN = Say("You are no longer on this set’s table, which may have been cleared.")
_IN_A_SET = Stock(
    players,
    site_full=Say("This set has as many players as it can hold. Its maker can clear the table."),
    share_taken=Say("Your network has as many players in this set as it may. Its maker can clear the table."),
    least_share=A_SCHOOL,
)
_ON_THE_SITE = Stock(
    players,
    site_full=Say("This site’s sets have as many players as they can hold. Try again later."),
    share_taken=Say("Your network has as many players in this site’s sets as it may. Try again later."),
)


class UnknownPlayer(Problem):
    pass


class NameTaken(Problem):
    pass


@dataclass(frozen=True)
class Solve:
    started: int
    opened: int
    finished: int | None
    helped: bool

    @property
    def ms(self) -> int | None:
        return None if self.finished is None else self.finished - self.started


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    joined: int
    removed: bool
    solves: dict[str, Solve]  # by tag


@dataclass(frozen=True)
class Visitor:
    """Whoever speaks as a player, with what the server once vouched for, which a restore may have lost."""

    secret: str
    vouched: Player | None
    sender: Sender


def join(database: Database, id: str, secret: str, name: str, sender: Sender) -> Player:
    """The browser brings the secret, so a request that is repeated makes no second player."""
    with database.writing() as connection:
        conduct = hold(connection, id).conduct
        if known := _known_by(connection, id, secret):
            return known
        if conduct.phase == "ended":
            raise NotNow(Say("This contest is over, so nobody can join it now."))
        if conduct.closed:
            raise NotNow(Say("The set’s maker has closed the door, so nobody can join just now."))
        _refuse_unfit(connection, id, name)
        return _add(connection, id, secret, Player(new_id(), name, clock.now(), False, {}), sender)


def find(database: Database, id: str, visitor: Visitor) -> Player | None:
    """None if there is something of them to put back first."""
    with database.reading() as connection:
        known = _known_by(connection, id, visitor.secret)
    if visitor.vouched and (not known or _lost_solves(known, visitor.vouched)):
        return None
    if not known:
        raise UnknownPlayer(_UNKNOWN)
    return known


def put_back(database: Database, id: str, visitor: Visitor) -> Player:
    with database.writing() as connection:
        return _made_whole(connection, hold(connection, id), visitor)


def everyone(database: Database, id: str) -> list[Player]:
    """In the order that they joined."""
    with database.snapshot() as connection:
        return _players(connection, id)


def start(database: Database, id: str, visitor: Visitor, tag: str) -> Player:
    """Starts the clock, unless it has been started or times are closed."""
    with database.writing() as connection:
        found = hold(connection, id)
        player, phase, now = _made_whole(connection, found, visitor), found.conduct.phase, clock.now()
        if player.removed:
            raise NotNow(Say("The set’s maker has taken you off the table."))
        if phase == "waiting":
            raise NotNow(Say("The contest has not started yet."))
        if tag in player.solves:
            return _with_solve(connection, id, player, tag, replace(player.solves[tag], opened=now))
        if phase == "ended":
            return player
        return _with_solve(connection, id, player, tag, Solve(now, now, None, False))


def report(
    database: Database, id: str, visitor: Visitor, tag: str, helped: bool, finished: int | None
) -> Player:
    """Nothing changes a finished solve. A removed player may yet be restored, so theirs go on."""
    with database.writing() as connection:
        found = hold(connection, id)
        player, ends = _made_whole(connection, found, visitor), found.conduct.ends
        solve = player.solves.get(tag)
        is_late = ends and (finished or clock.now()) > ends
        if not solve or solve.finished is not None or is_late:
            return player
        solve = replace(
            solve, helped=helped or solve.helped, finished=finished and max(finished, solve.started)
        )
        return _with_solve(connection, id, player, tag, solve)


def amend(database: Database, id: str, player: str, name: str | None, removed: bool | None) -> None:
    with database.erasing() as connection:
        hold(connection, id)
        changes: dict[str, Any] = {} if removed is None else {"removed": removed}
        if name is not None:
            _refuse_unfit(connection, id, name, players.c.id != player)
            changes["name"] = name
        if changes:
            connection.execute(
                update(players).where(players.c.owner == id, players.c.id == player).values(changes)
            )


def _made_whole(connection: Connection, of: PuzzleSet, visitor: Visitor) -> Player:
    """One who is vouched for was in before, so neither a closed door nor a contest's end keeps them out."""
    player, vouched = _known_by(connection, of.id, visitor.secret), visitor.vouched
    if not player:
        if not vouched or vouched.joined <= (of.conduct.cleared or 0):
            raise UnknownPlayer(_UNKNOWN)
        newcomer = replace(vouched, name=_free_name(connection, of.id, vouched), solves={})
        player = _add(connection, of.id, visitor.secret, newcomer, visitor.sender)
    for tag, solve in _lost_solves(player, vouched).items() if vouched else ():
        player = _with_solve(connection, of.id, player, tag, solve)
    return player


def _with_solve(connection: Connection, id: str, player: Player, tag: str, solve: Solve) -> Player:
    if tag in player.solves:
        own = solves.c.owner == id, solves.c.player == player.id, solves.c.puzzle == tag
        connection.execute(update(solves).where(*own).values(vars(solve)))
    else:
        connection.execute(insert(solves).values(owner=id, player=player.id, puzzle=tag, **vars(solve)))
    return replace(player, solves=player.solves | {tag: solve})


def _add(connection: Connection, id: str, secret: str, player: Player, sender: Sender) -> Player:
    _IN_A_SET.admit(connection, sender, MOST_IN_A_SET, players.c.owner == id)
    source = _ON_THE_SITE.admit(connection, sender, MOST_ON_THE_SITE)
    row = {"id": player.id, "name": player.name, "joined": player.joined, "removed": player.removed}
    connection.execute(insert(players).values(**row, owner=id, secret=digest(secret), source=source))
    return player


def _lost_solves(known: Player, vouched: Player) -> dict[str, Solve]:
    def is_behind(kept: Solve | None, solve: Solve) -> bool:
        return not kept or (not kept.finished and bool(solve.finished or solve.helped > kept.helped))

    return {tag: solve for tag, solve in vouched.solves.items() if is_behind(known.solves.get(tag), solve)}


def _free_name(connection: Connection, id: str, player: Player) -> str:
    """A few digits of their id set a name apart if it is now taken, and stand for it if it is now banned."""
    digits = f"#{player.id[:4]}"
    try:
        _refuse_unfit(connection, id, player.name)
    except NameTaken:
        return f"{player.name[: LONGEST_NAME - len(digits) - 1].rstrip()} {digits}"
    except BadLine:
        return digits
    return player.name


def _refuse_unfit(connection: Connection, id: str, name: str, *among: ColumnElement[bool]) -> None:
    refuse_banned(connection, name)
    taken = connection.scalars(select(players.c.name).where(players.c.owner == id, *among))
    if folded(name) in map(folded, taken.all()):
        raise NameTaken(
            Say("The name “{name}” is taken in this set. Add an initial, or choose another.", name=name)
        )


def _known_by(connection: Connection, id: str, secret: str) -> Player | None:
    return next(iter(_players(connection, id, players.c.secret == digest(secret))), None)


def _players(connection: Connection, id: str, *among: ColumnElement[bool]) -> list[Player]:
    own = (solves.c.owner == id) & (solves.c.player == players.c.id)
    query = (
        select(
            *players.c["id", "name", "joined", "removed"],
            *solves.c["puzzle", "started", "opened", "finished", "helped"],
        )
        .outerjoin_from(players, solves, own)
        .where(players.c.owner == id, *among)
        .order_by(players.c.joined, players.c.id)
    )
    found: dict[str, Player] = {}
    for player, name, joined, removed, tag, *solve in connection.execute(query):
        known = found.setdefault(player, Player(player, name, joined, removed, {}))
        if tag is not None:
            known.solves[tag] = Solve(*solve)
    return list(found.values())
