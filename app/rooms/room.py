"""A room's board and people, and what each act does to them. It knows no database and no clock."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle
from app.records.names import clean_name

MOST_SEATS = 12
PRESENT_MS = 45_000  # A page speaks every 15 s.
NOBODY = "-"

# A page has one batch in doubt at a time, so this serves a few tabs of one browser.
_BATCHES_REMEMBERED = 12
_CHANGES_PER_STAMP = 8


class Refused(Exception):
    """There is no place for this person here, and trying again at once will not help."""


class Change(NamedTuple):
    cell: int
    mark: str
    old_mark: str
    old_owner: str
    old_stamp: int


class Move(NamedTuple):
    stamp: int
    changes: list[Change]


class Seat(BaseModel):
    key: str  # the digest of its browser's secret
    name: str
    until: int = 0  # It counts as present up to this moment.
    cursor: int | None = None
    pointed: int | None = None
    points: int = 0
    hints: int = 0
    batches: list[str] = []


class Room(BaseModel):
    # Each has an item for every cell: its mark, who made that, and by which move. Givens stay untouched.
    marks: list[str]
    owners: list[str]  # a seat's number as a hexadecimal digit
    stamps: list[int]
    # The last move's. A large move takes several, so that keeping the latest few thousand bounds their size.
    stamp: int = 0
    seats: list[Seat] = Field(default=[], max_length=MOST_SEATS)
    started: int = 0
    finished: int = 0

    @classmethod
    def empty(cls, cells: int) -> "Room":
        return cls(marks=["?"] * cells, owners=[NOBODY] * cells, stamps=[0] * cells)

    def seat_of(self, key: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.key == key), None)

    def admit(self, key: str, name: str, now: int) -> int:
        """A full room gives away the seat of someone who has left, and of those one who marked least."""
        number = len(self.seats)
        if number < MOST_SEATS:
            self.seats.append(Seat(key=key, name=""))
        else:
            absent = [number for number, seat in enumerate(self.seats) if seat.until <= now]
            if not absent:
                raise Refused(f"This room is full: it has {MOST_SEATS} people. Reload once someone has left.")
            number = min(absent, key=lambda other: self.owners.count(f"{other:x}"))
            self.owners = [NOBODY if owner == f"{number:x}" else owner for owner in self.owners]
            self.seats[number] = Seat(key=key, name="", batches=self.seats[number].batches)
        with suppress(ValueError):
            self.seats[number].name = clean_name(name)
        return number

    def is_news(self, number: int, batch: str) -> bool:
        """Whether a batch has yet to be applied. From now on it has been."""
        if any(batch in seat.batches for seat in self.seats):
            return False
        self.seats[number].batches = [*self.seats[number].batches, batch][-_BATCHES_REMEMBERED:]
        return True

    def mark(self, number: int, wanted: Mapping[int, str], now: int) -> Move:
        self.started = self.started or now
        self.stamp += 1 + len(wanted) // _CHANGES_PER_STAMP
        changes = [
            Change(cell, mark, self.marks[cell], self.owners[cell], self.stamps[cell])
            for cell, mark in wanted.items()
            if self.marks[cell] != mark
        ]
        move = Move(self.stamp, changes)
        self.redo(number, move)
        return move

    def undo(self, move: Move) -> None:
        for cell, _, mark, owner, stamp in move.changes:
            if self.stamps[cell] == move.stamp:
                self._set(cell, mark, owner, stamp)

    def redo(self, number: int, move: Move) -> None:
        for change in move.changes:
            if self.stamps[change.cell] == change.old_stamp:
                self._set(change.cell, change.mark, f"{number:x}", move.stamp)

    def judge(self, puzzle: Puzzle, now: int) -> None:
        own, width = "".join(self.marks), puzzle.width
        rows = [own[start : start + width] for start in range(0, len(own), width)]
        marks = read_marks(puzzle.keeping(0), rows)
        marks = marks._replace(
            filled=marks.filled | puzzle.start.filled, blank=marks.blank | puzzle.start.blank
        )
        if not any(GAMES[puzzle.game].final_breaches(puzzle, marks)):
            self.started, self.finished = self.started or now, now

    def shown(self, now: int) -> dict[str, Any]:
        """What everybody in the room may know."""
        people = [
            {
                "name": seat.name,
                "here": seat.until > now,
                "cursor": seat.cursor,
                "pointed": seat.pointed,
                "points": seat.points,
                "hints": seat.hints,
            }
            for seat in self.seats
        ]
        return {
            "marks": "".join(self.marks),
            "owners": "".join(self.owners),
            "people": people,
            "ms": (self.finished or now) - self.started if self.started else None,
            "finished": bool(self.finished),
        }

    def _set(self, cell: int, mark: str, owner: str, stamp: int) -> None:
        self.marks[cell], self.owners[cell], self.stamps[cell] = mark, owner, stamp
