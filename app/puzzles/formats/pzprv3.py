"""Writes a puzzle as a pzprv3 file. rows.py reads one."""

import json
import re
from collections.abc import Iterator, Sequence

from app.puzzles.formats.credit import Credit
from app.puzzles.formats.layout import layout_of
from app.puzzles.puzzle import Puzzle

_GIVEN_WORDS: dict[object, str] = {None: ".", "?": "-"}


def write_pzprv3(puzzle: Puzzle, credit: Credit) -> str:
    """Regions are written as numbers, which every pzprjs reads. Only the later ones read version 3.1."""
    layout = layout_of(puzzle)

    def table(words: Sequence[object]) -> Iterator[str]:
        for start in range(0, len(words), layout.width):
            yield "".join(f"{word} " for word in words[start : start + layout.width])

    lines: list[object] = ["pzprv3", layout.game, layout.height, layout.width]
    if layout.regions:
        lines += [len(puzzle.regions), *table(layout.regions)]
    lines += table([_GIVEN_WORDS.get(given, given) for given in layout.givens])
    lines += table(["."] * len(layout.givens))
    if credit:
        lines.append(_info(credit))
    return "".join(f"{line}\n" for line in lines)


def _info(credit: Credit) -> str:
    """The format has no title, so that goes in the comment."""
    return f'info:{{"metadata":{{"author":{_string(credit.author)},"comment":{_string(credit.title)}}}}}'


def _string(text: str) -> str:
    """pzprjs counts braces to find the end of the JSON, and takes a slash for a line break.

    A question mark could make the file pass for an address.
    """
    return re.sub("[{}/?]", lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(text))
