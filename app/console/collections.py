"""`puzzle-atlas sets` and `puzzle-atlas rooms`, which have the same commands."""

import sys
from datetime import UTC, datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from app.console.database import add_all, site_database
from app.console.files import STANDARD, replacing
from app.console.terminal import Failure, counted

if TYPE_CHECKING:
    from app.database.collection import Collection

Id = Annotated[str | None, Option("--id", help="The one with this id, which is in its address.")]
Idle = Annotated[int | None, Option(metavar="DAYS", min=0, max=36_500, help="Those unused for longer.")]
Target = Annotated[Path, Argument(help="Where to write, or - for standard output.")]
Source = Annotated[Path, Argument(help="An export, or - for standard input.")]


def commands_for(noun: str) -> Typer:
    commands = Typer(help=f"Prune, back up and move {noun}s.", no_args_is_help=True, rich_markup_mode=None)

    def collection() -> "Collection":
        found: Collection = import_module(f"app.{noun}s.tables").COLLECTION
        return found

    @commands.command("list")
    def list_(id: Id = None, idle: Idle = None) -> None:
        """Show those that meet every option given, the last used first."""
        with site_database() as database:
            found = collection().listed(database, _checked(id), idle)
        for row in found:
            seen = datetime.fromtimestamp(row["seen"] / 1000, UTC)
            words = "".join(sign if sign.isprintable() else " " for sign in collection().describe(row))
            print(f"{row['id']}  {seen:%Y-%m-%d}  {words}")
        print(f"{counted(len(found), noun)}.", file=sys.stderr)

    @commands.command()
    def remove(id: Id = None, idle: Idle = None) -> None:
        """Remove those that `list` shows for the same options."""
        if id is None and idle is None:
            raise Failure("Say which to remove, with --id or --idle.")
        with site_database() as database:
            count = collection().remove(database, _checked(id), idle)
        if not count:
            raise Failure(f"No {noun} matches, so nothing was removed.")
        print(f"Removed {counted(count, noun)}.")

    @commands.command()
    def export(file: Target = STANDARD) -> None:
        """Write them all as JSON Lines."""
        from app.database.archive import write_archive

        with site_database() as database, replacing(file) as output:
            count = write_archive(collection(), database, output)
        print(f"Exported {counted(count, noun)}.", file=sys.stderr)

    @commands.command("import")
    def import_(file: Source) -> None:
        """Add those of an export, and leave alone any that the database has."""
        from app.database.archive import read_archive, restore

        kind = collection()
        add_all(noun, file, partial(read_archive, kind), partial(restore, kind))

    return commands


def _checked(id: str | None) -> str | None:
    if id is not None and not (id.isascii() and id.isalnum()):
        raise Failure("--id should be the first column of `list`.")
    return id
