"""Makes a technique's lesson from the clearest positions in which it is the simplest way forward."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from app.catalog.lesson import FEWEST_DRILLS, Example, Lesson
from app.catalog.making.positions import Position, positions
from app.puzzles.deadline import Deadline
from app.puzzles.deduction.deduce import playbook_of
from app.puzzles.deduction.technique import Board, Technique
from app.puzzles.deduction.what_if import WHAT_IF, WhatIf
from app.puzzles.grade import Grade

_CANDIDATES = 30
# Work is counted in positions, never in seconds, so that a seed gives the same lessons on any machine.
_POSITIONS_TO_BE_CHOOSY = 15_000
_POSITIONS_IN_ALL = 400_000
# This much clutter is left to chance, or every lesson would choose the same few tiny puzzles.
_LEEWAY = 16


def make_lessons(game: str, techniques: Sequence[Technique], seed: str, taken: set[str]) -> list[Lesson]:
    """No lesson gives away a pattern in `taken`, or depends on which others are made with it."""
    candidates: dict[Technique, dict[str, Example]] = {technique: {} for technique in techniques}
    wanted = set(techniques)
    for seen, position in enumerate(islice(positions(game, seed, taken), _POSITIONS_IN_ALL)):
        enough = _CANDIDATES if seen < _POSITIONS_TO_BE_CHOOSY else 1 + FEWEST_DRILLS
        wanted = {technique for technique in wanted if len(candidates[technique]) < enough}
        if not wanted:
            return [_lesson(technique, list(found.values()), seed) for technique, found in candidates.items()]
        if position.technique in wanted:
            _consider(position, candidates[position.technique])
    raise ValueError(f"Too few positions were found for: {', '.join(sorted(one.id for one in wanted))}.")


def _consider(position: Position, candidates: dict[str, Example]) -> None:
    """Keeps one position for each solution pattern, so that no drill gives away another."""
    board, technique, pattern = position
    if technique is not WHAT_IF or _has_short_what_if(board):
        example = Example.of(technique, board.puzzle, board.marks)
        candidates[pattern] = min(candidates.get(pattern, example), example, key=_clutter)


def _has_short_what_if(board: Board) -> bool:
    return WhatIf(playbook_of(board.puzzle), Grade.MEDIUM, Deadline()).any_short(board) is not None


def _lesson(technique: Technique, candidates: list[Example], seed: str) -> Lesson:
    random = Random(f"{seed} {technique.id}")
    candidates.sort(key=lambda candidate: _clutter(candidate) + random.uniform(0, _LEEWAY))
    example, *drills = sorted(candidates[: 1 + FEWEST_DRILLS], key=_clutter)
    return Lesson(technique, example, drills)


def _clutter(example: Example) -> int:
    """Lowest for a small, early position with low numbers, three cells of evidence and a brief chain."""
    hint, cells = example.hint, len(example.puzzle.grid.singles)
    marks = (example.marks.filled | example.marks.blank).bit_count()
    chain = abs(len(hint.steps) - 4) if hint.steps else 0
    largest = max(number or 0 for _, number in example.puzzle.givens)
    return cells // 2 + marks + largest + 2 * abs(len(hint.because) - 3) + 2 * len(hint.cases) + 10 * chain
