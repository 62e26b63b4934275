"""`puzzle-atlas records`"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from app.catalog import UnknownChart, load_catalog
from app.console.database import Source, Target, site_database
from app.console.files import STANDARD, read_whole, replacing
from app.console.terminal import Failure, counted, plain
from app.database.errors import DatabaseError
from app.names import clean_name
from app.puzzles.formats.links import puzzle_key
from app.records.dates import DateOrder
from app.records.entry import LONGEST_MS
from app.records.sheet import BadFile, read_sheet, write_sheet
from app.spreadsheet import write_date

if TYPE_CHECKING:
    from app.records.store import Selection, Store

commands = Typer(help="Moderate, back up and move the records.", no_args_is_help=True, rich_markup_mode=None)

Id = Annotated[str | None, Option("--id", help="The entry with this id.")]
Name = Annotated[str | None, Option(help="Entries under exactly this name.")]
Under = Annotated[float | None, Option(metavar="SECONDS", help="Entries faster than this.")]
Chart = Annotated[str | None, Option(help="Entries on the chart with this id.")]


@commands.command("list")
def list_entries(id: Id = None, name: Name = None, under: Under = None, chart: Chart = None) -> None:
    """Show the entries that meet every option given."""
    selection = _selection(id, name, under, chart)
    with _store() as store:
        count = 0
        for entry in store.entries(selection):
            # The name comes last, where its width and direction cannot disturb the other columns.
            columns = f"{entry.id}  {entry.chart:18}  {entry.ms / 1000:9.3f} s  {write_date(entry.finished)}"
            print(f"{columns}  {plain(entry.name)}")
            count += 1
    print(f"{counted(count, 'record')}.", file=sys.stderr)


@commands.command()
def remove(id: Id = None, name: Name = None, under: Under = None, chart: Chart = None) -> None:
    """Remove the entries that `list` shows for the same options."""
    if id is None and name is None and under is None:
        raise Failure("Say what to remove, with --id, --name or --under.")
    selection = _selection(id, name, under, chart)
    with _store() as store:
        count = store.remove(selection)
    if not count:
        raise Failure("No record matches, so nothing was removed.")
    print(f"Removed {counted(count, 'record')}.")


@commands.command()
def export(file: Target = STANDARD) -> None:
    """Write every entry as CSV."""
    with _store() as store, replacing(file) as output:
        count = write_sheet(store.entries(_selection()), output)
    print(f"Exported {counted(count, 'record')}.", file=sys.stderr)


@commands.command("import")
def import_entries(
    file: Source,
    dates: Annotated[DateOrder | None, Option(help="How to read a date such as 01/02/2027.")] = None,
) -> None:
    """Add an export's entries: all of them, or none if any line is wrong."""
    from app.moderation import banned, is_among

    try:
        entries = read_sheet(read_whole(file), dates)
    except BadFile as error:
        raise Failure(f"Nothing was imported from {file}. {error}") from None
    with _store(create=True) as store:
        is_banned = is_among(banned(store.database))
        entries = [entry for entry in entries if not is_banned(entry.name)]
        try:
            added = store.add_all(entries)
        except DatabaseError as error:
            raise Failure(f"The import stopped early. Run it again to add the rest. {error}") from None
    kept = f" Left {len(entries) - added:,} that the database already had." if added < len(entries) else ""
    print(f"Imported {counted(added, 'record')}.{kept}")


def _selection(id: Id = None, name: Name = None, under: Under = None, chart: Chart = None) -> "Selection":
    from app.records.store import Selection

    if under is not None and not 0 < under <= LONGEST_MS / 1000:
        raise Failure(f"--under should be a number of seconds, up to {LONGEST_MS // 1000}.")
    if id is not None and not (id.isascii() and id.isalpha()):
        raise Failure("--id should be the letters in the first column of `records list`.")
    try:
        return Selection(
            id=id,
            name=None if name is None else clean_name(name),
            under_ms=None if under is None else round(under * 1000),
            puzzle=None if chart is None else puzzle_key(load_catalog().chart(chart).puzzle),
        )
    except (ValueError, UnknownChart) as error:
        raise Failure(str(error)) from None


@contextmanager
def _store(*, create: bool = False) -> Iterator["Store"]:
    from app.records.store import Store

    with site_database(create=create) as database:
        yield Store(database)
