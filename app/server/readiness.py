"""Whether the database and the solver pool can serve, for a monitor that may ask every second."""

import asyncio

from app.database.connection import Database
from app.database.errors import Unavailable
from app.messages import Say
from app.web.polled import Polled
from app.web.services import Services

PATIENCE_SECONDS = 1.5
# Anyone can ask, so these say no more. The log has the database's own words.
_NO_DATABASE = Say("The database cannot be used.")
_SILENT_DATABASE = Say("The database does not answer.")
_NO_POOL = Say("The solver pool cannot run a job.")


class Readiness:
    def __init__(self, services: Services) -> None:
        self._stores = any(services.settings.switches.values())
        self._gateway = services.gateway("Readiness checks", _NO_DATABASE)
        self._database = Polled(self._database_works, lasts=1, patience=PATIENCE_SECONDS)
        # Less often, since a broken pool starts a process each time.
        self._pool = Polled(services.pool_works, lasts=5, patience=PATIENCE_SECONDS)

    async def faults(self) -> list[Say]:
        database, _ = await asyncio.gather(self._database.answer(), self._pool.answer())
        found = [] if database else [_SILENT_DATABASE if database is None else _NO_DATABASE]
        # A worker is slow to start on a busy machine, so only a failure counts against the pool.
        return [*found, _NO_POOL] if self._pool.last is False else found

    def close(self) -> None:
        self._database.close()
        self._pool.close()

    async def _database_works(self) -> bool:
        try:
            if self._stores:
                await self._gateway.read(_read_a_row)
        except Unavailable:
            return False
        return True


def _read_a_row(database: Database) -> None:
    """From a real table, since SQLite answers `SELECT 1` without its file."""
    with database.reading() as connection:
        connection.exec_driver_sql("SELECT 1 FROM sets LIMIT 1").all()
