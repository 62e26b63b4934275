"""The route that explains the next move."""

from typing import Any, Literal

from fastapi import Request
from pydantic import BaseModel, Field

from app.puzzles.deduction.hints import hint
from app.web.api.bodies import json_router, problems
from app.web.api.fields import BoardQuestion, Cell, GradeLabel
from app.web.api.pacing import paced
from app.web.services import services_of

router = json_router()


class HintMark(BaseModel):
    cell: Cell
    mark: Literal["filled", "blank"]


class HintStep(BaseModel):
    technique_id: str = Field(description="The stable id of the technique that makes this step.")
    message: str
    because: list[Cell]
    marks: list[HintMark]


class Hint(BaseModel):
    kind: Literal["step", "mistake", "reveal", "done"] = Field(
        description="A deduction; wrong marks or no solution; a cell from the solution; a finished board."
    )
    technique_id: str = Field(
        description="The technique’s stable id, or else mistake, no-solution, reveal or done."
    )
    technique: str = Field(description="The technique’s title, whose wording may change.")
    grade: GradeLabel | None = Field(description="The technique’s grade. Only a step has one.")
    message: str
    because: list[Cell] = Field(description="The cells that a step rests on, or a mistake’s wrong cells.")
    marks: list[HintMark] = Field(description="The marks to make.")
    steps: list[HintStep] = Field(
        description="A what-if’s chain: the supposition, what it forces, and what breaks."
    )
    groundwork: list[HintStep] = Field(description="Why each of the skipped blanks among the marks is blank.")
    cases: list[HintStep] = Field(description="The alternatives that the step compares, each on its own.")


@router.post("/api/hint", response_model=Hint, responses=problems(404, 413, 422, 429, 503))
async def give_hint(question: BoardQuestion, request: Request) -> Any:
    """Points out a mistake if there is one, and otherwise the simplest next deduction from these marks."""
    return await services_of(request).work(request, hint, *await paced(question.board))
