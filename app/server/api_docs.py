"""The API's reference page, drawn from its OpenAPI schema."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response

from app.web.services import Services

Schema = dict[str, Any]


@dataclass
class Member:
    name: str
    type: str
    note: str
    required: bool


@dataclass
class Operation:
    method: str
    path: str
    description: str
    takes: list[Member]
    gives: list[Member]
    refusals: dict[str, str]


def routes(services: Services) -> APIRouter:
    pages = services.pages
    router = APIRouter(include_in_schema=False)

    @router.get("/docs")
    async def api_docs(request: Request) -> Response:
        schema = request.app.openapi()
        models = schema["components"]["schemas"]
        operations = [
            _operation(method, path, spec, models)
            for path, methods in schema["paths"].items()
            for method, spec in methods.items()
        ]
        return pages.send(
            request, "api_docs.html", introduction=schema["info"]["description"], operations=operations
        )

    return router


def _operation(method: str, path: str, spec: Schema, models: Schema) -> Operation:
    takes = [
        Member(
            part["name"],
            f"{_type_of(part['schema'])}, in the {part['in']}",
            part.get("description", ""),
            part["required"],
        )
        for part in spec.get("parameters", [])
    ]
    if "requestBody" in spec:
        takes += _members(_json_of(spec["requestBody"]), models)
    success = spec["responses"]["200"]
    gives = _members(_json_of(success), models) if "application/json" in success["content"] else []
    refusals = {
        status: answer["description"] for status, answer in spec["responses"].items() if status != "200"
    }
    return Operation(method.upper(), path, spec["description"], takes, gives, refusals)


def _json_of(message: Schema) -> Schema:
    schema: Schema = message["content"]["application/json"]["schema"]
    return schema


def _members(reference: Schema, models: Schema, prefix: str = "") -> list[Member]:
    """A model's fields, with those of each list of objects after the list, as in `warnings[].rule`."""
    model = models[reference["$ref"].rpartition("/")[2]]
    members = []
    for name, field in model["properties"].items():
        required = name in model.get("required", [])
        members.append(Member(prefix + name, _type_of(field), field.get("description", ""), required))
        if "$ref" in field.get("items", {}):
            members += _members(field["items"], models, f"{prefix}{name}[].")
    return members


def _type_of(field: Schema) -> str:
    if "$ref" in field:
        return "object"
    if "anyOf" in field:
        return " or ".join(map(_type_of, field["anyOf"]))
    if "enum" in field:
        return ", ".join(map(str, field["enum"]))
    if "prefixItems" in field:
        return "[row, column]"
    return f"list of {_type_of(field['items'])}" if "items" in field else str(field["type"])
