"""Writing to a terminal, where a stranger's text must stay text."""

import re
import sys

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Failure(Exception):
    """Ends the command with this one line, and exit status 1."""


def plain(text: str) -> str:
    """Spell out whatever could move the cursor, change colours or reverse the line."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def complain(message: str) -> None:
    print(plain(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
