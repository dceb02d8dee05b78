"""When an argument equals the expected one, and which call answers which."""

from collections.abc import Sequence
from typing import Any

from calltune.tools import Arguments, Schema, Tool, alternatives

# For each parameter that was due or given: its kind of mistake, or None if it is right.
Faults = dict[str, str | None]


def compare_arguments(given: Arguments, expected: Arguments, tool: Tool) -> Faults:
    return _faults(given, expected, [tool.parameters], tool)


def is_choice(tool: Tool, parameter: str, value: Any) -> bool:
    """Whether the schema itself offers this value, as an enum member or a default."""
    schemas = _options([tool.properties.get(parameter, {})], tool)
    return value in _members(schemas) or _is_default(value, schemas, tool)


def best_pairs(fits: Sequence[Sequence[int]]) -> dict[int, int]:
    """A largest matching, as {call: expected call}. `fits[i]` lists the calls that would do for expected call i."""
    pairs: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        for call in sorted(fits[wanted], key=pairs.__contains__):
            if call not in tried:
                tried.add(call)
                if call not in pairs or place(pairs[call], tried):
                    pairs[call] = wanted
                    return True
        return False

    for wanted in range(len(fits)):
        place(wanted, set())
    return pairs


def first_pairs(fits: Sequence[Sequence[int]]) -> dict[int, int]:
    """Each expected call takes the first free call that fits, even one that a later expected call needs."""
    pairs: dict[int, int] = {}
    for wanted, calls in enumerate(fits):
        if free := [call for call in calls if call not in pairs]:
            pairs[free[0]] = wanted
    return pairs


def _faults(given: Arguments, expected: Arguments, schemas: list[Schema], tool: Tool) -> Faults:
    schemas = _options(schemas, tool)
    faults: Faults = {}
    for name in expected | given:
        declared = [schema["properties"][name] for schema in schemas if name in schema.get("properties", {})]
        others = [extra for schema in schemas if isinstance(extra := schema.get("additionalProperties"), dict)]
        own = _options(declared or others, tool)
        if name not in given:
            faults[name] = None if _is_default(expected[name], own, tool) else "missing_parameter"
        elif name not in expected:
            faults[name] = None if _is_default(given[name], own, tool) else "invented_value"
        elif _json_type(given[name]) != _json_type(expected[name]):
            faults[name] = "wrong_type"
        else:
            faults[name] = None if _equal(given[name], expected[name], own, tool) else "wrong_value"
    return faults


def _equal(given: Any, expected: Any, schemas: list[Schema], tool: Tool) -> bool:
    if _json_type(given) != _json_type(expected):
        return False
    if isinstance(expected, dict):
        return not any(_faults(given, expected, schemas, tool).values())
    if isinstance(expected, list):
        return len(given) == len(expected) and all(
            _equal(item, wanted, _item_schemas(schemas, index, tool), tool)
            for index, (item, wanted) in enumerate(zip(given, expected, strict=True))
        )
    if isinstance(expected, str) and expected not in _members(schemas):
        return given.casefold().split() == expected.casefold().split()
    return given == expected


def _json_type(value: Any) -> type:
    return float if type(value) is int else type(value)


def _is_default(value: Any, schemas: list[Schema], tool: Tool) -> bool:
    return any("default" in schema and _equal(value, schema["default"], schemas, tool) for schema in schemas)


def _members(schemas: list[Schema]) -> list[Any]:
    constants = [schema["const"] for schema in schemas if "const" in schema]
    return constants + [member for schema in schemas for member in schema.get("enum", ())]


def _item_schemas(schemas: list[Schema], index: int, tool: Tool) -> list[Schema]:
    positional = [schema["prefixItems"][index] for schema in schemas if index < len(schema.get("prefixItems", ()))]
    return _options(positional or [schema["items"] for schema in schemas if "items" in schema], tool)


def _options(schemas: list[Schema], tool: Tool) -> list[Schema]:
    """The schemas, with everything that they refer to or offer as an alternative."""
    found: dict[int, Schema] = {}
    pending = list(schemas)
    while pending:
        schema = pending.pop()
        if id(schema) not in found:
            found[id(schema)] = schema
            pending += [tool.resolve(schema), *alternatives(schema)]
    return list(found.values())
