"""The words that several routes share."""

from typing import Annotated, Any, Literal

from cachetools import LRUCache, cached
from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field, Strict, StrictInt

from app.catalog import read_puzzle
from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.marks import read_marks
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Marks, Puzzle
from app.web.bodies import LARGEST_BODY

EXAMPLE_CHART = f"{next(iter(GAMES))}-001"
# These are loose, so that an ordinary mistake is answered by the code that can say what is wrong.
LONGEST_WORD = 100
LONGEST_LINE = 1000


def at_most(items: int) -> Any:
    """Every list needs this. Without `fail_fast`, each bad item would be given an error of its own."""
    return Field(max_length=items, fail_fast=True)


Word = Annotated[str, Field(max_length=LONGEST_WORD)]  # An id, a secret, or one of a few known names.
Line = Annotated[str, Field(max_length=LONGEST_LINE)]  # What a person has typed, before it is tidied.
PuzzleText = Annotated[str, Field(max_length=LARGEST_BODY)]

# JSON has no tuples, so even a strict question must take a list for one.
Cell = Annotated[
    tuple[StrictInt, StrictInt],
    Strict(False),
    Field(title="Cell", description="[row, column], counted from 0."),
]
ChartId = Annotated[
    str,
    Field(
        max_length=LONGEST_WORD,
        description="An atlas chart’s id, or one that ends in a date or a week.",
        examples=[EXAMPLE_CHART],
    ),
]
GameName = Annotated[str, Path(examples=list(GAMES))]
GradeLabel = Literal["easy", "medium", "hard", "expert"]
Link = Annotated[str, Field(description="The puzzle’s canonical puzz.link address.")]
Rows = Annotated[
    list[Word],
    at_most(LONGEST_WORD),
    Field(description="One string a row: # is labelled or Dark, . is blank or White, ? is untouched."),
]


class Question(BaseModel):
    """A request body. A value of the wrong type is refused, never converted."""

    model_config = ConfigDict(strict=True)


class PuzzleQuestion(Question):
    puzzle: PuzzleText = Field(
        description="A chart id, a link, a page’s address or a pzprv3 file’s text. Nothing is fetched.",
        examples=[EXAMPLE_CHART],
    )

    def whole_puzzle(self) -> Puzzle:
        return _puzzle_named(self.puzzle)


class BoardQuestion(PuzzleQuestion):
    marks: Rows

    def board(self) -> tuple[Puzzle, Marks]:
        puzzle = self.whole_puzzle()
        return puzzle, read_marks(puzzle, self.marks)


class CellQuestion(BoardQuestion):
    cell: Cell

    def board_and_cell(self) -> tuple[Puzzle, Marks, int]:
        puzzle, marks = self.board()
        row, column = self.cell
        if not (0 <= row < puzzle.height and 0 <= column < puzzle.width):
            last = f"[{puzzle.height - 1}, {puzzle.width - 1}]"
            raise PuzzleError(
                Say("The cell is outside the board, which runs from [0, 0] to {last}.", last=last)
            )
        return puzzle, marks, puzzle.grid.at(row, column)


# A player asks about the same puzzle after every move. This holds 300 small boards, or 33 of the largest.
@cached(LRUCache(maxsize=30_000, getsizeof=lambda puzzle: max(100, puzzle.width * puzzle.height)))
def _puzzle_named(name: str) -> Puzzle:
    return read_puzzle(name).whole_puzzle()
