"""Measures how far a draft is from being a good puzzle of its grade."""

from enum import IntEnum
from typing import NamedTuple

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, settle
from app.puzzles.games import GAMES
from app.puzzles.generator.drafts import Draft, Flaw
from app.puzzles.grade import Grade
from app.puzzles.grid import union
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import rule_matters, solve

# Easier techniques must stall with this share of the board open, so that the grade is felt.
_SHARE_LEFT_FOR_THE_GRADE = 0.25
_WEIGHT_OF_A_BREACH = 2


class Stage(IntEnum):
    """What is wrong, from the least to the most serious."""

    READY = 0
    LONG_WHAT_IFS = 1
    IDLE_RULES = 2
    TOO_EASY = 3
    UNSOLVED = 4
    FLAWED = 5


class Assessment(NamedTuple):
    stage: Stage
    amount: int
    where: int

    @property
    def severity(self) -> tuple[int, int]:
        return self.stage, self.amount


_WORST = Assessment(Stage.FLAWED, 0, 0)


def assess(draft: Draft, grade: Grade, to_match: Assessment = _WORST) -> Assessment:
    """Stops early once it is sure to be worse than `to_match`."""
    puzzle, game = draft.puzzle, GAMES[draft.puzzle.game]
    flaws = list(game.drafter.flaws(draft, grade))
    if not flaws or to_match.stage is Stage.FLAWED:
        breaches = game.final_breaches(puzzle, puzzle.finished_with(draft.filled))
        flaws += [Flaw(breach.rule, _WEIGHT_OF_A_BREACH, breach.where) for breach in breaches]
    if flaws:
        weight = sum(flaw.weight for flaw in flaws)
        return Assessment(Stage.FLAWED, weight, union(flaw.where for flaw in flaws))
    return _assess_logic(puzzle, grade, to_match)


def _assess_logic(puzzle: Puzzle, grade: Grade, to_match: Assessment) -> Assessment:
    grid, board, deadline = puzzle.grid, board_of(puzzle), Deadline()
    if grade > Grade.EASY:
        board = settle(board, Grade(grade - 1), deadline)
    lacking = round(_SHARE_LEFT_FOR_THE_GRADE * len(grid.singles)) - board.unknown.bit_count()
    too_easy = Assessment(Stage.TOO_EASY, lacking, grid.all)
    if lacking > 0 and too_easy.severity > to_match.severity:
        return too_easy
    # What-ifs are slow, so they come last. Until then the solver vouches for an expert draft.
    if grade < Grade.EXPERT:
        board = settle(board, grade, deadline)
    if board.unknown and (grade < Grade.EXPERT or solve(puzzle).count > 1):
        return Assessment(Stage.UNSOLVED, board.unknown.bit_count(), board.unknown)
    if lacking > 0:
        return too_easy
    if idle := idle_rules(puzzle, grade):
        return Assessment(Stage.IDLE_RULES, len(idle), grid.all)
    left = settle(board, grade, deadline).unknown
    return Assessment(Stage.LONG_WHAT_IFS if left else Stage.READY, left.bit_count(), left)


def idle_rules(puzzle: Puzzle, grade: Grade) -> list[str]:
    """The rules that should matter at this grade, but without which the puzzle still has one solution."""
    rules = GAMES[puzzle.game].drafter.rules_that_matter
    return [rule for rule, lowest in rules.items() if grade >= lowest and not rule_matters(puzzle, rule)]
