"""Routes for the site's own drills and reviews. They are no part of the public API."""

from typing import Any

from fastapi import Request
from pydantic import Field

from app.puzzles.deduction.drills import judge_answer
from app.puzzles.deduction.hints import MarkName
from app.puzzles.deduction.soundness import soundness
from app.web.bodies import LARGEST_BODY, json_router
from app.web.fields import CellQuestion, PuzzleQuestion, Word
from app.web.pacing import paced
from app.web.services import services_of

LONGEST_HISTORY = 200_000

router = json_router(prefix="/internal", include_in_schema=False)
_for_histories = json_router(LARGEST_BODY + LONGEST_HISTORY, prefix="/internal", include_in_schema=False)


class DrillAnswer(CellQuestion):
    technique_id: Word
    mark: MarkName


class History(PuzzleQuestion):
    moves: str = Field(max_length=LONGEST_HISTORY, pattern="^(([0-9]{1,3}[#.?])*,)*$")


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
