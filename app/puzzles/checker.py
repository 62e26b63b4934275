"""Judges a board by its game's rules. It never runs the solver."""

from dataclasses import dataclass

from app.messages import Words
from app.puzzles.breach import Breach
from app.puzzles.games import GAMES
from app.puzzles.grid import Cell, Grid
from app.puzzles.puzzle import Marks, Puzzle

# Nobody steps through more findings than this, and a board can have nearly two thousand.
MOST_LISTED = 200


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    cells: list[Cell]
    message: Words
    message_id: str


@dataclass(slots=True)
class Verdict:
    grid: Grid
    certain: list[Breach]
    final: list[Breach]

    @property
    def complete(self) -> bool:
        return not self.final

    @property
    def broken(self) -> list[str]:
        """The sorted codes of the rules that the board breaks, taken as final."""
        return sorted({breach.rule for breach in self.final})

    @property
    def warnings(self) -> list[Finding]:
        """What no further mark can mend."""
        return self._findings(self.certain)

    @property
    def faults(self) -> list[Finding]:
        """What is wrong with the board, taken as final."""
        return self._findings(self.final)

    def _findings(self, breaches: list[Breach]) -> list[Finding]:
        if len(breaches) > MOST_LISTED:
            breaches = _merged(breaches)
        return [Finding(rule, self.grid.cells(where), text, id) for rule, where, text, id in breaches]


def _merged(breaches: list[Breach]) -> list[Breach]:
    """One breach for each sentence, with all the cells that it was said of."""
    places: dict[tuple[str, Words, str], int] = {}
    for rule, where, text, id in breaches:
        places[rule, text, id] = places.get((rule, text, id), 0) | where
    return [Breach(rule, where, text, id) for (rule, text, id), where in places.items()]


def check(puzzle: Puzzle, marks: Marks) -> Verdict:
    game = GAMES[puzzle.game]
    certain = list(game.certain_breaches(puzzle, marks))
    final = list(game.final_breaches(puzzle, marks)) if puzzle.unknown(marks) else certain
    return Verdict(puzzle.grid, certain, final)
