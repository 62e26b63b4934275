"""Taking a finished room on to another puzzle."""

from fastapi import APIRouter, HTTPException, Request

from app.catalog import UnknownChart, read_puzzle
from app.database.gateway import Gateway
from app.messages import Say, Sentences
from app.play.opening import examined
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.credit import credit_in
from app.puzzles.puzzle import Puzzle
from app.rooms.messages import Onward
from app.rooms.room import Refused
from app.rooms.store import GONE, go_on, is_an_id, ready_to_go_on, skip
from app.web.bodies import json_router
from app.web.pacing import paced
from app.web.services import Services

_SKIPPED = Say("The set’s next puzzle cannot be played, so it is left out.")


def routes(services: Services, gateway: Gateway) -> APIRouter:
    router = json_router(include_in_schema=False)

    async def playable(request: Request, text: str) -> Puzzle:
        """A puzzle with no solution is refused, since the room could never finish it and leave it."""
        found = await paced(read_puzzle, text)
        if not await paced(lambda: found.chart):
            examination, verdict = await examined(services, request, found)
            if verdict and examination and examination.solutions == 0:
                raise PuzzleError(verdict)
        return found.puzzle

    async def lead_on(request: Request, id: str, wish: Onward) -> None:
        room = await gateway.read(ready_to_go_on, id, wish)
        if room is None:
            return
        if wish.puzzle is None and not room.following:
            raise PuzzleError(Say("The set has no more puzzles. Choose one."))
        text = room.following[0] if wish.puzzle is None else wish.puzzle
        try:
            puzzle = await playable(request, text)
        except (PuzzleError, UnknownChart) as error:
            if wish.puzzle is not None:
                raise
            await gateway.write(skip, id, wish, text)
            raise PuzzleError(Sentences(_SKIPPED, error.words)) from None
        await gateway.write(go_on, id, wish, puzzle, credit_in(text))

    @router.post("/internal/rooms/{id}/onward")
    async def take_onward(id: str, wish: Onward, request: Request) -> dict[str, str]:
        """Once this is answered, the room is past that round, though perhaps by another's choice."""
        services.rate_limit.spend(request, "going on in rooms")
        if not is_an_id(id):
            raise HTTPException(403, GONE)
        try:
            await lead_on(request, id, wish)
        except Refused as refusal:
            raise HTTPException(403, refusal.words) from None
        return {}

    return router
