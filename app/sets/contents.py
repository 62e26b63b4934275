"""What a set is: a title, puzzles in order, and how its maker conducts it."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter

from app.catalog import Chart, read_puzzle
from app.database import clock
from app.database.keys import digest
from app.messages import Language, Problem, Say, reader
from app.names import Complaints, clean_line
from app.play.payloads import chart_names, credited_names, linked_names, side_by_side
from app.puzzles.formats.credit import credit_at
from app.puzzles.grade import Grade

MOST_PUZZLES = 50
LONGEST_TITLE = 80
LONGEST_MINUTES = 24 * 60
SET_ID = re.compile("[0-9a-f]{16}")
CODE_LENGTH = 6
# With no vowels a code spells no word, and none of these is easily misread as another.
_CODE_SIGNS = "BCDFGHJKMNPQRTVWXZ2346789"

Phase = Literal["open", "waiting", "running", "ended"]  # Only a contest has the last three.

_FLAWS: dict[int | None, Say] = {0: Say("No solution"), 2: Say("Several solutions")}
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
    cleared: int | None = Field(default=None, ge=0, lt=10**14)  # When the table last was.
    key: str = Field(default="", repr=False)  # Signs vouchers, and never changes.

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

    def as_far_as(self, other: "Conduct") -> "Conduct":
        """With any later clearing that the other has had, and any further stage of the same contest."""
        own = self.afresh(other.cleared) if (other.cleared or 0) > (self.cleared or 0) else self
        if not own.contest or own.cleared != other.cleared or own.started not in (None, other.started):
            return own
        stages = {"stopped": own.stopped or other.stopped, "released": own.released or other.released}
        return own.model_copy(update=stages | {"started": other.started})

    def afresh(self, cleared: int | None) -> "Conduct":
        return self.model_copy(
            update={"started": None, "stopped": None, "released": False, "cleared": cleared}
        )


@dataclass(frozen=True)
class Member:
    """A puzzle in a set, with enough facts to name it in any language without solving it again."""

    key: str
    path: str  # Its own address on the site, with any title and author.
    label: str = ""  # The maker's own title for it.
    grade: Annotated[str, Field(pattern=f"^({'|'.join(grade.label for grade in Grade)})?$")] = ""
    solutions: int | None = None  # None if the solver has not said.

    @property
    def title(self) -> str:
        return _names_of(self, reader())["title"]

    @property
    def subtitle(self) -> str:
        return side_by_side(_names_of(self, reader())["subtitle"], _FLAWS.get(self.solutions))

    @property
    def shown(self) -> dict[str, Any]:
        """As the maker's page takes it."""
        return asdict(self) | {"title": self.title, "subtitle": self.subtitle}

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


@lru_cache(1024)
def chart_at(path: str) -> Chart | None:
    """A link is not read for this, since fifty large ones would hold up the server."""
    return None if "link=" in path else read_puzzle(path).chart


@lru_cache(1024)  # Every player asks for them every second.
def _names_of(member: Member, _: Language) -> dict[str, str]:
    if chart := chart_at(member.path):
        return chart_names(chart)
    game, width, height, *_rest = member.key.split("/")
    grade = Grade.from_label(member.grade) if member.grade else None
    return credited_names(linked_names(game, int(width), int(height), grade), credit_at(member.path))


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


def _with_facts(stored: object) -> object:
    """Version 1.1 kept a puzzle's grade and flaw only in an English subtitle."""
    if not isinstance(stored, dict) or "grade" in stored:
        return stored
    last = str(stored.get("subtitle")).rpartition(" · ")[2]
    grade = next((grade.label for grade in Grade if grade.label == last.lower()), "")
    return stored | {"grade": grade, "solutions": {"No solution": 0, "Several solutions": 2}.get(last)}


_MEMBERS = TypeAdapter(list[Annotated[Member, BeforeValidator(_with_facts)]])
