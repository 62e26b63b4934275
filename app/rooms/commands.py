"""`puzzle-atlas rooms`"""

from typing import TYPE_CHECKING

from app.console.database import commands_for

if TYPE_CHECKING:
    from app.database.collection import Collection


def _collection() -> "Collection":
    from app.rooms.tables import COLLECTION

    return COLLECTION


commands = commands_for("rooms", _collection)
