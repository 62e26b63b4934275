"""Version 1.1 kept a set's times under whatever name each was claimed with. This makes players of them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

Rows = list[dict[str, Any]]


def players_and_solves(times: Iterable[Mapping[Any, Any]]) -> tuple[Rows, Rows]:
    """One player for each row of that table, where a name's second time on a puzzle began another row."""
    players: dict[tuple[str, int], dict[str, Any]] = {}
    earlier: Counter[tuple[str, str]] = Counter()
    solves = []
    # A time with no name had been removed.
    for time in sorted(
        filter(lambda time: time["name"], times), key=lambda time: (time["finished"], time["id"])
    ):
        name, started = time["name"].casefold(), max(0, time["finished"] - time["ms"])
        newcomer = {"id": time["id"], "secret": "", "name": time["name"], "joined": started, "removed": False}
        player = players.setdefault((name, earlier[name, time["puzzle"]]), newcomer)
        earlier[name, time["puzzle"]] += 1
        moments = {"started": started, "opened": started, "finished": started + time["ms"]}
        solves.append({"player": player["id"], "puzzle": time["puzzle"], "helped": False, **moments})
    return list(players.values()), solves
