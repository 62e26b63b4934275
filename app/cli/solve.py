"""`puzzle-atlas solve`"""

import json
import sys
import time
from typing import Annotated, Any

from typer import Argument, Exit, Option

from app.catalog import UnknownChart, link_for
from app.cli.drawing import draw
from app.cli.files import input_lines
from app.cli.terminal import Failure, complain
from app.jobs.tasks import solve_link
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.formats.links import MAX_TEXT, read_link

_VERDICTS = ("No solution.", "One solution:", "Several solutions, such as:")


def solve(
    puzzles: Annotated[list[str] | None, Argument(metavar="[PUZZLE]...", help="Links or chart ids.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object a puzzle.")] = False,
    seconds: Annotated[float, Option(help="Give up on a puzzle after this long.")] = 60,
) -> None:
    """Solve puzzles. Without arguments, read one a line from standard input."""
    if not seconds > 0:
        raise Failure("--seconds should be more than 0.")
    failed = False
    for number, puzzle in enumerate(puzzles or input_lines(MAX_TEXT), start=1):
        outcome = _outcome_of(puzzle, seconds)
        failed |= "error" in outcome
        if as_json:
            print(json.dumps(outcome))
        elif "error" in outcome:
            complain(f"Puzzle {number}: {outcome['error']}")
        else:
            print(outcome["link"], _VERDICTS[outcome["solutions"]], sep="\n")
            print(draw(read_link(outcome["link"]), outcome["solution"]) if outcome["solution"] else "")
        sys.stdout.flush()  # A program may be waiting for this answer before it sends the next line.
    raise Exit(int(failed))


def _outcome_of(puzzle: str, seconds: float) -> dict[str, Any]:
    started = time.perf_counter()
    try:
        return {**solve_link(link_for(puzzle), seconds), "seconds": round(time.perf_counter() - started, 6)}
    except (PuzzleError, UnknownChart) as error:
        return {"error": str(error)}
    except OutOfTime:
        return {"error": f"No answer within the time limit of {seconds:g} s. Allow more with --seconds."}
