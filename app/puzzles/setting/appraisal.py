"""All that the editor says about a draft's solutions."""

from contextlib import suppress
from dataclasses import dataclass, field

from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import grade_of
from app.puzzles.errors import OutOfTime
from app.puzzles.formats.marks import write_marks
from app.puzzles.grid import Cell
from app.puzzles.puzzle import Puzzle
from app.puzzles.setting.comparison import rival_of, shared_marks
from app.puzzles.setting.givens import clash_in, spare_givens
from app.puzzles.solver.search import solve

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
