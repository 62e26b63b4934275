"""The command behind scripts/make-charts."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from app.catalog.catalog import Catalog, chart_file
from app.catalog.chart import Chart
from app.catalog.example import Example
from app.catalog.making.charts import make_atlas, more_dailies, patterns_of
from app.catalog.making.examples import make_examples
from app.catalog.plan import DAILY_WEEKS
from app.puzzles.games import GAMES
from app.resources import CHARTS

SEED = "puzzle atlas"


class Part(StrEnum):
    ATLAS = "atlas"
    EXAMPLES = "examples"
    DAILY = "daily"


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="What to build. All three by default.")] = None,
    seed: Annotated[str, typer.Option(help="The shipped charts come from the default.")] = SEED,
    weeks: Annotated[int, typer.Option(min=1, help="Extend the dailies to this many weeks.")] = DAILY_WEEKS,
) -> None:
    """Rebuild the atlas and the examples of techniques, and add dailies. A stored daily never changes."""
    for part in Part:
        for game in GAMES if not parts or part in parts else ():
            path = chart_file(CHARTS, game, part)
            typer.echo(f"Making {path}")
            _make(part, game, path, seed, weeks)


def _make(part: Part, game: str, path: Path, seed: str, weeks: int) -> None:
    catalog = Catalog(CHARTS)
    atlas, dailies = catalog.charts(game), catalog.dailies(game)
    if part is Part.ATLAS:
        _write(path, "w", make_atlas(game, catalog.plan(game), seed))
    elif part is Part.EXAMPLES:
        _write(path, "w", make_examples(game, seed, patterns_of(atlas)))
    else:
        fresh = more_dailies(game, catalog.plan(game), seed, atlas + dailies)
        _write(path, "a", islice(fresh, max(0, 7 * weeks - len(dailies))))


def _write(path: Path, mode: str, items: Iterable[Chart | Example]) -> None:
    # Line buffering lets an interrupted run of dailies carry on where it stopped.
    with path.open(mode, buffering=1, encoding="utf-8", newline="\n") as file:
        for item in items:
            file.write(item.to_line() + "\n")


if __name__ == "__main__":
    typer.run(main)
