"""Has the teacher invent a toolset for a domain."""

import re
from typing import Any

from calltune.config import TeacherConfig
from calltune.console import notice
from calltune.data_gen.teacher.client import Question, Teacher, object_of
from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.readers.definitions import parse_tool
from calltune.tools import Schema, Tool

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")
_TEXT: Schema = {"type": "string"}
_TYPES = ["string", "integer", "number", "boolean", "array"]
_PARAMETER = object_of(
    name=_TEXT,
    description=_TEXT,
    type={"type": "string", "enum": _TYPES},
    required={"type": "boolean"},
    choices={"type": "array", "items": _TEXT},
)
_TOOL = object_of(name=_TEXT, description=_TEXT, parameters={"type": "array", "items": _PARAMETER, "maxItems": 8})
_INSTRUCTION = (
    "Design one realistic API function for an assistant that works in the domain, as JSON. It does another job than "
    "those that exist, and has one to five parameters. Give choices only where a string has a fixed set of values."
)
_SHOT = {
    "name": "rent_bike",
    "description": "Rent a bicycle from a docking station.",
    "parameters": [
        {"name": "station", "description": "Name of the station.", "type": "string", "required": True, "choices": []},
        {
            "name": "kind",
            "description": "Kind of bicycle.",
            "type": "string",
            "required": False,
            "choices": ["city", "cargo"],
        },
    ],
}
_ATTEMPTS = 3


def invent(domain: str, count: int, config: TeacherConfig, seed: int = 0) -> list[Tool]:
    """`count` tools, or with a notice as many as pass. Each is asked for in the knowledge of those before it."""
    if not domain.strip():
        raise CalltuneError("the domain is empty", 'Name one, such as "a public library".')
    teacher, shots = Teacher(config, seed), [("Domain: bicycle hire\nExisting functions: none", dumps(_SHOT))]
    tools: list[Tool] = []
    for _ in range(count * _ATTEMPTS):
        if len(tools) == count:
            return tools
        text = f"Domain: {domain}\nExisting functions: {', '.join(tool.name for tool in tools) or 'none'}"
        [design] = teacher.ask([Question(_INSTRUCTION, text, shots, _TOOL)])
        if teacher.keeps("tools", _fault(design, tools)):
            tools.append(_tool(design))
    reasons = dict(teacher.rejected["tools"])
    if not tools:
        raise CalltuneError(f"the teacher designed no usable tool (rejections: {reasons})", "Choose another teacher.")
    if len(tools) < count:
        notice(f"Only {len(tools)} of {count} tools passed the checks (rejections: {reasons}).")
    return tools


def _fault(design: dict[str, Any] | None, tools: list[Tool]) -> str | None:
    if design is None:
        return "format"
    parts, names = [design, *design["parameters"]], [parameter["name"] for parameter in design["parameters"]]
    if not all(_NAME.fullmatch(part["name"]) and part["description"].strip() for part in parts):
        return "schema"
    if len(set(names)) < len(names):
        return "schema"
    taken = {text.casefold() for tool in tools for text in (tool.name, tool.description)}
    return "repeated" if {design["name"].casefold(), design["description"].strip().casefold()} & taken else None


def _tool(design: dict[str, Any]) -> Tool:
    properties = {}
    for parameter in design["parameters"]:
        choices = list(dict.fromkeys(parameter["choices"]))
        text = _TEXT | ({"enum": choices} if len(choices) > 1 else {})
        shapes: dict[str, Schema] = {"string": text, "array": {"items": text}}
        properties[parameter["name"]] = {
            "type": parameter["type"],
            **shapes.get(parameter["type"], {}),
            "description": parameter["description"],
        }
    required = [parameter["name"] for parameter in design["parameters"] if parameter["required"]]
    parameters = {"type": "object", "properties": properties, "required": required}
    return parse_tool({"name": design["name"], "description": design["description"].strip(), "parameters": parameters})
