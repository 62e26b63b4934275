"""The records as routes use them, without blocking the event loop."""

from app.database.connection import Database
from app.database.gateway import Lanes
from app.database.shares import Sender
from app.records.store import Store
from app.times.entry import Entry
from app.times.tickets import Notary


class AsyncStore:
    def __init__(self, database: Database) -> None:
        self._store = Store(database)
        self._lanes = Lanes(database, "Records")
        self._notary: Notary | None = None

    async def notary(self) -> Notary:
        """Needs the database only until it has answered once."""
        if self._notary is None:
            self._notary = Notary(await self._lanes.write(self._store.signing_key))
        return self._notary

    async def claim(self, entry: Entry, sender: Sender) -> int:
        return await self._lanes.write(lambda: self._store.claim(entry, sender))

    async def fastest(self, puzzle: str, count: int) -> list[Entry]:
        return await self._lanes.read(lambda: self._store.fastest(puzzle, count))

    async def ranks(self, times: list[tuple[str, int]]) -> list[int]:
        return await self._lanes.read(lambda: self._store.ranks(times))
