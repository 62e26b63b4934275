"""Routes for new charts and QR codes. They are no part of the public API, and may change in any release."""

import secrets

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field

from app.jobs.tasks import LONGEST_SIDE_IN_POOL, generate_link
from app.messages import Say
from app.pictures.qr import Drawing, draw_qr
from app.puzzles.deduction.examination import Examination
from app.puzzles.errors import PuzzleError
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.web.addresses import is_loopback
from app.web.bodies import json_router
from app.web.fields import Question, Word
from app.web.pacing import paced
from app.web.services import RETRY_SOON, Services, TooHard

GENERATION_SECONDS = 60
# A whole class may order at once, and its hints and edits go first.
PATIENCE_SECONDS = 200

_LOOPBACK = Say(
    "There is no QR code, because this address works only on this computer. "
    "Open the site at the address that other devices use."
)


class Order(Question):
    game: Word
    width: int
    height: int
    grade: Word
    style: Word = Style.CLASSIC


class Destination(Question):
    address: str = Field(max_length=500, pattern=r"^https?://[!-~]+$")


def routes(services: Services) -> APIRouter:
    router = json_router(prefix="/internal", include_in_schema=False)

    @router.post("/qr")
    async def draw_code(destination: Destination, request: Request) -> Drawing:
        """The address comes in the body, since it may hold a secret."""
        if is_loopback(destination.address):
            raise HTTPException(422, _LOOPBACK)
        services.rate_limit.spend(request, "QR codes")
        return await paced(draw_qr, destination.address)

    @router.post("/generate")
    async def generate_chart(order: Order, request: Request) -> dict[str, str]:
        if max(order.width, order.height) > LONGEST_SIDE_IN_POOL:
            raise PuzzleError(Say("This site makes charts up to {side}×{side}.", side=LONGEST_SIDE_IN_POOL))
        grade, style = Grade.from_label(order.grade), Style.from_label(order.style)
        wanted = order.game, order.width, order.height, grade, style, secrets.token_hex(8)
        try:
            link = await services.work(
                request, generate_link, *wanted, seconds=GENERATION_SECONDS, patience=PATIENCE_SECONDS
            )
        except TooHard:
            raise HTTPException(
                503, Say("No chart was ready in time. Try again, or a smaller size."), RETRY_SOON
            ) from None
        services.examined[link.partition("?")[2]] = Examination(1, grade)
        return {"link": link, "grade": order.grade}

    return router
