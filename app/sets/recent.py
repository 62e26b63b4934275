"""What a whole class asks for every second, read from the database only a few times a second."""

from typing import Any

from cachetools import TTLCache

from app.database.connection import Database
from app.database.gateway import Gateway
from app.database.keys import digest
from app.messages import reader
from app.sets import players, store
from app.sets.contents import PuzzleSet
from app.sets.ranking import table_of
from app.web.rendering import JSON, Body, json_text

_MOST_KEPT = 50


class Recent:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._sets: TTLCache[str, PuzzleSet] = TTLCache(_MOST_KEPT, ttl=0.2)
        self._tables: TTLCache[str, dict[str, Body]] = TTLCache(_MOST_KEPT, ttl=1)

    async def set(self, id: str) -> PuzzleSet:
        if (found := self._sets.get(id)) is None:
            found = self._sets[id] = await store.visit(self._gateway, id)
        return found

    async def table(self, id: str) -> Body:
        code, tables = reader().code, self._tables.setdefault(id, {})
        if code not in tables:
            tables[code] = await self._gateway.read(_table, await self.set(id))
        return tables[code]

    def forget(self, id: str) -> None:
        """For after its maker has changed it. Other processes see the change a moment later."""
        self._sets.pop(id, None)
        self._tables.pop(id, None)


def _table(database: Database, of: PuzzleSet) -> Body:
    return Body(json_text(table_of(of, players.everyone(database, of.id), for_maker=False)), JSON, "")


def state_of(of: PuzzleSet) -> dict[str, Any]:
    """What an open page follows. It has a new `version` whenever anything else in it changes."""
    conduct = of.conduct
    stops = [
        {"tag": member.tag, "key": "" if conduct.sealed else member.key, "title": of.name_of(member)}
        for member in ([] if conduct.phase == "waiting" else of.members)
    ]
    state = {
        "title": of.title,
        "code": of.code,
        "phase": conduct.phase,
        "closed": conduct.closed,
        "cleared": conduct.cleared,
        "help": conduct.offers_help,
        "minutes": conduct.minutes,
        "started": conduct.started,
        "ends": conduct.ends,
        "count": len(of.members),
        "stops": stops,
    }
    return state | {"version": digest(json_text(state))[:12]}
