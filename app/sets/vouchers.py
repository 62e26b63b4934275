"""A player's standing, signed, which their browser keeps in case a restored database has lost it."""

from dataclasses import astuple

from itsdangerous import BadData, URLSafeSerializer

from app.database.keys import digest
from app.sets.contents import MOST_PUZZLES, PuzzleSet
from app.sets.players import Player, Solve

LONGEST_VOUCHER = 10_000


def voucher_for(of: PuzzleSet, secret: str, player: Player) -> str:
    # Puzzles that were taken out of the set keep their solves, so there may be any number of them.
    latest = sorted(player.solves.items(), key=lambda item: item[1].opened)[-MOST_PUZZLES:]
    solves = {tag: astuple(solve) for tag, solve in latest}
    return _signer(of, secret).dumps([player.id, player.name, player.joined, player.removed, solves])


def vouched_for(of: PuzzleSet, secret: str, voucher: str) -> Player | None:
    """None unless this set gave it to this player, and its table has not been cleared since they joined."""
    try:
        id, name, joined, removed, solves = _signer(of, secret).loads(voucher)
    except BadData:
        return None
    player = Player(id, name, joined, removed, {tag: Solve(*solve) for tag, solve in solves.items()})
    return player if joined > (of.conduct.cleared or 0) else None


def _signer(of: PuzzleSet, secret: str) -> URLSafeSerializer:
    return URLSafeSerializer(of.signing_key, salt=digest(secret))
