"""Brings a schema to the form that `Tool` promises: references inlined, `allOf` merged, keywords in one order."""

import re
from typing import Any
from urllib.parse import unquote

from calltune.errors import CalltuneError
from calltune.readers.keywords import (
    ALTERNATIVES,
    CONDITIONS,
    LISTS,
    MAPS,
    NESTED,
    in_order,
    is_keyword,
    modern,
    or_null,
    subschemas,
    types_of,
)
from calltune.readers.type_names import type_schema
from calltune.tools import Schema

MAX_SCHEMA_DEPTH = 60
MAX_TOOL_SIZE = 2_000_000

_NOTES = {"title", "description", "default", "examples", "format", "deprecated", "readOnly", "writeOnly"}
# Each of these means something only next to others in its own object, so that merging could change it.
_COUPLED = {
    "additionalProperties": ("properties", "patternProperties"),
    "items": ("prefixItems",),
    "if": ("then", "else"),
    "contains": ("minContains", "maxContains"),
    "$ref": ("type", "properties", "required", "items", *ALTERNATIVES),
}
_IN_PLACE = {*ALTERNATIVES, *CONDITIONS, "dependentSchemas"}


class Document:
    """What references point into: a tool's own schema, or a whole OpenAPI description."""

    def __init__(self, root: Any) -> None:
        self.root = root
        self._edges: dict[str, set[str]] = {}
        self._recursive: dict[str, bool] = {}
        self._names: dict[str, str] = {}

    def target(self, reference: Any) -> Any:
        if not isinstance(reference, str) or not reference.startswith("#"):
            fix = "Copy the definition into this file, or bundle the files into one."
            raise CalltuneError(f"the $ref '{reference}' points outside the file, and is not fetched", fix)
        if reference != "#" and not reference.startswith("#/"):
            found = _anchored(self.root, reference[1:])
        else:
            found = self.root
            for step in unquote(reference).split("/")[1:]:
                children = {str(index): item for index, item in enumerate(found)} if isinstance(found, list) else found
                found = children.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(children, dict) else None
        if found is None:
            raise CalltuneError(f"the $ref '{reference}' points to nothing", "Add the definition, or correct the $ref.")
        return found

    def followed(self, value: Any) -> Any:
        """`value`, or the end of the chain of references that starts with it."""
        for _ in range(MAX_SCHEMA_DEPTH):
            if not isinstance(value, dict) or "$ref" not in value:
                return value
            value = self.target(value["$ref"])
        raise CalltuneError("a chain of $refs never reaches a definition", "Give one of them a type.")

    def is_recursive(self, reference: str) -> bool:
        if reference not in self._recursive:
            reached: set[str] = set()
            frontier = {reference}
            while frontier and reference not in reached:
                frontier = {edge for node in frontier for edge in self._references(node)} - reached
                reached |= frontier
            self._recursive[reference] = reference in reached
        return self._recursive[reference]

    def name(self, reference: str) -> str:
        """The key in `$defs` for a recursive reference."""
        if reference not in self._names:
            name = re.sub(r"[^A-Za-z0-9_.-]", "_", reference.rsplit("/", 1)[-1])
            while name in self._names.values():
                name += "_"
            self._names[reference] = name
        return self._names[reference]

    def _references(self, reference: str) -> set[str]:
        if reference not in self._edges:
            target = self.target(reference)
            found, pending = set(), [target] if isinstance(target, dict) else []
            while pending:
                schema = modern(pending.pop())
                if isinstance(schema.get("$ref"), str) and schema["$ref"] != "#":
                    found.add(schema["$ref"])
                pending += [item for _, item in subschemas(schema)]
            self._edges[reference] = found
        return self._edges[reference]


def normalised(schema: Schema, document: Document | None = None) -> Schema:
    """A self-contained 2020-12 schema with the same meaning. Normalising it again changes nothing."""
    result = _Expansion(document or Document(schema)).whole(schema)
    # Inlining can take a definition out of its cycle, and then it is inlined too.
    return _Expansion(Document(result)).whole(result) if "$defs" in result else result


