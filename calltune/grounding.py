"""Whether a value can be read out of a text."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from num2words import num2words

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")


@cache
def in_words(number: int) -> str:
    return num2words(number).replace(",", "")


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def grounded(value: Any, text: str) -> bool:
    """Whether the text spells out every string and number in `value`. Booleans and nulls have no spelling, and pass."""
    text = _plain(text)
    return all(_spelled(leaf, text) for leaf in leaves(value))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _spelled(value: Any, text: str) -> bool:
    if value is None or isinstance(value, bool):
        return True
    if isinstance(value, str):
        return _plain(value) in text
    numbers = [float(number) for form in (text, text.replace(",", "")) for number in _NUMBER.findall(form)]
    if any(value in (number, abs(number)) for number in numbers):
        return True
    whole = abs(value) < 1e9 and value == int(value)
    return whole and re.search(rf"\b{in_words(int(value)).replace('-', '[- ]')}\b", text) is not None
