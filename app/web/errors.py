"""Turns every failure into a sentence: JSON for programs, a page for people."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.catalog import UnknownChart
from app.database.errors import Unavailable
from app.database.shares import NoRoomLeft
from app.puzzles.errors import PuzzleError
from app.records.errors import BadToken, Removed, TooFast
from app.sets.contents import NotTheMaker, TableFull, UnknownSet
from app.sync.errors import Malformed, TooLarge, TooManyDevices, UnknownDevice, WrongCode
from app.web.rendering import error_page
from app.web.services import RETRY_SOON

_STATUS_OF: dict[type[Exception], int] = {
    UnknownDevice: 401,
    BadToken: 403,
    WrongCode: 403,
    NotTheMaker: 403,
    UnknownChart: 404,
    UnknownSet: 404,
    Removed: 410,
    TooLarge: 413,
    Malformed: 422,
    PuzzleError: 422,
    TableFull: 422,
    TooFast: 422,
    TooManyDevices: 422,
    NoRoomLeft: 503,
    Unavailable: 503,
}
_FOR_PROGRAMS = {"api", "internal", "static", "healthz", "openapi.json"}
_DEFAULT_DETAIL = {404: "There is nothing at this address.", 405: "This address does not take that method."}


def answer_errors(app: FastAPI) -> None:
    for kind in (*_STATUS_OF, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    status, detail, headers = _describe(error)
    # A message may quote the input, and a lone surrogate in that cannot be encoded.
    detail = detail.encode(errors="replace").decode()
    section = request.scope["path"].removeprefix(f"{request.scope['root_path']}/").partition("/")[0]
    if section in _FOR_PROGRAMS:
        response: Response = JSONResponse({"detail": detail}, status)
    else:
        response = error_page(request, status, detail, set_gone=isinstance(error, UnknownSet))
    response.headers.update({**headers, "Cache-Control": "no-store"})
    return response


def _describe(error: Exception) -> tuple[int, str, Mapping[str, str]]:
    if isinstance(error, HTTPException):
        return error.status_code, _detail_of(error), error.headers or {}
    if isinstance(error, RequestValidationError):
        return 422, " ".join(map(_sentence_for, error.errors()[:3])), {}
    if isinstance(error, ClientDisconnect):
        return 400, "The connection closed before the answer.", {}
    for kind, status in _STATUS_OF.items():
        if isinstance(error, kind):
            return status, str(error), RETRY_SOON if status == 503 else {}
    return 500, "Something went wrong on the server. Its log has the details.", {}


def _detail_of(error: HTTPException) -> str:
    """A refusal raised with a status alone carries the framework's own phrase, which is no sentence."""
    bare = error.detail == HTTPException(error.status_code).detail
    return _DEFAULT_DETAIL.get(error.status_code, error.detail) if bare else error.detail


def _sentence_for(problem: Mapping[str, Any]) -> str:
    """Pydantic's complaint, without the echo of the input that FastAPI would add."""
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    if problem["loc"] == ("body",):
        return "The body should be a JSON object, sent with Content-Type: application/json."
    field = ".".join(map(str, problem["loc"][1:]))
    return f"{field}: {problem['msg']}."
