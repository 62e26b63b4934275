"""A player's standing, signed, which their browser keeps in case a restored database has lost it."""

from dataclasses import astuple, replace
from typing import NamedTuple

from itsdangerous import BadData, URLSafeSerializer

from app.database.keys import digest, new_secret
from app.sets.contents import MOST_PUZZLES, Conduct
from app.sets.players import Player, Solve

LONGEST_VOUCHER = 10_000


class Vouched(NamedTuple):
    player: Player
    reached: Conduct


def voucher_for(conduct: Conduct, secret: str, player: Player) -> str:
    # Puzzles that were taken out of the set keep their solves, so there may be any number of them.
    latest = sorted(player.solves.items(), key=lambda item: item[1].opened)[-MOST_PUZZLES:]
    solves = {tag: astuple(solve) for tag, solve in latest}
    reached = conduct.model_dump(include={"started", "stopped", "released", "cleared"})
    return _signer(conduct, secret).dumps(
        [player.id, player.name, player.joined, player.removed, solves, reached]
    )


def read_voucher(conduct: Conduct, secret: str, voucher: str) -> Vouched | None:
    """None unless this set gave it to this player, and its table has not been cleared since they joined."""
    try:
        id, name, joined, removed, solves, reached = _signer(conduct, secret).loads(voucher)
    except BadData:
        return None
    in_time = {tag: _in_time(Solve(*solve), conduct) for tag, solve in solves.items()}
    player = Player(id, name, joined, removed, in_time)
    return Vouched(player, Conduct(**reached)) if joined > (conduct.cleared or 0) else None


def _in_time(solve: Solve, conduct: Conduct) -> Solve:
    """A restored contest may have run on until it heard of its End."""
    is_late = solve.finished and conduct.stopped and solve.finished > conduct.stopped
    return replace(solve, finished=None) if is_late else solve


def _signer(conduct: Conduct, secret: str) -> URLSafeSerializer:
    # A set from before keys has none while its database is full, and nobody may sign for it.
    return URLSafeSerializer(conduct.key or new_secret(), salt=digest(secret))
