"""What a device may store: a named JSON object, of which the server reads only that it has a version."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from app.sync.codes import digest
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
class Write:
    name: str
    base: int  # The revision that the text was made from, or 0 for a new entry.
    text: str


def check_entries(entries: Sequence[Entry | Write]) -> None:
    if len({entry.name for entry in entries}) < len(entries):
        raise Malformed("The same entry is given twice.")
    for entry in entries:
        if not _NAME.fullmatch(entry.name):
            raise Malformed("An entry's name should be a kind, a colon and up to 4,000 ASCII characters.")
        if len(entry.text.encode()) > LARGEST_TEXT:
            raise TooLarge(
                f"{entry.name[:60]} is too large to sync: the limit is {LARGEST_TEXT // 1024} KiB."
            )
        if not _has_version(entry.text):
            raise Malformed(f"{entry.name[:60]} should be a JSON object with a whole number as its version.")


def _has_version(text: str) -> bool:
    try:
        value = json.loads(text, parse_constant=_refuse)
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict) and type(value.get("version")) is int


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"A browser cannot read {constant}.")
