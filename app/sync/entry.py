"""What a device may store: a named JSON object, of which the server reads only that it has a version."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from app.database.keys import digest
from app.sync.errors import Malformed, TooLarge

LARGEST_TEXT = 500 * 1024
LARGEST_REVISION = 2**53 - 1  # JavaScript counts no further.
CHECKSUM_MODULUS = 10**15

_NAME = re.compile(r"[a-z][a-z0-9-]{0,31}:[ -~]{0,4000}")  # Any kind will do: a later release may add some.
_ROW_BYTES = 200  # A row and its indexes take room however little they hold.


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
            raise Malformed(f"{self.name[:60]} reuses a part that its entry does not have.")
        whole = Write(self.name, self.base, self.text[:at] + old_text[start:end] + self.text[at:])
        check_entries([whole])
        return whole


def check_entries(entries: Sequence[Entry | Write]) -> None:
    if len({entry.name for entry in entries}) < len(entries):
        raise Malformed("The same entry is given twice.")
    abridged = [entry for entry in entries if isinstance(entry, Write) and entry.reuse]
    if len(abridged) > 1:  # Each costs the work of a whole entry, while the database is locked.
        raise Malformed("Only one write at a time may reuse a part of its entry.")
    for entry in entries:
        if not _NAME.fullmatch(entry.name):
            raise Malformed("An entry's name should be a kind, a colon and up to 4,000 ASCII characters.")
        if len(entry.text.encode()) > LARGEST_TEXT:
            raise TooLarge(
                f"{entry.name[:60]} is too large to sync: the limit is {LARGEST_TEXT // 1024} KiB."
            )
        if entry not in abridged and not _has_version(entry.text):
            raise Malformed(f"{entry.name[:60]} should be a JSON object with a whole number as its version.")


def _has_version(text: str) -> bool:
    try:
        value = json.loads(text, parse_constant=_refuse)
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict) and type(value.get("version")) is int


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"A browser cannot read {constant}.")
