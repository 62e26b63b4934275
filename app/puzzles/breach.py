"""What a game's rules report."""

from enum import Enum
from typing import NamedTuple

from app.messages import Words


class Breach(NamedTuple):
    """One place where a rule is broken."""

    rule: str
    where: int
    message: Words
    message_id: str


class Message(Enum):
    """A game's subclass lists what its checker can say. The API sends the rule and the id as they are."""

    def __init__(self, rule: str, id: str) -> None:
        self.rule = rule
        self.id = id

    def at(self, where: int, sentence: Words) -> Breach:
        """The sentence must read well wherever the player is looking, and fit two lines on a phone."""
        return Breach(self.rule, where, sentence, self.id)
