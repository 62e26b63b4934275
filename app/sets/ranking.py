"""A set's table: the order of its players, what each view shows of them, and its spreadsheet."""

import io
from dataclasses import dataclass
from typing import Any

from app.database import clock
from app.sets.contents import PuzzleSet
from app.sets.players import Player, Solve
from app.spreadsheet import disarm, write_date, write_rows


@dataclass
class Standing:
    player: Player
    finished: dict[str, Solve]  # by tag, in the set's order
    rank: int | None = None

    @property
    def ms(self) -> int:
        return sum(solve.ms or 0 for solve in self.finished.values())

    @property
    def merit(self) -> tuple[int, int, int]:
        """Most solves without help first, then most with it, and then least time."""
        helped = sum(solve.helped for solve in self.finished.values())
        return helped - len(self.finished), -helped, self.ms


def standings(of: PuzzleSet, everyone: list[Player]) -> list[Standing]:
    """Equals share a rank. Those who have finished nothing, and after them the removed, have none."""
    tags = [member.tag for member in of.members]
    rows = [
        Standing(player, {tag: solve for tag in tags if (solve := player.solves.get(tag)) and solve.finished})
        for player in everyone
    ]
    rows.sort(key=lambda row: (row.player.removed, row.merit))
    ranks: dict[tuple[int, int, int], int] = {}
    for place, row in enumerate(rows, 1):
        if row.finished and not row.player.removed:
            row.rank = ranks.setdefault(row.merit, place)
    return rows


def table_of(of: PuzzleSet, everyone: list[Player], for_maker: bool) -> dict[str, Any]:
    """Only the maker sees what each player is on, and who has been removed."""
    tags, rows = {member.tag for member in of.members}, []
    for row in standings(of, everyone):
        player = row.player
        times = {tag: [solve.ms, solve.helped] for tag, solve in row.finished.items()}
        shown = {"id": player.id, "name": player.name, "rank": row.rank, "ms": row.ms, "times": times}
        if for_maker:
            rows.append(shown | {"removed": player.removed, "on": _present_solve(player, tags)})
        elif not player.removed:
            rows.append(shown)
    members = [] if of.conduct.phase == "waiting" and not for_maker else of.members
    return {"puzzles": [{"tag": member.tag, "title": of.name_of(member)} for member in members], "rows": rows}


def _present_solve(player: Player, tags: set[str]) -> dict[str, Any] | None:
    begun = [
        (solve.opened, tag, solve)
        for tag, solve in player.solves.items()
        if tag in tags and not solve.finished
    ]
    if not begun:
        return None
    _, tag, solve = max(begun)
    return {"tag": tag, "since": solve.started, "helped": solve.helped}


def write_csv(of: PuzzleSet, everyone: list[Player]) -> str:
    """A line for each finish in the table's order, and one for each player who has none."""
    places = {member.tag: (number, disarm(member.name)) for number, member in enumerate(of.members, 1)}
    lines: list[list[object]] = []
    for row in standings(of, [player for player in everyone if not player.removed]):
        name = disarm(row.player.name)
        for tag, solve in row.finished.items():
            finished = write_date((solve.finished or 0) // clock.SECOND)
            lines.append([name, *places[tag], solve.ms, finished, "yes" if solve.helped else "no", row.rank])
        if not row.finished:
            lines.append([name, *[""] * 6])
    write_rows(["name", "number", "puzzle", "ms", "finished", "help", "rank"], lines, file := io.StringIO())
    return file.getvalue()
