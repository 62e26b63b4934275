"""What a game's rules report."""

from enum import Enum
from typing import NamedTuple


class Breach(NamedTuple):
    """One place where a rule is broken."""

    rule: str
    where: int
    message: str
    message_id: str


class Message(Enum):
    """Each game lists what its checker can say in a subclass. The API sends the rule and the id as they are.

    A sentence must read well wherever the player is looking, and fit two lines on a phone.
    """

    def __init__(self, rule: str, id: str, wording: str) -> None:
        self.rule = rule
        self.id = id
        self._wording = wording

    def at(self, where: int, **facts: object) -> Breach:
        return Breach(self.rule, where, self._wording.format_map(facts), self.id)
