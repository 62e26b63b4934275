"""`puzzle-atlas sets`"""

from typing import TYPE_CHECKING

from app.console.database import commands_for

if TYPE_CHECKING:
    from app.database.collection import Collection


def _collection() -> "Collection":
    from app.sets.tables import COLLECTION

    return COLLECTION


commands = commands_for("sets", _collection)
