"""`puzzle-atlas sync`"""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from app.console.database import add_all, site_database
from app.console.files import STANDARD, replacing
from app.console.terminal import Failure, counted

if TYPE_CHECKING:
    from app.sync.players import Selection

commands = Typer(help="Prune, back up and move synced progress.", no_args_is_help=True, rich_markup_mode=None)

Id = Annotated[str | None, Option("--id", help="The player with this id.")]
Idle = Annotated[int | None, Option(metavar="DAYS", min=0, max=36_500, help="Players idle for longer.")]
Over = Annotated[int | None, Option(metavar="KB", min=0, max=10**9, help="Players who store more.")]


@commands.command("list")
def list_(id: Id = None, idle: Idle = None, over: Over = None) -> None:
    """Show the players who meet every option given, the largest first."""
    from app.sync.players import list_players

    selection = _selection(id, idle, over)
    with site_database() as database:
        found = list_players(database, selection)
    for player in found:
        seen = datetime.fromtimestamp(player.seen / 1000, UTC)
        devices = counted(player.devices, "device")
        print(f"{player.id}  {player.size / 1000:9,.1f} kB  {seen:%Y-%m-%d}  {devices}")
    size = sum(player.size for player in found)
    print(f"{counted(len(found), 'player')}, with {size / 1_000_000:,.1f} MB.", file=sys.stderr)


@commands.command()
def remove(id: Id = None, idle: Idle = None, over: Over = None) -> None:
    """Remove the players that `list` shows for the same options, with all that they store."""
    from app.sync.players import remove_players

    if id is None and idle is None and over is None:
        raise Failure("Say whom to remove, with --id, --idle or --over.")
    selection = _selection(id, idle, over)
    with site_database() as database:
        count = remove_players(database, selection)
    if not count:
        raise Failure("No player matches, so nothing was removed.")
    print(f"Removed {counted(count, 'player')}.")


@commands.command()
def export(
    file: Annotated[Path, Argument(help="Where to write, or - for standard output.")] = STANDARD,
) -> None:
    """Write every player, with their devices and progress, as JSON Lines."""
    from app.sync.collection import write_archive

    with site_database() as database, replacing(file) as output:
        count = write_archive(database, output)
    print(f"Exported {counted(count, 'player')}.", file=sys.stderr)


@commands.command("import")
def import_(file: Annotated[Path, Argument(help="An export, or - for standard input.")]) -> None:
    """Add an export's players, and leave alone those that the database has."""
    from app.sync.collection import read_archive, restore

    add_all("player", file, read_archive, restore)


def _selection(id: str | None, idle: int | None, over: int | None) -> "Selection":
    from app.sync.players import Selection

    if id is not None and not (id.isascii() and id.isalnum()):
        raise Failure("--id should be the first column of `sync list`.")
    return Selection(id, idle, None if over is None else over * 1000)
