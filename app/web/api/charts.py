"""Routes that read the atlas."""

from typing import Annotated, Any

from fastapi import Path, Request
from pydantic import BaseModel

from app import catalog
from app.puzzles.games import GAMES
from app.web.api.bodies import json_router, problems
from app.web.api.fields import ChartId, GradeLabel, Link
from app.web.services import services_of

router = json_router()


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


@router.get("/healthz")
async def health() -> Health:
    """Answers once the site is ready. The game needs no database, so this does not ask it."""
    return Health(status="ok")


@router.get("/api/games/{game}", response_model=Atlas, responses=problems(404, 422))
async def list_shelves(game: Annotated[str, Path(examples=list(GAMES))], request: Request) -> Any:
    """A game’s shelves and their charts, in order."""
    shelves = services_of(request).catalog.shelves(game)
    return {"shelves": [{"name": shelf.name, "charts": list(map(_facts, shelf.charts))} for shelf in shelves]}


@router.get("/api/charts/{id}", response_model=Chart, responses=problems(404, 422))
async def read_chart(id: ChartId, request: Request) -> Any:
    """One chart, without its solution."""
    return _facts(services_of(request).catalog.chart(id))


def _facts(chart: catalog.Chart) -> dict[str, Any]:
    size = {"width": chart.puzzle.width, "height": chart.puzzle.height}
    return {"id": chart.id, "game": chart.game, "link": chart.link, "grade": chart.grade.label, **size}
