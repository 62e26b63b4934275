"""The people who have joined a set, and the start and finish of each of their solves."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from app.database import clock
from app.database.connection import Database
from app.database.keys import digest, new_id
from app.database.shares import Sender, Stock
from app.messages import Problem, Say
from app.moderation import refuse_banned
from app.names import LONGEST_NAME, BadLine, folded
from app.sets.contents import NotNow
from app.sets.store import hold
from app.sets.tables import players, solves

MOST_IN_A_SET = 2500
MOST_ON_THE_SITE = 100_000
A_SCHOOL = 250  # Players behind one address, whom no set may refuse.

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


def join(database: Database, id: str, secret: str, name: str, sender: Sender) -> Player:
    """The browser brings the secret, so a request that is repeated makes no second player."""
    with database.writing() as connection:
        conduct = hold(connection, id).conduct
        if known := _players(connection, id, players.c.secret == digest(secret)):
            return known[0]
        if conduct.phase == "ended":
            raise NotNow(Say("This contest is over, so nobody can join it now."))
        if conduct.closed:
            raise NotNow(Say("The set’s maker has closed the door, so nobody can join just now."))
        _refuse_unfit(connection, id, name)
        return _add(connection, id, secret, Player(new_id(), name, clock.now(), False, {}), sender)


def has_lost(database: Database, id: str, vouched: Player) -> bool:
    """Whether the database has less of a player than it once had, as it may after a restore."""
    with database.reading() as connection:
        known = _players(connection, id, players.c.id == vouched.id)
    return not known or bool(_lost_solves(known[0], vouched))


def put_back(database: Database, id: str, secret: str, vouched: Player, sender: Sender) -> None:
    """They were in before, so neither a closed door nor a contest's end keeps them out."""
    with database.writing() as connection:
        if vouched.joined <= (hold(connection, id).conduct.cleared or 0):
            return
        known = _players(connection, id, players.c.secret == digest(secret))
        if not known:
            newcomer = replace(vouched, name=_free_name(connection, id, vouched), solves={})
            known = [_add(connection, id, secret, newcomer, sender)]
        for tag, solve in _lost_solves(known[0], vouched).items():
            connection.execute(delete(solves).where(*_solve_of(id, known[0], tag)))
            connection.execute(insert(solves).values(owner=id, player=known[0].id, puzzle=tag, **vars(solve)))


def find(database: Database, id: str, secret: str) -> Player:
    with database.reading() as connection:
        return _known_by(connection, id, secret)


def everyone(database: Database, id: str) -> list[Player]:
    """In the order that they joined."""
    with database.snapshot() as connection:
        return _players(connection, id)


def start(database: Database, id: str, secret: str, tag: str) -> None:
    """Starts the clock, unless it has been started or times are closed."""
    with database.writing() as connection:
        phase = hold(connection, id).conduct.phase
        player, now = _known_by(connection, id, secret), clock.now()
        if player.removed:
            raise NotNow(Say("The set’s maker has taken you off the table."))
        if phase == "waiting":
            raise NotNow(Say("The contest has not started yet."))
        if tag in player.solves:
            connection.execute(update(solves).where(*_solve_of(id, player, tag)).values(opened=now))
        elif phase != "ended":
            solve = Solve(now, now, None, False)
            connection.execute(insert(solves).values(owner=id, player=player.id, puzzle=tag, **vars(solve)))


def report(database: Database, id: str, secret: str, tag: str, helped: bool, finished: int | None) -> None:
    """Nothing changes a finished solve. A removed player may yet be restored, so theirs go on."""
    with database.writing() as connection:
        conduct, player = hold(connection, id).conduct, _known_by(connection, id, secret)
        solve = player.solves.get(tag)
        is_late = conduct.ends and (finished or clock.now()) > conduct.ends
        if solve and solve.finished is None and not is_late:
            news = {"helped": helped or solve.helped, "finished": finished and max(finished, solve.started)}
            connection.execute(update(solves).where(*_solve_of(id, player, tag)).values(news))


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


def _known_by(connection: Connection, id: str, secret: str) -> Player:
    if found := _players(connection, id, players.c.secret == digest(secret)):
        return found[0]
    raise UnknownPlayer(Say("You are no longer on this set’s table, which may have been cleared."))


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


def _solve_of(id: str, player: Player, tag: str) -> list[ColumnElement[bool]]:
    return [solves.c.owner == id, solves.c.player == player.id, solves.c.puzzle == tag]
