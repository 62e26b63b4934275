"""Reads request bodies within stated limits."""

import codecs
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field
from pydantic_core import from_json

from app.json_outline import Outline
from app.messages import Number, Say
from app.web.connections import hold
from app.web.pacing import paced

LARGEST_BODY = 64 * 1024
DEEPEST_NESTING = 8
MOST_VALUES = 10_000

_BYTES_PER_VALUE = 150

_MEANINGS = {
    403: "The ticket or receipt is forged, altered or expired.",
    404: "There is no such game or chart.",
    410: "The host has removed this entry.",
    413: "The body is too large.",
    422: "The request cannot be used as it is.",
    429: "This address has asked too often. Retry-After says how long to wait.",
    503: "The server is too busy, or its database is away. Retry-After says how long to wait.",
}


class Problem(BaseModel):
    detail: str = Field(description="A sentence that names the cause.")


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's refusals, for its schema."""
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in sorted(statuses)}


def json_router(
    largest_body: int = LARGEST_BODY,
    *,
    most_values: int = MOST_VALUES,
    admit: Callable[[Request], Awaitable[None]] | None = None,
    **options: Any,
) -> APIRouter:
    """`admit` may refuse the caller before the body is read. A dependency runs only after it is parsed."""

    class BoundedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def handle_bounded(request: Request) -> Response:
                if admit:
                    await admit(request)
                return await handle(_BoundedRequest(request, largest_body, most_values))

            return handle_bounded

    return APIRouter(route_class=BoundedRoute, **options)


class _BoundedRequest(Request):
    def __init__(self, request: Request, largest_body: int, most_values: int) -> None:
        super().__init__(request.scope, request.receive)
        self._largest_body = largest_body
        self._most_values = most_values

    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            self._refuse_above_limit(int(self.headers.get("content-length", 0)))
            body = bytearray()
            try:
                async for chunk in self.stream():
                    body += chunk
                    self._refuse_above_limit(len(body))
                self._body = bytes(body)
            finally:
                body.clear()  # A traceback would keep it until the next collection of cycles.
        return self._body

    async def json(self) -> Any:
        return await paced(_parsed, (await self.body()).removeprefix(codecs.BOM_UTF8), self._most_values)

    def _refuse_above_limit(self, size: int) -> None:
        if size > self._largest_body:
            raise HTTPException(
                413, Say("The body is too large: the limit is {size} KiB.", size=self._largest_body // 1024)
            )


def _parsed(body: bytes, most_values: int) -> Any:
    """Values cost far more than their bytes once they are parsed, so they are counted first."""
    outline = Outline(body, most_values)
    if outline.values > most_values:
        raise HTTPException(422, Say("The body holds more than {most} values.", most=Number(most_values)))
    hold(outline.values * _BYTES_PER_VALUE)
    try:
        # Unlike the standard parser, this one refuses NaN, lone surrogates and runaway nesting.
        value = from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise HTTPException(
            422, Say("The body is not JSON that can be read: {cause}.", cause=str(error))
        ) from None
    if outline.is_deeper_than(DEEPEST_NESTING):
        raise HTTPException(422, Say("The body is nested more than {most} deep.", most=DEEPEST_NESTING))
    return value
