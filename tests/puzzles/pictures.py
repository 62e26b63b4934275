"""Boards drawn as text. Rows are parted by spaces; a digit is a given, and * is a "?" given."""

from app.puzzles.deduction.deduce import board_of
from app.puzzles.formats.layout import Layout, puzzle_from
from app.puzzles.formats.marks import read_marks, write_marks


def nanro(cells, regions=None):
    """Regions are drawn with one letter each. Without a drawing, the board is one region."""
    letters = (regions or "a" * len(cells.replace(" ", ""))).replace(" ", "")
    return _board("nanro", cells, [ord(letter) for letter in letters], given_mark="#")


def nuribou(cells):
    return _board("nuribou", cells, None, given_mark=".")


def _board(game, cells, regions, given_mark):
    rows = cells.split()
    givens = [int(cell) if cell.isdigit() else "?" if cell == "*" else None for cell in "".join(rows)]
    puzzle = puzzle_from(Layout(game, len(rows[0]), len(rows), givens, regions))
    marks = ["".join(cell if cell in "#.?" else given_mark for cell in row) for row in rows]
    return board_of(puzzle, read_marks(puzzle, marks))


def picture(board):
    rows = [list(row) for row in write_marks(board.puzzle, board.marks)]
    for cell, number in board.puzzle.givens:
        [(row, column)] = board.grid.cells(cell)
        rows[row][column] = "*" if number is None else str(number)
    return " ".join(map("".join, rows))


def after(technique, board):
    """The board once every step that a technique finds on it is taken."""
    for step in list(technique(board)):
        board = board.after(step)
    return picture(board)
