"""The exact solver: finds a solution, and then a second or the proof that there is none.

Rules that are costly to spell out, such as connection, are left out of the formula at first. Whenever a
model breaks one, the game's encoding adds clauses against that fault, and the search goes on. When the
search stalls, the encoding may also guess at solutions, which count only if the formula accepts them.
"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from app.puzzles.deadline import Deadline
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.formula import Formula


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
    with closing(Search(puzzle, deadline, fitting, without)) as search:
        return tuple(islice(search, limit))


class Search:
    """Iterates over a puzzle's solutions, and can be narrowed on the way."""

    def __init__(
        self, puzzle: Puzzle, deadline: Deadline, fitting: Marks | None = None, without: str | None = None
    ) -> None:
        self._puzzle = puzzle
        self._formula = Formula(puzzle.grid, deadline)
        self._encoding = GAMES[puzzle.game].encode(puzzle, fitting or puzzle.start, self._formula, without)
        self.prefer = self._formula.prefer
        self.close = self._formula.close

    def __iter__(self) -> Iterator[Marks]:
        guesses = self._encoding.guesses()
        while (filled := self._formula.model(guesses)) is not None:
            if not self._encoding.refute(filled):
                solution = self._puzzle.finished_with(filled)
                yield solution
                self.rule_out(solution)

    def rule_out(self, marks: Marks) -> None:
        """No later solution has all of these marks."""
        self._formula.rule_out(marks.filled, marks.blank)


def shared_marks(puzzle: Puzzle, solution: Marks, deadline: Deadline) -> Marks:
    """The marks of this solution that every other one has too."""
    shared = solution
    with closing(Search(puzzle, deadline)) as search:
        search.rule_out(shared)
        for other in search:
            shared = Marks(shared.filled & other.filled, shared.blank & other.blank)
            search.rule_out(shared)
    return shared


def rival_of(puzzle: Puzzle, answer: Marks, deadline: Deadline) -> Marks | None:
    """Another solution, if there is one. It tends to differ little from the answer."""
    with closing(Search(puzzle, deadline)) as search:
        search.rule_out(answer)
        search.prefer(answer.filled)
        return next(iter(search), None)
