"""Proves the worked examples and the drills again."""

from collections.abc import Iterator

from app.catalog.catalog import Catalog
from app.catalog.chart import patterns_of
from app.catalog.lesson import FEWEST_DRILLS, Example, Lesson
from app.catalog.symmetry import pattern_key
from app.puzzles.checker import check
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.chain import SHORT
from app.puzzles.deduction.deduce import board_of, simplest_deductions, techniques_of
from app.puzzles.deduction.hints import played
from app.puzzles.deduction.mistakes import differences
from app.puzzles.formats.marks import write_marks
from app.puzzles.solver.search import solve

LONGEST_SIDE = 6


def lesson_problems(catalog: Catalog, game: str) -> Iterator[str]:
    try:
        lessons = {lesson.technique: lesson for lesson in catalog.lessons(game)}
    except (OSError, ValueError, KeyError) as error:
        yield f"the lessons cannot be read: {str(error).rstrip('.')}"
        return
    taken = patterns_of(catalog.stored(game))
    for technique in techniques_of(game):
        if technique in lessons:
            yield from _problems(lessons[technique], taken)
        else:
            yield f"{technique.id} has no lesson"


def _problems(lesson: Lesson, taken: set[str]) -> Iterator[str]:
    if len(lesson.drills) < FEWEST_DRILLS:
        yield f"{lesson.technique.id} has only {len(lesson.drills)} of its {FEWEST_DRILLS} drills"
    earlier: set[str] = set()
    for number, example in enumerate([lesson.example, *lesson.drills]):
        name = f"drill {number}" if number else "the example"
        for problem in _position_problems(example, taken, earlier):
            yield f"{name} of {lesson.technique.id} {problem}"


def _position_problems(example: Example, taken: set[str], earlier: set[str]) -> Iterator[str]:
    """Adds the position's solution pattern to `earlier`."""
    puzzle, board = example.puzzle, board_of(example.puzzle, example.marks)
    solutions = solve(puzzle).solutions
    if len(solutions) != 1:
        yield "does not have exactly one solution"
        return
    pattern = pattern_key(write_marks(puzzle, solutions[0]))
    if pattern in taken or pattern in earlier:
        yield f"has the solution pattern of {'a chart' if pattern in taken else 'another in its lesson'}"
    earlier.add(pattern)
    if max(puzzle.width, puzzle.height) > LONGEST_SIDE:
        yield "is too large to read at a glance"
    if differences(played(board, example.hint).marks, solutions[0]):
        yield "has a wrong mark"
    elif check(puzzle, example.marks).complete:
        yield "is already finished"
    elif (simplest := simplest_deductions(board, Deadline())[0].technique) is not example.technique:
        yield f"has a simpler move, by {simplest.id}"
    elif len(example.hint.steps[1:-1]) > SHORT:
        yield "needs a long what-if"
