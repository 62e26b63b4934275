"""Turns templates into pages."""

from http import HTTPStatus
from typing import Any

from fastapi import HTTPException, Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.messages import TemplateSay
from app.pictures.figures import read_figure
from app.puzzles.formats.links import MAX_LINK
from app.puzzles.games import GAMES
from app.puzzles.puzzle import MAX_SIDE
from app.resources import TEMPLATES
from app.web.responses import HTML, Body, release_of
from app.web.services import services_of

templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(say=TemplateSay, read_figure=read_figure, max_side=MAX_SIDE, game=None)


def help_for(game: str) -> Any:
    """The variables that a game's help template sets."""
    return templates.get_template(f"games/{game}.html").module


def page_text(request: Request, template: str, game: str | None = None, **context: Any) -> str:
    services = services_of(request)
    root = request.scope["root_path"]
    site = {
        "root": root,
        "origin": services.settings.public_origin,
        "static": root + services.assets.prefix,
        "assets": services.assets,
        "records": services.settings.records,
        "sync": services.settings.sync,
        "sets": services.settings.sets,
        "rooms": services.settings.rooms,
    }
    if game:
        context |= {"game": GAMES[game], "help": help_for(game)}
    return templates.get_template(template).render(site=site, **context)


def render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    text = page_text(request, template, **context)
    return Body(text, HTML, release_of(services_of(request))).send(request, status)


def refusal(
    request: Request, template: str, link: str, error: Exception, status: int, **context: Any
) -> Response:
    """A page's form again, with the text that could not be opened and the reason."""
    problem, headers = str(error), None
    if isinstance(error, HTTPException):
        status, problem, headers = error.status_code, error.detail, error.headers
    response = render(request, template, status, link=link[:MAX_LINK], problem=problem, **context)
    response.headers.update(headers or {})
    return response


def error_page(request: Request, status: int, message: str, **context: Any) -> Response:
    title = {404: "Off the chart", 422: "That could not be opened"}.get(status, HTTPStatus(status).phrase)
    return render(
        request, "error.html", status, title=title, message=message, games=GAMES.values(), **context
    )
