"""The site's database, as commands open it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from app.cli.terminal import Failure
from app.database.errors import DatabaseError

if TYPE_CHECKING:
    from app.database.connection import Database


@contextmanager
def site_database(*, create: bool = False) -> Iterator["Database"]:
    from app.database.location import open_database
    from app.database.migrations import migrate
    from app.settings import SettingsError, load_settings

    try:
        with closing(open_database(load_settings(), create=create)) as database:
            if create:
                database.check_fitness()
            migrate(database)
            yield database
    except (SettingsError, DatabaseError) as error:
        raise Failure(str(error)) from None
