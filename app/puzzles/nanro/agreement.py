"""Turns a list of ways to finish a region into the steps on which they agree."""

from collections.abc import Iterator

from app.puzzles.deduction.technique import Step
from app.puzzles.grid import common, union
from app.puzzles.nanro.board import Area, NanroBoard
from app.puzzles.nanro.placements import MOST_WAYS
from app.puzzles.puzzle import Marks
from app.puzzles.wording import counted, either, plural


def agreed(area: Area, ways: list[int], dangers: list[str]) -> Iterator[Step]:
    return shared_by(area, ways, only_ways(area, ways, dangers))


def shared_by(area: Area, ways: list[int], premise: str) -> Iterator[Step]:
    always, never = common(ways), area.unknown & ~union(ways)
    if len(ways) == 1:
        yield Step(filled=always, blank=never, because=area.cells, why=premise)
    elif ways:
        cases = cases_of(area, ways) if len(ways) <= MOST_WAYS else ()  # Nobody would page through more.
        listing = Step(area.cells, "", cases=cases, premise=premise)
        if always:
            why = f"{premise} Each uses the ringed {plural(always, 'cell', 'cells')}."
            yield listing._replace(filled=always, why=why)
        if never:
            why = f"{premise} Each leaves the ringed {plural(never, 'cell', 'cells')} blank."
            yield listing._replace(blank=never, why=why)


def dangers_to(board: NanroBoard, area: Area) -> list[str]:
    """What a region's placements were sifted for. They may still break another rule."""
    equals = not area.number or board.grid.beside(board.rivals(area, area.number)) & area.unknown
    return ["a 2×2 square", "equal neighbours"] if equals else ["a 2×2 square"]


def only_ways(area: Area, ways: list[int], dangers: list[str]) -> str:
    count = counted(len(ways), "way")
    return f"This region has only {count} to place {its_labels(area)} without {either(dangers)}."


def cases_of(area: Area, ways: list[int]) -> tuple[Marks, ...]:
    return tuple(Marks(way, area.unknown & ~way) for way in ways)


def its_labels(area: Area) -> str:
    return {0: "its labels", 1: "its last label"}.get(area.missing, f"its last {area.missing} labels")
