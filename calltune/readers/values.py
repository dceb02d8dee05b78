"""From JSON, or a Python literal, in a string to plain values that any later step can write as JSON again."""

import ast
import json
import math
import re
import warnings
from typing import Any

from calltune.errors import CalltuneError
from calltune.files import dumps

MAX_DEPTH = 128
TOO_DEEP = f"values nest more than {MAX_DEPTH} levels deep"
_MAX_LITERAL = 1_000_000
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_JSON_NAMES = {"true": True, "false": False, "null": None}


def finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is not a number that JSON can hold")
    return number


DECODER = json.JSONDecoder(parse_float=finite, parse_constant=finite)


def checked(value: Any, text: str) -> Any:
    """`value`, read from the JSON `text`. Raises ValueError if it nests too deeply or holds half a character."""
    if text.count("{") + text.count("[") > MAX_DEPTH:
        level: list[Any] = [[value]]
        for _ in range(MAX_DEPTH + 1):
            level = [
                item
                for parent in level
                for item in (parent.values() if isinstance(parent, dict) else parent)
                if isinstance(item, dict | list)
            ]
        if level:
            raise ValueError(TOO_DEEP)
    if _SURROGATE.search(text) and re.search("[\ud800-\udfff]", dumps(value)):
        raise ValueError("a string holds half of a \\u surrogate pair")
    return value


def literal(text: str) -> Any:
    """JSON, or else a Python literal, which is never executed. Raises ValueError if `text` is neither."""
    try:
        return checked(DECODER.decode(text), text)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        if len(text) > _MAX_LITERAL:
            raise
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(text.strip(), mode="eval")
            text = json.dumps(ast.literal_eval(_JsonNames().visit(tree)))
        except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            raise error from None
        return checked(DECODER.decode(text), text)


def decoded(value: Any, what: str, place: str = "") -> Any:
    """`value`, or what it spells if it is a string: data sets often keep a list or an object as JSON text."""
    if not isinstance(value, str):
        return value
    try:
        return literal(value) if value.strip() else None
    except ValueError as error:
        raise CalltuneError(f"{what} is text, but not JSON: {error}", "Correct the JSON.", place=place) from error


def first_key(mapping: dict[str, Any], keys: tuple[str, ...]) -> str | None:
    """The first of several spellings that `mapping` has a value for."""
    for key in keys:
        if mapping.get(key) is not None:
            return key
    return None


class _JsonNames(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(_JSON_NAMES[node.id]) if node.id in _JSON_NAMES else node
