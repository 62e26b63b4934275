"""Names the links of other tools and sites, which look as if they should open and cannot."""

import re

from app.messages import Say, Sentences, Words
from app.puzzles.formats.reading import TITLES

_HEAD = 2000  # holds any link's host and path
_WHAT_OPENS = Say(
    "{games} opens from a puzz.link address or a pzprv3 file, or can be drawn in the editor.", games=TITLES
)
_TOOLS = {
    "Penpa+": r"penpa|\bm=(?:solve|edit)&(?:amp;)?p=",
    "SudokuPad": r"sudokupad\.|crackingthecryptic\.com|cracking-the-cryptic\.web\.app",
    "f-puzzles": r"f-puzzles\.com",
    "SudokuMaker": r"sudokumaker\.app",
    "Kudamono": r"pedros\.works",
}
_SITES = {
    "Puzzle Square JP": r"puzsq\.",
    "Logic Masters Deutschland": r"logic-masters\.de",
    "janko.at": r"janko\.at",
    "GM Puzzles": r"gmpuzzles\.com",
}
_SHORTENERS = r"\b(?:tinyurl\.com|bit\.ly|t\.co|is\.gd|git\.io|goo\.gl)/"


def why_foreign(text: str) -> Words | None:
    def shows(pattern: str) -> bool:
        return bool(re.search(pattern, text[:_HEAD], re.IGNORECASE))

    for tool, pattern in _TOOLS.items():
        if shows(pattern):
            what = Say("This link is in the format of {tool}, which this site cannot read.", tool=tool)
            return Sentences(what, _WHAT_OPENS)
    for site, pattern in _SITES.items():
        if shows(pattern):
            what = Say("This is a page of {site}, and this site fetches no pages.", site=site)
            return Sentences(what, _WHAT_OPENS)
    if shows(_SHORTENERS):
        return Say("This is a shortened link, and this site follows none. Open it, and copy where it leads.")
    return None
