"""A picture as the player sees it, and a table of what each sentence claims about one."""

import re
from dataclasses import dataclass

from app.puzzles.checker import check
from app.puzzles.deduction.technique import Board
from app.puzzles.grid import each
from app.puzzles.puzzle import Marks


@dataclass
class Picture:
    board: Board  # with the marks of earlier stages
    outlined: int
    made: Marks
    cases: list[Marks]  # that work
    failed: list[Marks]

    @property
    def grid(self):
        return self.board.grid

    @property
    def ringed(self):
        return self.made.filled | self.made.blank

    def warnings(self, filled=0, blank=0):
        """The cells that the checker blames after these further marks, by the id of its message."""
        blamed = {}
        for breach in check(self.board.puzzle, self.board.marked(filled, blank).marks).certain:
            blamed[breach.message_id] = blamed.get(breach.message_id, 0) | breach.where
        return blamed

    def each_ringed_cell_would(self, mark, *ids):
        return all(
            any(self.warnings(**{mark: cell}).get(id, 0) & cell for id in ids) for cell in each(self.ringed)
        )

    def accounts_for(self, ways, count):
        """Whether so many of these ways are drawn as working, and every other is drawn failing."""
        left = {
            way
            for way in ways
            if all(way.filled & case.blank or way.blank & case.filled for case in self.failed)
        }
        return len(left) == count and (
            set(self.cases) == left or (count == 1 and not self.cases + self.failed)
        )

    def has_one_exit(self, group):
        return self.grid.beside(group) & self.board.unknown == self.ringed == self.ringed & -self.ringed


class Claims(dict):
    """From a phrase, as a pattern, to a function of the picture and the pattern's groups."""

    def __call__(self, pattern):
        return lambda holds: self.setdefault(pattern, holds)

    def made_by(self, sentence):
        for pattern, holds in self.items():
            if match := re.search(pattern.replace("<n>", r"(one|\d+)"), sentence, re.IGNORECASE):
                yield holds, [1 if word == "one" else _number(word) for word in match.groups()]


def _number(word):
    return int(word) if word and word.isdigit() else word
