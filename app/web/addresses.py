"""The site's address, and the parts of a page's. Each has one spelling, so that cached pages stay few."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.requests import HTTPConnection

from app.catalog import link_in_query
from app.messages import Say
from app.puzzles.formats.credit import Credit, before_credit, credit_at, credit_in
from app.puzzles.games import GAMES

T = TypeVar("T")

END_OF_A_SENTENCE = ".,;:!)"  # which a link may be copied with
LOOPBACK = re.compile(r"((.+\.)?localhost|127\.[0-9.]+|0\.0\.0\.0|\[::1?\])(:[0-9]+)?", re.IGNORECASE)


def game_in(request: Request) -> str:
    game: str = request.path_params["game"]
    if game not in GAMES:
        raise HTTPException(404)
    return game


def link_in(request: Request) -> str | None:
    query = _query_of(request)
    return link_in_query(before_credit(query)) or link_in_query(query)


def credit_for(request: Request, text: str = "") -> Credit:
    """The title and author in the page's own address, or else in the text that it was asked to open."""
    return credit_at(_query_of(request)) or credit_in(text)


def _query_of(request: Request) -> str:
    query: bytes = request.scope["query_string"]
    return query.decode(errors="replace")


def numbered(items: Sequence[T], request: Request, missing: Callable[[int], Say]) -> T:
    """The item that the address names, counting from 1. `missing` is given the number of the last."""
    text: str = request.path_params["number"]
    if not (text.isascii() and text.isdigit()):
        raise HTTPException(404)
    if text.startswith("0") or len(text) > 4 or int(text) > len(items):
        raise HTTPException(404, missing(len(items)))
    return items[int(text) - 1]


def site_of(request: HTTPConnection) -> str:
    """The site's address, with no final slash. It is a bare path if the request does not tell."""
    return f"{request.scope['origin']}{request.scope['root_path']}"


def is_loopback(url: str) -> bool:
    """Whether an address leads each device to itself."""
    return bool(LOOPBACK.fullmatch(host_in(url)))


def host_in(url: str) -> str:
    return url.partition("://")[2].partition("/")[0]
