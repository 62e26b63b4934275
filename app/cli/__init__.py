"""The `puzzle-atlas` command.

Every worker process imports this package again, so the server and the database load only when they are used.
"""

import io
import sys

import typer

from app.cli import generate, serve, solve, verify
from app.console.collections import commands_for
from app.console.terminal import Failure, complain
from app.records import commands as records
from app.sync import commands as sync

cli = typer.Typer(
    help="Puzzle Atlas: Nanro and Nuribou, self-hosted.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
cli.command()(serve.serve)
cli.command()(solve.solve)
cli.command()(generate.generate)
cli.command()(verify.verify)
cli.add_typer(records.commands, name="records")
cli.add_typer(sync.commands, name="sync")
cli.add_typer(commands_for("set"), name="sets")
cli.add_typer(commands_for("room"), name="rooms")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show every name.
    try:
        cli()
    except Failure as failure:
        complain(str(failure))
        sys.exit(1)
