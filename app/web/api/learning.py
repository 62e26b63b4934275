"""Routes for the site's own drills and reviews. They are no part of the public API."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import Strict, StrictInt

from app.puzzles.deduction.drills import judge_answer
from app.puzzles.deduction.hints import MarkName
from app.puzzles.deduction.soundness import Symbol, soundness
from app.puzzles.puzzle import MAX_SIDE
from app.web.api.bodies import json_router
from app.web.api.fields import CellQuestion, PuzzleQuestion, Word, at_most
from app.web.api.pacing import paced
from app.web.services import services_of

LARGEST_HISTORY = 512 * 1024
MOST_MOVES = 20_000
# A move is one value, and each cell that it changes is three.
MOST_VALUES_IN_A_HISTORY = 5 * MOST_MOVES

Change = Annotated[tuple[StrictInt, Symbol], Strict(False)]
Move = Annotated[list[Change], at_most(MAX_SIDE**2)]

router = json_router(prefix="/internal", include_in_schema=False)
_for_histories = json_router(
    LARGEST_HISTORY, most_values=MOST_VALUES_IN_A_HISTORY, prefix="/internal", include_in_schema=False
)


class DrillAnswer(CellQuestion):
    technique_id: Word
    mark: MarkName


class History(PuzzleQuestion):
    moves: Annotated[list[Move], at_most(MOST_MOVES)]


@router.post("/drill")
async def judge_drill(answer: DrillAnswer, request: Request) -> Any:
    """Whether a mark is what the drill's technique proves, and why or why not."""
    asked = *await paced(answer.board_and_cell), answer.mark, answer.technique_id
    return await services_of(request).work(request, judge_answer, *asked)


@_for_histories.post("/soundness")
async def judge_history(history: History, request: Request) -> dict[str, list[bool]]:
    """Whether some solution fits the board after each move."""
    puzzle = await paced(history.whole_puzzle)
    return {"sound": await services_of(request).work(request, soundness, puzzle, history.moves)}


router.routes += _for_histories.routes
