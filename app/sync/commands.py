"""`puzzle-atlas sync`. Players differ in size, so it has a `list` and a `remove` of its own."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Option

from app.console.database import Id, Idle, checked_id, commands_for, day_of, remove_from, site_database
from app.console.terminal import Failure, counted

if TYPE_CHECKING:
    from app.database.collection import Collection

Over = Annotated[int | None, Option(metavar="KB", min=0, max=10**9, help="Those who store more.")]


def _collection() -> "Collection":
    from app.sync.tables import COLLECTION

    return COLLECTION


commands = commands_for("synced progress", _collection)


@commands.command("list")
def list_(id: Id = None, idle: Idle = None, over: Over = None) -> None:
    """Show the players who meet every option given, the largest first."""
    players = _collection()
    with site_database() as database:
        found = players.listed(database, checked_id(id), idle, over and over * 1000)
    for row in found:
        print(f"{row['id']}  {row['size'] / 1000:9,.1f} kB  {day_of(row['seen'])}  {players.describe(row)}")
    size = sum(row["size"] for row in found)
    print(f"{counted(len(found), 'player')}, with {size / 1_000_000:,.1f} MB.", file=sys.stderr)


@commands.command()
def remove(id: Id = None, idle: Idle = None, over: Over = None) -> None:
    """Remove the players that `list` shows for the same options, with all that they store."""
    if id is None and idle is None and over is None:
        raise Failure("Say whom to remove, with --id, --idle or --over.")
    remove_from(_collection(), id, idle, over and over * 1000)
