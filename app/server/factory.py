"""Puts the site together from the features that it is handed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from pydantic import BaseModel
from starlette.routing import Match
from starlette.types import ASGIApp

from app.database.errors import Unavailable
from app.messages import Sentences
from app.server import api_docs, language, offline
from app.server.middleware import Addresses, QuietStop, SecurityHeaders
from app.server.proxies import Proxies
from app.server.readiness import Readiness
from app.server.turns import Turns
from app.settings import Settings
from app.web.bodies import DEEPEST_NESTING, LARGEST_BODY, MOST_VALUES, problems
from app.web.errors import answer_errors
from app.web.services import RETRY_SOON, Chore, Feature, Services

_DESCRIPTION = (
    "Check, solve and get hints for Nanro and Nuribou puzzles. "
    f"A request body is JSON of at most {LARGEST_BODY // 1024} KiB and {MOST_VALUES:,} values, "
    f"nested at most {DEEPEST_NESTING} deep. "
    "An error is a 4xx or a 503 with a detail that names the cause."
)
_ANY_METHOD = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]
_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 3600


class Health(BaseModel):
    status: str


def create_app(settings: Settings, makers: Iterable[Callable[[Services], Feature]]) -> ASGIApp:
    services = Services(settings)
    features = [make(services) for make in makers]
    readiness = Readiness(services)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        for feature in features:
            if feature.start:
                with suppress(Unavailable):  # The game plays on without its database.
                    await feature.start()
        sweepers = [asyncio.create_task(_keep_sweeping(each.sweep)) for each in features if each.sweep]
        yield
        for sweeper in sweepers:
            sweeper.cancel()
        for feature in features:
            if feature.close:
                await feature.close()
        readiness.close()
        services.close()

    app = FastAPI(
        title="Puzzle Atlas",
        version=version("puzzle-atlas"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # These two pages load scripts from another site.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    refusals = {kind: status for feature in features for kind, status in feature.refusals.items()}
    answer_errors(app, services.pages, refusals)
    api = [router for feature in features for router in feature.api]
    _add_api(app, [*api, language.routes()], readiness)
    app.add_route("/static/{version}/{name:path}", services.assets.serve, include_in_schema=False)
    kept = [path for feature in features for path in feature.offline]
    pages = [router for feature in features for router in feature.pages]
    for router in api_docs.routes(services), offline.routes(services, kept), *pages:
        app.router.routes += router.routes  # include_router would match each request twice.
    # Outside FastAPI's own middleware, so that they apply to a 500 as well.
    site = QuietStop(Proxies(Turns(Addresses(app, settings.root_path)), settings))
    return SecurityHeaders(language.Languages(site), settings.embed_origins)


def _add_api(app: FastAPI, routers: Sequence[APIRouter], readiness: Readiness) -> None:
    routes = [route for router in routers for route in router.routes]
    app.router.routes += routes

    @app.get("/healthz")
    async def health() -> Health:
        """Answers once the site is ready. The game needs no database, so this does not ask it."""
        return Health(status="ok")

    @app.get("/readyz", responses=problems(503))
    async def ready(response: Response) -> Health:
        """A 503 that names the cause, when the database or the solver pool cannot serve."""
        if faults := await readiness.faults():
            raise HTTPException(503, Sentences(*faults), RETRY_SOON)
        response.headers["Cache-Control"] = "no-store"
        return Health(status="ok")

    async def refuse(request: Request) -> Response:
        """Keeps a wrong API request from being taken for the address of a page."""
        for route in routes:
            if route.matches(request.scope)[0] is Match.PARTIAL:
                raise HTTPException(405, headers={"Allow": ", ".join(getattr(route, "methods", ()))})
        raise HTTPException(404)

    app.add_route("/api/{rest:path}", refuse, _ANY_METHOD, include_in_schema=False)


async def _keep_sweeping(sweep: Chore) -> None:
    await asyncio.sleep(_FIRST_SWEEP_SECONDS)
    while True:
        try:
            await sweep()
        except Unavailable:
            pass  # The gateway has logged it.
        except Exception:
            logging.getLogger(__name__).exception("A sweep failed, and will be tried again.")
        await asyncio.sleep(_SWEEP_SECONDS)
