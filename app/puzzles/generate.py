"""Makes puzzles of a chosen grade by hill climbing.

A draft carries the answer that it is meant to have. Small changes are tried where it falls short, and kept
unless they make it worse: first until the answer is legal and lean, then until deduction reaches that answer,
and last until nothing easier than the grade does. Deduction is sound, so finishing proves uniqueness.
"""

from collections.abc import Mapping
from enum import IntEnum
from random import Random
from typing import NamedTuple

from app.puzzles.deadline import Deadline
from app.puzzles.deduce import board_of, settle
from app.puzzles.errors import PuzzleError
from app.puzzles.games import GAMES, game_named
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, union
from app.puzzles.lessons import taught_grade
from app.puzzles.puzzle import Puzzle
from app.puzzles.search import rule_matters, solve
from app.puzzles.setter import Draft, Flaw, any_cell

# Work is counted in changes tried, never in seconds, so that a seed gives the same puzzle on any machine.
_CHANGES_IN_ALL = 400_000
_FRUITLESS_CHANGES_PER_CELL = 25
# Easier techniques must stall with this share of the board open, so that the grade is felt.
_SHARE_LEFT_FOR_THE_GRADE = 0.25
_WEIGHT_OF_A_BREACH = 2


class _Stage(IntEnum):
    READY = 0
    LONG_WHAT_IFS = 1
    IDLE_RULES = 2
    TOO_EASY = 3
    UNSOLVED = 4
    FLAWED = 5


class _Shortfall(NamedTuple):
    stage: _Stage
    amount: int
    where: int

    @property
    def size(self) -> tuple[int, int]:
        return self.stage, self.amount


def offered(game: str) -> Mapping[tuple[int, int], tuple[Grade, ...]]:
    """For each (width, height) on offer, its grades."""
    return game_named(game).setter.offered


def generate(game: str, width: int, height: int, grade: Grade, seed: int | str) -> Puzzle:
    _require_offered(game, width, height, grade)
    setter, grid = GAMES[game].setter, Grid(width, height)
    random = Random(f"{game} {width} {height} {grade.label} {seed}")
    changes = 0
    while changes < _CHANGES_IN_ALL:
        draft, spent = _climb(setter.sketch(grid, random), grade, random)
        if draft and taught_grade(draft.puzzle) is grade:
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
    grid, vary = draft.puzzle.grid, GAMES[draft.puzzle.game].setter.vary
    shortfall = _measure(draft, grade, _Shortfall(_Stage.FLAWED, 0, 0))
    changes = last_gain = 1
    while shortfall.stage is not _Stage.READY:
        changes += 1
        if changes - last_gain > _FRUITLESS_CHANGES_PER_CELL * len(grid.singles):
            return None, changes
        varied = vary(draft, any_cell(grid.around(shortfall.where), random), random)
        if varied is None or varied == draft:
            continue
        measured = _measure(varied, grade, shortfall)
        if measured.size < shortfall.size:
            last_gain = changes
        if measured.size <= shortfall.size:
            draft, shortfall = varied, measured
    return draft, changes


def _measure(draft: Draft, grade: Grade, to_match: _Shortfall) -> _Shortfall:
    """How far a draft is from ready. It stops measuring once it is sure to be worse than `to_match`."""
    puzzle, game = draft.puzzle, GAMES[draft.puzzle.game]
    flaws = list(game.setter.flaws(draft, grade))
    if not flaws or to_match.stage is _Stage.FLAWED:
        breaches = game.final_breaches(puzzle, puzzle.finished_with(draft.filled))
        flaws += [Flaw(breach.rule, _WEIGHT_OF_A_BREACH, breach.where) for breach in breaches]
    if flaws:
        return _Shortfall(
            _Stage.FLAWED, sum(flaw.weight for flaw in flaws), union(flaw.where for flaw in flaws)
        )
    return _measure_logic(puzzle, grade, to_match)


def _measure_logic(puzzle: Puzzle, grade: Grade, to_match: _Shortfall) -> _Shortfall:
    grid, board, deadline = puzzle.grid, board_of(puzzle), Deadline()
    if grade > Grade.EASY:
        board = settle(board, Grade(grade - 1), deadline)
    lacking = round(_SHARE_LEFT_FOR_THE_GRADE * len(grid.singles)) - board.unknown.bit_count()
    too_easy = _Shortfall(_Stage.TOO_EASY, lacking, grid.all)
    if lacking > 0 and too_easy.size > to_match.size:
        return too_easy
    # What-ifs are slow, so they come last. Until then the solver vouches for an expert draft.
    if grade < Grade.EXPERT:
        board = settle(board, grade, deadline)
    if board.unknown and (grade < Grade.EXPERT or solve(puzzle).count > 1):
        return _Shortfall(_Stage.UNSOLVED, board.unknown.bit_count(), board.unknown)
    if lacking > 0:
        return too_easy
    if idle := idle_rules(puzzle, grade):
        return _Shortfall(_Stage.IDLE_RULES, len(idle), grid.all)
    left = settle(board, grade, deadline).unknown
    return _Shortfall(_Stage.LONG_WHAT_IFS if left else _Stage.READY, left.bit_count(), left)


def idle_rules(puzzle: Puzzle, grade: Grade) -> list[str]:
    """The rules that should matter at this grade, but without which the puzzle still has one solution."""
    rules = GAMES[puzzle.game].setter.rules_that_matter
    return [rule for rule, lowest in rules.items() if grade >= lowest and not rule_matters(puzzle, rule)]
