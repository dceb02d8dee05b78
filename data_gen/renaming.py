"""Other names for a tool and its parameters, so that a model reads the list and does not recite what it has seen."""

import string
from random import Random
from typing import Any, NamedTuple

from calltune.conversation import Call
from calltune.data_gen.bundled import english
from calltune.embedding import first_sentence, words
from calltune.tools import Tool, alternatives

_STYLES = ("snake",) * 6 + ("camel", "camel", "kebab")


class Names(NamedTuple):
    tool: str
    parameters: dict[str, str]

    def of_tool(self, tool: Tool) -> Tool:
        parameters = dict(tool.parameters)
        if self.parameters:
            parameters["properties"] = self._keys(tool.properties)
        if tool.required:
            parameters["required"] = [self.parameters.get(key, key) for key in tool.required]
        return Tool(self.tool, tool.description, parameters)

    def of_call(self, call: Call) -> Call:
        return Call(self.tool, self._keys(call.arguments))

    def _keys(self, mapping: dict[str, Any]) -> dict[str, Any]:
        return {self.parameters.get(key, key): value for key, value in mapping.items()}


def masked(tools: list[Tool], rng: Random) -> dict[str, Names]:
    """Random letters, by each tool's own name."""

    def name() -> str:
        return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(5, 7)))

    return {tool.name: Names(name(), {key: name() for key in _described(tool)}) for tool in tools if tool.description}


def reworded(tools: list[Tool], rng: Random) -> dict[str, Names]:
    """Names that another author might have chosen, from the words of the descriptions."""
    found: dict[str, Names] = {}
    taken = {tool.name for tool in tools}
    for tool in (tool for tool in tools if tool.description):
        style, keys, parameters = rng.choice(_STYLES), set(tool.properties), {}
        for key, description in _described(tool).items():
            parts = _parameter_words(key, description, rng)
            parameters[key] = _unless_taken(_joined(parts, "snake" if style == "kebab" else style), key, keys)
        found[tool.name] = Names(_unless_taken(_tool_name(tool, style, rng), tool.name, taken), parameters)
    return found


def _described(tool: Tool) -> dict[str, str]:
    """Only what has a description is renamed, since that may then be all that is left to go by."""
    if alternatives(tool.parameters) or '"#"' in tool.json:
        return {}
    return {key: schema["description"] for key, schema in tool.properties.items() if schema.get("description")}


def _telling(description: str) -> list[str]:
    found = words(first_sentence(description)).split()
    return [
        word for word in found if word.isascii() and word.isalpha() and word[1:] and word not in english().small_words
    ]


def _tool_name(tool: Tool, style: str, rng: Random) -> str:
    own, told = words(tool.name).split(), _telling(tool.description)
    parts = told[: rng.randint(3, 4)] if rng.random() < 0.5 else own
    others = [word for word in (*own, *told) if word not in parts]
    if others and rng.random() < 0.4:
        return f"{rng.choice(others)}.{_joined(parts[-3:], style)}"
    return _joined(parts, style)


def _parameter_words(key: str, description: str, rng: Random) -> list[str]:
    own, told = words(key).split(), _telling(description)
    more = [word for word in told if word not in own][:1]
    return rng.choice((own, own, told[:2], told[:3], [*more, *own], [*own, *more]))


def _joined(parts: list[str], style: str) -> str:
    if style == "camel":
        return "".join(parts[:1] + [part.title() for part in parts[1:]])
    return ("-" if style == "kebab" else "_").join(parts)


def _unless_taken(new: str, old: str, taken: set[str]) -> str:
    name = new if new and new not in taken else old
    taken.add(name)
    return name
