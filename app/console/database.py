"""The site's database, as commands open it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from app.console.files import rereadable
from app.console.terminal import Failure, counted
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
    file: Path,
    read: Callable[[Iterable[str]], Iterable[T]],
    restore: Callable[["Database", T], bool],
) -> None:
    """Checks the whole of an export, imports its items one by one, and says how that went."""
    from app.database.archive import BadArchive

    added = kept = 0
    try:
        with rereadable(file) as lines:
            deque(read(lines()), maxlen=0)
            with site_database(create=True) as database:
                for item in read(lines()):
                    if restore(database, item):
                        added += 1
                    else:
                        kept += 1
    except (BadArchive, Failure) as error:
        stopped = f"The import stopped after adding {counted(added, noun)}. Run it again to add the rest."
        raise Failure(f"{stopped if added else 'Nothing was added.'} {error}") from None
    rest = f" Left {kept:,} that the database already had." if kept else ""
    print(f"Imported {counted(added, noun)}.{rest}")
