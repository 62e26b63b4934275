"""A Nanro position as a player reads it: region by region."""

from dataclasses import dataclass
from functools import cached_property

from app.puzzles.deduction.technique import Board
from app.puzzles.nanro.puzzle import regions_of


@dataclass(slots=True)
class Area:
    """A region and the marks in it."""

    cells: int
    rim: int
    labels: int
    unknown: int
    number: int | None  # from a given, or from counting once no cell is unknown
    missing: int  # how many more labels the number asks for; 0 while there is no number


class NanroBoard(Board):
    @cached_property
    def areas(self) -> list[Area]:
        areas = []
        for cells, rim, numbers in regions_of(self.puzzle):
            labels, unknown = cells & self.filled, cells & self.unknown
            count = labels.bit_count()
            number = numbers[0] if numbers else None if unknown else count
            areas.append(Area(cells, rim, labels, unknown, number, 0 if number is None else number - count))
        return areas

    @cached_property
    def open_areas(self) -> list[Area]:
        return [area for area in self.areas if area.unknown]

    @cached_property
    def showing(self) -> dict[int | None, int]:
        """For each number, the labels that are known to show it."""
        showing: dict[int | None, int] = {}
        for area in self.areas:
            if area.number:
                showing[area.number] = showing.get(area.number, 0) | area.labels
        return showing

    def rivals(self, area: Area, number: int | None) -> int:
        """The labels just across an area's border that show this number."""
        return area.rim & self.showing.get(number, 0)

    def counts_left(self, area: Area) -> list[int]:
        """The counts that an area has room for, less those that its labels already touch."""
        counts = range(area.labels.bit_count() or 1, (area.labels | area.unknown).bit_count() + 1)
        touched = self.grid.beside(area.labels)
        return [count for count in counts if not self.rivals(area, count) & touched]
