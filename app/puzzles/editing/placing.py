"""Judges an answer that a setter has painted, and places givens so that it is the only solution.

Both ways of placing learn from rivals: other solutions that a trial placing lets through. Each rival leaves
a set of cells of which at least one must get a given.
"""

from contextlib import closing, suppress
from random import Random

from app.messages import Say, Sentences, Words
from app.puzzles.checker import Finding, check
from app.puzzles.deadline import Deadline
from app.puzzles.errors import OutOfTime, PuzzleError
from app.puzzles.grid import Cell, each, first, union
from app.puzzles.puzzle import Marks, Puzzle
from app.puzzles.solver.formula import Formula, negated, variables
from app.puzzles.solver.search import rival_of

# Shares of the time allowed.
_FOR_FEWER_GIVENS = 0.5
_FOR_KEEPING_GIVENS = 0.4
_FOR_ANY_PLACING = 0.85

_SHAKES = 40
_GIVENS_PER_SHAKE = 3


class NoPlacing(PuzzleError):
    """Its cells are where the nearest rival differs, which is where the answer wants changing."""

    cells: tuple[Cell, ...] = ()


def place_givens(puzzle: Puzzle, answer: Marks, seconds: float | None = None) -> Puzzle:
    """The puzzle's own givens stay on their cells where they can, with the numbers that the answer needs."""
    for fault in faults_of(puzzle, answer)[:1]:
        row, column = fault.cells[0]
        where = Say(
            "The answer breaks the rule {rule}, at row {row}, column {column}.",
            rule=fault.rule,
            row=row + 1,
            column=column + 1,
        )
        raise PuzzleError(Sentences(where, fault.message))
    placer = _Placer(puzzle, puzzle.finished_with(answer.filled), seconds)
    return placer.placed(placer.one_in_each_area() if puzzle.numbering_rule else placer.few())


class _Placer:
    def __init__(self, puzzle: Puzzle, answer: Marks, seconds: float | None) -> None:
        self._puzzle, self._answer = puzzle, answer
        self._areas = puzzle.areas(answer.filled)
        self._kept = puzzle.given_cells & union(self._areas)
        self._needs: list[int] = []
        self._differences: list[int] = []
        self._for_fewer, self._for_keeping, self._for_any = (
            Deadline(seconds and seconds * share)
            for share in (_FOR_FEWER_GIVENS, _FOR_KEEPING_GIVENS, _FOR_ANY_PLACING)
        )

    def placed(self, cells: int) -> Puzzle:
        """A "?" of the setter's stays one, if the answer is the only one even so."""
        placed = self._puzzle.numbered(cells, self._answer.filled)
        with suppress(OutOfTime):
            for cell, number in self._puzzle.keeping(cells).givens:
                veiled = placed.with_unknown_numbers(cell)
                if number is None and not rival_of(veiled, self._answer, self._for_any):
                    placed = veiled
        return placed

    def few(self) -> int:
        """Starts with every given that there can be, so it has a placing whenever time runs out."""
        random, everywhere = Random(0), union(self._areas)
        best = self._thinned(everywhere, 0, random)
        for _ in range(_SHAKES):
            free = list(each(everywhere & ~best))
            extra = union(random.sample(free, min(len(free), _GIVENS_PER_SHAKE)))
            best = min(self._thinned(best | extra, extra, random), best, key=int.bit_count)
        return best

    def _thinned(self, cells: int, last: int, random: Random) -> int:
        """Takes away one given after another while no rival appears, leaving `last` to the end."""
        order = sorted(each(cells & ~self._kept), key=lambda cell: (bool(cell & last), random.random()))
        with suppress(OutOfTime):
            for cell in order:
                if self._suffices(cells ^ cell, self._for_fewer):
                    cells ^= cell
        return cells

    def one_in_each_area(self) -> int:
        """Moves none of the setter's givens, then one, and so on. When that takes too long, any may move."""
        with suppress(OutOfTime):
            for staying in range(sum(bool(area & self._kept) for area in self._areas), 0, -1):
                if cells := self._arranged(staying, self._for_keeping):
                    return cells
        try:
            cells = self._arranged(0, self._for_any)
        except OutOfTime:
            raise self._failure(Say("No placing of the numbers was found in the time allowed.")) from None
        if not cells:
            raise self._failure(Say("No placing of the numbers makes this answer the only one."))
        return cells

    def _failure(self, message: Words) -> NoPlacing:
        failure = NoPlacing(message)
        failure.cells = tuple(self._puzzle.grid.cells(min(self._differences, key=int.bit_count, default=0)))
        return failure

    def _arranged(self, staying: int, deadline: Deadline) -> int | None:
        """In this formula a cell's variable is true when it has a given."""
        with closing(Formula(self._puzzle.grid, deadline)) as formula:
            formula.settle(0, self._puzzle.grid.all & ~union(self._areas))
            for area in self._areas:
                formula.exactly(variables(area), 1)
            if staying:
                formula.at_most(negated(variables(self._kept)), self._kept.bit_count() - staying)
            formula.prefer(self._kept)
            for need in self._needs:
                formula.any_of(variables(need))
            while (cells := formula.model()) and not self._suffices(cells, deadline):
                formula.any_of(variables(self._needs[-1]))
                formula.prefer(self._kept | cells)
            return cells

    def _suffices(self, cells: int, deadline: Deadline) -> bool:
        if not all(need & cells for need in self._needs):
            return False
        rival = rival_of(self._puzzle.numbered(cells, self._answer.filled), self._answer, deadline)
        if rival:
            self._needs.append(self._against(rival, cells))
            self._differences.append(rival.filled ^ self._answer.filled)
        return rival is None

    def _against(self, rival: Marks, cells: int) -> int:
        """The cells where a given would contradict a rival that the givens on `cells` allow."""
        theirs = self._puzzle.areas(rival.filled)
        if self._puzzle.numbering_rule:
            theirs = [next(other for other in theirs if other & area & cells) for area in self._areas]
        return union(
            area & ~other if area.bit_count() == other.bit_count() else area
            for area, other in zip(self._areas, theirs, strict=True)
        )


def faults_of(puzzle: Puzzle, answer: Marks) -> list[Finding]:
    """The rules that it breaks however it is numbered."""
    numbered = puzzle.numbered(union(map(first, puzzle.areas(answer.filled))), answer.filled)
    return check(numbered, answer).faults


def misfits(puzzle: Puzzle, answer: Marks) -> int:
    """The givens whose numbers are not true of the answer, or that share an area which can have only one."""
    truth = puzzle.numbered(puzzle.given_cells, answer.filled).number_at
    untrue = union(cell for cell, number in puzzle.givens if number not in (None, truth.get(cell)))
    by_area = (area & puzzle.given_cells for area in puzzle.areas(answer.filled) if puzzle.numbering_rule)
    return untrue | union(givens for givens in by_area if givens.bit_count() > 1)
