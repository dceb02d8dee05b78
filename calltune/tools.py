"""The one type that every tool definition is converted to."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry

from calltune.files import dumps

Schema = dict[str, Any]
Arguments = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Tool:
    """Two tools are equal when a model would see the same text for them.

    `parameters` is a JSON Schema (2020-12) object. References are inlined, except recursive ones, which point into its
    own `$defs`. Every subschema is a mapping, apart from a boolean `additionalProperties`.
    """

    name: str
    description: str = ""
    parameters: Schema = field(default_factory=lambda: {"type": "object", "properties": {}})
    examples: tuple[Arguments, ...] = ()
    read_only: bool = False

    def to_openai(self) -> dict[str, Any]:
        function = {"name": self.name, "description": self.description, "parameters": self.parameters}
        return {"type": "function", "function": function}

    @cached_property
    def json(self) -> str:
        return dumps(self.to_openai())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tool) and self.json == other.json

    def __reduce__(self) -> tuple[Any, ...]:
        # Without the cached validator, which cannot be pickled.
        return Tool, (self.name, self.description, self.parameters, self.examples, self.read_only)

    def __hash__(self) -> int:
        return hash(self.json)

    @cached_property
    def properties(self) -> dict[str, Schema]:
        """Every parameter, including those that only one alternative of the schema has."""
        return properties_of(self.parameters)

    @property
    def required(self) -> list[str]:
        return self.parameters.get("required", [])

    @cached_property
    def validator(self) -> Draft202012Validator:
        # An empty registry keeps jsonschema from fetching a remote reference.
        return Draft202012Validator(self.parameters, registry=Registry())

    def unknown(self, arguments: Arguments) -> list[str]:
        """The invented parameters among `arguments`."""
        if self.parameters.get("additionalProperties", False) is not False or "patternProperties" in self.parameters:
            return []
        return [name for name in arguments if name not in self.properties and name not in self.required]

    def problems(self, arguments: Arguments) -> list[str]:
        """Why `arguments` do not make a valid call; empty if they do."""
        return [f"unknown parameter '{name}'" for name in self.unknown(arguments)] or [
            f"{'.'.join(map(str, error.path))}: {error.message}" if error.path else error.message
            for error in self.validator.iter_errors(arguments)
        ]

    def ordered(self, arguments: Arguments) -> Arguments:
        """Required parameters first, then declared order: the order that grammar-constrained servers enforce."""
        return _ordered(arguments, self.parameters)

    def resolve(self, schema: Schema) -> Schema:
        """`schema`, or the definition that it refers to."""
        reference = schema.get("$ref")
        if reference is None:
            return schema
        return self.parameters if reference == "#" else self.parameters["$defs"][reference.rsplit("/", 1)[1]]


def alternatives(schema: Schema) -> list[Schema]:
    return [*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())]


def properties_of(schema: Schema) -> dict[str, Schema]:
    found = dict(schema.get("properties", {}))
    for alternative in alternatives(schema):
        for name, subschema in properties_of(alternative).items():
            found.setdefault(name, subschema)
    return found


def _ordered(value: Any, schema: Schema) -> Any:
    if isinstance(value, list):
        item: Schema = next((option["items"] for option in (schema, *alternatives(schema)) if "items" in option), {})
        return [_ordered(element, item) for element in value]
    if not isinstance(value, dict):
        return value
    properties, required = properties_of(schema), schema.get("required", ())
    rank = {name: index for index, name in enumerate(properties)}
    names = sorted(value, key=lambda name: (name not in required, rank.get(name, len(rank))))
    return {name: _ordered(value[name], properties.get(name, {})) for name in names}
