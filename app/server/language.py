"""Gives each request its reader's language: the one chosen in Settings, or else the browser's."""

import re
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.languages import CODES, language_of, preferred
from app.messages import speaking
from app.web.bodies import json_router
from app.web.cookies import set_cookie

COOKIE = "atlas_language"
_CHOSEN = re.compile(rf"(?:^|; *){COOKIE}=({'|'.join(CODES)})(?:;|$)".encode())
_LONGEST_HEADER = 200


class Languages:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        code = _code_for(dict(scope["headers"]))

        async def send_with_headers(message: Message) -> None:
            # A static file has its language in its address.
            if message["type"] == "http.response.start" and not _is_static(message):
                added = (b"content-language", code.encode()), (b"vary", b"Accept-Language, Cookie")
                message["headers"] = [*message["headers"], *added]
            await send(message)

        with speaking(language_of(code)):
            await self._app(scope, receive, send_with_headers)


def _code_for(headers: dict[bytes, bytes]) -> str:
    if chosen := _CHOSEN.search(headers.get(b"cookie", b"")):
        return chosen[1].decode()
    return preferred(headers.get(b"accept-language", b"")[:_LONGEST_HEADER].decode("latin-1"))


def _is_static(start: Message) -> bool:
    return any(value.endswith(b"immutable") for _, value in start["headers"])


class Choice(BaseModel):
    language: Annotated[str, Field(max_length=10, pattern=f"^({'|'.join(CODES)})?$")]


def routes() -> APIRouter:
    router = json_router(include_in_schema=False)

    @router.post("/internal/language")
    async def choose(choice: Choice, request: Request, response: Response) -> dict[str, str]:
        """The server sets the cookie, since Safari keeps a script's for only a week. "" removes it."""
        set_cookie(request, response, COOKIE, choice.language)
        return {}

    return router
