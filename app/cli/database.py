"""The site's database, as commands open it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, TypeVar

from app.cli.terminal import Failure, counted
from app.database.errors import DatabaseError

if TYPE_CHECKING:
    from app.database.connection import Database

T = TypeVar("T")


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


def add_all(
    noun: str,
    read: Callable[[], Iterable[T]],
    restore: Callable[["Database", T], bool],
) -> None:
    """Imports an export's items one by one, and says how that went."""
    from app.database.export_lines import BadArchive

    added = kept = 0
    try:
        items = read()
        with site_database(create=True) as database:
            for item in items:
                if restore(database, item):
                    added += 1
                else:
                    kept += 1
    except (BadArchive, Failure) as error:
        outcome = (
            f"The import stopped after adding {counted(added, noun)}." if added else "Nothing was added."
        )
        raise Failure(f"{outcome} {error}") from None
    rest = f" Left {kept:,} that the database already had." if kept else ""
    print(f"Imported {counted(added, noun)}.{rest}")
