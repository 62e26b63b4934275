"""Reads puzzle links as people paste them, and writes the one canonical form. Links are never fetched."""

import re
from urllib.parse import unquote

from app.puzzles.errors import PuzzleError
from app.puzzles.formats import link_body
from app.puzzles.games import GAMES
from app.puzzles.puzzle import Puzzle, sized_grid

MAX_TEXT = 20_000

# Mail programs wrap long links, so a body may go on after a line break.
_SIZE_AND_BODY = r"""
    (?:_edit|_play)? / (?P<width>-?[0-9]+) / (?P<height>-?[0-9]+)
    (?: / (?P<body> [0-9a-z.+-]* (?-i: \r?\n [0-9a-z.+-]+ )* ) )?
"""
_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
_NAMES = "|".join(GAMES)
_OUR_LINK = re.compile(rf"(?<![a-z]) (?P<game>{_NAMES})" + _SIZE_AND_BODY, _FLAGS)
_STUMP = re.compile(rf"\? (?:{_NAMES}) | (?:{_NAMES}) /", _FLAGS)
_FOREIGN_LINK = re.compile(r"(?:^|[?&]) (?P<game>[a-z]{1,20}) (?:/[a-z])?" + _SIZE_AND_BODY, _FLAGS)


def read_link(text: str) -> Puzzle:
    puzzle, whole = read_link_so_far(text)
    if not whole:
        raise PuzzleError(link_body.CUT_SHORT)
    return puzzle


def read_link_so_far(text: str) -> tuple[Puzzle, bool]:
    """The puzzle with any missing cells taken as empty, and whether the link was whole."""
    if len(text) > MAX_TEXT:
        raise PuzzleError(f"That text is too long to be a puzzle link: the limit is {MAX_TEXT:,} characters.")
    text = unquote(unquote(text))  # a link inside another address is escaped twice
    match = _OUR_LINK.search(text)
    if match is None:
        raise PuzzleError(_why_unreadable(text))
    kind = GAMES[match["game"].lower()].puzzle_type
    # Ten digits already make a side too long, and int() refuses thousands of them.
    grid = sized_grid(int(match["width"][:10]), int(match["height"][:10]))
    body = "".join((match["body"] or "").lower().split())
    regions, body = link_body.read_regions(grid, body) if kind.has_regions else ((), body)
    givens, whole = link_body.read_givens(grid, body)
    return kind(grid, givens, regions), whole


def _why_unreadable(text: str) -> str:
    titles = " or ".join(game.title for game in GAMES.values())
    if _STUMP.search(text):
        return "This link is damaged or cut short: it does not give the board’s width and height."
    if foreign := _FOREIGN_LINK.search(text):
        return f"This link is for another kind of puzzle ({foreign['game'].lower()}), not {titles}."
    return f"No {titles} link was found. One looks like https://puzz.link/p?{next(iter(GAMES))}/5/5/…"


def puzzle_key(puzzle: Puzzle) -> str:
    """Names a puzzle by its content."""
    body = link_body.write_regions(puzzle.grid, puzzle.regions) if puzzle.has_regions else ""
    body += link_body.write_givens(puzzle.grid, puzzle.givens)
    # Chat programs drop a final full stop, so a slash guards it.
    return f"{puzzle.game}/{puzzle.width}/{puzzle.height}/{body}{'/' if body.endswith('.') else ''}"


def write_link(puzzle: Puzzle) -> str:
    return f"https://puzz.link/p?{puzzle_key(puzzle)}"
