"""Makes puzzles of a chosen grade by hill climbing.

A draft carries the answer that it is meant to have. Small changes are tried where it falls short, and kept
unless they make it worse: first until the answer is legal and lean, then until deduction reaches that answer,
and last until nothing easier than the grade does. Deduction is sound, so finishing proves uniqueness.
"""

from collections.abc import Mapping
from random import Random

from app.puzzles.deduction.suggestions import hinted_grade
from app.puzzles.errors import PuzzleError
from app.puzzles.games import GAMES, game_named
from app.puzzles.generator.assessment import Stage, assess
from app.puzzles.generator.drafts import Draft, any_cell
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.puzzle import Puzzle

# Work is counted in changes tried, never in seconds, so that a seed gives the same puzzle on any machine.
_CHANGES_IN_ALL = 200_000
_FRUITLESS_CHANGES_PER_CELL = 25


def offered(game: str) -> Mapping[tuple[int, int], tuple[Grade, ...]]:
    """For each (width, height) on offer, its grades."""
    return game_named(game).drafter.offered


def generate(game: str, width: int, height: int, grade: Grade, seed: int | str) -> Puzzle:
    _require_offered(game, width, height, grade)
    drafter, grid = GAMES[game].drafter, Grid(width, height)
    random = Random(f"{game} {width} {height} {grade.label} {seed}")
    changes = 0
    while changes < _CHANGES_IN_ALL:
        draft, spent = _climb(drafter.sketch(grid, random), grade, random)
        if draft and hinted_grade(draft.puzzle) is grade:
            return draft.puzzle
        changes += spent
    raise PuzzleError(f"No {grade.label} {width}×{height} chart came of this seed. Try another.")


def _require_offered(game: str, width: int, height: int, grade: Grade) -> None:
    sizes, title = offered(game), game_named(game).title
    if (width, height) not in sizes:
        raise PuzzleError("{} is made in sizes from {}×{} to {}×{}.".format(title, *min(sizes), *max(sizes)))
    if grade not in sizes[width, height]:
        raise PuzzleError(f"{title} at {width}×{height} is not made in the grade {grade.label}.")


def _climb(draft: Draft, grade: Grade, random: Random) -> tuple[Draft | None, int]:
    """A ready draft, or None if the climb got stuck; and the number of changes tried."""
    grid, vary = draft.puzzle.grid, GAMES[draft.puzzle.game].drafter.vary
    current = assess(draft, grade)
    changes = last_gain = 1
    while current.stage is not Stage.READY:
        changes += 1
        if changes - last_gain > _FRUITLESS_CHANGES_PER_CELL * len(grid.singles):
            return None, changes
        varied = vary(draft, any_cell(grid.around(current.where), random), random)
        if varied is None or varied == draft:
            continue
        tried = assess(varied, grade, current)
        if tried.severity < current.severity:
            last_gain = changes
        if tried.severity <= current.severity:
            draft, current = varied, tried
    return draft, changes
