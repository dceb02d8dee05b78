"""The keywords of one schema object: their 2020-12 spelling, their order, and the values that they may have."""

import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any

from calltune.readers.type_names import type_schema
from calltune.tools import Schema

# A keyword whose value a validator cannot use is kept under this prefix. The model still reads it, and lint reports it.
UNCHECKED = "x-unchecked-"

SINGLE = ("items", "additionalProperties", "contains", "propertyNames", "unevaluatedItems", "unevaluatedProperties")
CONDITIONS = ("not", "if", "then", "else")
ALTERNATIVES = ("allOf", "anyOf", "oneOf")
LISTS = (*ALTERNATIVES, "prefixItems")
MAPS = ("properties", "patternProperties", "dependentSchemas")
NESTED = frozenset((*SINGLE, *CONDITIONS, *LISTS, *MAPS))

_COUNTS = tuple(f"{end}{what}" for what in ("Length", "Items", "Contains", "Properties") for end in ("min", "max"))
_BOUNDS = ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum")
_ORDER = (
    *("type", "$ref", "title", "description", "enum", "const", "format", "pattern", *_BOUNDS, "multipleOf"),
    *("properties", "required", "prefixItems", *SINGLE, *_COUNTS, *ALTERNATIVES, *CONDITIONS, "default", "examples"),
)
_RANK = {key: rank for rank, key in enumerate(_ORDER)}
# Gemini's Python client writes snake case.
_RENAMED = {re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", key): key for key in _ORDER if not key.islower()}
_RENAMED |= {"x-nullable": "nullable", "desc": "description"}
# These only serve references, which are resolved here.
_DROPPED = {"$defs", "definitions", "defs", "$id", "$anchor", "$dynamicAnchor", "$schema"}
_NUMBER = re.compile(r"-?\d{1,20}(\.\d{1,20})?")


def is_pattern(value: Any) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            return isinstance(value, str) and re.compile(value) is not None
    except (re.error, OverflowError, RecursionError):
        return False


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


_VALID: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("title", "description", "format"), lambda value: isinstance(value, str)),
    **dict.fromkeys(("uniqueItems", "deprecated", "readOnly", "writeOnly"), lambda value: isinstance(value, bool)),
    **dict.fromkeys(_BOUNDS, _is_number),
    **dict.fromkeys(_COUNTS, lambda value: type(value) is int and value >= 0),
    **dict.fromkeys(("enum", *LISTS), lambda value: isinstance(value, list) and bool(value)),
    **dict.fromkeys(("$dynamicRef", "$recursiveRef"), lambda value: False),
    "multipleOf": lambda value: _is_number(value) and value > 0,
    "examples": lambda value: isinstance(value, list),
    "pattern": is_pattern,
    "patternProperties": lambda value: isinstance(value, dict) and all(map(is_pattern, value)),
    "required": _is_names,
    "dependentRequired": lambda value: isinstance(value, dict) and all(map(_is_names, value.values())),
}


def is_keyword(key: str) -> bool:
    return key in _RANK or key in _VALID or key in NESTED or key in _DROPPED or key.startswith(("x-", "$"))


def in_order(schema: Schema) -> Schema:
    return {key: schema[key] for key in sorted(schema, key=lambda key: (_RANK.get(key, len(_RANK)), key))}


def subschemas(schema: Schema) -> Iterator[tuple[str, Schema]]:
    """The schemas directly inside `schema`, each after its property name, or "" if it is no property."""
    for key, value in schema.items():
        if key in MAPS and isinstance(value, dict):
            named = ((name if key == "properties" else "", item) for name, item in value.items())
        elif key in NESTED:
            named = (("", item) for item in (value if isinstance(value, list) else [value]))
        else:
            continue
        yield from ((name, item) for name, item in named if isinstance(item, dict))


def modern(written: Schema) -> Schema:
    """One schema object with 2020-12's keywords. Its subschemas, `$ref` and `nullable` are left to the caller."""
    schema = {
        _RENAMED.get(key, key): value
        for key, value in written.items()
        if key not in _DROPPED and (value is not None or key in ("default", "const"))
    }
    if isinstance(schema.get("ref"), str) and schema["ref"].startswith("#/"):
        schema["$ref"] = schema.pop("ref")
    if "type" in schema:
        name = schema.pop("type")
        implied = type_schema(name)
        schema = ({f"{UNCHECKED}type": name} if implied is None else implied) | schema
    _upgrade_drafts(schema)
    for key, value in list(schema.items()):
        # Gemini's wire format holds 64-bit integers as strings.
        if (key in _COUNTS or key in _BOUNDS) and isinstance(value, str) and _NUMBER.fullmatch(value):
            value = schema[key] = float(value) if "." in value else int(value)
        if key in _COUNTS and isinstance(value, float) and value.is_integer():
            value = schema[key] = int(value)
        if key in _VALID and not _VALID[key](value):
            schema[UNCHECKED + key] = schema.pop(key)
    if isinstance(properties := schema.get("properties"), dict):
        marked = [name for name, spec in properties.items() if isinstance(spec, dict) and spec.get("required") is True]
        if marked or "required" in schema:
            schema["required"] = list(dict.fromkeys([*schema.get("required", ()), *marked]))
    return schema


def _upgrade_drafts(schema: Schema) -> None:
    if isinstance(schema.get("required"), bool):
        del schema["required"]
    if schema.get("properties") == []:
        schema["properties"] = {}
    if isinstance(schema.get("items"), list):
        items = schema.pop("items")
        schema |= {"prefixItems": items} if items else {}
        if "additionalItems" in schema:
            schema["items"] = schema.pop("additionalItems")
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    if isinstance(schema.get("dependencies"), dict):
        for name, needs in schema.pop("dependencies").items():
            key = "dependentRequired" if isinstance(needs, list) else "dependentSchemas"
            if isinstance(known := schema.get(key, {}), dict):
                schema[key] = known | {name: needs}


def or_null(schema: Schema) -> Schema:
    """What OpenAPI 3.0 and Gemini mean by `nullable: true`."""
    if not schema.keys().isdisjoint(("$ref", "const", *ALTERNATIVES, *CONDITIONS)):
        notes = {key: schema[key] for key in ("title", "description", "default") if key in schema}
        rest = {key: value for key, value in schema.items() if key not in notes}
        options = rest["anyOf"] if list(rest) == ["anyOf"] else [in_order(rest)]
        return notes | {"anyOf": options if {"type": "null"} in options else [*options, {"type": "null"}]}
    schema = dict(schema)
    if "type" in schema and "null" not in types_of(schema):
        schema["type"] = [*types_of(schema), "null"]
    if "enum" in schema and None not in schema["enum"]:
        schema["enum"] = [*schema["enum"], None]
    return schema


def types_of(schema: Schema) -> list[str]:
    names = schema.get("type", [])
    return [names] if isinstance(names, str) else names
