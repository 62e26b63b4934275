"""Reads any text that names a puzzle. The pages, the API and the commands all come this way."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import parse_qs, unquote

from app.catalog.catalog import load_catalog
from app.catalog.chart import Chart
from app.messages import Say
from app.puzzles.errors import PuzzleError
from app.puzzles.formats.finding import find_puzzle
from app.puzzles.formats.links import MAX_LINK, unescaped, why_unreadable
from app.puzzles.formats.reading import Reading
from app.puzzles.games import GAMES

CHART_ID = re.compile(
    r"(?P<game>[a-z]{1,20})-(?P<place>[0-9-]{1,20}|[0-9]{1,9}-W[0-9]{1,9})", re.ASCII | re.IGNORECASE
)

# These match the end of one of the site's own addresses, since any host and root path may come before it.
_PAGE_WITH_A_LINK = re.compile(r".*?\b(?:play|editor)/?\?(?=(?:\S{1,200}&)?link=)")
_CHART_PAGE = re.compile(
    rf"""
    (?: (?P<hosted>/) | (?<![\w?&=/-]) ) (?P<game>{"|".join(GAMES)}) /
    (?: (?P<number>[0-9]{{1,9}}) | daily | (?P<weekly>weekly) )
    (?(hosted) /? ) (?! [\w/] | \.\w )  # A bare "game/5/" is a link that was cut short.
    (?: \? (?:\S{{1,200}}?&)?? (?(weekly) week | date ) = (?P<when>[0-9W-]{{1,20}}) )?
    """,
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)
_SHARED_PAGE = re.compile(r"/(set|room)s/\w{8}")
_NOT_A_PUZZLE = {
    "set": Say("This is a set’s address, not a puzzle’s. Open it as you would any page."),
    "room": Say("This is a room’s address, not a puzzle’s. Open it as you would any page."),
}


@dataclass(frozen=True)
class Identified(Reading):
    named: Chart | None = None

    @cached_property
    def chart(self) -> Chart | None:
        """The atlas chart, daily or weekly that this puzzle is, however it was written."""
        return self.named or load_catalog().chart_of(self.puzzle)


def read_puzzle(text: str) -> Identified:
    """Takes a chart id, a link, a pzprv3 file or one of the site's own addresses. Nothing is fetched."""
    if len(text) <= MAX_LINK and (page := _PAGE_WITH_A_LINK.match(text)):
        text = link_in_query(text[page.end() :]) or ""
    if chart_id := CHART_ID.fullmatch(text.strip().removeprefix("\ufeff")):
        chart = _chart_called(chart_id["game"], chart_id["place"])
    elif reading := find_puzzle(text):
        return Identified(reading.puzzle, reading.whole, reading.losses)
    elif page := _CHART_PAGE.search(unescaped(text)):
        chart = _chart_at(page)
    elif shared := _SHARED_PAGE.search(text):
        raise PuzzleError(_NOT_A_PUZZLE[shared[1]])
    else:
        raise PuzzleError(why_unreadable(text))
    return Identified(chart.puzzle, named=chart)


def link_in_query(query: str) -> str | None:
    """A link that was pasted into an address unescaped, as its slashes show, keeps its + and & signs."""
    if query.startswith("link=") and "/" in query:
        return unquote(query.removeprefix("link="))
    links = parse_qs(query, keep_blank_values=True).get("link")
    return links[-1] if links else None


def _chart_called(game: str, place: str) -> Chart:
    return load_catalog().chart(f"{game.lower()}-{place.upper()}")


def _chart_at(page: re.Match[str]) -> Chart:
    if page["number"]:
        return load_catalog().numbered(page["game"].lower(), int(page["number"]))
    if page["when"]:
        return _chart_called(page["game"], page["when"])
    if page["weekly"]:
        raise PuzzleError(
            Say(
                "This weekly’s address has no week, so it could be any week’s. "
                "Add one, such as ?week=2027-W05."
            )
        )
    raise PuzzleError(
        Say("This daily’s address has no date, so it could be any day’s. Add ?date=YYYY-MM-DD to it.")
    )
