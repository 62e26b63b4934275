"""The body of a puzz.link address: borders, five to a digit, and then the cells."""

import re
from collections.abc import Sequence

from app.puzzles.errors import PuzzleError
from app.puzzles.formats.reading import CUT_SHORT, Borders, inner_sides
from app.puzzles.grid import Grid, union
from app.puzzles.puzzle import Given

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_RUN = 20
_CELL_TOKEN = re.compile(r"-[0-9a-f]{2}|\+[0-9a-f]{3}|.")


def read_borders(grid: Grid, body: str) -> tuple[Borders, str]:
    """The borders, and the rest of the body."""
    inner = inner_sides(grid)
    right, body = _read_bits(inner.right, grid, body)
    below, body = _read_bits(inner.below, grid, body)
    return Borders(right, below), body


def _read_bits(inner: int, grid: Grid, body: str) -> tuple[int, str]:
    cells = [cell for cell in grid.singles if cell & inner]
    length = (len(cells) + 4) // 5
    digits = body[:length]
    if not re.fullmatch("[0-9a-v]*", digits):
        raise PuzzleError("This link is damaged: its borders hold a character that cannot be there.")
    if len(digits) < length:
        raise PuzzleError(CUT_SHORT)
    bits = f"{int(digits or '0', 32):0{5 * length}b}"
    return union(cell for cell, bit in zip(cells, bits, strict=False) if bit == "1"), body[length:]


def write_borders(grid: Grid, borders: Borders) -> str:
    text = ""
    for inner, drawn in zip(inner_sides(grid), borders, strict=True):
        bits = "".join("1" if cell & drawn else "0" for cell in grid.singles if cell & inner)
        text += "".join(_DIGITS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5))
    return text


def read_givens(grid: Grid, body: str) -> tuple[tuple[Given, ...], bool]:
    """The givens, and whether the body reached the last cell."""
    cells, givens, at = grid.singles, [], 0
    for token in _CELL_TOKEN.findall(body):
        if at >= len(cells):
            break
        if token in "-+":
            raise PuzzleError("This link is damaged or cut short: it stops in the middle of a number.")
        if token >= "g":
            at += _DIGITS.index(token) - 15
        else:
            givens.append(Given(cells[at], None if token == "." else abs(int(token, 16))))
            at += 1
    return tuple(givens), at >= len(cells)


def write_givens(grid: Grid, givens: Sequence[Given]) -> str:
    text, at = "", 0
    for cell, number in givens:
        place = (grid.all & cell - 1).bit_count()
        text += _empty_run(place - at) + _number(number)
        at = place + 1
    return text + _empty_run(len(grid.singles) - at)


def _empty_run(length: int) -> str:
    whole, rest = divmod(length, _LONGEST_RUN)
    return "z" * whole + (_DIGITS[15 + rest] if rest else "")


def _number(number: int | None) -> str:
    if number is None:
        return "."
    return f"{number:x}" if number < 0x10 else f"-{number:02x}" if number < 0x100 else f"+{number:03x}"
