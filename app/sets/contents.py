"""What a set is: a title, and puzzles in order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter

from app.database.keys import digest
from app.messages import Problem, Say
from app.names import Complaints, clean_line

MOST_PUZZLES = 50
LONGEST_TITLE = 80
SET_ID = re.compile("[0-9a-f]{16}")


_OF_A_TITLE = Complaints(
    Say("A title needs at least one visible character."),
    Say("A title has at most {most} characters, and this one has many more.", most=LONGEST_TITLE),
    lambda count: Say(
        "A title has at most {most} characters, and this one has {count}.", most=LONGEST_TITLE, count=count
    ),
    lambda code: Say("A title cannot hold a control or direction-changing character ({code}).", code=code),
)


class UnknownSet(Problem):
    """There is no such set, or no such puzzle in it."""


class NotTheMaker(Problem):
    pass


class TableFull(Problem):
    pass


@dataclass(frozen=True)
class Member:
    """A puzzle in a set, with enough said about it to list it without reading it again."""

    key: str
    path: str  # Its own address on the site, with any title and author.
    title: str
    subtitle: str

    @property
    def tag(self) -> str:
        return tag_of(self.key)


@dataclass(frozen=True)
class PuzzleSet:
    id: str
    title: str
    members: list[Member]

    @property
    def path(self) -> str:
        return f"sets/{self.id}"

    def path_to(self, member: Member) -> str:
        return f"{self.path}/{member.tag}"

    def member(self, tag: str) -> Member:
        for member in self.members:
            if member.tag == tag:
                return member
        raise UnknownSet(Say("This puzzle is not in the set. Its maker may have taken it out."))


_MEMBERS = TypeAdapter(list[Member])


def tag_of(key: str) -> str:
    """A short name that outlasts any reordering, so that a printed QR code keeps its puzzle."""
    return digest(key)[:12]


def clean_title(typed: str) -> str:
    return clean_line(typed, LONGEST_TITLE, _OF_A_TITLE)


def without_repeats(members: Iterable[Member]) -> list[Member]:
    first: dict[str, Member] = {}
    for member in members:
        first.setdefault(member.tag, member)
    return list(first.values())


def members_to_text(members: list[Member]) -> str:
    return _MEMBERS.dump_json(members).decode()


def members_from_text(text: str) -> list[Member]:
    return _MEMBERS.validate_json(text)
