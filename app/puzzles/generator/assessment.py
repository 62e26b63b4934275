"""Measures how far a draft is from being a good puzzle of its grade."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, playbook_of, settle
from app.puzzles.deduction.technique import Board
from app.puzzles.deduction.what_if import WhatIf
from app.puzzles.games import GAMES, game_named
from app.puzzles.generator.drafts import Draft, Drafter, Flaw, is_large
from app.puzzles.generator.key_ideas import reach_of_deduction
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid, union
from app.puzzles.puzzle import Puzzle
from app.puzzles.solver.search import rule_matters, solve

# Easier techniques must stall with this share of the board open, so that the grade is felt.
_SHARE_LEFT_FOR_THE_GRADE = 0.25
_CELLS_LEFT_FOR_THE_GRADE = 25  # This many are enough on a board of any size.
_MOST_WHAT_IFS = 2
_WEIGHT_OF_A_BREACH = 2


class Stage(IntEnum):
    """What is wrong, from the least to the most serious."""

    READY = 0
    LONG_WHAT_IFS = 1
    IDLE_RULES = 2
    TOO_EASY = 3
    UNSOLVED = 4
    IDLE_IDEA = 5
    FLAWED = 6


class Assessment(NamedTuple):
    stage: Stage
    amount: int
    where: int

    @property
    def severity(self) -> tuple[int, int]:
        return self.stage, self.amount


_WORST = Assessment(Stage.FLAWED, 0, 0)


def drafter_of(game: str, style: Style) -> Drafter:
    plugin = game_named(game)
    return plugin.open_drafter if style is Style.OPEN else plugin.drafter


def _is_modest(grid: Grid, style: Style) -> bool:
    """Whether a chart is like those of the atlas: too short for what-ifs to grow dull."""
    return style is Style.CLASSIC and not is_large(grid)


def bar_for_a_change(current: Assessment, grid: Grid, grade: Grade) -> Assessment:
    """What a change must match. A large board's what-ifs cost too much to prove again for no gain."""
    has_stalled = current.stage is Stage.TOO_EASY and current.where != grid.all
    if grade is Grade.EXPERT and has_stalled and is_large(grid):
        return current._replace(amount=current.amount - 1)
    return current


def assess(draft: Draft, grade: Grade, style: Style, to_match: Assessment = _WORST) -> Assessment:
    """Stops early once it is sure to be worse than `to_match`."""
    drafter = drafter_of(draft.puzzle.game, style)
    flaws = list(drafter.flaws(draft, grade))
    if not flaws or to_match.stage is Stage.FLAWED:
        flaws += [breach._replace(weight=_WEIGHT_OF_A_BREACH) for breach in drafter.breaches(draft)]
    if flaws:
        return _weighed(Stage.FLAWED, flaws)
    if grade is Grade.EXPERT and to_match.stage < Stage.UNSOLVED and _is_ambiguous(draft.puzzle):
        # Most changes fail here, and the solver is quicker to see it than deduction is.
        return Assessment(Stage.UNSOLVED, 0, 0)
    if drafter.key_idea and (idle := reach_of_deduction(draft, drafter, grade)[1]):
        return _weighed(Stage.IDLE_IDEA, idle)
    return _assess_logic(draft, grade, style, to_match)


@lru_cache(maxsize=1)
def _is_ambiguous(puzzle: Puzzle) -> bool:
    return solve(puzzle).count > 1


def _weighed(stage: Stage, flaws: list[Flaw]) -> Assessment:
    return Assessment(stage, sum(flaw.weight for flaw in flaws), union(flaw.where for flaw in flaws))


def _assess_logic(draft: Draft, grade: Grade, style: Style, to_match: Assessment) -> Assessment:
    puzzle, answer = draft
    grid, board, deadline = puzzle.grid, board_of(puzzle), Deadline()
    if grade > Grade.EASY:
        board = settle(board, Grade(grade - 1), deadline)
    wanted = min(round(_SHARE_LEFT_FOR_THE_GRADE * len(grid.singles)), _CELLS_LEFT_FOR_THE_GRADE)
    lacking = wanted - board.unknown.bit_count()
    too_easy = Assessment(Stage.TOO_EASY, lacking, grid.around(board.unknown) or grid.all)
    if lacking > 0 and too_easy.severity > to_match.severity:
        return too_easy
    # What-ifs are slow, so they come last. Until then the solver vouches for an expert draft.
    if grade < Grade.EXPERT:
        board = settle(board, grade, deadline)
    if board.unknown and (grade < Grade.EXPERT or _is_ambiguous(puzzle)):
        return Assessment(Stage.UNSOLVED, board.unknown.bit_count(), board.unknown)
    if board.unknown and not _is_modest(grid, style):
        board = _settle_with_few_what_ifs(board, answer)
        if board.unknown:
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


def _settle_with_few_what_ifs(board: Board, answer: int) -> Board:
    """Expert deduction for a player who will put up with only a few what-ifs."""
    playbook, deadline, what_ifs = playbook_of(board.puzzle), Deadline(), 0
    expert = [technique for technique in playbook.techniques if technique.grade is Grade.EXPERT]
    while (board := settle(board, Grade.HARD, deadline)).unknown:
        if step := next((step for technique in expert for step in technique.find(board)), None):
            board = board.after(step)
        elif what_ifs < _MOST_WHAT_IFS and (
            chain := WhatIf(playbook, Grade.MEDIUM, deadline).any_short(board, answer)
        ):
            board = board.marked(filled=chain.supposition.blank, blank=chain.supposition.filled)
            what_ifs += 1
        else:
            break
    return board
