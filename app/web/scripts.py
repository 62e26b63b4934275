"""Makes the client's modules fit to serve, with no build step: minified, and the common ones joined.

A bundle is its modules one after another, less their imports of each other, so they share one scope.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from rjsmin import jsmin

EVERY_PAGE = "start/every-page.js"
EVERY_BOARD = "start/every-board.js"
_CHART_PAGE = "start/chart.js"

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"(.+)";\n', re.MULTILINE)
_ADDRESS = re.compile(r'(?:(?<=from ")|(?<=import ")|(?<=import\("))\.[./\w-]+\.js(?=")')
DECLARED = re.compile(r"^(?:export )?(?:async )?(?:const|let|function|class) (\w+)", re.MULTILINE)
_NESTED_TEMPLATE = re.compile(r"\$\{[^}]*`")


def minified(source: str) -> str:
    if found := _NESTED_TEMPLATE.search(source):
        raise ValueError(f"The minifier would damage a template literal inside another: {found[0]}")
    return str(jsmin(source))


def bundled(sources: Mapping[str, str]) -> dict[str, str]:
    """The modules to serve, by name. Those that went into a bundle are gone, and imports lead to it."""
    shared = in_running_order(sources, EVERY_PAGE)
    playing = [name for name in in_running_order(sources, _CHART_PAGE)[:-1] if name not in shared]
    _refuse_clashes(sources[name] for name in shared + playing)
    homes = dict.fromkeys(shared, EVERY_PAGE) | dict.fromkeys(playing, EVERY_BOARD)
    modules = {name: _pointing_at(homes, name, source) for name, source in sources.items()}
    return {name: source for name, source in modules.items() if name not in homes} | {
        bundle: _joined(bundle, [modules[name] for name in names])
        for bundle, names in {EVERY_PAGE: shared, EVERY_BOARD: playing}.items()
    }


def in_running_order(sources: Mapping[str, str], entry: str) -> list[str]:
    """A module, after all that it imports at any depth, short of what loads on first use."""
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name not in ordered:
            for _, address in _IMPORT.findall(sources[name]):
                visit(_target(name, address))
            ordered.append(name)

    visit(entry)
    return ordered


def _target(importer: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))


def _address(importer: str, target: str) -> str:
    path = posixpath.relpath(target, posixpath.dirname(importer))
    return path if path.startswith(".") else f"./{path}"


def _pointing_at(homes: Mapping[str, str], name: str, source: str) -> str:
    def readdress(found: re.Match[str]) -> str:
        target = _target(name, found[0])
        return _address(homes.get(name, name), homes.get(target, target))

    return _ADDRESS.sub(readdress, source)


def _joined(bundle: str, modules: list[str]) -> str:
    text = "".join(modules)
    needed: dict[str, set[str]] = {}
    for names, address in _IMPORT.findall(text):
        if _target(bundle, address) != bundle:
            needed.setdefault(address, set()).update(re.findall(r"\w+", names))
    imports = (
        f'import {{{", ".join(sorted(names))}}} from "{address}";\n' for address, names in needed.items()
    )
    return "".join(imports) + _IMPORT.sub("", text)


def _refuse_clashes(modules: Iterable[str]) -> None:
    uses = Counter(name for source in modules for name in DECLARED.findall(source))
    if clashes := [name for name, count in uses.items() if count > 1]:
        raise ValueError(f"Bundled modules share a scope, and two of them declare {', '.join(clashes)}.")
