"""The baseline: a FastAPI site that does nothing. `throughput` runs it."""

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

app = FastAPI(openapi_url=None)


class Board(BaseModel):
    puzzle: str
    marks: list[str]


@app.post("/api/check")
async def echo(board: Board) -> Board:
    return board


@app.get("/page")
async def page() -> Response:
    return Response(app.state.page, media_type="text/html")


@app.post("/page")
async def set_page(request: Request) -> None:
    app.state.page = await request.body()
