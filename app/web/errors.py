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
from app.messages import Problem, Say, Sentences, Words
from app.puzzles.errors import PuzzleError
from app.puzzles.games import GAMES
from app.web.rendering import Pages
from app.web.services import RETRY_SOON

Statuses = Mapping[type[Exception], int]


class MissingPage(Problem):
    """A 404 that has more for the error page than its reason."""

    def __init__(self, words: Words, **context: Any) -> None:
        super().__init__(words)
        self.context = context


_STATUSES: Statuses = {
    UnknownChart: 404,
    MissingPage: 404,
    PuzzleError: 422,
    NoRoomLeft: 503,
    Unavailable: 503,
}
_FOR_PROGRAMS = {"api", "internal", "static", "healthz", "readyz", "openapi.json"}
_DEFAULT_DETAIL = {
    404: Say("There is nothing at this address."),
    405: Say("This address does not take that method."),
}
_TITLES = {
    403: Say("Forbidden"),
    404: Say("Off the chart"),
    405: Say("Method Not Allowed"),
    422: Say("That could not be opened"),
    429: Say("Too Many Requests"),
    503: Say("Service Unavailable"),
}


def answer_errors(app: FastAPI, pages: Pages, refusals: Statuses) -> None:
    """`refusals` has the status for each of the features' own exceptions."""
    statuses = {**refusals, **_STATUSES}

    async def answer(request: Request, error: Exception) -> Response:
        status, reason, headers = _describe(error, statuses)
        # A message may quote the input, and a lone surrogate in that cannot be encoded.
        detail = str(reason).encode(errors="replace").decode()
        section = request.scope["path"].removeprefix(f"{request.scope['root_path']}/").partition("/")[0]
        if section in _FOR_PROGRAMS:
            response: Response = JSONResponse({"detail": detail}, status)
        else:
            title = _TITLES.get(status, Say("Something went wrong"))
            context = error.context if isinstance(error, MissingPage) else {}
            response = pages.send(
                request, "error.html", status, title=title, message=detail, games=GAMES.values(), **context
            )
        response.headers.update({**headers, "Cache-Control": "no-store"})
        return response

    for kind in (*statuses, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, answer)


def _describe(error: Exception, statuses: Statuses) -> tuple[int, object, Mapping[str, str]]:
    if isinstance(error, HTTPException):
        return error.status_code, _detail_of(error), error.headers or {}
    if isinstance(error, RequestValidationError):
        return 422, Sentences(*map(_sentence_for, error.errors()[:3])), {}
    if isinstance(error, ClientDisconnect):
        return 400, Say("The connection closed before the answer."), {}
    for kind, status in statuses.items():
        if isinstance(error, kind):
            return status, error, RETRY_SOON if status == 503 else {}
    return 500, Say("Something went wrong on the server. Its log has the details."), {}


def _detail_of(error: HTTPException) -> object:
    """A refusal raised with a status alone carries the framework's own phrase, which is no sentence."""
    bare = error.detail == HTTPException(error.status_code).detail
    return _DEFAULT_DETAIL.get(error.status_code, error.detail) if bare else error.detail


def _sentence_for(problem: Mapping[str, Any]) -> object:
    """Pydantic's complaint, without the echo of the input that FastAPI would add."""
    if problem["type"] == "value_error":
        return problem["ctx"]["error"]
    if problem["loc"] == ("body",):
        return Say("The body should be a JSON object, sent with Content-Type: application/json.")
    return Say(
        "{field}: {complaint}.", field=".".join(map(str, problem["loc"][1:])), complaint=problem["msg"]
    )
