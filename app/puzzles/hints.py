"""A hint: a mistake if there is one, and otherwise the simplest next deduction from the player's marks."""

from dataclasses import dataclass, field
from typing import Literal

from app.puzzles.chain import Chain
from app.puzzles.deadline import Deadline
from app.puzzles.deduce import board_of, playbook_of
from app.puzzles.errors import OutOfTime
from app.puzzles.grid import Cell, Grid, first
from app.puzzles.lessons import Lesson, next_lesson
from app.puzzles.mistakes import mistake_in
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.rules import check
from app.puzzles.search import find_solutions
from app.puzzles.technique import Board, Step

# Deduction gives up this far into the time allowed, so that a reveal still arrives in time.
_SHARE_FOR_DEDUCTION = 0.8


@dataclass(frozen=True)
class HintMark:
    cell: Cell
    mark: Literal["filled", "blank"]


@dataclass(frozen=True)
class HintStep:
    message: str
    because: list[Cell]
    marks: list[HintMark]


@dataclass(frozen=True)
class Hint:
    kind: Literal["step", "mistake", "reveal", "done"]
    technique: str
    grade: str | None
    message: str
    because: list[Cell] = field(default_factory=list)
    marks: list[HintMark] = field(default_factory=list)
    steps: list[HintStep] = field(default_factory=list)


def hint(puzzle: Puzzle, marks: Marks, seconds: float | None = None) -> Hint:
    if check(puzzle, marks).complete:
        return Hint("done", "Finished", None, "This board is finished: every rule holds.")
    deadline, patience = Deadline(seconds), Deadline(seconds and seconds * _SHARE_FOR_DEDUCTION)
    # The solver says only whether the marks are right. Deduction is never shown its answer.
    fitting = find_solutions(puzzle, deadline, limit=2, fitting=marks)
    if not fitting:
        mistake = mistake_in(puzzle, marks, deadline)
        title = "A mistake" if mistake.because else "No solution"
        return Hint("mistake", title, None, mistake.why, puzzle.grid.cells(mistake.because))
    board = board_of(puzzle, marks)
    try:
        lesson = next_lesson(board, patience)
    except OutOfTime:
        lesson = None
    return explain(puzzle.grid, lesson) if lesson else _reveal(board, fitting)


def explain(grid: Grid, lesson: Lesson) -> Hint:
    deduction = lesson.deduction
    told = [step for step in (lesson.groundwork, deduction.step) if step]
    return Hint(
        "step",
        deduction.technique.title,
        deduction.technique.grade.label,
        " ".join(step.why for step in told),
        grid.cells(deduction.step.because),
        [mark for step in reversed(told) for mark in _marks(grid, step)],
        _steps(grid, deduction.chain) if deduction.chain else [],
    )


def _steps(grid: Grid, chain: Chain) -> list[HintStep]:
    ending = chain.dead_end._replace(why=f"Now {chain.dead_end.why}, so the supposition was wrong.")
    steps = [chain.supposition, *(link.step for link in chain.links), ending]
    return [HintStep(step.why, grid.cells(step.because), _marks(grid, step)) for step in steps]


def _marks(grid: Grid, step: Step) -> list[HintMark]:
    return [
        *(HintMark(cell, "filled") for cell in grid.cells(step.filled)),
        *(HintMark(cell, "blank") for cell in grid.cells(step.blank)),
    ]


def _reveal(board: Board, fitting: tuple[Marks, ...]) -> Hint:
    solution, playbook = fitting[0], playbook_of(board.puzzle)
    undecided = solution.filled & fitting[-1].blank or solution.blank & fitting[-1].filled
    cell = first(undecided or solution.filled & board.unknown or board.unknown)
    step = Step(0, "", solution.filled & cell, solution.blank & cell)
    word = playbook.filled_word if step.filled else playbook.blank_word
    if undecided:
        message = f"Several solutions fit your marks, so you may choose. In one of them, this cell is {word}."
    else:
        message = f"No short reason was found here. In the solution, this cell is {word}."
    return Hint("reveal", "From the solution", None, message, marks=_marks(board.grid, step))
