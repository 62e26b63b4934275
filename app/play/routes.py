"""Routes that judge a board, solve a puzzle or place its givens."""

from typing import Any, Literal

from fastapi import Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.catalog import read_puzzle
from app.jobs.tasks import compare_solutions, solve_reading
from app.play import export, generating, hints
from app.puzzles.checker import check
from app.puzzles.editing.placing import place_givens
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import read_marks
from app.web.bodies import json_router, problems
from app.web.fields import BoardQuestion, Cell, Link, PuzzleQuestion, Rows
from app.web.pacing import paced
from app.web.services import Feature, Services


class CheckQuestion(BoardQuestion):
    final: bool = Field(default=False, description="Also ask for the faults.")


class SolveQuestion(PuzzleQuestion):
    compare: bool = Field(default=False, description="Also ask for a second solution, and what all share.")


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
    other: Rows | None = Field(default=None, description="A second solution. Sent only if asked to compare.")
    forced: Rows | None = Field(
        default=None,
        description="The marks that all solutions share, with ? elsewhere. Sent only if asked to compare.",
    )


class Repaired(BaseModel):
    link: Link


def feature(services: Services) -> Feature:
    router = json_router()

    @router.post("/api/check", response_model=Verdict, responses=problems(404, 413, 422))
    async def check_board(question: CheckQuestion) -> Response:
        """Judges a board by the rules alone. It never runs the solver, and has no rate limit."""
        return await paced(_judge, question)

    @router.post(
        "/api/solve",
        response_model=Answer,
        response_model_exclude_unset=True,
        responses=problems(404, 413, 422, 429, 503),
    )
    async def solve_puzzle(question: SolveQuestion, request: Request) -> Any:
        """Finds a solution, and says whether it is the only one. Outlasting the time limit is a 422."""
        task = compare_solutions if question.compare else solve_reading
        return await services.work(request, task, await paced(read_puzzle, question.puzzle))

    @router.post("/api/repair", responses=problems(404, 413, 422, 429, 503))
    async def repair_puzzle(question: BoardQuestion, request: Request) -> Repaired:
        """Places few givens that make the marks the only solution, keeping the puzzle’s own where it can."""
        # A link with no givens yet often ends before its cells, so it need not be whole.
        puzzle = (await paced(read_puzzle, question.puzzle)).puzzle
        answer = read_marks(puzzle.keeping(0), question.marks)
        return Repaired(link=write_link(await services.work(request, place_givens, puzzle, answer)))

    return Feature(api=[router, hints.routes(services), generating.routes(services), export.routes(services)])


def _judge(question: CheckQuestion) -> Response:
    verdict = check(*question.board())
    answer = {"complete": verdict.complete, "broken": verdict.broken, "warnings": verdict.warnings}
    if question.final:
        answer["faults"] = verdict.faults
    # Every move of every player comes this way, so the answer skips a second validation.
    return Response(to_json(answer), media_type="application/json")
