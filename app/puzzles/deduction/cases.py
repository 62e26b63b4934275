"""Lists the ways to finish one island or region as a person would, so that every one can be drawn.

A person decides one cell, makes the marks that plainly follow, and goes on until the way is whole or breaks a
rule. A way that has failed stands for all that begin like it, so the list covers everything and stays short.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from app.puzzles.deduction.technique import B, Case, Step
from app.puzzles.puzzle import Marks


class State(Enum):
    OPEN = auto()
    WHOLE = auto()
    BROKEN = auto()  # by a rule that needs no looking for


class Way(NamedTuple):
    filled: int
    blank: int
    state: State
    fault: Case | None = None  # what else is wrong with it, with any marks that it takes to see that
    supposed: int = 0

    @property
    def works(self) -> bool:
        return self.state is State.WHOLE and not self.fault


Split = Callable[[Way], tuple[int, Way, Way]]  # a cell, and the way with each mark in it
Fault = Callable[[Way], Case | None]


class _NoList(Exception):
    pass


def list_ways(
    start: Way, split: Split, most: int, fault: Fault | None = None, failing: bool = False
) -> list[Way] | None:
    """None if there are more than `most`, or if they should all be `failing` and one works."""

    def under(way: Way, room: int, supposed: int) -> list[Way]:
        if way.state is not State.OPEN:
            way = way._replace(fault=fault(way)) if fault and way.state is State.WHOLE else way
            if failing and way.works:
                raise _NoList
            return [way._replace(supposed=supposed)]
        ways: list[Way] = []
        if room > 1:
            cell, one, other = split(way)
            ways = under(one, room - 1, supposed | cell)
            ways += under(other, room - len(ways), supposed | cell)
        if fault and not any(each.works for each in ways) and (found := fault(way)):
            return [way._replace(fault=found, supposed=supposed)]
        if not ways:  # More marks mend no fault, so no earlier choice has one that would make room.
            raise _NoList
        return ways

    try:
        return under(start, most, 0)
    except _NoList:
        return None


def sifted(ways: Sequence[Way], fault: Fault) -> list[Way]:
    return [way._replace(fault=fault(way)) if way.works else way for way in ways]


def cases_of(board: B, ways: Sequence[Way], broken_rule: Callable[[B], Iterator[Step]]) -> tuple[Case, ...]:
    """Those that fail come first."""

    def case(way: Way) -> Case:
        marks, failure, _ = way.fault or Case(Marks(way.filled, way.blank))
        if way.state is State.BROKEN:
            failure = next(broken_rule(board.marked(*marks)))
        new = Marks(marks.filled & board.unknown, marks.blank & board.unknown)
        return Case(new, failure, way.supposed & board.unknown)

    return tuple(case(way) for way in sorted(ways, key=lambda way: way.works))
