"""Reads puzzle links as people paste them, and writes the one canonical form. Links are never fetched."""

import re
from urllib.parse import unquote

from app.messages import Number, Say, Words
from app.puzzles.errors import PuzzleError
from app.puzzles.formats import link_body
from app.puzzles.formats.other_sites import why_foreign
from app.puzzles.formats.reading import TITLES, Borders, Reading, assemble, borders_between
from app.puzzles.formats.rows import read_kanpen
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle, sized_grid

MAX_LINK = 20_000

_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
_NAMES = "|".join(GAMES)
_GAME = rf"(?<![a-z]) (?P<game>{_NAMES})"
# The older sites name the game in the path, and give it a page of its own.
_AFTER_THE_GAME = r"(?: (?:_edit|_play)? / | /s[ac]/ (?:\w+\.html)? \? /? | \.html\?pzpr= /? )"
# Mail programs wrap long links, so a body may go on after a line break.
_SIZE_AND_BODY = r"""
    (?P<variant> v:\w*/ )? (?: [a-z]{1,8}/ )? (?P<width>-?[0-9]+) / (?P<height>-?[0-9]+)
    (?: / (?P<body> [0-9a-z.+-]* (?-i: \r?\n [0-9a-z.+-]+ )* ) )?
"""
_OUR_LINK = re.compile(_GAME + _AFTER_THE_GAME + _SIZE_AND_BODY, _FLAGS)
_KANPEN_LINK = re.compile(_GAME + r"\.html\?problem= (?P<rows>[0-9./_ -]*)", _FLAGS)
_STUMP = re.compile(rf"\? (?:{_NAMES}) | (?:{_NAMES}) (?:/|\.html)", _FLAGS)
_FOREIGN_LINK = re.compile(r"(?:^|[?&]) (?P<game>[a-z]{1,20})" + _AFTER_THE_GAME + _SIZE_AND_BODY, _FLAGS)


def read_link(text: str) -> Puzzle:
    """For the links that the project itself stores. What people bring goes through `find_puzzle`."""
    if reading := find_link(text):
        return reading.whole_puzzle()
    raise PuzzleError(why_unreadable(text))


def find_link(text: str) -> Reading | None:
    if len(text) > MAX_LINK:
        too_long = Say(
            "That text is too long to be a puzzle link: the limit is {most} characters.",
            most=Number(MAX_LINK),
        )
        raise PuzzleError(why_foreign(text) or too_long)
    text = unescaped(text)
    match = _OUR_LINK.search(text) or _KANPEN_LINK.search(text)
    if match is None:
        return None
    kind = GAMES[match["game"].lower()].puzzle_type
    if match.re is _KANPEN_LINK:
        return read_kanpen(kind, match["rows"])
    # Ten digits already make a side too long, and int() refuses thousands of them.
    grid = sized_grid(int(match["width"][:10]), int(match["height"][:10]))
    body = "".join((match["body"] or "").lower().split())
    borders, body = link_body.read_borders(grid, body) if kind.has_regions else (Borders(), body)
    givens, whole = link_body.read_givens(grid, body)
    return assemble(kind, grid, borders, givens, whole=whole, variant=bool(match["variant"]))


def unescaped(text: str) -> str:
    """A link inside another address is escaped twice."""
    return unquote(unquote(text))


def why_unreadable(text: str) -> Words:
    text = unescaped(text)
    if named := why_foreign(text):
        return named
    if _STUMP.search(text):
        return Say("This link is damaged or cut short: it does not give the board’s width and height.")
    if foreign := _FOREIGN_LINK.search(text):
        kind = foreign["game"].lower()
        return Say("This link is for another kind of puzzle ({kind}), not {games}.", kind=kind, games=TITLES)
    example = f"https://puzz.link/p?{next(iter(GAMES))}/5/5/…"
    return Say("No {games} link was found. One looks like {example}", games=TITLES, example=example)


def puzzle_key(puzzle: Puzzle) -> str:
    """Names a puzzle by its content."""
    grid = puzzle.grid
    body = link_body.write_borders(grid, borders_between(grid, puzzle.regions)) if puzzle.has_regions else ""
    body += link_body.write_givens(grid, puzzle.givens)
    # Chat programs drop a final full stop, so a slash guards it.
    return f"{puzzle.game}/{puzzle.width}/{puzzle.height}/{body}{'/' if body.endswith('.') else ''}"


def write_link(puzzle: Puzzle) -> str:
    return f"https://puzz.link/p?{puzzle_key(puzzle)}"
