"""Calls and tool lists that data sets write into a message's text: Hermes, glaive and ToolACE."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from calltune.conversation import Call
from calltune.files import dumps
from calltune.parsing import OPEN, parse_reply
from calltune.readers.values import first_key, literal

_BLOCK = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)|<functioncall>(.*?)(?:</functioncall>|\Z)", re.DOTALL)
_NAME = re.compile(r"""["']name["']\s*:\s*["']([^"']+)""")
# glaive puts JSON between single quotes, and does not escape those inside.
_QUOTED_ARGUMENTS = re.compile(r"""\{\s*"name":\s*"([^"]+)",\s*"arguments":\s*'(.*)'\s*\}""", re.DOTALL)
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*+"|(?<!\w)'(?:[^'\\]|\\.)*+'|[()\[\]{},]""", re.DOTALL)
_CALL = re.compile(r"([\w./-][^()=]*)\((.*)\)", re.DOTALL)
_KEYWORD = re.compile(r"\s*([^=\"'(){}]+)=(.*)", re.DOTALL)
_LISTING = re.compile(r"(?:<tools>|you can invoke:|Use them if required -)\s*(?=[\[{])")
_MORE = re.compile(r"[\s,]*(?=\{)")
# Sentences about the source's own call format, which would contradict the chat template.
_FORMAT_TALK = re.compile(
    r"</?tools>|</?tool_call>|you can invoke:|Use them if required -|func(_name)?\d\(|pydantic model json schema"
    r"|Should you decide to return the function|NO other text MUST|Here are the available tools:|^# Tools$"
)


def call_from(written: Any) -> Call:
    """A call in OpenAI's, Anthropic's or the plain {"name", "arguments"} layout, or the text of one."""
    if isinstance(written, str):
        if quoted := _QUOTED_ARGUMENTS.fullmatch(written.strip()):
            return call_with(quoted[1], quoted[2])
        try:
            return call_from(value) if isinstance(value := literal(written), dict) else _unreadable(written)
        except ValueError:
            return _unreadable(written)
    body = written.get("function") if isinstance(written, dict) else None
    body = body if isinstance(body, dict) else written
    if not isinstance(body, dict) or not isinstance(body.get("name"), str):
        return _unreadable(dumps(written))
    key = first_key(body, ("arguments", "input", "args", "parameters"))
    if key is None and not body.keys() <= {"name", "id", "call_id", "type", "arguments", "input", "index"}:
        return _unreadable(dumps(body))
    return call_with(body["name"], body[key] if key else {}, str(written.get("call_id") or written.get("id") or ""))


def call_with(name: str, arguments: Any, call_id: str = "") -> Call:
    value = arguments
    try:
        # Some exporters encode the string a second time.
        for _ in range(2):
            if isinstance(value, str):
                value = literal(value) if value.strip() else None
    except ValueError:
        pass
    if isinstance(value, dict) or value is None:
        return Call(name, value or {}, call_id)
    return Call(name, {}, call_id, unreadable=arguments if isinstance(arguments, str) else dumps(arguments))


def calls_in(text: str, names: Sequence[str]) -> tuple[str, tuple[Call, ...]]:
    """An assistant's text without the calls written in it, and those calls. `names` are the row's tools."""
    if OPEN in text or "<functioncall>" in text:
        if (parsed := parse_reply(text)).calls:
            return parsed.content, parsed.calls
        # Data sets hold what a model's output may not: Python literals, an escaped line break, no closing tag.
        blocks = (match[1] or match[2] or "" for match in _BLOCK.finditer(text))
        calls = tuple(call_from(block.strip().removeprefix("\\n").removesuffix("\\n")) for block in blocks)
        return _BLOCK.sub("", text).strip(), calls
    bare = text.strip()
    if bare.startswith("[") and bare.endswith(")]") and (calls := _python_calls(bare[1:-1], names)):
        return "", calls
    return text, ()


def listing_in(system: str) -> tuple[str, list[Any]] | None:
    """A system prompt without its tool list and the sentences on how to write calls, and that list."""
    if not (start := _LISTING.search(system)):
        return None
    listed, position = [], start.end()
    while True:
        end = next((token.end() for token, depth in _tokens(system, position) if depth == 0), len(system))
        try:
            listed.append(literal(system[position:end]))
        except ValueError:
            return None
        if not (more := _MORE.match(system, end)):
            break
        position = more.end()
    rest = f"{system[: start.end()]}\n{system[end:].lstrip('. ')}"
    rest = re.sub(r"<tool_call>\s*\{[^\n]*\s*</tool_call>", "", rest)
    lines = (re.split(r"(?<=[.!?]) +", line) for line in rest.splitlines())
    kept = (" ".join(sentence for sentence in line if not _FORMAT_TALK.search(sentence)).strip() for line in lines)
    return "\n".join(filter(None, kept)), listed


def _unreadable(text: str) -> Call:
    name = _NAME.search(text)
    # A prefix keeps text that is a JSON object from being taken for arguments when the row is read again.
    return Call(name[1] if name else "", {}, unreadable=f"{OPEN}{text}")


def _tokens(text: str, position: int = 0) -> Iterator[tuple[re.Match[str], int]]:
    """Strings, brackets and commas, each with the depth of brackets after it."""
    depth = 0
    for token in _TOKEN.finditer(text, position):
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        yield token, depth


def _items(text: str) -> list[str]:
    commas = [token.start() for token, depth in _tokens(text) if token[0] == "," and depth == 0]
    items = (text[start + 1 : end].strip() for start, end in pairwise([-1, *commas, len(text)]))
    return [item for item in items if item]


def _python_calls(text: str, names: Sequence[str]) -> tuple[Call, ...]:
    """ToolACE's calls are not Python: names hold spaces and brackets, and parameters are called `from` or `x-id`."""
    calls = []
    for item in _items(text):
        known = max((name for name in names if item.startswith(f"{name}(")), key=len, default=None)
        if known and item.endswith(")"):
            name, inside = known, item[len(known) + 1 : -1]
        elif (match := _CALL.fullmatch(item)) and (not match[2] or _KEYWORD.fullmatch(match[2])):
            name, inside = match[1].strip(), match[2]
        else:
            return ()
        try:
            calls.append(Call(name, dict(map(_keyword, _items(inside)))))
        except ValueError:
            calls.append(Call(name, {}, unreadable=f"({inside})"))
    return tuple(calls)


def _keyword(text: str) -> tuple[str, Any]:
    if not (match := _KEYWORD.fullmatch(text)):
        raise ValueError("an argument has no name")
    return match[1].strip(), literal(match[2])
