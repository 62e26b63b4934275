"""The words that several routes share."""

from typing import Annotated, Literal

from cachetools import LRUCache, cached
from pydantic import BaseModel, ConfigDict, Field

from app.catalog import read_puzzle
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Marks, Puzzle

EXAMPLE_CHART = f"{next(iter(GAMES))}-001"

Cell = Annotated[tuple[int, int], Field(title="Cell", description="[row, column], counted from 0.")]
ChartId = Annotated[
    str,
    Field(description="An atlas chart’s id, or a daily’s, which ends in its date.", examples=[EXAMPLE_CHART]),
]
GradeLabel = Literal["easy", "medium", "hard", "expert"]
Link = Annotated[str, Field(description="The puzzle’s canonical puzz.link address.")]
Rows = Annotated[
    list[str],
    Field(description="One string a row: # is labelled or Dark, . is blank or White, ? is untouched."),
]


class Question(BaseModel):
    """A request body. A value of the wrong type is refused, never converted."""

    model_config = ConfigDict(strict=True)


class PuzzleQuestion(Question):
    puzzle: str = Field(
        description="A chart id, a link, a page’s address or a pzprv3 file’s text. Nothing is fetched.",
        examples=[EXAMPLE_CHART],
    )


class BoardQuestion(PuzzleQuestion):
    marks: Rows

    def board(self) -> tuple[Puzzle, Marks]:
        puzzle = _puzzle_named(self.puzzle)
        return puzzle, read_marks(puzzle, self.marks)


# A player asks about the same puzzle after every move. This holds 300 small boards, or 33 of the largest.
@cached(LRUCache(maxsize=30_000, getsizeof=lambda puzzle: max(100, puzzle.width * puzzle.height)))
def _puzzle_named(name: str) -> Puzzle:
    return read_puzzle(name).whole_puzzle()