class _Expansion:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.size = 0
        self.kept: list[str] = []

    def whole(self, schema: Schema) -> Schema:
        result = self._schema(schema, 0, ("#",))
        definitions = {}
        for reference in self.kept:  # Grows as definitions refer to others.
            definitions[self.document.name(reference)] = self._schema({"$ref": reference}, 0, ("#",))
        return in_order(result | {"$defs": dict(sorted(definitions.items()))}) if definitions else result

    def _schema(self, written: Any, depth: int, top: tuple[str, ...]) -> Schema:
        """`top` holds the references followed while still at a definition's top, and is empty below it."""
        if isinstance(written, bool):
            return {} if written else {"not": {}}
        if isinstance(written, str):
            written = {"type": written} if type_schema(written) is not None else {"description": written}
        if not isinstance(written, dict):
            raise CalltuneError(f"{str(written)[:60]} stands where a schema belongs", 'Write {"type": ...} there.')
        if depth > MAX_SCHEMA_DEPTH:
            raise CalltuneError(f"the schema nests more than {MAX_SCHEMA_DEPTH} levels deep", "Flatten it.")
        schema = modern(written)
        for key, value in schema.items():
            if key in NESTED:
                schema[key] = self._nested(key, value, depth + 1, top if key in _IN_PLACE else ())
            else:
                self.size += len(key) + len(str(value))
        self.size += 20
        if self.size > MAX_TOOL_SIZE:
            cause = f"with its $refs inlined, the schema is longer than {MAX_TOOL_SIZE:,} characters"
            raise CalltuneError(cause, "Simplify it, or leave this tool out with --select.")
        nullable = schema.pop("nullable", False) is True
        parts = schema.pop("allOf", [])
        if "$ref" in schema:
            parts.insert(0, self._referred(schema.pop("$ref"), depth + 1, top))
        if parts:
            schema = _all_of(parts, schema)
        return in_order(or_null(schema) if nullable else schema)

    def _nested(self, key: str, value: Any, depth: int, top: tuple[str, ...]) -> Any:
        if key in LISTS:
            return [self._schema(item, depth, top) for item in value]
        if key not in MAPS:
            keeps_boolean = key == "additionalProperties" and isinstance(value, bool)
            return value if keeps_boolean else self._schema(value, depth, top)
        if not isinstance(value, dict):
            raise CalltuneError(f"`{key}` is not an object", 'Write it as {"NAME": {"type": ...}}.')
        if empty := [name for name, item in value.items() if item is None]:
            raise CalltuneError(f"the parameter '{empty[0]}' has no schema", "Give it a type.")
        self.size += sum(map(len, value))
        return {name: self._schema(item, depth, top) for name, item in value.items()}

    def _referred(self, reference: Any, depth: int, top: tuple[str, ...]) -> Schema:
        target = self.document.target(reference)
        self.document.followed(target)
        if reference in top:
            # A parent that lists its children, which inherit from it: the second visit adds no constraint.
            return {}
        if reference == "#":
            return {"$ref": "#"}
        if top or not self.document.is_recursive(reference):
            return self._schema(target, depth, top and (*top, reference))
        if reference not in self.kept:
            self.kept.append(reference)
        return {"$ref": f"#/$defs/{self.document.name(reference)}"}


def _anchored(value: Any, anchor: str) -> Any:
    if isinstance(value, dict) and (value.get("$anchor") == anchor or value.get("$id") == f"#{anchor}"):
        return value
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return next(filter(None, (_anchored(child, anchor) for child in children)), None)


def _all_of(parts: list[Schema], own: Schema) -> Schema:
    """One schema where that keeps the meaning, otherwise `allOf` as it was."""
    merged: Schema | None = {}
    for part in (*parts, own):
        merged = None if merged is None else _merged(merged, part)
    return own | {"allOf": parts} if merged is None else merged


def _merged(first: Schema, second: Schema) -> Schema | None:
    for one, other in ((first, second), (second, first)):
        if any(key.startswith("unevaluated") for key in one) and not NESTED.isdisjoint(other):
            return None
        if any(one.get(key, True) is not True and not other.keys().isdisjoint(_COUPLED[key]) for key in _COUPLED):
            return None
    merged = dict(first)
    for key, value in second.items():
        if key not in merged or key in _NOTES or not is_keyword(key) or key.startswith("x-"):
            merged[key] = value
        elif key == "properties":
            shared = {name: _all_of([spec, value[name]], {}) for name, spec in first[key].items() if name in value}
            merged[key] = first[key] | value | {name: in_order(spec) for name, spec in shared.items()}
        elif key == "required":
            merged[key] = list(dict.fromkeys([*first[key], *value]))
        elif key.startswith(("min", "exclusiveMin", "max", "exclusiveMax")):
            merged[key] = (max if "min" in key.lower() else min)(first[key], value)
        elif key == "type" and set(types_of(first)) >= set(types_of(second)):
            merged[key] = value
        elif repr(first[key]) != repr(value):
            return None
    return merged
