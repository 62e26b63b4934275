"""The body of a puzz.link address: borders, five to a digit, and then the cells."""

import re
from collections.abc import Sequence
from functools import cache

from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.reading import CUT_SHORT, Borders
from app.puzzles.grid import Grid
from app.puzzles.puzzle import Given

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_FOR_BITS = {f"{value:05b}": digit for value, digit in enumerate(_DIGITS[:32])}
_BORDER_DIGITS = re.compile("[0-9a-v]*")
_LONGEST_RUN = 20
_RUNS = {letter: length for length, letter in enumerate(_DIGITS[16:], start=1)}
_CELL_TOKEN = re.compile(r"-[0-9a-f]{2}|\+[0-9a-f]{3}|.")


def read_borders(grid: Grid, body: str) -> tuple[Borders, str]:
    """The borders, and the rest of the body."""
    right, body = _read_bits(grid, grid.width - 1, grid.height, body)
    below, body = _read_bits(grid, grid.width, grid.height - 1, body)
    return Borders(right, below), body


def _read_bits(grid: Grid, columns: int, rows: int, body: str) -> tuple[int, str]:
    """Reads one bit for each cell in so many of the grid's first columns and rows."""
    length = (columns * rows + 4) // 5
    digits = body[:length]
    if not _BORDER_DIGITS.fullmatch(digits):
        raise PuzzleError(Say("This link is damaged: its borders hold a character that cannot be there."))
    if len(digits) < length:
        raise PuzzleError(CUT_SHORT)
    bits = f"{int(digits or '0', 32):0{5 * length}b}"
    lines = [bits[row * columns : (row + 1) * columns].ljust(grid.stride, "0") for row in range(rows)]
    return int("".join(lines)[::-1] or "0", 2), body[length:]


def write_borders(grid: Grid, borders: Borders) -> str:
    right = _write_bits(grid, grid.width - 1, grid.height, borders.right)
    return right + _write_bits(grid, grid.width, grid.height - 1, borders.below)


def _write_bits(grid: Grid, columns: int, rows: int, cells: int) -> str:
    board = f"{cells:0{grid.stride * rows}b}"[::-1]
    bits = "".join([board[start : start + columns] for start in range(0, grid.stride * rows, grid.stride)])
    padded = bits + "0000"
    return "".join([_DIGIT_FOR_BITS[padded[at : at + 5]] for at in range(0, len(bits), 5)])


def read_givens(grid: Grid, body: str) -> tuple[tuple[Given, ...], bool]:
    """The givens, and whether the body reached the last cell."""
    cells, area, givens, at = grid.singles, len(grid.singles), [], 0
    for token in _CELL_TOKEN.findall(body):
        if at >= area:
            break
        if token in _RUNS:
            at += _RUNS[token]
        else:
            givens.append(Given(cells[at], _read_number(token)))
            at += 1
    return tuple(givens), at >= area


@cache
def _read_number(token: str) -> int | None:
    if token in "-+":
        raise PuzzleError(Say("This link is damaged or cut short: it stops in the middle of a number."))
    return None if token == "." else abs(int(token, 16))


def write_givens(grid: Grid, givens: Sequence[Given]) -> str:
    text, at = "", 0
    for cell, number in givens:
        place = (grid.all & cell - 1).bit_count()
        text += _empty_run(place - at) + _number(number)
        at = place + 1
    return text + _empty_run(len(grid.singles) - at)


@cache
def _empty_run(length: int) -> str:
    whole, rest = divmod(length, _LONGEST_RUN)
    return "z" * whole + (_DIGITS[15 + rest] if rest else "")


@cache
def _number(number: int | None) -> str:
    if number is None:
        return "."
    return f"{number:x}" if number < 0x10 else f"-{number:02x}" if number < 0x100 else f"+{number:03x}"
