"""A puzzle's title and author, which travel beside it in an address and are no part of its identity."""

import json
import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import quote, unquote_plus

from app.messages import Say, Words
from app.puzzles.formats.links import MAX_LINK

LONGEST_TITLE = 60
LONGEST_AUTHOR = 40
MOST_PARTS = 4  # No character is composed of more code points.

_FIELD = re.compile(r'(?:^|[?&])(?:amp;)?(title|author)=([^&#<>"]*)')
_FIELD_AFTER_A_LINK = re.compile(r"&(?:amp;)?(?:title|author)=")
# In a pzprv3 file. These take the whole of a JSON string, or nothing.
_METADATA = re.compile(r'[\r\n]info:\s{0,99}\{\s{0,99}"metadata"')
_NOTE = re.compile(
    r'"(author|comment)"\s{0,9}:\s{0,9}("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}){0,200}")'
)
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
_JOINERS = "\u200c\u200d"  # Persian and Indic spelling and many emoji need these.
_BARRED_FROM_XML = "\ufffe\uffff"


@dataclass(frozen=True)
class Credit:
    title: str = ""
    author: str = ""

    @classmethod
    def tamed(cls, title: str = "", author: str = "") -> "Credit":
        """From what a stranger wrote. It is never refused, since the puzzle matters more."""
        return cls(_tamed(title, LONGEST_TITLE), _tamed(author, LONGEST_AUTHOR))

    def __bool__(self) -> bool:
        return bool(self.title or self.author)

    def caption(self, untitled: Words | str) -> str:
        title = self.title or untitled
        return str(Say("{title} by {author}", title=title, author=self.author) if self.author else title)

    @property
    def byline(self) -> str:
        return str(Say("by {author}", author=self.author)) if self.author else ""

    @property
    def query(self) -> str:
        """What follows the link in an address. Chat programs would drop a final full stop."""
        fields = {"title": self.title, "author": self.author}
        text = "".join(f"&{name}={quote(value, safe='')}" for name, value in fields.items() if value)
        return re.sub(r"\.$", "%2E", text)


def credit_in(text: str) -> Credit:
    """From a pzprv3 file, the first of the site's own addresses in a text, or such an address's query."""
    if metadata := _METADATA.search(text, 0, MAX_LINK):
        return _credit_of_file(text[metadata.end() : MAX_LINK])
    return credit_at(next((word for word in text[:MAX_LINK].split() if "link=" in word), ""))


def credit_at(address: str) -> Credit:
    """From one address, or from its query."""
    fields = _FIELD.findall(address[:MAX_LINK])
    return Credit.tamed(**{name: unquote_plus(value) for name, value in fields})


def _credit_of_file(metadata: str) -> Credit:
    """The format has no title, so a comment that could be one is. What was not Unicode is left out."""
    notes = {name: json.loads(text) for name, text in _NOTE.findall(metadata) if "\ufffd" not in text}
    comment = notes.get("comment", "").strip()
    is_title = len(comment) <= LONGEST_TITLE and "\n" not in comment
    return Credit.tamed(comment if is_title else "", notes.get("author", ""))


def before_credit(text: str) -> str:
    return _FIELD_AFTER_A_LINK.split(text, maxsplit=1)[0]


def _tamed(text: str, longest: int) -> str:
    """One line, with nothing in it that could turn the text around it backwards."""
    # Composing takes quadratic time in a run of combining marks, so the text is cut first.
    head = " ".join(text.split(maxsplit=longest))[: (longest + 1) * MOST_PARTS]
    kept = "".join(filter(_is_printable, re.sub(r"\s", " ", head)))
    line = " ".join(unicodedata.normalize("NFC", kept).split())
    if not line.strip(f" {_JOINERS}"):
        return ""
    return line if len(line) <= longest else f"{line[: longest - 1].rstrip()}…"


def _is_printable(character: str) -> bool:
    if unicodedata.category(character) in _UNPRINTABLE:
        return character in _JOINERS
    return character not in _BARRED_FROM_XML
