"""Lists every `Say`, `say` and `sayCount` call in the catalogues and their template, and checks each call.

Babel's own extractors see a call's text but not its values, so this reads the calls itself.
"""

import ast
import io
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from app.catalog import load_catalog
from app.messages import one_line
from app.puzzles.games import GAMES

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "locales" / "messages.pot"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SCRIPT_CALL = re.compile(
    r"(?<![\w.#$])(?:\.\.\.)?(say|sayCount)\((?![\w, =]*\) \{)"
)  # not a method being defined
_SCRIPT_TOKEN = re.compile(r"""//.*|/\*.*?\*/|(["'`])(?:\\.|(?!\1)[^\\])*\1|\w+|\S""")
_SCRIPT_COMMENT = re.compile(r"^\s*(?://|/?\*).*", re.MULTILINE)
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
# Babel's header has a date, which would make every two branches conflict.
_HEADER = """\
# scripts/messages keeps this list of messages in step with the code.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"""


class Call(NamedTuple):
    """None stands for a text that is not written out, or for values whose names only running would tell."""

    line: int
    texts: Sequence[str | None]  # the message, and its plural if it has one
    values: Mapping[str | None, str | None]  # by name, each with its text if it is a string

    @property
    def context(self) -> str | None:
        return self.values.get("context")

    @property
    def names(self) -> set[str | None]:
        return set(self.values) - ({"context"} if self.context else set())

    def fault(self) -> str | None:
        texts = [text for text in self.texts if text]
        if not texts or len(texts) < len(self.texts):
            return "Write out the message's text."
        if any(re.search("[{}]", _PLACEHOLDER.sub("", text)) for text in texts):
            return "A brace must belong to a placeholder, such as {name}."
        if self.context and next(iter(self.values)) != "context":
            return "A context comes before the values."
        count = {"n"} if len(texts) > 1 else set()
        for text in texts:
            wanted = count | set(_PLACEHOLDER.findall(text))
            if wanted != self.names and None not in self.names:
                return f"The message takes {sorted(wanted)}, but is given {sorted(map(str, self.names))}."
        return None


def python_calls(source: str) -> Iterator[Call]:
    def literal(node: ast.expr) -> str | None:
        return str(node.value) if isinstance(node, ast.Constant) else None

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "Say":
            values = {keyword.arg: literal(keyword.value) for keyword in node.keywords}
            yield Call(node.lineno, list(map(literal, node.args)), values)


def template_calls(source: str) -> Iterator[Call]:
    def literal(node: nodes.Expr) -> str | None:
        return one_line(str(node.value)) if isinstance(node, nodes.Const) else None

    for node in Environment().parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name == "say":
            yield Call(
                node.lineno,
                list(map(literal, node.args)),
                {one.key: literal(one.value) for one in node.kwargs},
            )


def script_calls(source: str) -> Iterator[Call]:
    source = _SCRIPT_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for call in _SCRIPT_CALL.finditer(source):
        arguments = _items(token[0] for token in _SCRIPT_TOKEN.finditer(source, call.end()))
        if call[1] == "say":
            texts, values = arguments[:1], _members(arguments[1:])
        else:
            texts, values = arguments[:2], _members(arguments[3:]) | {"n": None}
        yield Call(source.count("\n", 0, call.start()) + 1, list(map(_literal, texts)), values)


def _items(tokens: Iterable[str]) -> list[list[str]]:
    """What lies between the commas, from just inside a bracket to where it closes."""
    items: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += _DEPTH.get(token, 0)
        if depth < 0:
            break
        if token == "," and not depth:
            items.append([])
        elif not token.startswith(("//", "/*")):
            items[-1].append(token)
    return list(filter(None, items))


def _literal(tokens: list[str]) -> str | None:
    pieces = [token for token in tokens if token != "+"]
    is_literal = all(piece.startswith(('"', "'")) for piece in pieces)
    return "".join(map(ast.literal_eval, pieces)) if is_literal else None


def _members(arguments: list[list[str]]) -> dict[str | None, str | None]:
    """Those of the object that the first argument writes out, if there is an argument."""
    if not arguments:
        return {}
    bracket, *inside = arguments[0]
    if bracket != "{":
        return {None: None}
    return {key if key.isidentifier() else None: _literal(rest[1:]) for key, *rest in _items(inside)}


def all_calls() -> Iterator[tuple[str, Call]]:
    readers = {
        "app/**/*.py": python_calls,
        "templates/**/*.*": template_calls,
        "static/**/*.js": script_calls,
    }
    for pattern, calls_in in readers.items():
        for file in sorted(ROOT.glob(pattern)):
            path = file.relative_to(ROOT).as_posix()
            calls = calls_in(file.read_text("utf-8"))
            is_the_kit = path in ("app/messages.py", "static/core/messages.js")  # It passes on others' texts.
            yield from ((path, call) for call in calls if not is_the_kit or (call.texts and all(call.texts)))
    for game in GAMES:
        for shelf in load_catalog().shelves(game):
            yield f"charts/{game}/plan.toml", Call(1, [shelf.name], {})


def faults_in(calls: Iterable[tuple[str, Call]]) -> Iterator[str]:
    forms: dict[object, Sequence[str | None]] = {}
    for path, call in calls:
        if fault := call.fault():
            yield f"{path}:{call.line}: {fault}"
        elif forms.setdefault((call.context, call.texts[0]), call.texts) != call.texts:
            # A catalogue finds a message by its singular alone.
            yield f"{path}:{call.line}: The same text has another plural elsewhere."


def template_of(calls: Iterable[tuple[str, Call]]) -> bytes:
    catalog = Catalog()
    for path, call in calls:
        texts = tuple(map(str, call.texts))
        message = catalog.add(
            texts if len(texts) > 1 else texts[0], locations=[(path, 0)], context=call.context
        )
        message.flags = {"python-brace-format"} if call.names else set()
    return _written(catalog, "")


def updated(file: Path, template: bytes) -> bytes:
    """A language's catalogue with the template's messages. A new or reworded one is left empty."""
    locale = file.stem.replace("-", "_")
    known, catalog = read_po(io.BytesIO(file.read_bytes()), locale), Catalog(locale)
    for message in read_po(io.BytesIO(template)):
        if message.id:
            earlier = known.get(message.id, message.context)
            unsaid = ("",) * catalog.num_plurals if message.pluralizable else ""
            message.string = earlier.string if earlier and earlier.id == message.id else unsaid
            catalog[message.id] = message
    return _written(catalog, f'"Language: {locale}\\n"\n"Plural-Forms: {catalog.plural_forms}\\n"\n')


def _written(catalog: Catalog, more_header: str) -> bytes:
    """In order of text and without line numbers, so that it changes only when a message does."""
    written = io.BytesIO()
    write_po(written, catalog, width=110, omit_header=True, sort_output=True, include_lineno=False)
    return f"{_HEADER}{more_header}\n".encode() + written.getvalue().rstrip() + b"\n"


def main() -> None:
    calls = list(all_calls())
    if faults := list(faults_in(calls)):
        sys.exit("\n".join(faults))
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template := template_of(calls))
    for file in TEMPLATE.parent.glob("*.po"):
        file.write_bytes(updated(file, template))
    count = len({(call.context, call.texts[0]) for _, call in calls})
    print(f"{count} messages are in {TEMPLATE.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
