"""Compares a puzzle's solutions."""

from contextlib import closing

from app.puzzles.deadline import Deadline
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import Search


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
