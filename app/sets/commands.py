"""`puzzle-atlas sets`"""

from dataclasses import replace
from typing import TYPE_CHECKING

from app.console.database import commands_for
from app.console.terminal import Failure

if TYPE_CHECKING:
    from app.database.collection import Collection


def _collection() -> "Collection":
    from app.sets.tables import COLLECTION
    from app.settings import SettingsError, load_settings

    try:
        return replace(COLLECTION, pinned=load_settings().pinned_sets)
    except SettingsError as error:
        raise Failure(str(error)) from None


commands = commands_for("sets", _collection)
