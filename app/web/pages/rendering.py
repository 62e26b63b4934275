"""Turns templates into responses, and keeps the ones that never change ready to send."""

import gzip
import hashlib
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.resources import TEMPLATES
from app.web.services import services_of

templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render_text(request: Request, template: str, **context: Any) -> str:
    services = services_of(request)
    root = request.scope.get("root_path", "")
    site = {"root": root, "static": root + services.assets.prefix, "records": services.settings.records}
    return templates.get_template(template).render(site=site, **context)


def render(request: Request, template: str, **context: Any) -> Response:
    return HTMLResponse(render_text(request, template, **context))


def error_page(request: Request, status: int, message: str) -> Response:
    page = render_text(request, "error.html", phrase=HTTPStatus(status).phrase, message=message)
    return HTMLResponse(page, status)
