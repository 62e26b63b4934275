"""Puzzles laid out for paper, with their rules and their answers. Sets and shelves both print this way."""

import time
from dataclasses import dataclass
from functools import cache
from typing import Any

from anyio import to_thread
from fastapi import HTTPException, Request, Response
from limits import RateLimitItemPerMinute

from app.catalog import Identified, read_puzzle
from app.jobs.tasks import solve_reading
from app.puzzles.formats.reading import Reading
from app.puzzles.formats.svg import write_svg
from app.puzzles.games import GAMES
from app.web.pages.demonstration import demonstration_figures
from app.web.pages.figures import Figure
from app.web.pages.pictures import board_drawing, working_drawing
from app.web.pages.rendering import help_for, render
from app.web.proxies import site_of
from app.web.qr import Drawing, draw_public_qr
from app.web.services import services_of

PER_PAGE = range(1, 7)
PRINTING = RateLimitItemPerMinute(30)
SECONDS_FOR_ALL_ANSWERS = 20

_BY_SOLUTIONS = ("It has no solution.", "", "One of several solutions.")
_UNSOLVED = "No answer was found in time."


@dataclass(frozen=True)
class Item:
    number: int
    caption: str
    text: str  # Anything that `read_puzzle` takes.
    path: str  # Where its QR code leads.


@dataclass(frozen=True)
class Answer:
    marks: list[str] | None
    remark: str = ""


@dataclass(frozen=True)
class Plate:
    number: int
    caption: str
    picture: str  # SVG
    qr: Drawing | None = None


async def booklet(
    request: Request, title: str, items: list[Item], usual_per_page: int, **context: Any
) -> Response:
    per_page = request.query_params.get("per", str(usual_per_page))
    if per_page not in map(str, PER_PAGE):
        raise HTTPException(422, f"A page holds from {PER_PAGE[0]} to {PER_PAGE[-1]} puzzles.")
    services_of(request).rate_limit.spend(request, "booklets", PRINTING)
    # Fifty large puzzles take too long to read and draw for the event loop to wait.
    readings = await to_thread.run_sync(lambda: [read_puzzle(item.text) for item in items])
    wants_answers = request.query_params.get("answers", "off") not in ("off", "0", "false")
    answers = await _answers_to(request, readings) if wants_answers else []

    def draw() -> Response:
        site = f"{site_of(request)}/"
        games = [game for game in GAMES if any(found.puzzle.game == game for found in readings)]
        return render(
            request,
            "print.html",
            title=title,
            per_page=int(per_page),
            layouts=PER_PAGE,
            primers=[(GAMES[game], help_for(game), _worked_example(game)) for game in games],
            puzzles=[_puzzle_plate(*pair, site) for pair in zip(items, readings, strict=True)],
            answers=[_answer_plate(*three) for three in zip(items, readings, answers, strict=False)],
            **context,
        )

    return await to_thread.run_sync(draw)


async def _answers_to(request: Request, readings: list[Identified]) -> list[Answer]:
    deadline = time.monotonic() + SECONDS_FOR_ALL_ANSWERS
    return [await _answer_to(request, found, deadline - time.monotonic()) for found in readings]


async def _answer_to(request: Request, found: Identified, seconds_left: float) -> Answer:
    if found.chart:
        return Answer(found.chart.solution)
    if seconds_left <= 0:
        return Answer(None, _UNSOLVED)
    services = services_of(request)
    seconds = min(seconds_left, services.settings.solve_seconds)
    try:
        solved = await services.work(request, solve_reading, Reading(found.puzzle), seconds=seconds)
    except HTTPException:  # The rest of the booklet is still worth having.
        return Answer(None, _UNSOLVED)
    return Answer(solved["solution"], _BY_SOLUTIONS[solved["solutions"]])


def _puzzle_plate(item: Item, found: Identified, site: str) -> Plate:
    picture = _picture(Figure.unmarked(found.puzzle), f"Puzzle {item.number}")
    return Plate(item.number, item.caption, picture, draw_public_qr(site + item.path))


def _answer_plate(item: Item, found: Identified, answer: Answer) -> Plate:
    figure = Figure(found.puzzle, answer.marks) if answer.marks else Figure.unmarked(found.puzzle)
    return Plate(item.number, answer.remark or item.caption, _picture(figure, f"Answer {item.number}"))


@cache
def _worked_example(game: str) -> list[Plate]:
    skin = help_for(game).skin
    return [
        Plate(number, caption, write_svg(working_drawing(figure, skin), f"Step {number}"))
        for number, (caption, figure) in enumerate(demonstration_figures(game), 1)
    ]


def _picture(figure: Figure, title: str) -> str:
    return write_svg(board_drawing(figure, help_for(figure.puzzle.game).skin), title)
