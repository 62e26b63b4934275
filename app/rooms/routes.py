"""Making a room, and the connection by which a page takes part in one."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import HTTPException, Request, WebSocket, WebSocketDisconnect
from limits import RateLimitItemPerHour
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from app.database.errors import Unavailable
from app.database.keys import digest
from app.messages import Say, Words
from app.puzzles.puzzle import MAX_SIDE
from app.rooms import onward, pages
from app.rooms.crowds import Crowd, Crowded
from app.rooms.hub import Guest, Hub
from app.rooms.messages import Batch, Hello, Link, SeatSecret
from app.rooms.room import MOST_FOLLOWING, REMOVED, Refused
from app.rooms.store import GONE, is_an_id, make_room
from app.rooms.tables import COLLECTION
from app.web.bodies import json_router, problems
from app.web.fields import PuzzleQuestion, at_most
from app.web.pacing import paced
from app.web.rate_limit import caller_of
from app.web.services import Feature, Services

NEW_ROOMS = RateLimitItemPerHour(120)
_HELLO_SECONDS = 10
_SEND_SECONDS = 30
_LARGEST_ORDER = 256 * 1024  # a set of the largest boards

_MALFORMED, _TRY_LATER, _REFUSED = 1008, 1013, 4000


class MadeRoom(BaseModel):
    path: str = Field(description="The room’s address on this site. Its fragment is the room’s secret.")


class Order(PuzzleQuestion):
    seat: SeatSecret  # its maker's
    following: Annotated[list[Link], at_most(MOST_FOLLOWING)]


def feature(services: Services) -> Feature:
    gateway = services.gateway("Rooms", Say("Rooms cannot be reached just now. Try again soon."))
    room_pages = Feature(pages=[pages.routes(services, gateway)], offline=["internal/shells/{game}/room"])
    if not services.settings.rooms:
        return room_pages
    hub = Hub(gateway)
    router, for_pages = json_router(), json_router(_LARGEST_ORDER, include_in_schema=False)

    async def make(
        question: PuzzleQuestion, request: Request, maker: str | None, following: list[str]
    ) -> MadeRoom:
        puzzle = await paced(question.whole_puzzle)
        services.rate_limit.spend(request, "new rooms", NEW_ROOMS)
        limit, sender = services.settings.rooms_limit, services.sender(request)
        id, secret = await gateway.write(make_room, puzzle, limit, sender, maker, following)
        return MadeRoom(path=f"{request.scope['root_path']}/rooms/{id}#{secret}")

    @router.post("/api/rooms", responses=problems(404, 413, 422, 429, 503))
    async def open_room(question: PuzzleQuestion, request: Request) -> MadeRoom:
        """Makes a room in which up to 12 people mark one board."""
        return await make(question, request, None, [])

    @for_pages.post("/internal/rooms")
    async def open_own_room(order: Order, request: Request) -> MadeRoom:
        return await make(order, request, order.seat, order.following)

    @router.websocket("/internal/rooms/{id}/socket")
    async def take_part(socket: WebSocket, id: str) -> None:
        await socket.accept()
        reason: Words
        try:
            services.rate_limit.spend(socket, "joining rooms")
            caller = caller_of(socket) if services.settings.rate_limit else object()
            with hub.crowds.joined(caller) as crowd:
                await _attend(socket, id, hub, crowd)
        except (ValidationError, KeyError, TypeError):  # The last two come of a message that is not text.
            code, reason = _MALFORMED, Say("This is not a message that a room takes.")
        except Refused as refusal:
            code, reason = _REFUSED, refusal.words
        except Crowded:
            code, reason = _TRY_LATER, Say("Too many rooms are open from this address. Close some, or wait.")
        except (Unavailable, HTTPException, TimeoutError):
            code, reason = _TRY_LATER, Say("The room cannot be reached just now.")
        except WebSocketDisconnect:
            return
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            await asyncio.wait_for(socket.close(code, str(reason)), 1)

    sweep = partial(COLLECTION.sweep, gateway, services.settings.rooms_days)
    api = [router, for_pages, onward.routes(services, gateway)]
    return replace(room_pages, api=api, sweep=sweep, close=hub.close)


async def _attend(socket: WebSocket, id: str, hub: Hub, crowd: Crowd) -> None:
    hello = Hello.model_validate_json(await asyncio.wait_for(socket.receive_text(), _HELLO_SECONDS))
    if not is_an_id(id):
        raise Refused(GONE)
    guest = Guest(id, hello)
    with hub.hosting(guest):
        tasks = [asyncio.create_task(job) for job in (_hear(socket, hub, guest, crowd), _tell(socket, guest))]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
    for error in [task.exception() for task in ended]:
        if error:
            raise error


async def _hear(socket: WebSocket, hub: Hub, guest: Guest, crowd: Crowd) -> None:
    loop = asyncio.get_running_loop()
    while True:
        try:
            async with asyncio.timeout(_HELLO_SECONDS if guest.seat is None else None):
                text = await socket.receive_text()
        except RuntimeError:  # Sending was the first to find that the other side has closed.
            return
        batch = Batch.model_validate_json(text)
        # The whole board is read, and is judged after each act.
        cells = (1 + len(batch.acts)) * (guest.snapshot.cells if guest.snapshot else MAX_SIDE**2)
        listeners = hub.listeners_in(guest.room)
        await asyncio.sleep(
            crowd.wait_for_turn(loop.time(), listeners=listeners, size=len(text), cells=cells)
        )
        await hub.submit(guest, batch)


async def _tell(socket: WebSocket, guest: Guest) -> None:
    key = digest(guest.hello.seat)
    while await guest.stirred.wait():
        guest.stirred.clear()
        if guest.snapshot is None:
            raise Refused(GONE)
        if key in guest.snapshot.barred:
            raise Refused(REMOVED)
        problem, guest.problem = str(guest.problem or ""), None
        own = to_json({"seat": guest.seat, "answered": guest.answered, "problem": problem}).decode()
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                await socket.send_text(f'{own[:-1]},"room":{guest.snapshot.text}}}')
        except RuntimeError:  # The other side has just closed.
            return
