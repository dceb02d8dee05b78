"""Short, tidy strings that match a regular expression, the same for the same seed."""

import string
from functools import lru_cache
from random import Random
from re import _parser  # type: ignore[attr-defined]
from typing import Any

_PLAIN = string.ascii_lowercase + string.digits
_CATEGORIES = {"DIGIT": string.digits, "WORD": _PLAIN, "SPACE": " ", "NOT_WORD": "-"}
_EXTRA_REPEATS = 7
_LONGEST_REPEAT = 512


def matching(regex: str, rng: Random) -> str:
    """Look-arounds and back-references are passed over, so the caller checks the result where it matters."""
    return _write(_parsed(regex), rng)


@lru_cache(maxsize=4096)
def _parsed(regex: str) -> Any:
    return _parser.parse(regex)


def _write(nodes: Any, rng: Random, room: int = _LONGEST_REPEAT) -> str:
    text = ""
    for operation, argument in nodes:
        match operation.name:
            case "LITERAL":
                text += chr(argument)
            case "ANY" | "NOT_LITERAL":
                text += rng.choice(string.ascii_lowercase.replace(chr(argument or 0), ""))
            case "IN":
                text += rng.choice(_characters(tuple(argument)))
            case "BRANCH":
                text += _write(rng.choice(argument[1]), rng, room)
            case "SUBPATTERN":
                text += _write(argument[-1], rng, room)
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                least, most, body = argument
                count = min(room, rng.randint(least, min(most, least + _EXTRA_REPEATS)))
                text += "".join(_write(body, rng, max(1, room // count)) for _ in range(count))
    return text


@lru_cache(maxsize=4096)
def _characters(members: tuple[Any, ...]) -> str:
    listed = ""
    for operation, argument in members:
        if operation.name == "LITERAL":
            listed += chr(argument)
        elif operation.name == "RANGE":
            listed += "".join(map(chr, range(argument[0], min(argument[1], argument[0] + 95) + 1)))
        elif operation.name == "CATEGORY":
            listed += _CATEGORIES.get(argument.name.removeprefix("CATEGORY_"), string.ascii_lowercase)
    if members[0][0].name == "NEGATE":
        return "".join(character for character in _PLAIN if character not in listed) or "-"
    return listed
