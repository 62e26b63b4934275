"""The site's database as commands open it, and the commands that every `Collection` has.

The database's own modules load only when a command runs.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from app.console.files import STANDARD, replacing, rereadable
from app.console.terminal import Failure, counted
from app.database.errors import DatabaseError

if TYPE_CHECKING:
    from app.database.collection import Collection
    from app.database.connection import Database

Id = Annotated[str | None, Option("--id", help="The one with this id, which `list` shows first.")]
Idle = Annotated[int | None, Option(metavar="DAYS", min=0, max=36_500, help="Those unused for longer.")]
Target = Annotated[Path, Argument(help="Where to write, or - for standard output.")]
Source = Annotated[Path, Argument(help="An export, or - for standard input.")]


@contextmanager
def site_database(*, create: bool = False, migrated: bool = True) -> Iterator["Database"]:
    from app.database.location import open_database
    from app.database.migrations import migrate
    from app.settings import SettingsError, load_settings

    try:
        with closing(open_database(load_settings(), create=create)) as database:
            if create:
                database.check_fitness()
            if migrated:
                migrate(database)
            yield database
    except (SettingsError, DatabaseError) as error:
        raise Failure(str(error)) from None


def commands_for(subject: str, load: Callable[[], "Collection"]) -> Typer:
    commands = Typer(help=f"Prune, back up and move {subject}.", no_args_is_help=True, rich_markup_mode=None)

    @commands.command("list")
    def list_(id: Id = None, idle: Idle = None) -> None:
        """Show those that meet every option given, the last used first."""
        collection = load()
        with site_database() as database:
            found = collection.listed(database, checked_id(id), idle)
        for row in found:
            words = "".join(sign if sign.isprintable() else " " for sign in collection.describe(row))
            print(f"{row['id']}  {day_of(row['seen'])}  {words}")
        print(f"{counted(len(found), collection.noun)}.", file=sys.stderr)

    @commands.command()
    def remove(id: Id = None, idle: Idle = None) -> None:
        """Remove those that `list` shows for the same options."""
        if id is None and idle is None:
            raise Failure("Say which to remove, with --id or --idle.")
        remove_from(load(), id, idle)

    @commands.command()
    def export(file: Target = STANDARD) -> None:
        """Write them all as JSON Lines."""
        from app.database.archive import write_archive

        collection = load()
        with site_database() as database, replacing(file) as output:
            count = write_archive(collection, database, output)
        print(f"Exported {counted(count, collection.noun)}.", file=sys.stderr)

    @commands.command("import")
    def import_(file: Source) -> None:
        """Add those of an export, and leave alone any that the database has."""
        _import_into(load(), file)

    return commands


def checked_id(id: str | None) -> str | None:
    if id is not None and not (id.isascii() and id.isalnum()):
        raise Failure("--id should be the first column of `list`.")
    return id


def day_of(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment / 1000, UTC):%Y-%m-%d}"


def remove_from(collection: "Collection", id: str | None, idle: int | None, over: int | None = None) -> None:
    with site_database() as database:
        count = collection.remove(database, checked_id(id), idle, over)
    if not count:
        raise Failure(f"No {collection.noun} matches, so nothing was removed.")
    print(f"Removed {counted(count, collection.noun)}.")


def _import_into(collection: "Collection", file: Path) -> None:
    """Checks the whole of an export before it adds any of it."""
    from app.database.archive import BadArchive, read_archive, restore
    from app.moderation import banned, is_among

    noun, added, kept = collection.noun, 0, 0
    try:
        with rereadable(file) as lines:
            deque(read_archive(collection, lines()), maxlen=0)
            with site_database(create=True) as database:
                for item in read_archive(collection, lines()):
                    if restore(collection, database, item):
                        added += 1
                    else:
                        kept += 1
                collection.strike_names(database, is_among(banned(database)))
    except (BadArchive, Failure) as error:
        stopped = f"The import stopped after adding {counted(added, noun)}. Run it again to add the rest."
        raise Failure(f"{stopped if added else 'Nothing was added.'} {error}") from None
    rest = f" Left {kept:,} that the database already had." if kept else ""
    print(f"Imported {counted(added, noun)}.{rest}")
