"""The names that players type, and other single lines of text that strangers will read."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from app.messages import Problem, Say
from app.puzzles.formats.credit import MOST_PARTS

LONGEST_NAME = 24

# Persian and Indic spelling and many emoji need the joiners; some flags need the tags.
_NEEDED_FORMATTING = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_FORBIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
# Unicode files these under letters, marks and symbols, but they draw nothing.
_BLANK_GLYPHS = set("\u034f\u17b4\u17b5\u115f\u1160\u2800\u3164\uffa0")


class BadLine(Problem, ValueError):
    pass


class Complaints(NamedTuple):
    """What is said of one kind of line. The last two take the values that `clean_line` finds."""

    invisible: Say
    far_too_long: Say
    too_long: Callable[[int], Say]
    control: Callable[[str], Say]


_OF_A_NAME = Complaints(
    Say("A name needs at least one visible character."),
    Say("A name has at most {most} characters, and this one has many more.", most=LONGEST_NAME),
    lambda count: Say(
        "A name has at most {most} characters, and this one has {count}.", most=LONGEST_NAME, count=count
    ),
    lambda code: Say("A name cannot hold a control or direction-changing character ({code}).", code=code),
)


def clean_name(typed: str) -> str:
    return clean_line(typed, LONGEST_NAME, _OF_A_NAME)


def clean_line(typed: str, longest: int, complaints: Complaints) -> str:
    """The text as it is stored: composed, trimmed, with single spaces."""
    # Composing takes quadratic time in a run of combining marks, so the text is measured first.
    if len(" ".join(typed.split())) > longest * MOST_PARTS:
        raise BadLine(complaints.far_too_long)
    for character in typed.strip():
        if unicodedata.category(character) in _FORBIDDEN_CATEGORIES and character not in _NEEDED_FORMATTING:
            raise BadLine(complaints.control(f"U+{ord(character):04X}"))
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    if not any(map(_is_visible, line)):
        raise BadLine(complaints.invisible)
    if len(line) > longest:
        raise BadLine(complaints.too_long(len(line)))
    return line


def folded(name: str) -> str:
    """The same for names that look alike on a table: in any case, width or spacing."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if not _draws_nothing(letter))


def _draws_nothing(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return is_selector or character in _BLANK_GLYPHS or unicodedata.category(character) in ("Cf", "Zs")


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    # An emoji newer than this Python's tables counts as unassigned.
    new_emoji = category == "Cn" and "\U0001f000" <= character <= "\U0001faff"
    return new_emoji or (category[0] in "LNPS" and character not in _BLANK_GLYPHS)
