"""Nothing that a stranger sends is without a bound. A new route or message is covered without a new test."""

import inspect
import re
from typing import Annotated, Any

import pytest
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field, TypeAdapter, create_model

from app.names import clean_name
from app.puzzles.formats.credit import Credit
from app.rooms import messages
from app.server import api_docs, offline
from app.server.features import FEATURES
from app.server.middleware import LONGEST_PATH, Addresses
from app.server.protocol import LARGEST_HEAD
from app.settings import Settings
from app.web.fields import at_most
from app.web.services import Services

BOUNDED = {"bool", "int", "float", "none", "literal", "enum", "date"}
WRAPPERS = {"model", "model-field", "default", "nullable", "function-after", "definitions"}
COMBINING = "a" + "\u0344" * 16_000 + "\u0316" * 16_000


def unbounded(kind):
    """The places in a type that have no bound. Whatever this does not know counts as one."""
    root = TypeAdapter(kind).core_schema
    definitions = {part["ref"]: part for part in root.get("definitions", [])}

    def walk(schema, place, within):
        match schema["type"]:
            case simple if simple in BOUNDED:
                return
            case "str":
                if "max_length" not in schema and not re.fullmatch(
                    r"\^[^+*|]*(?<!,\})\$", pattern_of(schema)
                ):
                    yield place
                return
            case wrapper if wrapper in WRAPPERS:
                parts = {"": schema["schema"]}
            case "model-fields":
                parts = {f".{name}": field for name, field in schema["fields"].items()}
            case "list" if "max_length" in schema and schema.get("fail_fast"):
                parts = {"[]": schema["items_schema"]}
            case "dict" if "max_length" in schema and schema.get("fail_fast"):
                parts = {"{key}": schema["keys_schema"], "{}": schema["values_schema"]}
            case "tuple" if "variadic_item_index" not in schema:
                parts = {f"[{index}]": item for index, item in enumerate(schema["items_schema"])}
            case "union":
                parts = {f"|{index}": choice for index, choice in enumerate(schema["choices"])}
            case "tagged-union":
                parts = {f"|{tag}": choice for tag, choice in schema["choices"].items()}
            case "definition-ref" if schema["schema_ref"] not in within:
                parts, within = {"": definitions[schema["schema_ref"]]}, {*within, schema["schema_ref"]}
            case _:
                yield place
                return
        for name, part in parts.items():
            yield from walk(part, place + name, within)

    return list(walk(root, "", set()))


def pattern_of(schema):
    return schema.get("pattern", "").replace(",}", "*")


def all_routes():
    services = Services(Settings())
    routers = [
        router for make in FEATURES for each in [make(services)] for router in (*each.api, *each.pages)
    ]
    routers += [api_docs.routes(services), offline.routes(services, [])]
    return [route for router in routers for route in router.routes if isinstance(route, APIRoute)]


def fields_of(dependant, *kinds):
    for kind in kinds:
        yield from getattr(dependant, kind)
    for dependency in dependant.dependencies:
        yield from fields_of(dependency, *kinds)


def type_of(field):
    return Annotated[field.field_info.annotation, field.field_info]


class Tree(BaseModel):
    branches: Annotated[list["Tree"], at_most(2)]


@pytest.mark.parametrize(
    "kind",
    [
        str,
        Annotated[str, Field(pattern="^a+$")],
        Annotated[str, Field(pattern="^a{1,}b$")],
        Annotated[str, Field(pattern="a")],
        list[int],
        Annotated[list[int], Field(max_length=5)],
        Annotated[list[str], at_most(5)],
        Annotated[list[list[int]], at_most(5)],
        dict[int, int],
        tuple[int, ...],
        int | bytes,
        Any,
        Tree,
    ],
)
def test_the_walk_finds_what_has_no_bound(kind):
    assert unbounded(create_model("Body", field=(kind, ...)))


def test_every_body_and_parameter_has_a_bound():
    kinds = "body_params", "query_params", "header_params", "cookie_params"
    fields = [(route.path, field) for route in all_routes() for field in fields_of(route.dependant, *kinds)]
    assert {"/internal/soundness", "/internal/sync/exchange", "/api/export"} <= {path for path, _ in fields}
    assert [
        f"{path} {field.name}{place}" for path, field in fields for place in unbounded(type_of(field))
    ] == []


def test_every_body_is_measured_before_it_is_parsed():
    posts = [route for route in all_routes() if route.methods != {"GET"}]
    assert {type(route).__name__ for route in posts} == {"BoundedRoute"}


def test_every_message_of_a_socket_has_a_bound():
    kinds = [
        kind
        for kind in vars(messages).values()
        if inspect.isclass(kind) and issubclass(kind, messages.Message)
    ]
    assert messages.Batch in kinds
    assert [kind.__name__ + place for kind in kinds for place in unbounded(kind)] == []


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_no_route_is_given_a_long_path(anyio_backend):
    paths = []

    async def note(scope, receive, send):
        paths.append(scope["path"])

    scope = {"type": "http", "method": "GET", "path": "/sets/" + "a" * LARGEST_HEAD, "query_string": b""}
    await Addresses(note, "")(scope, None, None)
    assert list(map(len, paths)) == [LONGEST_PATH]


def test_names_and_titles_are_measured_before_they_are_composed(monkeypatch):
    lengths = []
    monkeypatch.setattr("unicodedata.normalize", lambda _, text: lengths.append(len(text)) or text)
    with pytest.raises(ValueError, match="at most 24 characters"):
        clean_name(COMBINING)
    assert Credit.tamed(COMBINING, COMBINING).title.endswith("…")
    assert max(lengths) < 300


def test_a_name_that_is_short_once_composed_and_trimmed_is_taken():
    assert clean_name(" " * 500 + "\u03b1\u0313\u0300\u0345" * 24) == "\u1f82" * 24
