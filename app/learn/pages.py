"""The pages that teach: the help, the first lesson, the course and its lessons, and the review of a solve."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from app.catalog import Catalog, Example, read_puzzle
from app.messages import Say
from app.pictures.figures import read_figure, step_figures, technique_figure
from app.pictures.layouts import page_layout
from app.play.demonstration import demonstration
from app.play.opening import payload_to_play
from app.puzzles.formats.links import puzzle_key
from app.puzzles.formats.marks import write_marks
from app.web.addresses import game_in, link_in
from app.web.rendering import JSON, help_for, json_text
from app.web.services import Services


def routes(services: Services) -> APIRouter:
    pages, catalog = services.pages, services.catalog
    router = APIRouter(include_in_schema=False)

    @router.get("/{game}/learn")
    async def first_lesson(request: Request) -> Response:
        game = game_in(request)

        def make() -> str:
            return pages.text(
                request, "learn/first_lesson.html", game, lesson_json=json_text(exercises(game))
            )

        return pages.cached(request, make)

    @router.get("/{game}/course")
    async def course(request: Request) -> Response:
        game = game_in(request)

        def make() -> str:
            techniques = [lesson.technique for lesson in catalog.lessons(game)]
            return pages.text(
                request, "learn/course.html", game, techniques=techniques, course=course_json(catalog, game)
            )

        return pages.cached(request, make)

    @router.get("/{game}/learn/{technique}")
    async def lesson(request: Request, technique: str) -> Response:
        game = game_in(request)
        lessons = catalog.lessons(game)
        ids = [lesson.technique.id for lesson in lessons]
        if technique not in ids:
            raise HTTPException(404, Say("There is no such lesson."))
        place = ids.index(technique)
        found = lessons[place]

        def make() -> str:
            payload = {
                "id": technique,
                "title": found.technique.title,
                "summary": found.technique.summary,
                "example": _position(found.example),
                "drills": [_position(drill) for drill in found.drills],
                "next": [*ids, ""][place + 1],
            }
            return pages.text(
                request, "learn/lesson.html", game, technique=found.technique, lesson_json=json_text(payload)
            )

        return pages.cached(request, make)

    @router.get("/{game}/review")
    async def review(request: Request) -> Response:
        """The solve is in the browser, so the page brings only the chart."""
        game_in(request)
        chart = await payload_to_play(services, request, read_puzzle(link_in(request) or ""))
        return pages.send(request, "learn/review.html", game=chart["game"], chart_json=json_text(chart))

    @router.get("/internal/shells/{game}/review")
    async def review_shell(request: Request) -> Response:
        return pages.fixed(request, "learn/review.html", game_in(request))

    @router.get("/{game}/techniques")
    async def techniques(request: Request) -> Response:
        game = game_in(request)

        def make() -> str:
            examples = catalog.examples(game)
            diagrams = [
                (example, technique_figure(example), list(step_figures(example))) for example in examples
            ]
            return pages.text(request, "learn/techniques.html", game, diagrams=diagrams)

        return pages.cached(request, make)

    @router.get("/{game}/help")
    async def help_page(request: Request) -> Response:
        game = game_in(request)
        return pages.fixed(request, "learn/help.html", game)

    @router.get("/internal/data/{version}/demos/{game}")
    async def demo(request: Request) -> Response:
        game = game_in(request)
        return pages.cached(request, lambda: json_text(demonstration(game)), JSON)

    return router


def course_json(catalog: Catalog, game: str) -> str:
    lessons = catalog.lessons(game)
    return json_text(
        [
            {"id": each.technique.id, "title": each.technique.title, "drills": len(each.drills)}
            for each in lessons
        ]
    )


def exercises(game: str) -> list[dict[str, Any]]:
    """The first lesson's boards, from the help template. Each starts without the marks drawn as + and -."""
    boards = []
    for item in help_for(game).first_lesson:
        solved = read_figure(game, item["board"], item.get("regions"))
        begun = read_figure(game, item["board"].replace("+", "?").replace("-", "?"), item.get("regions"))
        words = {name: item[name] for name in ("title", "task", "praise", "gesture")}
        words["slip"] = item.get("slip", "")
        marks = {"marks": "".join(begun.marks), "solution": "".join(solved.marks)}
        boards.append({**solved.layout, "key": puzzle_key(solved.puzzle), **words, **marks})
    return boards


def _position(example: Example) -> dict[str, Any]:
    marks = "".join(write_marks(example.puzzle, example.marks))
    return {
        **page_layout(example.puzzle),
        "key": puzzle_key(example.puzzle),
        "marks": marks,
        "hint": asdict(example.hint),
    }
