"""Routes that read the atlas."""

from typing import Any

from pydantic import BaseModel

from app import catalog
from app.atlas import chart_pages, embedding, pages
from app.web.bodies import json_router, problems
from app.web.fields import ChartId, GameName, GradeLabel, Link
from app.web.services import Feature, Services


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


def feature(services: Services) -> Feature:
    router = json_router()

    @router.get("/api/games/{game}", response_model=Atlas, responses=problems(404, 422))
    async def list_shelves(game: GameName) -> Any:
        """A game’s shelves and their charts, in order."""
        shelves = services.catalog.shelves(game)
        return {
            "shelves": [
                {"name": str(shelf.title), "charts": list(map(_facts, shelf.charts))} for shelf in shelves
            ]
        }

    @router.get("/api/charts/{id}", response_model=Chart, responses=problems(404, 422))
    async def read_chart(id: ChartId) -> Any:
        """One chart, without its solution."""
        return _facts(services.catalog.chart(id))

    return Feature(
        api=[router],
        pages=[embedding.routes(services), pages.routes(services), chart_pages.routes(services)],
        offline=[
            "./",
            *(["notice"] if services.settings.notice else []),
            "{game}",
            "{game}/days",
            "internal/shells/{game}",
            "internal/data/{version}/charts/{game}",
        ],
    )


def _facts(chart: catalog.Chart) -> dict[str, Any]:
    size = {"width": chart.puzzle.width, "height": chart.puzzle.height}
    return {"id": chart.id, "game": chart.game, "link": chart.link, "grade": chart.grade.label, **size}
