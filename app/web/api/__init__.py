"""The JSON routes, and the page that describes them."""

from fastapi import FastAPI, HTTPException, Request, Response
from starlette.routing import Match

from app.web.api import charts, docs, hints, internal, learning, play, records
from app.web.api.bodies import DEEPEST_NESTING, LARGEST_BODY

DESCRIPTION = (
    "Check, solve and get hints for Nanro and Nuribou puzzles. "
    f"A request body is JSON of at most {LARGEST_BODY // 1024} KiB, nested at most {DEEPEST_NESTING} deep. "
    "An error is a 4xx or a 503 with a detail that names the cause."
)

_ANY_METHOD = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]


def add_routes(app: FastAPI, *, with_records: bool) -> None:
    # Routes are tried in order, so the busiest come first.
    modules = [play, hints, charts, *([records] if with_records else []), internal, learning, docs]
    routes = [route for module in modules for route in module.router.routes]
    app.router.routes += routes

    async def refuse(request: Request) -> Response:
        """Keeps a wrong API request from being taken for the address of a page."""
        for route in routes:
            if route.matches(request.scope)[0] is Match.PARTIAL:
                raise HTTPException(405, headers={"Allow": ", ".join(getattr(route, "methods", ()))})
        raise HTTPException(404)

    app.add_route("/api/{rest:path}", refuse, _ANY_METHOD, include_in_schema=False)
