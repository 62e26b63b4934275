"""Routes that explain the next move, one cell, or a whole solve."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.puzzles.deduction.explanation import explain_cell
from app.puzzles.deduction.hints import MarkName, hint
from app.puzzles.deduction.path import logical_path
from app.web.bodies import json_router, problems
from app.web.fields import BoardQuestion, Cell, CellQuestion, GradeLabel, PuzzleQuestion
from app.web.pacing import paced
from app.web.services import Services


class HintMark(BaseModel):
    cell: Cell
    mark: MarkName


class HintStep(BaseModel):
    technique_id: str = Field(description="The stable id of the technique that makes this step.")
    message: str
    because: list[Cell]
    marks: list[HintMark]


class HintCase(HintStep):
    breaks: str | None = Field(
        description="A rule’s code or a technique’s id if the case fails, and `because` is then where."
    )
    step: int | None = Field(description="In a what-if, the index in `steps` of the step that it is for.")
    supposed: list[Cell] = Field(
        description="In a case that fails, the cells from which its other marks follow."
    )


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
    cases: list[HintCase] = Field(
        description="Every alternative that is compared or dismissed, each on its own."
    )


class LogicalPath(BaseModel):
    grade: GradeLabel | None = Field(
        description="The hardest step’s grade. It is null if a step is a reveal, or solutions differ."
    )
    steps: list[Hint] = Field(description="The hints that finish the board, in order.")


class Explanation(BaseModel):
    mark: MarkName | None = Field(description="It is null if the solutions that fit the marks differ here.")
    steps: list[Hint] = Field(description="Only the hints that the cell needs. The last one marks it.")


def routes(services: Services) -> APIRouter:
    router = json_router(responses=problems(404, 413, 422, 429, 503))

    @router.post("/api/hint", response_model=Hint)
    async def give_hint(question: BoardQuestion, request: Request) -> Any:
        """Points out a mistake if there is one, or else the simplest next deduction from these marks."""
        return await services.work(request, hint, *await paced(question.board))

    @router.post("/api/path", response_model=LogicalPath)
    async def give_path(question: PuzzleQuestion, request: Request) -> Any:
        """The engine’s own solve, from the empty board to the finish. A puzzle with no solution is a 422."""
        return await services.work(request, logical_path, await paced(question.whole_puzzle))

    @router.post("/api/explain", response_model=Explanation)
    async def give_explanation(question: CellQuestion, request: Request) -> Any:
        """Settles one cell from these marks. Marks that fit no solution are a 422."""
        return await services.work(request, explain_cell, *await paced(question.board_and_cell))

    return router
