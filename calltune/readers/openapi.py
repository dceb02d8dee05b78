"""From OpenAPI 3.0, 3.1 and Swagger 2.0 to tool definitions: one for each operation under `paths`."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from calltune.errors import CalltuneError
from calltune.readers.keywords import is_keyword, subschemas
from calltune.readers.schemas import Document, normalised
from calltune.tools import Schema

_METHODS = ("get", "head", "options", "query", "post", "put", "patch", "delete", "trace")
_READING = _METHODS[:4]
# A body with any other keyword stays one parameter, since its fields alone would say less.
_FLAT_BODY = {"type", "properties", "required", "title", "description", "examples", "additionalProperties", "$defs"}


def is_openapi(document: Any) -> bool:
    return isinstance(document, dict) and ("openapi" in document or "swagger" in document)


def operations(spec: dict[str, Any], place: str, wanted: Callable[[str], bool]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Definitions after their places. Only wanted operations are expanded, so a few can be taken from a vast API."""
    spec = deepcopy(spec)
    document, where = Document(spec), place
    names: set[str] = set()
    try:
        _name_alternatives(spec, document)
        for path, written in _mapping(spec.get("paths"), "`paths`").items():
            where = f"{place}, {path}"
            item = {} if path.startswith("x-") else _mapping(document.followed(written), "the path")
            for method in (method for method in _METHODS if method in item):
                where = f"{place}, {method.upper()} {path}"
                operation = _mapping(item[method], "the operation")
                name = _unused(_name(operation, method, path), names)
                names.add(name)
                if wanted(name):
                    texts = (
                        str(operation.get(key) or item.get(key) or "").strip() for key in ("summary", "description")
                    )
                    definition = {
                        "name": name,
                        "description": "\n".join(dict.fromkeys(filter(None, texts))) or f"{method.upper()} {path}",
                        "parameters": _parameters(item, operation, document),
                        "annotations": {"readOnlyHint": method in _READING},
                    }
                    yield where, definition
    except CalltuneError as error:
        raise CalltuneError(error.cause, error.fix, place=where) from error


def _mapping(value: Any, what: str) -> dict[str, Any]:
    if not isinstance(value, dict | None):
        raise CalltuneError(f"{what} is not an object", "Correct it as the OpenAPI specification describes.")
    return value or {}


def _name(operation: dict[str, Any], method: str, path: str) -> str:
    if name := operation.get("operationId"):
        return re.sub(r"[^\w.-]+", "_", str(name))
    return "_".join([method, *re.findall(r"[A-Za-z0-9]+", path.replace("{", "by/"))])[:64]


def _unused(name: str, taken: set[str]) -> str:
    numbered = (name if number == 1 else f"{name}_{number}" for number in range(1, len(taken) + 2))
    return next(candidate for candidate in numbered if candidate not in taken)


def _parameters(item: dict[str, Any], operation: dict[str, Any], document: Document) -> Schema:
    declared = {}
    for owner in (item, operation):
        if not isinstance(listed := owner.get("parameters") or [], list):
            raise CalltuneError("`parameters` is not a list", "List each parameter with its `name` and `in`.")
        for written in listed:
            parameter = _mapping(document.followed(written), "a parameter")
            if "name" not in parameter:
                raise CalltuneError("a parameter has no name", "Give it a `name`.")
            declared[str(parameter["name"]), str(parameter.get("in", "query"))] = parameter
    body = _mapping(document.followed(operation.get("requestBody")), "`requestBody`")
    properties: dict[str, Schema] = {}
    required = []
    for (name, location), parameter in declared.items():
        if location == "body":
            body = parameter
            continue
        name = _unused(f"{location}_{name}", set(properties)) if name in properties else name
        properties[name] = _schema_of(parameter)
        required += [name] * (parameter.get("required") is True or location == "path")
    schema = normalised({"type": "object", "properties": properties, "required": required}, document)
    if body:
        schema = _with_body(schema, normalised(_schema_of(body), document), body.get("required") is True)
    _tidy(schema)
    return schema


def _schema_of(parameter: dict[str, Any]) -> Schema:
    """The schema of a parameter or a request body, with its description and example."""
    content = _mapping(parameter.get("content"), "`content`")
    media = (
        _mapping(content[min(content, key=lambda kind: ("json" not in kind, kind))], "a media type") if content else {}
    )
    schema = parameter.get("schema", media.get("schema"))
    if schema is None:
        # Swagger puts the keywords on the parameter itself.
        schema = {key: value for key, value in parameter.items() if is_keyword(key) and key != "required"}
    notes = {key: owner[key] for owner in (media, parameter) for key in ("description", "example") if key in owner}
    return {"allOf": [schema]} | notes


def _with_body(schema: Schema, body: Schema, needed: bool) -> Schema:
    """A plain object's fields become parameters. Any other body is the one parameter `body`."""
    if definitions := schema.get("$defs", {}) | body.pop("$defs", {}):
        schema["$defs"] = definitions
    fields = body.get("properties", {})
    is_plain = all(key in _FLAT_BODY or key.startswith("x-") or not is_keyword(key) for key in body)
    if fields and is_plain and not body.get("additionalProperties") and fields.keys().isdisjoint(schema["properties"]):
        required = body.get("required", [])
    else:
        name = _unused("body", set(schema["properties"]))
        fields, required = {name: body}, [name] * needed
    return schema | {"properties": schema["properties"] | fields, "required": schema["required"] + required}


def _tidy(schema: Schema) -> None:
    """Removes what is about the wire or the response, and not about a call."""
    for key in ("xml", "externalDocs", "discriminator", "collectionFormat"):
        schema.pop(key, None)
    if "example" in schema:
        schema.setdefault("examples", [schema.pop("example")])
    properties = schema.get("properties", {})
    if required := [name for name in schema.pop("required", ()) if not properties.get(name, {}).get("readOnly")]:
        schema["required"] = required
    for inner in (*(inner for _, inner in subschemas(schema)), *schema.get("$defs", {}).values()):
        _tidy(inner)


def _name_alternatives(value: Any, document: Document) -> None:
    """Spells out each discriminator as a `const`: without it the alternatives of a `oneOf` often overlap."""
    if not isinstance(value, dict | list):
        return
    for child in value.values() if isinstance(value, dict) else value:
        _name_alternatives(child, document)
    discriminator = value.get("discriminator") if isinstance(value, dict) else None
    if not isinstance(value, dict) or not isinstance(discriminator, dict):
        return
    field, options = discriminator.get("propertyName"), value.get("oneOf") or value.get("anyOf")
    if not isinstance(field, str) or not isinstance(options, list):
        return
    mapping = _mapping(discriminator.get("mapping"), "a discriminator's mapping")
    for index, option in enumerate(options):
        reference = option.get("$ref") if isinstance(option, dict) else None
        if isinstance(reference, str) and reference.startswith("#") and not _fixes(option, field, document):
            name = reference.rsplit("/", 1)[-1]
            tags = [tag for tag, target in mapping.items() if target in (reference, name)] or [name]
            options[index] = {"allOf": [option, {"properties": {field: {"enum": tags}}, "required": [field]}]}


def _fixes(option: Schema, field: str, document: Document) -> bool:
    """Whether an alternative already allows only its own values of the discriminating field."""
    target = document.followed(option)
    properties = target.get("properties") if isinstance(target, dict) else None
    spec = properties.get(field) if isinstance(properties, dict) else None
    return isinstance(spec, dict) and (
        "const" in spec or (isinstance(spec.get("enum"), list) and len(spec["enum"]) == 1)
    )
