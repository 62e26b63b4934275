"""What a device may store: a named JSON object, of which the server reads only that it has a version."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from app.database.keys import digest
from app.json_outline import Outline
from app.messages import Number, Problem, Say

LARGEST_TEXT = 500 * 1024
LONGEST_NAME = 4033
DEEPEST_NESTING = 16
MOST_VALUES = 40_000  # In all the entries of one request. A chart has about twenty.
LARGEST_REVISION = 2**53 - 1  # JavaScript counts no further.
CHECKSUM_MODULUS = 10**15

_NAME = re.compile(r"[a-z][a-z0-9-]{0,31}:[ -~]{0,4000}")  # Any kind will do: a later release may add some.
_ROW_BYTES = 200  # A row and its indexes take room however little they hold.


class Malformed(Problem):
    pass


class TooLarge(Problem):
    pass


@dataclass(frozen=True)
class Entry:
    name: str
    revision: int
    text: str

    def row(self, player: str) -> dict[str, Any]:
        size = _ROW_BYTES + len(self.name) + len(self.text.encode())
        return {"player": player, "slot": digest(self.name), "size": size, **vars(self)}


@dataclass(frozen=True)
class Reuse:
    """The part of the replaced text that a write leaves out, and where it belongs."""

    start: int
    end: int
    at: int


@dataclass(frozen=True)
class Write:
    name: str
    base: int  # The revision that the text was made from, or 0 for a new entry.
    text: str
    reuse: Reuse | None = None

    def completed(self, old_text: str) -> "Write":
        assert self.reuse
        start, end, at = self.reuse.start, self.reuse.end, self.reuse.at
        if not (0 <= start <= end <= len(old_text) and 0 <= at <= len(self.text)):
            raise Malformed(Say("{name} reuses a part that its entry does not have.", name=self.name[:60]))
        whole = Write(self.name, self.base, self.text[:at] + old_text[start:end] + self.text[at:])
        check_writes([whole])
        return whole


def check_writes(writes: Sequence[Write]) -> None:
    _check_names_and_sizes(writes)
    if sum(write.reuse is not None for write in writes) > 1:
        # Each costs the work of a whole entry, while the database is locked.
        raise Malformed(Say("Only one write at a time may reuse a part of its entry."))
    values_left = MOST_VALUES
    for write in writes:
        if write.reuse is None:
            outline = Outline(write.text.encode(), values_left)
            if (values_left := values_left - outline.values) < 0:
                raise Malformed(Say("The entries hold more than {most} values.", most=Number(MOST_VALUES)))
            if outline.is_deeper_than(DEEPEST_NESTING):
                raise Malformed(
                    Say("{name} is nested more than {most} deep.", name=write.name[:60], most=DEEPEST_NESTING)
                )
            _check_version(write)


def check_stored(entries: Sequence[Entry]) -> None:
    """An earlier release took any depth, and one such entry must not spoil a backup. It stays unread."""
    _check_names_and_sizes(entries)
    for entry in entries:
        if not Outline(entry.text.encode(), LARGEST_TEXT).is_deeper_than(DEEPEST_NESTING):
            _check_version(entry)


def _check_names_and_sizes(entries: Sequence[Entry | Write]) -> None:
    if len({entry.name for entry in entries}) < len(entries):
        raise Malformed(Say("The same entry is given twice."))
    for entry in entries:
        if not _NAME.fullmatch(entry.name):
            raise Malformed(
                Say("An entry's name should be a kind, a colon and up to 4,000 ASCII characters.")
            )
        if len(entry.text.encode()) > LARGEST_TEXT:
            raise TooLarge(
                Say(
                    "{name} is too large to sync: the limit is {size} KiB.",
                    name=entry.name[:60],
                    size=LARGEST_TEXT // 1024,
                )
            )


def _check_version(entry: Entry | Write) -> None:
    try:
        value = json.loads(entry.text, parse_constant=_refuse)
    except (ValueError, RecursionError):
        value = None
    if not (isinstance(value, dict) and type(value.get("version")) is int):
        raise Malformed(
            Say("{name} should be a JSON object with a whole number as its version.", name=entry.name[:60])
        )


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"A browser cannot read {constant}.")
