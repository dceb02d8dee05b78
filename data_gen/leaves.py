"""A tool's parameters as paths to the values that a request can say."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from calltune.data_gen.templates import REST
from calltune.embedding import first_sentence, words
from calltune.tools import Schema, Tool, alternatives

# Optional parameters are worded down to this depth and number. Required ones always are.
_OPTIONAL_DEPTH, _OPTIONAL_FIELDS, _DEEPEST = 3, 12, 12
_VARIANTS = 4
Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Field:
    """A parameter, or a part of one, with its alternatives decided."""

    path: Path
    # For an array of plain values, the schema of one item.
    schema: Schema
    required: bool
    description: str
    fields: tuple["Field", ...] = ()
    # For an array of plain values: how deep it is nested, and the outermost array's own schema.
    depth: int = 0
    array: Schema | None = None

    @cached_property
    def slot(self) -> str:
        return ".".join(map(str, self.path))

    @cached_property
    def key(self) -> str:
        """Its name under `values`."""
        return ".".join(part for part in self.path if isinstance(part, str))

    @cached_property
    def label(self) -> str:
        name = next(part for part in reversed(self.path) if isinstance(part, str))
        return words(name) or name

    @cached_property
    def meaning(self) -> str:
        """The text by which parameters are compared."""
        return f"{self.label}: {first_sentence(self.description)}" if self.description else self.label

    @cached_property
    def type(self) -> str:
        return type_of(self.schema)

    @cached_property
    def options(self) -> list[Any]:
        listed = [self.schema["const"]] if "const" in self.schema else self.schema.get("enum", [])
        return [value for value in listed if value is not None]

    def leaves(self) -> Iterator["Field"]:
        if not self.fields:
            yield self
        for field in self.fields:
            yield from field.leaves()


def type_of(schema: Schema) -> str:
    declared = schema.get("type")
    if isinstance(declared, list):
        declared = next((name for name in declared if name != "null"), "null")
    return declared or ("object" if "properties" in schema else "array" if "items" in schema else "string")


def variants(tool: Tool) -> list[tuple[Field, ...]]:
    """The tool's parameters, once for each alternative that its schema has at the top."""
    count = len(tool.parameters.get("oneOf") or tool.parameters.get("anyOf") or [None])
    return [_fields(tool, _decided(tool, tool.parameters, choice), ()) for choice in range(min(count, _VARIANTS))]


def leaves_of(tool: Tool) -> dict[str, Field]:
    """By their names under `values`."""
    return {leaf.key: leaf for fields in reversed(variants(tool)) for field in fields for leaf in field.leaves()}


def field_at(tool: Tool, slot: str) -> Field | None:
    """The field that a slot names. An array of objects may be named with or without an index."""
    for choice in range(_VARIANTS):
        schema, rest, path = _decided(tool, tool.parameters, choice), slot, list[str | int]()
        while True:
            # A parameter's own name may hold dots.
            names = [name for name in _properties(schema) if rest == name or rest.startswith(f"{name}.")]
            if not names:
                break
            path.append(name := max(names, key=len))
            child, rest = _properties(schema)[name], rest[len(name) + 1 :]
            while rest and type_of(schema := _decided(tool, child, choice)) == "array":
                index, _, after = rest.partition(".")
                path.append(int(index) if index.isdecimal() else 0)
                child, rest = schema.get("items", {}), after if index.isdecimal() else rest
            if not rest:
                return _field(tool, child, tuple(path), path[0] in tool.required)
    return None


def given_leaves(tool: Tool, value: Any, path: Path = ()) -> Iterator[tuple[Field, Any]]:
    """The fields that some arguments fill, each with its value."""
    leaf = field_at(tool, ".".join(map(str, path))) if path else None
    if leaf and (not leaf.fields or not value):
        yield leaf, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from given_leaves(tool, item, (*path, key))


def _properties(schema: Schema) -> dict[str, Schema]:
    declared = schema.get("properties", {})
    return declared | {name: {} for name in schema.get("required", ()) if name not in declared}


def _decided(tool: Tool, schema: Schema, choice: int = 0, depth: int = 0) -> Schema:
    schema = tool.resolve(schema)
    if not alternatives(schema) or depth > _DEEPEST:
        return schema
    options = [option for option in schema.get("oneOf") or schema.get("anyOf") or () if option.get("type") != "null"]
    merged = {key: value for key, value in schema.items() if key not in ("oneOf", "anyOf", "allOf")}
    if len(options) > 1 and all("const" in option for option in options):
        options = [{"enum": [option["const"] for option in options]}]
    for part in [*schema.get("allOf", ()), *options[choice % (len(options) or 1) :][:1]]:
        part = _decided(tool, part, 0, depth + 1)
        properties = part.get("properties", {})
        joined = {
            "properties": properties | {k: properties.get(k, {}) | v for k, v in merged.get("properties", {}).items()},
            "required": [*merged.get("required", ()), *part.get("required", ())],
        }
        merged = part | merged | {key: value for key, value in joined.items() if value}
    return merged


def _fields(tool: Tool, schema: Schema, path: Path) -> tuple[Field, ...]:
    required = schema.get("required", ())
    # No slot can name these: templates read them as a shared pool, and as the remaining clauses.
    properties = {name: child for name, child in _properties(schema).items() if name[:1] != "~" and name != REST}
    optional = [name for name, child in properties.items() if name not in required and not (path and "$ref" in child)]
    worded = optional if not path else optional[:_OPTIONAL_FIELDS] if len(path) < _OPTIONAL_DEPTH else []
    if len(path) > _DEEPEST:
        return ()
    return tuple(
        _field(tool, child, (*path, name), name in required)
        for name, child in properties.items()
        if name in required or name in worded
    )


def _field(tool: Tool, declared: Schema, path: Path, required: bool) -> Field:
    outer = schema = _decided(tool, declared)
    description, depth = declared.get("description") or schema.get("description", ""), 0
    if outer.get("prefixItems"):
        parts = tuple(_field(tool, item, (*path, index), True) for index, item in enumerate(outer["prefixItems"]))
        return Field(path, outer, required, description, parts)
    while type_of(schema) == "array" and depth < _DEEPEST:
        schema, depth = _decided(tool, schema.get("items", {})), depth + 1
    if type_of(schema) == "object" and not schema.get("enum"):
        items = range(min(max(outer.get("minItems", 1), 1), 5))
        starts = [(*path, index, *[0] * (depth - 1)) for index in items] if depth else [path]
        if fields := tuple(field for start in starts for field in _fields(tool, schema, start)):
            return Field(path, schema, required, description, fields)
    return Field(
        path, schema, required, description or schema.get("description", ""), (), depth, outer if depth else None
    )


def assemble(values: dict[Path, Any]) -> dict[str, Any]:
    """Arguments from values at their paths."""
    root: dict[Any, Any] = {}
    for path, value in values.items():
        node = root
        for part in path[:-1]:
            node = node.setdefault(part, {})
        node[path[-1]] = value
    return _with_lists(root)


def _with_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if node and all(isinstance(key, int) for key in node):
        return [_with_lists(node[index]) for index in sorted(node)]
    return {key: _with_lists(value) for key, value in node.items()}
