"""Marks as text: one string a row, with # for filled, . for blank and ? for untouched."""

from collections.abc import Sequence

from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.puzzle import Marks, Puzzle

_FILLED_BITS = bytes.maketrans(b"#.?", b"100")
_BLANK_BITS = bytes.maketrans(b"#.?", b"010")
_MARK_FOR_DIGIT = str.maketrans("0123", "?.##")


def read_marks(puzzle: Puzzle, rows: Sequence[str]) -> Marks:
    if len(rows) != puzzle.height or set(map(len, rows)) != {puzzle.width}:
        raise PuzzleError(
            Say(
                "The marks must be one row of {width} characters.",
                "The marks must be {n} rows of {width} characters.",
                n=puzzle.height,
                width=puzzle.width,
            )
        )
    # The joining "?" lands on each row's spare bit, and reversing puts the first cell in the lowest bit.
    text = "?".join(rows).encode(errors="backslashreplace")[::-1]
    if text.translate(None, b"#.?"):
        raise PuzzleError(Say("The marks may hold only the characters #, . and ?."))
    marks = Marks(int(text.translate(_FILLED_BITS), 2), int(text.translate(_BLANK_BITS), 2))
    if changed := puzzle.start.filled & ~marks.filled | puzzle.start.blank & ~marks.blank:
        row, column = puzzle.grid.cells(changed)[0]
        raise PuzzleError(
            Say("The marks change the given in row {row}, column {column}.", row=row + 1, column=column + 1)
        )
    return marks


def write_marks(puzzle: Puzzle, marks: Marks) -> list[str]:
    stride = puzzle.grid.stride
    length = stride * puzzle.height
    # Binary read as hexadecimal gives each cell a digit of its own, with room for both marks.
    digits = 2 * int(f"{marks.filled:b}", 16) + int(f"{marks.blank:b}", 16)
    text = f"{digits:0{length}x}"[::-1].translate(_MARK_FOR_DIGIT)
    return [text[start : start + stride - 1] for start in range(0, length, stride)]
