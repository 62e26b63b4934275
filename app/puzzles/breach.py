"""What a game's rules report."""

from typing import NamedTuple


class Breach(NamedTuple):
    """One place where a rule is broken."""

    rule: str
    where: int
    message: str
