"""The one parser that reads calls back from a model's text."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NoReturn

from calltune.conversation import Call, Message
from calltune.files import dumps

OPEN, CLOSE = "<tool_call>", "</tool_call>"
_THINKING = re.compile(r"\s*<think>.*?</think>", re.DOTALL)
_SPACE = re.compile(r"\s*")
# A call without its tags, or a tag cut short: an attempt to call, and so no abstention.
_ATTEMPT = re.compile(r'</?tool_call|\{\s*"name"\s*:\s*"[^"]*"\s*,\s*"(arguments|parameters)"\s*:')


def _reject_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_DECODER = json.JSONDecoder(parse_constant=_reject_constant)


@dataclass(frozen=True, slots=True)
class Parsed:
    content: str
    calls: tuple[Call, ...] = ()
    # Why the text is malformed. It then has no calls, and is no abstention either.
    malformed: str | None = None

    @property
    def message(self) -> Message:
        return Message("assistant", self.content, self.calls)


def parse_reply(text: str) -> Parsed:
    """Splits a reply into its text and calls, skipping a think block. Never raises."""
    if thinking := _THINKING.match(text):
        text = text[thinking.end() :]
    elif text.lstrip().startswith("<think>"):
        return Parsed(text, malformed="the think block never ends")
    pieces, calls, position = [], [], 0
    try:
        while (start := text.find(OPEN, position)) >= 0:
            pieces.append(text[position:start])
            # The JSON decoder finds the end, so a closing tag inside a string stays text.
            value, end = _DECODER.raw_decode(text, _skip_space(text, start + len(OPEN)))
            position = _skip_space(text, end)
            if not text.startswith(CLOSE, position):
                raise ValueError(f"{CLOSE} is missing")
            position += len(CLOSE)
            calls.append(_call(value))
    except (ValueError, RecursionError) as error:
        return Parsed(text, malformed=str(error))
    content = "".join([*pieces, text[position:]]).strip()
    if _ATTEMPT.search(content):
        return Parsed(text, malformed=f"a call stands outside {OPEN} tags")
    return Parsed(content, tuple(calls))


def format_reply(content: str, calls: Iterable[Call]) -> str:
    """The text that `parse_reply` reads as this content and these calls."""
    blocks = (dumps(call.to_openai()["function"]) for call in calls)
    return "\n".join(filter(None, [content, *(f"{OPEN}{block}{CLOSE}" for block in blocks)]))


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _call(value: Any) -> Call:
    if not isinstance(value, dict) or not isinstance(value.get("name"), str):
        raise ValueError('a call needs a "name"')
    if "arguments" not in value and len(value) > 1:
        raise ValueError('a call\'s values belong under "arguments"')
    arguments = value.get("arguments", {})
    if isinstance(arguments, str):
        arguments = _DECODER.decode(arguments)
    if not isinstance(arguments, dict):
        raise ValueError('"arguments" is not an object')
    # JSON can spell half a surrogate pair, which no file or terminal takes. That raises a ValueError here.
    dumps([value["name"], arguments]).encode()
    return Call(value["name"], arguments)
