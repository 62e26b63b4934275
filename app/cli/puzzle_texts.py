"""Turns the arguments of `solve` into the text of each puzzle. They may name files, or standard input."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from app.catalog import CHART_ID
from app.console.files import lines_in
from app.console.terminal import Failure
from app.puzzles.formats.finding import MAX_FILE

_FILE_HEADER = re.compile(r"(?<![\w/])pzprv3[.0-9]*\s*$", re.IGNORECASE)
_LIKE_A_PATH = re.compile(r"[^?\n]*\.(?:txt|pzprv?3?)", re.IGNORECASE)


def puzzle_texts(arguments: Sequence[str]) -> Iterator[str | Failure]:
    """A file that cannot be read gives an error in its place, so that it stops no other."""
    for argument in arguments:
        if not _names_a_file(argument):
            yield argument
            continue
        try:
            texts = _puzzles_in(lines_in(Path(argument), errors="replace", longest=MAX_FILE + 1))
            if argument != "-":  # A pipe may rightly bring nothing, but a named file should not.
                yield next(texts, Failure(f"{argument} is empty."))
            yield from texts
        except OSError as error:
            yield Failure(f"Cannot read {argument}: {error.strerror}.")


def _names_a_file(argument: str) -> bool:
    if CHART_ID.fullmatch(argument):
        return False
    # Unlike Path.exists, this says no to a link that is too long to be a file's name.
    return argument == "-" or os.path.exists(argument) or bool(_LIKE_A_PATH.fullmatch(argument))  # noqa: PTH110


def _puzzles_in(lines: Iterator[str]) -> Iterator[str]:
    """Each line is a puzzle, until a pzprv3 file begins. That runs to the next such file, or to the end."""
    blanks = 0
    for line in lines:
        if _FILE_HEADER.search(line):
            yield from _files_in("\n" * blanks + line, lines)  # Its lines keep their numbers.
        elif line.strip():
            yield line.removesuffix("\n")
        else:
            blanks = min(blanks + 1, MAX_FILE)


def _files_in(start: str, lines: Iterator[str]) -> Iterator[str]:
    text = start
    for line in lines:
        if header := _FILE_HEADER.search(line):  # A file may end with no line break before the next.
            yield text
            text = header[0]
        elif len(text) <= MAX_FILE:
            text += line
    yield text
