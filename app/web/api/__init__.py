"""The JSON routes, and the page that describes them."""

from fastapi import FastAPI, HTTPException, Request, Response
from starlette.routing import Match

from app.atlas import routes as charts
from app.editor import routes as editor
from app.learn import routes as learning
from app.play import export, hints
from app.play import generating as internal
from app.play import routes as play
from app.records import routes as records
from app.rooms import routes as rooms
from app.server import api_docs as docs
from app.sets import routes as sets
from app.settings import Settings
from app.sync import routes as sync
from app.web.bodies import DEEPEST_NESTING, LARGEST_BODY, MOST_VALUES

DESCRIPTION = (
    "Check, solve and get hints for Nanro and Nuribou puzzles. "
    f"A request body is JSON of at most {LARGEST_BODY // 1024} KiB and {MOST_VALUES:,} values, "
    f"nested at most {DEEPEST_NESTING} deep. "
    "An error is a 4xx or a 503 with a detail that names the cause."
)

_ANY_METHOD = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]


def add_routes(app: FastAPI, settings: Settings) -> None:
    # Routes are tried in order, so the busiest come first.
    modules = [play, sync, hints, charts, records, internal, rooms, editor, export, learning, sets, docs]
    switches = {records: settings.records, sync: settings.sync, rooms: settings.rooms, sets: settings.sets}
    routes = [route for module in modules if switches.get(module, True) for route in module.router.routes]
    app.router.routes += routes

    async def refuse(request: Request) -> Response:
        """Keeps a wrong API request from being taken for the address of a page."""
        for route in routes:
            if route.matches(request.scope)[0] is Match.PARTIAL:
                raise HTTPException(405, headers={"Allow": ", ".join(getattr(route, "methods", ()))})
        raise HTTPException(404)

    for prefix in ("/api", "/internal/sets", sync.PREFIX):
        app.add_route(prefix + "/{rest:path}", refuse, _ANY_METHOD, include_in_schema=False)
