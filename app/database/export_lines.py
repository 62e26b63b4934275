"""What every export in JSON Lines shares: a heading, then one item to a line."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pydantic import ValidationError

Item = TypeVar("Item")

_PREFIX, _VERSION = "puzzle-atlas-", 1


class BadArchive(Exception):
    pass


def heading(kind: str) -> str:
    return json.dumps({"format": _PREFIX + kind, "version": _VERSION})


def read_items(kind: str, lines: Iterable[str], read: Callable[[str], Item]) -> Iterator[Item]:
    """The heading is checked at once, and each item only when its turn comes. `read` may raise ValueError."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    _check_heading(kind, next(numbered, (0, ""))[1])
    return (_read_line(number, line, read) for number, line in numbered)


def _check_heading(kind: str, line: str) -> None:
    if not line:
        raise BadArchive("The file is empty.")
    try:
        found = json.loads(line)
    except ValueError:
        found = None
    match found:
        case {"format": str(name), "version": int(version)} if name == _PREFIX + kind:
            if version != _VERSION:
                raise BadArchive(f"This export is of version {version}, which needs another Puzzle Atlas.")
        case _:
            raise BadArchive(f"This is not a {kind} export, whose first line is {heading(kind)}.")


def _read_line(number: int, line: str, read: Callable[[str], Item]) -> Item:
    try:
        return read(line)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"])) or "the line"
        raise BadArchive(f"Line {number} is wrong, in {field}: {problem['msg']}.") from None
    except ValueError as error:
        raise BadArchive(f"Line {number} is wrong. {error}") from None
