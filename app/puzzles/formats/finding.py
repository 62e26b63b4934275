"""Finds the puzzle in text that holds a link or a pzprv3 file."""

import re

from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.credit import before_credit
from app.puzzles.formats.links import find_link, unescaped
from app.puzzles.formats.reading import Reading
from app.puzzles.formats.rows import read_pzprv3

MAX_FILE = 2**20
_HEAD = 50_000  # holds the largest board. The rest of a file is its history.

_HEADER = r"(?P<header>pzprv3[.0-9]*)"
_AS_A_FILE = re.compile(rf"(?P<variant>\bv:\w*\r?\n)?(?<![\w/]){_HEADER}[ \t]*[\r\n]", re.IGNORECASE)
# A folder named pzprv3 in an ordinary link's address is no header.
_IN_A_LINK = re.compile(rf"(?P<variant>\bv:\w*/)?{_HEADER}/(?![\w.]*\?)", re.IGNORECASE)
_ON_ONE_LINE = re.compile(rf"\W*{_HEADER}", re.IGNORECASE)


def find_puzzle(text: str) -> Reading | None:
    if len(text) > MAX_FILE:
        raise PuzzleError(Say("That text is too long to be a puzzle file: the limit is 1 MB."))
    # A title may say anything, even what looks like another puzzle.
    link = before_credit(text)
    return _find(link) or (_find(text) if link != text else None)


def _find(text: str) -> Reading | None:
    head = unescaped(text[:_HEAD])
    if "pzprv3" in head.lower() and (found := _AS_A_FILE.search(head) or _IN_A_LINK.search(head)):
        return _file_at(found)
    reading = find_link(text)
    if reading is None and (found := _ON_ONE_LINE.match(head)):
        return _file_at(found)  # which says what is wrong with it
    return reading


def _file_at(found: re.Match[str]) -> Reading:
    text, start = found.string, found.start("header")
    line = len(text[: start + 1].splitlines())
    return read_pzprv3(text[start:], line, variant=bool(found.groupdict().get("variant")))
