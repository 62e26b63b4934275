"""The body of a puzz.link address: borders, five to a digit, and then the cells."""

import re
from collections.abc import Sequence

from app.puzzles.errors import PuzzleError
from app.puzzles.grid import Grid, first, union
from app.puzzles.puzzle import Given

CUT_SHORT = "This link looks cut short. Copy the whole of it and try again."

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_RUN = 20
_CELL_TOKEN = re.compile(r"-[0-9a-f]{2}|\+[0-9a-f]{3}|.")


def read_regions(grid: Grid, body: str) -> tuple[tuple[int, ...], str]:
    """The regions that the body's borders enclose, and the rest of the body."""
    open_right, body = _read_gaps(grid.all & grid.all >> 1, grid, body)
    open_down, body = _read_gaps(grid.all >> grid.stride, grid, body)
    regions, left, stride = [], grid.all, grid.stride
    while left:
        region, smaller = first(left), 0
        while region != smaller:
            smaller = region
            region |= (region & open_right) << 1 | region >> 1 & open_right
            region |= (region & open_down) << stride | region >> stride & open_down
        regions.append(region)
        left ^= region
    return tuple(regions), body


def _read_gaps(inner: int, grid: Grid, body: str) -> tuple[int, str]:
    """Which of the `inner` cells have no border after them."""
    cells = [cell for cell in grid.singles if cell & inner]
    length = (len(cells) + 4) // 5
    digits = body[:length]
    if not re.fullmatch("[0-9a-v]*", digits):
        raise PuzzleError("This link is damaged: its borders hold a character that cannot be there.")
    if len(digits) < length:
        raise PuzzleError(CUT_SHORT)
    bits = f"{int(digits or '0', 32):0{5 * length}b}"
    return union(cell for cell, bit in zip(cells, bits, strict=False) if bit == "0"), body[length:]


def write_regions(grid: Grid, regions: Sequence[int]) -> str:
    text = ""
    for step in (1, grid.stride):
        inner = grid.all & grid.all >> step
        gaps = union(region & region >> step for region in regions)
        bits = "".join("0" if cell & gaps else "1" for cell in grid.singles if cell & inner)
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
