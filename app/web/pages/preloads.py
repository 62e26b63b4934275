"""Lists a page's ES modules, so that the browser can fetch them all at once with no build step."""

import posixpath
import re
from functools import cache

from app.resources import STATIC

_STATIC_IMPORT = re.compile(r'^import (?:[^";]+ from )?"(.+)";', re.MULTILINE)


@cache
def imported_by(*entries: str) -> list[str]:
    """Everything that these modules import, at any depth, short of what loads on first use."""
    found = list(entries)
    for name in found:
        for relative in _STATIC_IMPORT.findall((STATIC / name).read_text(encoding="utf-8")):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if target not in found:
                found.append(target)
    return found[len(entries) :]
