"""The vocabulary in which a game writes down how a person reasons about it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from app.messages import Say, Sentences, Words
from app.puzzles.grade import Grade
from app.puzzles.puzzle import Marks, Puzzle

MOST_CASES = 8  # that a hint asks its reader to go through


class Board:
    """A position, which never changes. Each game's subclass adds what its players see at a glance."""

    most_cases = MOST_CASES

    def __init__(self, puzzle: Puzzle, filled: int, blank: int) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.filled = filled
        self.blank = blank
        self.unknown = self.grid.all & ~(filled | blank)

    @property
    def marks(self) -> Marks:
        return Marks(self.filled, self.blank)

    def marked(self, filled: int = 0, blank: int = 0) -> Self:
        board = type(self)(self.puzzle, self.filled | filled, self.blank | blank)
        board.most_cases = self.most_cases
        return board

    @property
    def is_patient(self) -> bool:
        return self.most_cases > MOST_CASES

    def for_the_patient(self, most_cases: int) -> Self:
        """The same position, in which techniques go on listing for longer."""
        board = self.marked()
        board.most_cases = most_cases
        return board

    def after(self, step: "Step") -> Self:
        return self.marked(step.filled, step.blank)


class Step(NamedTuple):
    """Marks that are forced, the cells that force them, and the reason. A dead end makes no marks."""

    because: int
    why: Words = Sentences()
    filled: int = 0
    blank: int = 0
    cases: tuple["Case", ...] = ()  # where the reason is a list of alternatives, each of them
    premise: Words = Sentences()  # says which alternatives those are
    breaks: str = ""  # of a dead end: the rule's code, or the id of the technique that shows it

    @property
    def cells(self) -> int:
        return self.filled | self.blank


class Case(NamedTuple):
    marks: Marks
    failure: Step | None = None  # the dead end that it comes to, if it does
    supposed: int = 0  # the cells that were chosen, from which its other marks follow


B = TypeVar("B", bound=Board)
Finder = Callable[[B], Iterator[Step]]


@dataclass(frozen=True)
class Technique:
    id: str  # The API and stored files refer to it, so it never changes.
    grade: Grade
    title_words: Words = field(compare=False)
    summary: Words = field(compare=False)
    find: Finder[Any]
    obvious: bool = False  # Players see its blanks at a glance, and may leave them out.
    together: Callable[[int], Words] | None = None  # The reason for so many cells, wherever they lie.

    @property
    def title(self) -> str:
        return str(self.title_words)


def find_again(find: Finder[Any], board: Board, earlier: Step) -> Step | None:
    """The step on this board that makes most of the marks that an earlier step made, if any does."""
    best, most = None, 0
    wanted = (earlier.cells & board.unknown).bit_count()
    for step in find(board):
        shared = (step.filled & earlier.filled | step.blank & earlier.blank).bit_count()
        if shared == wanted:
            return step
        if shared > most:
            best, most = step, shared
    return best


class MarkWords(NamedTuple):
    """What hints say of one of a game's two marks. Its name can change the grammar of each sentence."""

    supposed: Words
    concluded: Words
    in_one_solution: Words
    in_every_solution: Words
    in_the_solution: Words


@dataclass(frozen=True)
class Skimmer(Generic[B]):
    """Applies some techniques, up to a grade, until they find no more. It is quick, and gives no reasons."""

    technique_ids: frozenset[str]
    skim: Callable[[B, Grade], Marks]


@dataclass
class Playbook(Generic[B]):
    """A game's techniques, simplest first, and the ways in which a position can be seen to be lost."""

    board_type: type[B]
    filled: MarkWords
    blank: MarkWords
    dead_ends: Mapping[Grade, Finder[B]]
    skimmer: Skimmer[B]
    techniques: list[Technique] = field(default_factory=list)

    def technique(
        self,
        id: str,
        grade: Grade,
        title: Words,
        summary: Words,
        *,
        obvious: bool = False,
        together: Callable[[int], Words] | None = None,
    ) -> Callable[[Finder[B]], Finder[B]]:
        """Adds a function to the table."""

        def add(find: Finder[B]) -> Finder[B]:
            self.techniques.append(Technique(id, grade, title, summary, find, obvious, together))
            return find

        return add

    def dead_end(self, board: B, grade: Grade) -> Step | None:
        found = (step for level, find in self.dead_ends.items() if level <= grade for step in find(board))
        return next(found, None)

    def supposition(self, filled: int = 0, blank: int = 0) -> Step:
        return Step(0, (self.filled if filled else self.blank).supposed, filled, blank)

    def conclusion(self, supposition: Step, dead_end: Step, *, at_once: bool) -> Step:
        """The opposite of a supposition that led to a dead end."""
        between = Sentences() if at_once else Say("Follow the marks that this forces.")
        actual = self.blank if supposition.filled else self.filled
        why = Sentences(supposition.why, between, dead_end.why, actual.concluded)
        return Step(dead_end.because, why, filled=supposition.blank, blank=supposition.filled)

    def up_to(self, grade: Grade) -> list[Technique]:
        return [technique for technique in self.techniques if technique.grade <= grade]
