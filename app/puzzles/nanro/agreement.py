"""Turns a list of ways to finish a region into the steps on which they agree."""

from collections.abc import Iterator
from enum import Enum, auto

from app.messages import Say, Sentences, Words
from app.puzzles.deduction.technique import Step
from app.puzzles.grid import common, union
from app.puzzles.nanro.board import Area, NanroBoard
from app.puzzles.nanro.placements import MOST_WAYS
from app.puzzles.puzzle import Marks


class Danger(Enum):
    """What placements were sifted for, besides 2×2 squares and equal neighbours."""

    LABELS_CUT_OFF = auto()
    NEIGHBOUR_BLOCKED = auto()


def agreed(board: NanroBoard, area: Area, ways: list[int], danger: Danger | None = None) -> Iterator[Step]:
    return shared_by(area, ways, only_ways(board, area, ways, danger))


def shared_by(area: Area, ways: list[int], premise: Words) -> Iterator[Step]:
    always, never = common(ways), area.unknown & ~union(ways)
    if len(ways) == 1:
        yield Step(filled=always, blank=never, because=area.cells, why=premise)
    elif ways:
        cases = cases_of(area, ways) if len(ways) <= MOST_WAYS else ()  # Nobody would page through more.
        listing = Step(area.cells, cases=cases, premise=premise)
        if always:
            used = Say("Each uses the ringed cell.", "Each uses the ringed cells.", n=always.bit_count())
            yield listing._replace(filled=always, why=Sentences(premise, used))
        if never:
            left = Say(
                "Each leaves the ringed cell blank.",
                "Each leaves the ringed cells blank.",
                n=never.bit_count(),
            )
            yield listing._replace(blank=never, why=Sentences(premise, left))


def cases_of(area: Area, ways: list[int]) -> tuple[Marks, ...]:
    return tuple(Marks(way, area.unknown & ~way) for way in ways)


def only_ways(board: NanroBoard, area: Area, ways: list[int], danger: Danger | None = None) -> Words:
    """It names just what the placements were sifted for, as they may still break another rule."""
    if area.missing:
        region = Say(
            "This region needs one more label.", "This region needs {n} more labels.", n=area.missing
        )
    else:
        region = Say("Take this region.")
    if not area.number or board.grid.beside(board.rivals(area, area.number)) & area.unknown:
        return Sentences(region, _without_squares_or_equals(len(ways), danger))
    return Sentences(region, _without_squares(len(ways), danger))


def _without_squares(ways: int, danger: Danger | None) -> Words:
    if danger is Danger.LABELS_CUT_OFF:
        return Say(
            "There is only one way to finish it without a 2×2 square or labels cut off.",
            "There are only {n} ways to finish it without a 2×2 square or labels cut off.",
            n=ways,
        )
    if danger is Danger.NEIGHBOUR_BLOCKED:
        return Say(
            "There is only one way to finish it without a 2×2 square "
            "or leaving a neighbour no way to finish.",
            "There are only {n} ways to finish it without a 2×2 square "
            "or leaving a neighbour no way to finish.",
            n=ways,
        )
    return Say(
        "There is only one way to finish it without a 2×2 square.",
        "There are only {n} ways to finish it without a 2×2 square.",
        n=ways,
    )


def _without_squares_or_equals(ways: int, danger: Danger | None) -> Words:
    if danger is Danger.LABELS_CUT_OFF:
        return Say(
            "There is only one way to finish it without a 2×2 square, equal neighbours or labels cut off.",
            "There are only {n} ways to finish it without a 2×2 square, equal neighbours or labels cut off.",
            n=ways,
        )
    if danger is Danger.NEIGHBOUR_BLOCKED:
        return Say(
            "There is only one way to finish it without a 2×2 square, equal neighbours "
            "or leaving a neighbour no way to finish.",
            "There are only {n} ways to finish it without a 2×2 square, equal neighbours "
            "or leaving a neighbour no way to finish.",
            n=ways,
        )
    return Say(
        "There is only one way to finish it without a 2×2 square or equal neighbours.",
        "There are only {n} ways to finish it without a 2×2 square or equal neighbours.",
        n=ways,
    )
