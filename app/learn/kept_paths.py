"""Logical paths for a browser to keep. They give it hints, reviews and statistics without the server."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cachetools import LRUCache
from fastapi import APIRouter, Request, Response

from app.messages import Say
from app.pictures.layouts import page_layout
from app.puzzles.deduction.path import logical_path
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.links import puzzle_key, read_link
from app.puzzles.puzzle import Puzzle
from app.web.addresses import game_in
from app.web.fields import PuzzleText
from app.web.pacing import paced
from app.web.rendering import JSON, Body, by_language, json_text
from app.web.services import Services

_MOST_DATED = 100  # Every browser asks for the same few dailies and weeklies.


def routes(services: Services) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    dated: LRUCache[object, Body] = LRUCache(_MOST_DATED)
    atlases: dict[object, Body] = {}
    making: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @router.get("/internal/path")
    async def one_path(key: PuzzleText, request: Request) -> Response:
        if (body := dated.get(by_language(key))) is None:
            puzzle = await paced(read_link, key)
            body = Body(await services.work(request, _one_as_json, puzzle), JSON, services.pages.release)
            if services.catalog.chart_of(puzzle):
                dated[by_language(puzzle_key(puzzle))] = body
        return body.send(request)

    @router.get("/internal/data/{version}/paths/{game}")
    async def atlas_paths(request: Request) -> Response:
        game = game_in(request)
        async with making[game]:
            if (key := by_language(game)) not in atlases:
                puzzles = [chart.puzzle for chart in services.catalog.charts(game)]
                text = await services.work(request, _all_as_json, puzzles)
                atlases[key] = Body(text, JSON, services.pages.release)
        return atlases[key].send(request)

    return router


def _one_as_json(puzzle: Puzzle, seconds: float) -> str:
    return json_text(_kept_path(puzzle, seconds))


def _all_as_json(puzzles: Sequence[Puzzle], seconds: float) -> str:
    return json_text({puzzle_key(puzzle): _kept_path(puzzle, seconds) for puzzle in puzzles})


def _kept_path(puzzle: Puzzle, seconds: float) -> dict[str, Any]:
    """A browser calls any other mark wrong, so there must be no other solution."""
    path = logical_path(puzzle, seconds)
    if path.grade is None:
        raise PuzzleError(Say("This puzzle has several solutions, or no path of short reasons."))
    return {"layout": page_layout(puzzle), "steps": list(map(asdict, path.steps))}
