"""A room's board and people, and what each act does to them. It knows no database and no clock."""

from collections.abc import Mapping
from string import hexdigits
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from app.messages import Problem, Say
from app.puzzles.formats.credit import Credit
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle

MOST_SEATS = 12
MOST_FOLLOWING = 49
PRESENT_MS = 45_000  # A page speaks every 15 s.
NOBODY = "-"
REMOVED = Say("The room’s maker has removed you from it.")

_SENDERS_REMEMBERED = 12  # for each seat
_REMOVALS_REMEMBERED = 100
_CHANGES_PER_STAMP = 8
_UNTOUCHED = 0, NOBODY


class Refused(Problem):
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
    key: str  # the digest of its browser's secret, or "" once its holder has been removed
    name: str
    arrival: int = 0  # how many had been admitted, its holder included
    until: int = 0  # It counts as present up to this moment.
    cursor: int | None = None
    pointed: int | None = None
    points: int = 0
    hints: int = 0
    since: int = 0  # Marks up to this stamp were made by whoever had the seat before.
    heard: dict[str, int] = {}  # how many acts of each of its latest pages have been applied


class Room(BaseModel):
    # Each has an item for every cell: its mark, who made that, and by which move. Givens stay untouched.
    marks: list[str]
    owners: list[str]  # a seat's number as a hexadecimal digit
    stamps: list[int]
    # When each cell was last changed or marked alike, Undo included, and by whom if by one person alone.
    touches: dict[int, tuple[int, str]] = {}
    # The last move's. A large move takes several, so that keeping the latest few thousand bounds their size.
    stamp: int = 0
    seats: list[Seat] = Field(default=[], max_length=MOST_SEATS)
    started: int = 0
    finished: int = 0
    round: int = 0  # how many puzzles it has left behind
    credit: Credit = Credit()  # The first puzzle's is in the room's link instead.
    following: list[str] = Field(default=[], max_length=MOST_FOLLOWING)  # the rest of its set, unread
    maker: str | None = None  # a seat's key
    closed: bool = False
    barred: list[str] = Field(default=[], max_length=_REMOVALS_REMEMBERED)  # the keys of those removed
    arrivals: int = 0

    @classmethod
    def empty(cls, cells: int) -> "Room":
        return cls(marks=["?"] * cells, owners=[NOBODY] * cells, stamps=[0] * cells)

    def seat_of(self, key: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.key == key), None)

    def admit(self, key: str, now: int) -> int:
        if key in self.barred:
            raise Refused(REMOVED)
        if self.closed and key != self.maker:
            raise Refused(Say("This room’s door is closed. Ask its maker to open it, and then reload."))
        number = self.seat_of("")
        if number is None and len(self.seats) < MOST_SEATS:
            number = len(self.seats)
            self.seats.append(Seat(key="", name=""))
        else:
            number = self._spare_seat(now) if number is None else number
            self._vacate(number)
        self.arrivals += 1
        self.seats[number].key, self.seats[number].arrival = key, self.arrivals
        return number

    def remove(self, number: int, arrival: int) -> None:
        """Their marks stay, as nobody's."""
        seat = self.seats[number] if number < len(self.seats) else None
        if seat and seat.arrival == arrival and seat.key not in ("", self.maker):
            self.barred = [*self.barred, seat.key][-_REMOVALS_REMEMBERED:]
            self._vacate(number)

    def go_on(self, cells: int, credit: Credit) -> None:
        """The same people, at an empty board."""
        empty = Room.empty(cells)
        self.marks, self.owners, self.stamps, self.touches = empty.marks, empty.owners, empty.stamps, {}
        self.round, self.credit, self.started, self.finished = self.round + 1, credit, 0, 0
        for seat in self.seats:
            seat.cursor = seat.pointed = None

    def repeats(self, number: int, sender: str, first: int, count: int) -> int:
        """How many of a batch's acts have been applied already. From now on all have been."""
        applied = max(first, *(seat.heard.pop(sender, 0) for seat in self.seats))
        latest = [*self.seats[number].heard.items(), (sender, max(applied, first + count))]
        self.seats[number].heard = dict(latest[-_SENDERS_REMEMBERED:])
        return applied - first

    def mark(self, number: int, saw: int, wanted: Mapping[int, tuple[str, str]], now: int) -> Move:
        """Each cell goes from one mark to another, unless it has been changed out of the maker's sight."""
        self.started = self.started or now
        self.stamp += 1 + len(wanted) // _CHANGES_PER_STAMP
        me, changes = f"{number:x}", []
        for cell, (seen, mark) in wanted.items():
            if self.marks[cell] == mark:
                # Both have made this mark now, so neither may remove it before hearing of the other.
                self.touches[cell] = self.stamp, me if self._is_known(cell, me, saw) else NOBODY
            elif self.marks[cell] == seen and self._is_known(cell, me, saw):
                changes.append(Change(cell, mark, seen, self.owners[cell], self.stamps[cell]))
                self._set(cell, mark, me, self.stamp, me)
        return Move(self.stamp, changes)

    def undo(self, number: int, saw: int, move: Move) -> None:
        self.stamp += 1
        me = f"{number:x}"
        for cell, _, mark, owner, stamp in move.changes:
            if self.stamps[cell] == move.stamp and self._is_known(cell, me, saw):
                self._set(cell, mark, owner, stamp, me)

    def redo(self, number: int, saw: int, move: Move) -> None:
        self.stamp += 1
        me = f"{number:x}"
        for cell, mark, _, _, stamp in move.changes:
            if self.stamps[cell] == stamp and self._is_known(cell, me, saw):
                self._set(cell, mark, me, move.stamp, me)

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
                "arrival": seat.arrival if seat.key else None,
            }
            for seat in self.seats
        ]
        return {
            "marks": "".join(self.marks),
            "owners": "".join(self.owners),
            "movers": "".join(self.touches.get(cell, _UNTOUCHED)[1] for cell in range(len(self.marks))),
            "stamp": self.stamp,
            "people": people,
            "ms": (self.finished or now) - self.started if self.started else None,
            "finished": bool(self.finished),
            "round": self.round,
            "following": len(self.following),
            "maker": self.seat_of(self.maker) if self.maker else None,
            "closed": self.closed,
        }

    def _spare_seat(self, now: int) -> int:
        """That of someone who has left, and of those one who marked least. It is never the maker's."""
        absent = [
            number for number, seat in enumerate(self.seats) if seat.until <= now and seat.key != self.maker
        ]
        if not absent:
            raise Refused(
                Say("This room is full: it has {most} people. Reload once someone has left.", most=MOST_SEATS)
            )
        return min(absent, key=lambda number: self.owners.count(f"{number:x}"))

    def _vacate(self, number: int) -> None:
        self.owners = [NOBODY if owner == f"{number:x}" else owner for owner in self.owners]
        self.touches = {
            cell: (stamp, NOBODY if mover == f"{number:x}" else mover)
            for cell, (stamp, mover) in self.touches.items()
        }
        self.seats[number] = Seat(key="", name="", since=self.stamp, heard=self.seats[number].heard)

    def _is_known(self, cell: int, me: str, saw: int) -> bool:
        """Whether the cell holds nothing that others have made since this stamp."""
        stamp, mover = self.touches.get(cell, _UNTOUCHED)
        return stamp <= saw or mover == me or self.marks[cell] == "?"

    def _set(self, cell: int, mark: str, owner: str, stamp: int, mover: str) -> None:
        number = hexdigits.find(owner)
        is_seated = 0 <= number < len(self.seats) and stamp > self.seats[number].since
        self.marks[cell], self.owners[cell], self.stamps[cell] = mark, owner if is_seated else NOBODY, stamp
        self.touches[cell] = self.stamp, mover
