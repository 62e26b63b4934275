"""The command behind scripts/make-charts."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from app.catalog.catalog import Catalog, chart_file
from app.catalog.chart import Chart, patterns_of
from app.catalog.making.charts import make_atlas, more_dailies, more_weeklies
from app.catalog.making.lessons import make_lessons
from app.catalog.path_facts import restated
from app.catalog.plan import DAILY_WEEKS
from app.puzzles.deduction.deduce import techniques_of
from app.puzzles.games import GAMES
from app.resources import CHARTS

SEED = "puzzle atlas"


class Part(StrEnum):
    ATLAS = "atlas"
    DAILY = "daily"
    WEEKLY = "weekly"
    LESSONS = "lessons"
    EXAMPLES = "examples"  # Each belongs to a lesson, so this is another name for those.
    GRADES = "grades"


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="By default, all but an existing atlas.")] = None,
    seed: Annotated[str, typer.Option(help="The shipped charts come from the default.")] = SEED,
    weeks: Annotated[int, typer.Option(min=1, help="Extend the dailies to this many weeks.")] = DAILY_WEEKS,
    game: Annotated[str | None, typer.Option(help="Build for this game alone.")] = None,
    technique: Annotated[list[str] | None, typer.Option(help="Remake only the lesson with this id.")] = None,
    folder: Annotated[Path, typer.Option(hidden=True)] = CHARTS,
) -> None:
    """Rebuild the atlas and the lessons, add dailies and weeklies, and restate grades."""
    if game and game not in GAMES:
        raise typer.BadParameter(f"The game must be {' or '.join(GAMES)}.")
    games, wanted = [game] if game else list(GAMES), set(parts or Part)
    if unknown := set(technique or ()) - {one.id for name in games for one in techniques_of(name)}:
        raise typer.BadParameter(f"There is no such technique as {min(unknown)}.")
    for name in games:
        # A released id must keep its puzzle, so an atlas that exists is rebuilt only when it is named.
        if Part.ATLAS in wanted and (parts or not Catalog(folder).charts(name)):
            _write_charts(folder, name, "atlas", make_atlas(name, Catalog(folder).plan(name), seed))
        if Part.DAILY in wanted:
            _add_dailies(folder, name, seed, weeks)
        if Part.WEEKLY in wanted:
            _add_weeklies(folder, name, seed)
        if wanted & {Part.LESSONS, Part.EXAMPLES}:
            _remake_lessons(folder, name, seed, technique)
        if Part.GRADES in wanted:
            catalog = Catalog(folder)
            _write_charts(folder, name, "atlas", map(restated, catalog.charts(name)))
            _write_charts(folder, name, "daily", map(restated, catalog.dailies(name)))
            _write_charts(folder, name, "weekly", map(restated, catalog.weeklies(name)))


def _add_dailies(folder: Path, game: str, seed: str, weeks: int) -> None:
    catalog = Catalog(folder)
    dailies = catalog.dailies(game)
    fresh = more_dailies(game, catalog.plan(game), seed, catalog.stored(game))
    lines = (chart.to_line() for chart in islice(fresh, max(0, 7 * weeks - len(dailies))))
    _write(chart_file(folder, game, "daily"), "a", lines)


def _add_weeklies(folder: Path, game: str, seed: str) -> None:
    catalog = Catalog(folder)
    fresh = more_weeklies(game, catalog.plan(game), seed, catalog.stored(game))
    lacking = catalog.weeklies_due(game) - len(catalog.weeklies(game))
    _write(
        chart_file(folder, game, "weekly"), "a", (chart.to_line() for chart in islice(fresh, max(0, lacking)))
    )


def _remake_lessons(folder: Path, game: str, seed: str, only: list[str] | None) -> None:
    """Other lessons are copied as text, since a change to the techniques may have left them unreadable."""
    catalog, techniques = Catalog(folder), techniques_of(game)
    chosen = [technique for technique in techniques if not only or technique.id in only]
    examples, drills = (catalog.lesson_lines(game, kind) if only else {} for kind in ("examples", "drills"))
    for lesson in make_lessons(game, chosen, seed, patterns_of(catalog.stored(game))):
        examples[lesson.technique.id] = [lesson.example.to_line()]
        drills[lesson.technique.id] = [drill.to_line() for drill in lesson.drills]
    for kind, lines in ("examples", examples), ("drills", drills):
        in_order = (line for technique in techniques for line in lines.get(technique.id, ()))
        _write(chart_file(folder, game, kind), "w", in_order)


def _write_charts(folder: Path, game: str, kind: str, charts: Iterable[Chart]) -> None:
    # All the lines are made first, so that an interruption cannot cut a file of released charts short.
    _write(chart_file(folder, game, kind), "w", [chart.to_line() for chart in charts])


def _write(path: Path, mode: str, lines: Iterable[str]) -> None:
    typer.echo(f"Writing {path}")
    # Line buffering lets an interrupted run carry on where it stopped.
    with path.open(mode, buffering=1, encoding="utf-8", newline="\n") as file:
        file.writelines(line + "\n" for line in lines)


if __name__ == "__main__":
    typer.run(main)
