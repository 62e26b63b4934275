"""The exact solver: finds a solution, and then a second or the proof that there is none.

Rules that are costly to spell out, such as connection, are left out of the formula at first. Whenever a
model breaks one, the game's encoding adds clauses against that fault, and the search goes on.
"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from app.puzzles.deadline import Deadline
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.formula import Formula, negated, variables


@dataclass(frozen=True)
class Answer:
    solutions: tuple[Marks, ...]

    @property
    def count(self) -> int:
        """0, 1, or 2 for several."""
        return len(self.solutions)


def solve(puzzle: Puzzle, seconds: float | None = None) -> Answer:
    return Answer(find_solutions(puzzle, Deadline(seconds), limit=2))


def rule_matters(puzzle: Puzzle, rule: str) -> bool:
    """Whether a puzzle has several solutions without one of its drafter's `rules_that_matter`."""
    return len(find_solutions(puzzle, Deadline(), limit=2, without=rule)) == 2


def find_solutions(
    puzzle: Puzzle,
    deadline: Deadline,
    *,
    limit: int,
    fitting: Marks | None = None,
    without: str | None = None,
) -> tuple[Marks, ...]:
    """Up to `limit` solutions that agree with the marks `fitting`."""
    marks = fitting or puzzle.start
    with closing(Formula(puzzle.grid, deadline)) as formula:
        formula.all_of(variables(marks.filled) + negated(variables(marks.blank)))
        return tuple(islice(_solutions(puzzle, formula, without), limit))


def _solutions(puzzle: Puzzle, formula: Formula, without: str | None) -> Iterator[Marks]:
    encoding = GAMES[puzzle.game].encode(puzzle, formula, without)
    while (filled := formula.model()) is not None:
        if not encoding.refute(filled):
            solution = puzzle.finished_with(filled)
            yield solution
            formula.any_of(negated(variables(solution.filled)) + variables(solution.blank))
