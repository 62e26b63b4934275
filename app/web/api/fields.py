"""The words that several routes share."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.puzzles.games import GAMES

EXAMPLE_CHART = f"{next(iter(GAMES))}-001"

Cell = Annotated[tuple[int, int], Field(title="Cell", description="[row, column], counted from 0.")]
ChartId = Annotated[
    str,
    Field(description="An atlas chart’s id, or a daily’s, which ends in its date.", examples=[EXAMPLE_CHART]),
]
GradeLabel = Literal["easy", "medium", "hard", "expert"]
Link = Annotated[str, Field(description="The puzzle’s canonical puzz.link address.")]
Marks = Annotated[
    list[str],
    Field(description="One string a row: # is labelled or Dark, . is blank or White, ? is untouched."),
]
PuzzleName = Annotated[
    str,
    Field(description="A chart id, or a link, which is parsed and never fetched.", examples=[EXAMPLE_CHART]),
]


class Question(BaseModel):
    """A request body. A value of the wrong type is refused, never converted."""

    model_config = ConfigDict(strict=True)
