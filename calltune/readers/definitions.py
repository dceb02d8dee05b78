"""From one tool definition, in any vendor's layout, to a `Tool`."""

from typing import Any

from calltune.errors import CalltuneError
from calltune.readers.keywords import ALTERNATIVES, in_order, is_keyword, types_of
from calltune.readers.schemas import normalised
from calltune.readers.type_names import is_optional
from calltune.readers.values import decoded, first_key
from calltune.tools import Schema, Tool

_ENVELOPES = ("function", "toolSpec")
_SCHEMA_KEYS = (
    *("parameters", "input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema"),
    *("arguments", "parameter_definitions", "params", "args", "inputs", "schema"),
)
_RESULT_KEYS = ("output", "response", "return", "result", "annotations", "_meta", "icons", "example", "tags", "author")


def unwrapped(definition: dict[str, Any]) -> dict[str, Any]:
    """The object that holds the name: the definition itself, or with OpenAI's chat layout its `function`."""
    inner = definition.get(first_key(definition, _ENVELOPES) or "")
    return definition | inner if isinstance(inner, dict) else definition


def has_schema(definition: dict[str, Any]) -> bool:
    return first_key(unwrapped(definition), _SCHEMA_KEYS) is not None


def parse_tool(definition: dict[str, Any], place: str = "") -> Tool:
    """`parse_tool(tool.to_openai()) == tool` for every tool that it returns."""
    body = unwrapped(definition) if isinstance(definition, dict) else {}
    name, description = body.get("name"), body.get("description") or ""
    if not isinstance(name, str) or not name.strip():
        raise CalltuneError("a tool has no name", 'Write it as {"name", "description", "parameters"}.', place=place)
    try:
        if not isinstance(description, str):
            raise CalltuneError("the description is not text", "Write it as one string.")
        examples = body.get("input_examples") or body.get("inputExamples") or []
        if not isinstance(examples, list) or not all(isinstance(example, dict) for example in examples):
            raise CalltuneError("input_examples is not a list of objects", "Write each as the arguments of a call.")
        hints = body.get("annotations")
        read_only = isinstance(hints, dict) and hints.get("readOnlyHint", hints.get("read_only_hint")) is True
        return Tool(name, description, _parameters(body), tuple(examples), read_only)
    except CalltuneError as error:
        raise CalltuneError(f"tool '{name}': {error.cause}", error.fix, place=place) from error


def _parameters(body: dict[str, Any]) -> Schema:
    written = _written(body)
    if isinstance(body.get("required"), list) and body["required"] and "required" not in written:
        written = written | {"required": body["required"]}
    schema = normalised(written)
    if "object" not in (types_of(schema) or ["object"]):
        fix = 'Name the value: {"type": "object", "properties": {"NAME": ...}}.'
        raise CalltuneError(f"its parameters have the type {schema['type']}, not object", fix)
    if stray := [key for key, value in schema.items() if not is_keyword(key) and _holds_parameters(value)]:
        raise CalltuneError(f"'{stray[0]}' stands outside `properties`", "Move parameters into `properties`.")
    # A reference to the root would have the validator switch to the draft named here.
    if isinstance(written.get("$schema"), str) and "'$ref'" not in repr(schema):
        schema["$schema"] = written["$schema"]
    return in_order({"properties": {}} | schema | {"type": "object"})


def _written(body: dict[str, Any]) -> Schema:
    keys = [key for key in _SCHEMA_KEYS if body.get(key)]
    if not keys:
        for key, value in body.items():
            is_result = any(word in key.lower() for word in _RESULT_KEYS)
            if key not in _ENVELOPES and not is_result and _holds_parameters(value):
                fix = "Put its schema under `parameters`."
                raise CalltuneError(f"'{key}' seems to hold parameters, but is not a key that is read", fix)
        return {}
    if any(body[key] != body[keys[0]] for key in keys):
        raise CalltuneError(f"it has both `{keys[0]}` and `{keys[1]}`", "Keep one.")
    value = decoded(body[keys[0]], f"`{keys[0]}`") or {}
    if isinstance(value, dict) and keys[0] == "inputSchema" and list(value) == ["json"]:
        value = decoded(value["json"], "`inputSchema`")
    if isinstance(value, list):
        return _from_flat(_by_name(value))
    if not isinstance(value, dict):
        raise CalltuneError(f"`{keys[0]}` is not a schema", 'Write {"type": "object", "properties": {...}}.')
    return value if _is_schema(value) else _from_flat(value)


def _holds_parameters(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict) and "name" in item for item in value)
    return isinstance(value, dict) and any(
        isinstance(item, dict) and (isinstance(item.get("type"), str) or "properties" in item)
        for item in (value, *value.values())
    )


def _is_schema(value: dict[str, Any]) -> bool:
    """Whether `value` is a schema rather than a map of parameters, which may be named `type` or `properties`."""
    properties = value.get("properties")
    return (
        (isinstance(value.get("type"), str) and value["type"].lower() in ("object", "dict"))
        or (isinstance(value.get("type"), str | list) and (bool(properties) or all(map(is_keyword, value))))
        or any(isinstance(value.get(key), str) for key in ("$ref", "$schema"))
        or any(isinstance(value.get(key), list) for key in ("required", *ALTERNATIVES))
        or "additionalProperties" in value
        or (isinstance(properties, dict) and not any(isinstance(item, str) for item in properties.values()))
    )


def _by_name(parameters: list[Any]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for item in parameters:
        spec = {"name": item} if isinstance(item, str) else item
        if not isinstance(spec, dict) or not isinstance(spec.get("name"), str) or spec["name"] in named:
            raise CalltuneError("a listed parameter has no name, or repeats one", "Give each a `name` of its own.")
        named[spec["name"]] = {key: value for key, value in spec.items() if key != "name"}
    return named


def _from_flat(parameters: dict[str, Any]) -> Schema:
    """xLAM's and Docker's layouts. Unless some say `required`, all are, but for those with a default or `optional`."""
    explicit = any(isinstance(spec, dict) and isinstance(spec.get("required"), bool) for spec in parameters.values())
    properties, required = {}, []
    for name, spec in parameters.items():
        properties[name] = spec
        if not isinstance(spec, dict):
            needed = not explicit and not is_optional(spec)
        else:
            properties[name] = {key: value for key, value in spec.items() if key != "optional"}
            optional = spec.get("optional") or "default" in spec or is_optional(spec.get("type"))
            needed = spec.get("required") is True if explicit else not optional
        required += [name] * needed
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})
