"""What a set is: a title, puzzles in order, and how its maker conducts it."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from app.database import clock
from app.database.keys import digest
from app.messages import Problem, Say
from app.names import Complaints, clean_line

MOST_PUZZLES = 50
LONGEST_TITLE = 80
LONGEST_MINUTES = 24 * 60
SET_ID = re.compile("[0-9a-f]{16}")
CODE_LENGTH = 6
# With no vowels a code spells no word, and none of these is easily misread as another.
_CODE_SIGNS = "BCDFGHJKMNPQRTVWXZ2346789"

Phase = Literal["open", "waiting", "running", "ended"]  # Only a contest has the last three.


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


class NotNow(Problem):
    """What the set's door, or its contest's phase, does not allow."""


class Conduct(BaseModel, frozen=True):
    closed: bool = False  # Nobody new can join.
    contest: bool = False
    minutes: int | None = Field(default=None, ge=1, le=LONGEST_MINUTES)
    started: int | None = Field(default=None, ge=0, lt=10**14)
    stopped: int | None = Field(default=None, ge=0, lt=10**14)
    released: bool = False  # Players may have the answers, hints and reviews.

    @property
    def ends(self) -> int | None:
        by_length = self.started and self.minutes and self.started + self.minutes * 60 * clock.SECOND
        return self.stopped or by_length

    @property
    def phase(self) -> Phase:
        if not self.contest:
            return "open"
        if self.started is None:
            return "waiting"
        return "ended" if self.ends and clock.now() >= self.ends else "running"

    @property
    def sealed(self) -> bool:
        """Whether nothing may say which puzzles these are, but for showing one on its player's clock."""
        return self.phase in ("waiting", "running")

    @property
    def offers_help(self) -> bool:
        return self.released or not self.contest


@dataclass(frozen=True)
class Member:
    """A puzzle in a set, with enough said about it to list it without reading it again."""

    key: str
    path: str  # Its own address on the site, with any title and author.
    title: str
    subtitle: str
    label: str = ""  # The maker's own title for it.
    grade: str = ""
    solutions: int | None = None  # None if the solver has not said.

    @property
    def name(self) -> str:
        return self.label or self.title

    @property
    def tag(self) -> str:
        return tag_of(self.key)


@dataclass(frozen=True)
class PuzzleSet:
    id: str
    title: str
    members: list[Member]
    code: str = ""
    conduct: Conduct = field(default_factory=Conduct)

    @property
    def path(self) -> str:
        return f"sets/{self.id}"

    def path_to(self, member: Member) -> str:
        return f"{self.path}/{member.tag}"

    def name_of(self, member: Member) -> str:
        """As players see it. In a contest, “Nanro 12” would say where to look it up."""
        if self.conduct.sealed and not member.label:
            return str(Say("Puzzle {number}", number=self.members.index(member) + 1))
        return member.name

    def member(self, tag: str) -> Member:
        for member in self.members:
            if member.tag == tag:
                return member
        raise UnknownSet(Say("This puzzle is not in the set. Its maker may have taken it out."))


_MEMBERS = TypeAdapter(list[Member])


def tag_of(key: str) -> str:
    """A short name that outlasts any reordering, so that a printed QR code keeps its puzzle."""
    return digest(key)[:12]


def new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(CODE_LENGTH))


def code_in(typed: str) -> str:
    """In any case and spacing, and in full-width letters too."""
    return re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", typed).upper())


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
