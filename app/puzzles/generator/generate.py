"""Makes puzzles of a chosen grade, by annealing and then hill climbing.

A draft carries the answer that it is meant to have, and small changes are tried where it falls short.
Annealing makes the answer legal and lean, and lets deduction reach it. The climb then keeps each change that
makes it no worse, until easier techniques stall. Deduction is sound, so finishing proves uniqueness.
"""

from random import Random

from app.messages import Say
from app.puzzles.deduction.suggestions import hinted_grade
from app.puzzles.errors import PuzzleError
from app.puzzles.games import game_named
from app.puzzles.generator.annealing import Annealer
from app.puzzles.generator.assessment import Stage, assess, bar_for_a_change, drafter_of
from app.puzzles.generator.drafts import Draft, cell_to_change
from app.puzzles.generator.style import Style
from app.puzzles.grade import Grade
from app.puzzles.grid import Grid
from app.puzzles.puzzle import Puzzle

# Work is counted in changes tried, never in seconds, so that a seed gives the same puzzle on any machine.
_CHANGES_IN_ALL = 1_000_000
# A rough draft is costly, and a climb from it succeeds early or seldom, so it gets several short ones.
_PATIENCE = 250  # fruitless changes
_CELLS_PER_CLIMB = 12


def generate(
    game: str, width: int, height: int, grade: Grade, seed: int | str, style: Style = Style.CLASSIC
) -> Puzzle:
    _require_offered(game, width, height, style)
    grid = Grid(width, height)
    random = Random(f"{game} {width} {height} {grade.label} {seed}")
    changes = 0
    while changes < _CHANGES_IN_ALL:
        draft, spent = _attempt(grid, game, grade, style, random)
        if draft and hinted_grade(draft.puzzle) is grade:
            return draft.puzzle
        changes += spent
    raise PuzzleError(
        Say(
            "No {width}×{height} chart of that grade came of this seed. Try another.",
            width=width,
            height=height,
        )
    )


def _require_offered(game: str, width: int, height: int, style: Style) -> None:
    sides = drafter_of(game, style).sides
    if width in sides and height in sides:
        return
    title, least, most = game_named(game).title_words, f"{sides[0]}×{sides[0]}", f"{sides[-1]}×{sides[-1]}"
    if style is Style.OPEN:
        raise PuzzleError(
            Say(
                "{game} in the open style is made in sizes from {least} to {most}.",
                game=title,
                least=least,
                most=most,
            )
        )
    raise PuzzleError(
        Say(
            "{game} in the classic style is made in sizes from {least} to {most}.",
            game=title,
            least=least,
            most=most,
        )
    )


def _attempt(grid: Grid, game: str, grade: Grade, style: Style, random: Random) -> tuple[Draft | None, int]:
    """A ready draft, or None if the search got stuck; and the number of changes tried."""
    drafter = drafter_of(game, style)
    rough, changes = Annealer(drafter, grade, random).rough_out(drafter.sketch(grid, random))
    if rough is None:
        return None, changes
    for _ in range(len(grid.singles) // _CELLS_PER_CLIMB):
        ready, climbing = _climb(rough, grade, style, random)
        changes += climbing
        if ready:
            return ready, changes
    return None, changes


def _climb(draft: Draft, grade: Grade, style: Style, random: Random) -> tuple[Draft | None, int]:
    grid, drafter = draft.puzzle.grid, drafter_of(draft.puzzle.game, style)
    current = assess(draft, grade, style)
    changes = last_gain = 1
    while current.stage is not Stage.READY:
        changes += 1
        if changes - last_gain > _PATIENCE:
            return None, changes
        varied = drafter.vary(draft, cell_to_change(grid, current.where, random), random)
        if varied is None or varied == draft:
            continue
        bar = bar_for_a_change(current, grid, grade)
        tried = assess(varied, grade, style, bar)
        if tried.severity < current.severity:
            last_gain = changes
        if tried.severity <= bar.severity:
            draft, current = varied, tried
    return draft, changes
