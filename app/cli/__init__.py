"""The `puzzle-atlas` command.

Every worker process imports this package again, so a command imports its heavy parts only when it runs.
"""

import sys

import typer

from app.cli import serve
from app.cli.terminal import Failure, complain

cli = typer.Typer(
    help="Puzzle Atlas: Nanro and Nuribou, self-hosted.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
cli.command()(serve.serve)


@cli.callback()
def _root() -> None:
    pass


def main() -> None:
    try:
        cli()
    except Failure as failure:
        complain(str(failure))
        sys.exit(1)
