"""A Nanro position as a player reads it: region by region."""

from dataclasses import dataclass
from typing import Self

from app.puzzles.deduction.technique import Board
from app.puzzles.nanro.puzzle import Region, regions_of
from app.puzzles.puzzle import lazy


@dataclass(slots=True)
class Area:
    """A region and the marks in it."""

    region: Region
    cells: int
    rim: int
    labels: int
    unknown: int
    number: int | None  # from a given, or from counting once no cell is unknown
    missing: int  # how many more labels the number asks for; 0 while there is no number


class NanroBoard(Board):
    def marked(self, filled: int = 0, blank: int = 0) -> Self:
        """Marks touch few regions, so the new board takes over the other areas."""
        board, touched = super().marked(filled, blank), filled | blank
        board.areas = [board._area(area.region) if area.cells & touched else area for area in self.areas]
        return board

    @lazy
    def areas(self) -> list[Area]:
        return [self._area(region) for region in regions_of(self.puzzle)]

    def _area(self, region: Region) -> Area:
        cells, rim, numbers = region
        labels, unknown = cells & self.filled, cells & self.unknown
        count = labels.bit_count()
        number = numbers[0] if numbers else None if unknown else count
        return Area(region, cells, rim, labels, unknown, number, 0 if number is None else number - count)

    @lazy
    def open_areas(self) -> list[Area]:
        return [area for area in self.areas if area.unknown]

    @lazy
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
