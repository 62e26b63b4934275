"""The route behind the New chart page. It is no part of the public API, and may change in any release."""

import secrets

from fastapi import HTTPException, Request

from app.jobs.tasks import LONGEST_SIDE_IN_POOL, generate_link
from app.puzzles.errors import PuzzleError
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.web.api.bodies import json_router
from app.web.api.fields import Question
from app.web.services import RETRY_SOON, TooHard, services_of

GENERATION_SECONDS = 60

router = json_router(prefix="/internal", include_in_schema=False)


class Order(Question):
    game: str
    width: int
    height: int
    grade: str
    style: str = Style.CLASSIC


@router.post("/generate")
async def generate_chart(order: Order, request: Request) -> dict[str, str]:
    if max(order.width, order.height) > LONGEST_SIDE_IN_POOL:
        raise PuzzleError(f"This site makes charts up to {LONGEST_SIDE_IN_POOL}×{LONGEST_SIDE_IN_POOL}.")
    grade, style = Grade.from_label(order.grade), Style.from_label(order.style)
    wanted = order.game, order.width, order.height, grade, style, secrets.token_hex(8)
    try:
        link = await services_of(request).work(request, generate_link, *wanted, seconds=GENERATION_SECONDS)
    except TooHard:
        raise HTTPException(
            503, "No chart was ready in time. Try again, or a smaller size.", RETRY_SOON
        ) from None
    return {"link": link, "grade": order.grade}
