"""From the type names of Gemini, BFCL, xLAM, Python and Java to JSON Schema."""

import re

from calltune.files import dumps
from calltune.tools import Schema

_SPELLINGS = {
    "string": "str text char file",
    "integer": "int long short byte bigint int32 int64",
    "number": "float double decimal",
    "boolean": "bool",
    "array": "list tuple set arraylist sequence iterable queue stack",
    "object": "dict dictionary map mapping hashmap hashtable",
    "null": "none nonetype",
}
_TYPES = {spelling: name for name, others in _SPELLINGS.items() for spelling in (name, *others.split())}
_ANYTHING = {"", "any", "type_unspecified"}
_FORMATS = {"date": "date", "datetime": "date-time", "date-time": "date-time", "time": "time", "uuid": "uuid"}
_GENERIC = re.compile(r"(?:typing\.)?(\w+)\s*[\[<](.*)[\]>]")
_MAX_LENGTH = 200


def is_optional(name: object) -> bool:
    """Whether a type such as xLAM's "str, optional" says that the parameter may be left out."""
    return isinstance(name, str) and re.search(r"optional|default", name, re.IGNORECASE) is not None


def type_schema(name: object) -> Schema | None:
    """The schema that a type name, or a list of them, stands for; None for a name that is not known."""
    if isinstance(name, list):
        return _union([type_schema("null" if item is None else item) for item in name])
    if not isinstance(name, str) or len(name) > _MAX_LENGTH:
        return None
    if name in _SPELLINGS:
        return {"type": name}
    parts = [part for part in _split(name.lower(), ",") if not re.match(r"(optional|required)$|default", part)]
    if len(options := [option for part in parts for option in _split(part, "|")]) != 1:
        return type_schema(options) if options else {}
    name = options[0]
    if name in _ANYTHING:
        return {}
    if name in _FORMATS:
        return {"type": "string", "format": _FORMATS[name]}
    if name.endswith("[]"):
        return _generic("list", [name[:-2]])
    if generic := _GENERIC.fullmatch(name):
        return _generic(generic[1], _split(generic[2], ","))
    return {"type": _TYPES[name]} if name in _TYPES else None


def _generic(outer: str, names: list[str]) -> Schema | None:
    inner = [type_schema(name) for name in names if name != "..."]
    if outer in ("union", "optional"):
        return _union(inner + [{"type": "null"}] * (outer == "optional"))
    if _TYPES.get(outer) == "object":
        return {"type": "object"} | ({"additionalProperties": inner[1]} if len(inner) == 2 and inner[1] else {})
    if _TYPES.get(outer) != "array":
        return None
    if outer == "tuple" and len(inner) > 1:
        items = {"items": inner[0] or {}} if inner.count(inner[0]) == len(inner) else {"prefixItems": inner}
        return None if None in inner else {"type": "array", **items, "minItems": len(inner), "maxItems": len(inner)}
    item = _union(inner)
    return {"type": "array"} | ({"items": item} if item else {})


def _union(options: list[Schema | None]) -> Schema | None:
    known = list({dumps(option): option for option in options if option is not None}.values())
    if not known or None in options:
        return None
    if {} in known:
        return {}
    if len(known) == 1:
        return known[0]
    if all(len(option) == 1 and isinstance(option.get("type"), str) for option in known):
        return {"type": [option["type"] for option in known]}
    return {"anyOf": known}


def _split(text: str, separator: str) -> list[str]:
    """Splits outside brackets."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in "[<(") - (character in "]>)")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]
