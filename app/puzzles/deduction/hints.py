"""A hint: a mistake if there is one, and otherwise the simplest next deduction from the player's marks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from app.messages import Say, Sentences, Worded, Words
from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import board_of, playbook_of
from app.puzzles.deduction.mistakes import differences, mistake_in
from app.puzzles.deduction.suggestions import Suggestion, next_suggestion
from app.puzzles.deduction.technique import Board, Step, Technique
from app.puzzles.errors import OutOfTime
from app.puzzles.grid import Cell, Grid, first
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.search import find_solutions

# Deduction gives up this far into the time allowed, so that a reveal still arrives in time.
SHARE_FOR_DEDUCTION = 0.8

MarkName = Literal["filled", "blank"]


@dataclass(frozen=True)
class HintMark:
    cell: Cell
    mark: MarkName


@dataclass(frozen=True)
class HintStep:
    technique_id: str
    because: list[Cell]
    marks: list[HintMark]
    message: Worded = Worded()


@dataclass(frozen=True)
class HintCase(HintStep):
    breaks: str | None = None  # if it fails: a rule's code, or a technique's id
    step: int | None = None  # in a what-if: the index of the step that it is for
    supposed: list[Cell] = field(default_factory=list)


@dataclass(frozen=True)
class Hint:
    kind: Literal["step", "mistake", "reveal", "done"]
    technique_id: str
    grade: str | None
    technique: Worded = Worded()
    message: Worded = Worded()
    because: list[Cell] = field(default_factory=list)
    marks: list[HintMark] = field(default_factory=list)
    steps: list[HintStep] = field(default_factory=list)
    groundwork: list[HintStep] = field(default_factory=list)
    cases: list[HintCase] = field(default_factory=list)


def hint(puzzle: Puzzle, marks: Marks, seconds: float | None = None) -> Hint:
    if check(puzzle, marks).complete:
        return Hint("done", "done", None, Say("Finished"), Say("This board is finished: every rule holds."))
    deadline, patience = Deadline(seconds), Deadline(seconds and seconds * SHARE_FOR_DEDUCTION)
    # The solver says only whether the marks are right. Deduction is never shown its answer.
    fitting = find_solutions(puzzle, deadline, limit=2, fitting=marks)
    if not fitting:
        mistake = mistake_in(puzzle, marks, deadline)
        id, title = ("mistake", Say("A mistake")) if mistake.because else ("no-solution", Say("No solution"))
        return Hint("mistake", id, None, title, mistake.why, puzzle.grid.cells(mistake.because))
    board = board_of(puzzle, marks)
    try:
        suggestion = next_suggestion(board, patience)
    except OutOfTime:
        suggestion = None
    return explain(puzzle.grid, suggestion) if suggestion else reveal(board, fitting)


def explain(grid: Grid, suggestion: Suggestion) -> Hint:
    step, technique = suggestion.deduction.step, suggestion.deduction.technique
    blanks = _marks(grid, Step(0, blank=suggestion.blanks))
    message, steps, cases = step.why, [], list(_cases(grid, technique, step))
    if chain := suggestion.deduction.chain:
        ending = Sentences(chain.dead_end.why, Say("That cannot be, so what we supposed is wrong."))
        links = [
            (technique, chain.supposition),
            *chain.links,
            (technique, chain.dead_end._replace(why=ending)),
        ]
        steps = [_told(grid, *link) for link in links]
        cases = [case for index, link in enumerate(links) for case in _cases(grid, *link, index)]
        steps[0].marks.extend(blanks)  # so that the chain can be played out on the visible board
    elif blanks:
        reminder = Say("Keep that blank in mind.", "Keep those blanks in mind.", n=len(blanks))
        message = Sentences(reminder, message)
    return Hint(
        "step",
        technique.id,
        technique.grade.label,
        technique.title_words,
        message,
        grid.cells(step.because),
        _marks(grid, step) + blanks,
        steps,
        groundwork=[_told(grid, *earlier) for earlier in suggestion.groundwork],
        cases=cases,
    )


def _cases(grid: Grid, technique: Technique, listing: Step, index: int | None = None) -> Iterator[HintCase]:
    working = [case for case in listing.cases if not case.failure]
    for case in listing.cases:
        because, breaks, supposed = listing.because, None, 0
        verdict: Words = Say("This one is not ruled out yet.")
        if case.failure:
            because, breaks = case.failure.because, case.failure.breaks
            supposed = case.supposed
            opening = Say(
                "Suppose the ringed mark, and follow it.",
                "Suppose the ringed marks, and follow them.",
                n=supposed.bit_count(),
            )
            verdict = Sentences(opening if supposed else Say("Suppose it goes like this."), case.failure.why)
        elif len(working) == 1:
            verdict = Say("This is the only one left.")
        elif case is working[-1]:
            verdict = Say("This last one is not ruled out yet. What do the remaining cases share?")
        why = Sentences(listing.premise, verdict) if case is listing.cases[0] else verdict
        marks = _marks(grid, Step(0, why, *case.marks))
        yield HintCase(technique.id, grid.cells(because), marks, why, breaks, index, grid.cells(supposed))


def _told(grid: Grid, technique: Technique, step: Step) -> HintStep:
    return HintStep(technique.id, grid.cells(step.because), _marks(grid, step), step.why)


def _marks(grid: Grid, step: Step) -> list[HintMark]:
    return [
        *(HintMark(cell, "filled") for cell in grid.cells(step.filled)),
        *(HintMark(cell, "blank") for cell in grid.cells(step.blank)),
    ]


def reveal(board: Board, fitting: tuple[Marks, ...], cell: int = 0) -> Hint:
    """One cell from the first of the solutions that fit. Unless it is named, a helpful one is chosen."""
    solution, playbook = fitting[0], playbook_of(board.puzzle)
    undecided = differences(solution, fitting[-1])
    helpful = undecided & solution.filled or undecided or solution.filled & board.unknown or board.unknown
    cell = cell or first(helpful)
    step = Step(0, filled=solution.filled & cell, blank=solution.blank & cell)
    words = playbook.filled if step.filled else playbook.blank
    if undecided & cell:
        message = Sentences(
            Say("Several solutions fit your marks, so you may choose."), words.in_one_solution
        )
    else:
        truth = words.in_every_solution if undecided else words.in_the_solution
        message = Sentences(Say("No short reason was found here."), truth)
    return Hint("reveal", "reveal", None, Say("From the solution"), message, marks=_marks(board.grid, step))


def played(board: Board, given: Hint) -> Board:
    for made in given.marks:
        board = board.marked(**{made.mark: board.grid.at(*made.cell)})
    return board
