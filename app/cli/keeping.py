"""`puzzle-atlas backup`, `restore` and `names`, which reach into every feature that stores anything."""

import sys
from collections import Counter, deque
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Typer

from app.console.database import Target, site_database
from app.console.files import STANDARD, replacing, seekable
from app.console.terminal import Failure, counted, plain
from app.names import clean_name

if TYPE_CHECKING:
    from app.database.backup import Part
    from app.database.connection import Database

_NOUNS = {"records": "record", "sync": "synced player", "rooms": "room", "sets": "set"}

Name = Annotated[str, Argument(help="In any letter case or spacing.")]

names = Typer(help="Remove a name everywhere, and keep it out.", no_args_is_help=True, rich_markup_mode=None)


def backup(file: Target) -> None:
    """Write everything that the site stores to one private file. It is safe while the site runs."""
    from app.database.backup import write_backup

    if file == STANDARD and sys.stdout.isatty():
        raise Failure("A backup is not text. Name a file, or pipe it. With `docker compose exec`, add -T.")
    with site_database(migrated=False) as database, replacing(file) as output:
        counts = write_backup(_parts(), database, output.buffer)
    print(f"Backed up {_tally(counts)}.", file=sys.stderr)


def restore(file: Annotated[Path, Argument(help="A backup, or - for standard input.")]) -> None:
    """Add what a backup has and the database lacks, except what has been removed from it."""
    from app.database.archive import BadArchive
    from app.database.backup import read_backup, restore_backup
    from app.database.errors import DatabaseError
    from app.moderation import banned

    with seekable(file) as source:
        try:
            deque(read_backup(_parts(), source), maxlen=0)
        except BadArchive as error:
            raise Failure(f"Nothing was restored. {error}") from None
        with site_database(create=True) as database:
            try:
                counts = restore_backup(_parts(), source, database)
                _strike(database, banned(database))
            except (BadArchive, DatabaseError) as error:
                raise Failure(f"The restore stopped early. Run it again to add the rest. {error}") from None
    print(f"Restored {_tally(counts)}.")
    if counts["signing_keys"]:
        print("If the site is running, restart it, so that it signs times with the backup’s key.")


@names.command()
def remove(name: Name) -> None:
    """Remove its records, take it off sets' tables and out of rooms, and refuse it from now on."""
    from app.moderation import ban

    with site_database() as database:
        ban(database, name := _checked(name))
        records, players, seats = _strike(database, [name])
    if not records + players + seats:
        print("Nobody has that name here, so nothing was removed. It cannot be used from now on.")
        return
    print(
        f"The name is gone from {counted(records, 'record')}, {counted(players, 'player')} in sets "
        f"and {counted(seats, 'seat')} in rooms, and cannot be used again."
    )


@names.command()
def allow(name: Name) -> None:
    """Let it be used again. What was removed does not come back."""
    from app import moderation

    with site_database() as database:
        if not moderation.allow(database, _checked(name)):
            raise Failure("That name has not been removed.")
    print("The name can be used again.")


@names.command("list")
def list_() -> None:
    """Show the names that have been removed."""
    from app.moderation import banned

    with site_database() as database:
        for name in banned(database):
            print(plain(name))


def _parts() -> list["Part"]:
    from app.database.backup import DELETIONS, part_of_collection
    from app.moderation import BANNED_NAMES
    from app.records.backup import PARTS
    from app.rooms.tables import COLLECTION as ROOMS
    from app.sets.tables import COLLECTION as SETS
    from app.sync.tables import COLLECTION as SYNC

    # Deletions come last, since an import may have brought an item back on purpose.
    return [BANNED_NAMES, *PARTS, *map(part_of_collection, (SYNC, ROOMS, SETS)), DELETIONS]


def _strike(database: "Database", banned: list[str]) -> tuple[int, int, int]:
    from app.moderation import is_among
    from app.records.store import Store
    from app.rooms.tables import COLLECTION as ROOMS
    from app.sets.tables import COLLECTION as SETS

    test = is_among(banned)
    return (
        Store(database).strike_names(test),
        SETS.strike_names(database, test),
        ROOMS.strike_names(database, test),
    )


def _checked(name: str) -> str:
    try:
        return clean_name(name)
    except ValueError as error:
        raise Failure(str(error)) from None


def _tally(counts: Counter[str]) -> str:
    *most, last = (counted(counts[part], noun) for part, noun in _NOUNS.items())
    return f"{', '.join(most)} and {last}"
