"""Routes that read the atlas and the lessons."""

from typing import Annotated, Any

from fastapi import Path, Request
from pydantic import BaseModel, Field

from app import catalog
from app.puzzles.formats.links import write_link
from app.puzzles.formats.marks import write_marks
from app.puzzles.games import GAMES
from app.web.bodies import json_router, problems
from app.web.fields import ChartId, GradeLabel, Link, Rows
from app.web.services import services_of

router = json_router()

GameName = Annotated[str, Path(examples=list(GAMES))]


class Health(BaseModel):
    status: str


class ShelvedChart(BaseModel):
    id: str
    width: int
    height: int
    grade: GradeLabel


class Chart(ShelvedChart):
    game: str
    link: Link


class Shelf(BaseModel):
    name: str
    charts: list[ShelvedChart]


class Atlas(BaseModel):
    shelves: list[Shelf]


class Drill(BaseModel):
    link: Link
    marks: Rows


class Lesson(BaseModel):
    technique_id: str = Field(description="The technique’s stable id.")
    technique: str = Field(description="The technique’s title, whose wording may change.")
    grade: GradeLabel
    drills: list[Drill] = Field(description="Positions in which this technique is the simplest that applies.")


class Course(BaseModel):
    lessons: list[Lesson]


@router.get("/healthz")
async def health() -> Health:
    """Answers once the site is ready. The game needs no database, so this does not ask it."""
    return Health(status="ok")


@router.get("/api/games/{game}", response_model=Atlas, responses=problems(404, 422))
async def list_shelves(game: GameName, request: Request) -> Any:
    """A game’s shelves and their charts, in order."""
    shelves = services_of(request).catalog.shelves(game)
    return {"shelves": [{"name": shelf.name, "charts": list(map(_facts, shelf.charts))} for shelf in shelves]}


@router.get("/api/games/{game}/lessons", response_model=Course, responses=problems(404, 422))
async def list_lessons(game: GameName, request: Request) -> Any:
    """A lesson for each of a game’s techniques, in order of grade."""
    return {"lessons": list(map(_outline, services_of(request).catalog.lessons(game)))}


@router.get("/api/charts/{id}", response_model=Chart, responses=problems(404, 422))
async def read_chart(id: ChartId, request: Request) -> Any:
    """One chart, without its solution."""
    return _facts(services_of(request).catalog.chart(id))


def _outline(lesson: catalog.Lesson) -> dict[str, Any]:
    technique = lesson.technique
    return {
        "technique_id": technique.id,
        "technique": technique.title,
        "grade": technique.grade.label,
        "drills": [
            {"link": write_link(drill.puzzle), "marks": write_marks(drill.puzzle, drill.marks)}
            for drill in lesson.drills
        ],
    }


def _facts(chart: catalog.Chart) -> dict[str, Any]:
    size = {"width": chart.puzzle.width, "height": chart.puzzle.height}
    return {"id": chart.id, "game": chart.game, "link": chart.link, "grade": chart.grade.label, **size}
