"""Routes that judge a board or solve a puzzle."""

from typing import Any, Literal

from fastapi import Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.catalog import read_puzzle
from app.jobs.tasks import solve_reading
from app.puzzles.checker import check
from app.web.api.bodies import json_router, problems
from app.web.api.fields import BoardQuestion, Cell, Link, PuzzleQuestion, Rows
from app.web.api.pacing import paced
from app.web.services import services_of

router = json_router()


class CheckQuestion(BoardQuestion):
    final: bool = Field(default=False, description="Also ask for the faults.")


class Finding(BaseModel):
    rule: str = Field(description="The rule’s code.")
    cells: list[Cell]
    message: str = Field(description="A sentence for the player, whose wording may change.")
    message_id: str = Field(description="The sentence’s stable id.")


class Verdict(BaseModel):
    complete: bool
    broken: list[str] = Field(
        description="The sorted codes of the rules that the board breaks, taken as final."
    )
    warnings: list[Finding] = Field(description="What no further mark can mend.")
    faults: list[Finding] = Field(
        default_factory=list,
        description="Where the board, taken as final, breaks each rule. Sent only if asked for.",
    )


class Answer(BaseModel):
    link: Link
    solutions: Literal[0, 1, 2] = Field(description="2 stands for several.")
    solution: Rows | None = Field(description="The solution, or one of several, written as marks.")


@router.post("/api/check", response_model=Verdict, responses=problems(404, 413, 422))
async def check_board(question: CheckQuestion) -> Response:
    """Judges a board by the rules alone. It never runs the solver, and has no rate limit."""
    return await paced(_judge, question)


def _judge(question: CheckQuestion) -> Response:
    verdict = check(*question.board())
    answer = {"complete": verdict.complete, "broken": verdict.broken, "warnings": verdict.warnings}
    if question.final:
        answer["faults"] = verdict.faults
    # Every move of every player comes this way, so the answer skips a second validation.
    return Response(to_json(answer), media_type="application/json")


@router.post("/api/solve", response_model=Answer, responses=problems(404, 413, 422, 429, 503))
async def solve_puzzle(question: PuzzleQuestion, request: Request) -> Any:
    """Finds a solution, and says whether it is the only one. Outlasting the time limit is a 422."""
    return await services_of(request).work(request, solve_reading, await paced(read_puzzle, question.puzzle))
