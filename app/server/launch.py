"""Starts the server, after finding out whatever would stop it while one clear line can still say so."""

import difflib
import gc
import os
import resource
import signal
import socket
import sys
from contextlib import closing, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from app.console.terminal import Failure, complain
from app.database.errors import Unavailable, Unusable
from app.database.location import open_database
from app.database.migrations import migrate
from app.jobs.lifetime import signal_when_orphaned
from app.server.listening import listening, origin_of
from app.server.protocol import KEEP_ALIVE_SECONDS, GuardedHttp, GuardedSocket
from app.settings import PREFIX, Settings, SettingsError, load_settings, variable_for

_OPEN_FILES = 10_240
_LARGEST_MESSAGE = 64 * 1024  # on a WebSocket
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"uvicorn.access": {"level": "INFO"}},
}


def launch(**flags: Any) -> None:
    try:
        settings = load_settings(**flags)
        with listening(settings.host, settings.port) as listeners:
            if settings.records:
                _prepare_database(settings)
            _point_out_misspelt_variables()
            allow_many_connections()
            # Each server process reads its own settings, so the flags travel as variables.
            for name in flags:
                os.environ[variable_for(name)] = str(getattr(settings, name))
            _run(settings, listeners)
    except (SettingsError, Unusable) as error:
        raise Failure(str(error)) from None


def _prepare_database(settings: Settings) -> None:
    """A database that is only away stops nothing: the server says so itself, and tries again."""
    with closing(open_database(settings)) as database, suppress(Unavailable):
        database.check_fitness()
        migrate(database)


def _point_out_misspelt_variables() -> None:
    known = [variable_for(field) for field in Settings.model_fields]
    for name in os.environ:
        if name.startswith(PREFIX) and name not in known:
            for meant in difflib.get_close_matches(name, known, n=1, cutoff=0.85):
                complain(f"{name} is not a setting, and is ignored. Did you mean {meant}?")


def allow_many_connections() -> None:
    """Each active player holds one, and the usual allowance is 1,024 open files, or 256 on macOS."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _run(settings: Settings, listeners: list[socket.socket]) -> None:
    config = uvicorn.Config(
        f"{__name__}:served_app",
        factory=True,
        workers=settings.workers,
        http=GuardedHttp,
        ws=GuardedSocket,
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # It would take more memory for each connection than all else.
        log_config=_LOGGING,
        access_log=settings.access_log,
        server_header=False,
        proxy_headers=False,  # The site reads them itself.
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    # Uvicorn raises the signal again once it has shut down, and a stop that was asked for is a success.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    # The socket already queues connections, so the address works from this moment.
    print(f"Puzzle Atlas is at {origin_of(listeners[0])}{settings.root_path}/", flush=True)
    if settings.workers > 1:
        Multiprocess(config, sockets=listeners).run()
    else:
        uvicorn.Server(config).run(sockets=listeners)


def served_app() -> ASGIApp:
    """Uvicorn calls this in each server process. One that outlived its supervisor would hold the port."""
    signal_when_orphaned(signal.SIGTERM)
    # The supervisor has no use for these.
    from app.server.factory import create_app
    from app.server.features import FEATURES

    site = create_app(load_settings(), FEATURES)
    gc.freeze()  # Or each full collection would walk the catalog and the libraries, for a tenth of a second.
    return site
