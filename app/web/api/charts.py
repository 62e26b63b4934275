"""Routes that read the atlas."""

from typing import Annotated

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


@router.get("/api/games/{game}", responses=problems(404, 422))
async def list_shelves(game: Annotated[str, Path(examples=list(GAMES))], request: Request) -> Atlas:
    """A game’s shelves and their charts, in order."""
    shelves = services_of(request).catalog.shelves(game)
    return Atlas(
        shelves=[Shelf(name=shelf.name, charts=list(map(_described, shelf.charts))) for shelf in shelves]
    )


@router.get("/api/charts/{id}", responses=problems(404, 422))
async def read_chart(id: ChartId, request: Request) -> Chart:
    """One chart, without its solution."""
    return _described(services_of(request).catalog.chart(id))


def _described(chart: catalog.Chart) -> Chart:
    size = {"width": chart.puzzle.width, "height": chart.puzzle.height}
    return Chart.model_validate(
        {"id": chart.id, "game": chart.game, "link": chart.link, "grade": chart.grade.label, **size}
    )
