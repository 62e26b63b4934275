"""The `puzzle-atlas` command.

Every worker process imports this package again, so the server and the database load only when they are used.
"""

import io
import sys
from typing import Annotated

from typer import Exit, Option, Typer

from app.cli import generate, keeping, solve, verify
from app.console.terminal import Failure, complain
from app.records.commands import commands as records
from app.rooms.commands import commands as rooms
from app.sets.commands import commands as sets
from app.sync.commands import commands as sync


def serve(
    host: Annotated[str | None, Option(help="The address to listen on. [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, Option(help="The port, or 0 for any free one. [default: 8000]")] = None,
    workers: Annotated[int | None, Option(help="How many server processes. [default: 1]")] = None,
    root_path: Annotated[str | None, Option(help="The sub-path that a proxy serves the site under.")] = None,
) -> None:
    """Run the site, and print its address."""
    from app.server.launch import launch

    launch(host=host, port=port, workers=workers, root_path=root_path)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"puzzle-atlas {version('puzzle-atlas')}")
        raise Exit


def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    cli = Typer(
        callback=_options,
        help="Puzzle Atlas: Nanro and Nuribou, self-hosted.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in serve, solve.solve, generate.generate, verify.verify, keeping.backup, keeping.restore:
        cli.command()(command)
    for name, commands in {
        "records": records,
        "sync": sync,
        "sets": sets,
        "rooms": rooms,
        "names": keeping.names,
    }.items():
        cli.add_typer(commands, name=name)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show every name.
    try:
        cli()
    except Failure as failure:
        complain(str(failure))
        sys.exit(1)
