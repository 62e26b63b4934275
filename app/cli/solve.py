"""`puzzle-atlas solve`"""

import json
import sys
import time
from typing import Annotated, Any

from typer import Argument, Exit, Option

from app.catalog import UnknownChart, read_puzzle
from app.cli.board_text import draw
from app.cli.puzzle_texts import puzzle_texts
from app.console.terminal import Failure, complain
from app.jobs.tasks import describe_answer
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.formats.links import read_link
from app.puzzles.solver import search

_VERDICTS = ("No solution.", "One solution:", "Several solutions, such as:")


def solve(
    puzzles: Annotated[list[str] | None, Argument(help="Links, chart ids or files.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object a puzzle.")] = False,
    seconds: Annotated[float, Option(help="Give up on a puzzle after this long.")] = 60,
) -> None:
    """Solve puzzles. Without arguments, read standard input: a puzzle a line, or a pzprv3 file."""
    if not seconds > 0:
        raise Failure("--seconds should be more than 0.")
    failed = False
    for number, puzzle in enumerate(puzzle_texts(puzzles or ["-"]), start=1):
        outcome, notice = _outcome_of(puzzle, seconds)
        if notice:
            complain(f"Puzzle {number}: {notice}")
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


def _outcome_of(puzzle: str | Failure, seconds: float) -> tuple[dict[str, Any], str]:
    """What `--json` prints, and any notice about how the puzzle was read."""
    if isinstance(puzzle, Failure):
        return {"error": str(puzzle)}, ""
    started = time.perf_counter()
    try:
        reading = read_puzzle(puzzle)
        answer = search.solve(reading.puzzle, seconds)
        taken = round(time.perf_counter() - started, 6)
        return describe_answer(reading, answer) | {"seconds": taken}, reading.notice
    except (PuzzleError, UnknownChart) as error:
        return {"error": str(error)}, ""
    except OutOfTime:
        return {"error": f"No answer within the time limit of {seconds:g} s. Allow more with --seconds."}, ""
