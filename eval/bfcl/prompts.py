"""From a BFCL entry to the tools and messages that a model sees."""

from collections.abc import Mapping
from copy import deepcopy

from calltune.conversation import Message
from calltune.eval.bfcl.release import Entry, Release
from calltune.tools import Schema, Tool


def messages_of(turn: list[Entry]) -> tuple[Message, ...]:
    return tuple(Message(message["role"], message["content"]) for message in turn)


def listed_tools(entry: Entry, release: Release) -> tuple[Tool, ...]:
    """The entry's tools, with the language hints that the official loader adds to their descriptions."""
    copy = {"id": entry["id"], "function": deepcopy(entry["function"])}
    (hinted,) = release.module("utils").add_language_specific_hint_to_function_doc([copy])
    return tools_of(hinted["function"], release)


def tools_of(functions: list[Entry], release: Release) -> tuple[Tool, ...]:
    """Only type names change. Repairing the schemas, as the readers do, would change the benchmark's prompts."""
    types = release.module("constants.type_mappings").GORILLA_TO_OPENAPI
    return tuple(Tool(each["name"], each["description"], _retyped(each["parameters"], types)) for each in functions)


def _retyped(schema: Schema, types: Mapping[str, str]) -> Schema:
    schema = dict(schema)
    if "type" in schema:
        schema["type"] = types.get(schema["type"], "string")
    if "items" in schema:
        schema["items"] = _retyped(schema["items"], types)
    if "properties" in schema:
        schema["properties"] = {name: _retyped(each, types) for name, each in schema["properties"].items()}
    return schema
