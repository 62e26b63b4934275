"""`puzzle-atlas generate`"""

import json
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count as count_up
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from app.cli.cores import on_all_cores, progress_bar
from app.console.terminal import Failure, counted
from app.jobs.tasks import generate_link
from app.puzzles.errors import PuzzleError
from app.puzzles.games import GAMES
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade

_REPEATS_IN_A_ROW = 30  # A small board has only so many charts.


def generate(
    game: Annotated[str, Argument(help=f"{' or '.join(GAMES)}.")],
    size: Annotated[str, Option(metavar="WIDTHxHEIGHT", help="The board’s size.")] = "7x7",
    grade: Annotated[str, Option(help=f"{', '.join(grade.label for grade in Grade)}.")] = "medium",
    style: Annotated[
        str, Option(help="classic, as in the atlas, or open: regions with no given, and large islands.")
    ] = Style.CLASSIC.value,
    count: Annotated[int, Option(min=1, max=1_000_000, help="How many different charts.")] = 1,
    seed: Annotated[str | None, Option(help="The same seed gives the same charts. [default: random]")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object a chart.")] = False,
) -> None:
    """Print the links of new charts that need no guess."""
    grade = grade.lower()
    seed = secrets.token_hex(8) if seed is None else seed
    try:
        kind = Grade.from_label(grade), Style.from_label(style.lower())
        make = partial(generate_link, game.lower(), *_read_size(size), *kind)
        # Each chart has a seed of its own, so it does not matter which core makes it.
        links = on_all_cores(make, (f"{seed!a} {number}" for number in count_up()))
        with closing(links), progress_bar("Generating", count) as advance:
            for link in islice(_without_repeats(links), count):
                print(json.dumps({"link": link, "grade": grade}) if as_json else link, flush=True)
                advance()
    except PuzzleError as error:
        raise Failure(str(error)) from None


def _read_size(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,4}) ?[x×] ?([0-9]{1,4})", size.strip().lower())
    if match is None:
        raise Failure("--size should be a width and a height, such as 7x7.")
    return int(match[1]), int(match[2])


def _without_repeats(links: Iterable[str]) -> Iterator[str]:
    seen: set[str] = set()
    repeats = 0
    for link in links:
        repeats = repeats + 1 if link in seen else 0
        if repeats == _REPEATS_IN_A_ROW:
            raise Failure(f"Only {counted(len(seen), 'different chart')} of this size and grade turned up.")
        if not repeats:
            seen.add(link)
            yield link
