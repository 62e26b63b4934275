"""Puts the site together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from app.database.access import keep_sweeping
from app.database.errors import Unavailable
from app.server.middleware import Addresses, QuietStop, SecurityHeaders
from app.server.proxies import Proxies
from app.server.turns import Turns
from app.settings import Settings, load_settings
from app.web import api, pages
from app.web.errors import answer_errors
from app.web.services import Services


def create_app(settings: Settings | None = None) -> ASGIApp:
    services = Services(settings or load_settings())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if services.records:
            with suppress(Unavailable):  # The game plays on without its database.
                await services.records.notary()
        sweepers = [asyncio.create_task(keep_sweeping(sweep)) for sweep in services.sweeps()]
        yield
        for sweeper in sweepers:
            sweeper.cancel()
        await services.close()

    app = FastAPI(
        title="Puzzle Atlas",
        version=version("puzzle-atlas"),
        description=api.DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # These two pages load scripts from another site.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services = services
    answer_errors(app)
    api.add_routes(app, services.settings)
    app.add_route("/static/{version}/{name:path}", services.assets.serve, include_in_schema=False)
    # Last, because /{game} matches almost anything. include_router would match each request twice.
    app.router.routes += pages.router.routes
    # Outside FastAPI's own middleware, so that they apply to a 500 as well.
    site = Turns(Addresses(app, services.settings.root_path))
    return SecurityHeaders(QuietStop(Proxies(site, services.settings)))
