"""All that the editor says about a draft's solutions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.errors import OutOfTime
from app.puzzles.formats.marks import write_marks
from app.puzzles.grid import Cell, each, minimal, union
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import find_solutions, rival_of, shared_marks, solve

# A setter waits for this after every edit, so what goes beyond the count of solutions gets little time.
_PATIENCE_SECONDS = 2.0
_SHARE_OF_THE_TIME = 0.8


@dataclass
class Appraisal:
    solutions: list[str]  # none, one, or two of several, as marks in reading order
    shared: str | None = None  # what several have in common, if that was found in time
    grade: str | None = None
    spare: list[Cell] = field(default_factory=list)
    clash: list[Cell] = field(default_factory=list)
    mendable: bool = False


def appraise(puzzle: Puzzle, seconds: float) -> Appraisal:
    latest = Deadline(seconds * _SHARE_OF_THE_TIME)
    solutions = solve(puzzle, seconds).solutions
    found = Appraisal(["".join(write_marks(puzzle, solution)) for solution in solutions])
    with suppress(OutOfTime):
        if len(solutions) == 1:
            grade = grade_of(puzzle, latest)
            found.grade = grade.label if grade else None
            found.spare = puzzle.grid.cells(
                spare_givens(puzzle, solutions[0], latest.or_in(_PATIENCE_SECONDS))
            )
        elif solutions:
            patience = latest.or_in(_PATIENCE_SECONDS)
            # Two that differ little show best where a given is wanted.
            near = rival_of(puzzle, solutions[0], patience) or solutions[1]
            found.solutions[1] = "".join(write_marks(puzzle, near))
            shared = shared_marks(puzzle, solutions[0], patience)
            found.shared = "".join(write_marks(puzzle, shared))
        else:
            givens, found.mendable = clash_in(puzzle, latest.or_in(_PATIENCE_SECONDS))
            found.clash = puzzle.grid.cells(givens)
    return found


class Clash(NamedTuple):
    givens: int  # none, if the regions or the places of the givens are to blame
    mendable: bool  # whether adding a given might be enough


def clash_in(puzzle: Puzzle, deadline: Deadline) -> Clash:
    """For a puzzle with no solution. When time runs out, the set is as small as it has become by then."""

    def unsolvable(relaxed: Puzzle, without: str | None = None) -> bool:
        try:
            return not find_solutions(relaxed, deadline, limit=1, without=without)
        except OutOfTime:
            return False

    def fewest(suffice: Callable[[int], bool]) -> int:
        return minimal(puzzle.given_cells, suffice)

    # Taking a given away only loosens a puzzle once its area is allowed to go without.
    rule = puzzle.numbering_rule
    if rule is None or unsolvable(puzzle, rule):
        return Clash(fewest(lambda cells: unsolvable(puzzle.keeping(cells), rule)), False)
    return Clash(fewest(lambda cells: unsolvable(puzzle.with_unknown_numbers(~cells))), True)


def spare_givens(puzzle: Puzzle, solution: Marks, deadline: Deadline) -> int:
    """The givens of which any one can go and leave the solution the only one."""
    if puzzle.numbering_rule:
        return 0
    return union(
        cell for cell in each(puzzle.given_cells) if not rival_of(puzzle.keeping(~cell), solution, deadline)
    )
