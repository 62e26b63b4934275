"""What every export in JSON Lines shares: a heading, then one item to a line."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pydantic import ValidationError

Item = TypeVar("Item")

_PREFIX, _VERSION = "puzzle-atlas-", 1


class BadArchive(Exception):
    pass


def heading(kind: str, count: int) -> str:
    """The count is what gives away a file that was cut at the end of a line."""
    return json.dumps({"format": _PREFIX + kind, "version": _VERSION, "count": count})


def read_items(kind: str, lines: Iterable[str], read: Callable[[str], Item]) -> Iterator[Item]:
    """The file is known to be sound only once it has been read to its end. `read` may raise ValueError."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    promised, found = _count_in_heading(kind, next(numbered, (0, ""))[1]), 0
    for number, line in numbered:
        yield _read_line(number, line, read)
        found += 1
    if found < promised:
        raise BadArchive(
            f"The file is cut short. Its first line counts {promised:,}, and it holds {found:,}."
        )


def _count_in_heading(kind: str, line: str) -> int:
    """0 for the exports of earlier releases, which have none."""
    if not line:
        raise BadArchive("The file is empty.")
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        found = None
    match found:
        case {"format": str(name), "version": int(version)} if name == _PREFIX + kind:
            if version != _VERSION:
                raise BadArchive(f"This export is of version {version}, which needs another Puzzle Atlas.")
            if isinstance(count := found.get("count", 0), int):
                return count
    raise BadArchive(f"This is not a {kind} export, whose first line is like {heading(kind, 3)}.")


def _read_line(number: int, line: str, read: Callable[[str], Item]) -> Item:
    try:
        return read(line)
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] == "json_invalid":
            raise BadArchive(f"Line {number} is cut short or damaged: {problem['msg']}.") from None
        field = ".".join(map(str, problem["loc"])) or "the line"
        raise BadArchive(f"Line {number} is wrong, in {field}: {problem['msg']}.") from None
    except ValueError as error:
        raise BadArchive(f"Line {number} is wrong. {error}") from None
