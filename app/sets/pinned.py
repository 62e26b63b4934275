"""The titles of the sets that a host has pinned, for the home page."""

import logging
from collections.abc import Sequence

from sqlalchemy import select

from app.database.connection import Database
from app.database.errors import Unavailable
from app.messages import Say
from app.sets.tables import sets
from app.web.polled import Polled
from app.web.services import Services

Titles = tuple[tuple[str, str], ...]  # Each set's id and title, in the host's order.


class Pinned:
    def __init__(self, services: Services) -> None:
        self._ids = services.settings.pinned_sets if services.settings.sets else ()
        self._gateway = services.gateway(
            "Pinned sets", Say("Sets cannot be reached just now. Try again soon.")
        )
        self._polled = Polled(self._refresh, lasts=2, patience=0.5)
        self._known: Titles = ()
        self._missing: set[str] = set()

    async def titles(self) -> Titles:
        """While the database is away or slow, they are the last that were known."""
        if self._ids:
            await self._polled.answer()
        return self._known

    async def _refresh(self) -> None:
        try:
            found = await self._gateway.read(_titles_of, self._ids)
        except Unavailable:
            return
        self._known = tuple((id, found[id]) for id in self._ids if id in found)
        for id in set(self._ids) - found.keys() - self._missing:
            self._missing.add(id)
            logging.getLogger(__name__).warning("ATLAS_PINNED_SETS names %s, but there is no such set.", id)


def _titles_of(database: Database, ids: Sequence[str]) -> dict[str, str]:
    with database.reading() as connection:
        rows = connection.execute(select(sets.c.id, sets.c.title).where(sets.c.id.in_(ids)))
        return {row.id: row.title for row in rows}
