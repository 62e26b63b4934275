"""One named time on one puzzle."""

import secrets
from dataclasses import dataclass

from app.messages import Problem

# Ids hold only consonants, so a spreadsheet never takes one for a number, a date or a formula.
ID_LETTERS = "bcdfghjklmnpqrstvwxz"
ID_LENGTH = 16

SHORTEST_MS = 1000
LONGEST_MS = 24 * 60 * 60 * 1000


class Removed(Problem):
    """A claim for an entry that has been taken off its table."""


@dataclass(frozen=True)
class Entry:
    id: str  # The id of the ticket, which is why one ticket makes one entry.
    puzzle: str  # The key of the puzzle's content. Times are ranked within it.
    chart: str  # The id that the puzzle had when it was played, for the host.
    name: str
    ms: int
    finished: int  # Seconds since 1970, UTC.


def new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
