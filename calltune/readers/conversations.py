"""The one reader of conversations and preference pairs."""

import marshal
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from calltune.console import notice
from calltune.conversation import Conversation, Message, Pair
from calltune.errors import CalltuneError
from calltune.readers.call_text import call_with, listing_in
from calltune.readers.documents import read_rows
from calltune.readers.keywords import UNCHECKED
from calltune.readers.messages import calls_from, glaive_turns, parse_messages, with_text_calls
from calltune.readers.rows import REQUEST_KEYS
from calltune.readers.tools import definitions_in, parse_tool
from calltune.readers.values import decoded, first_key
from calltune.tools import Tool

Row = dict[str, Any]
Item = TypeVar("Item")

# The reply in a row that says only that no tool is called.
NO_CALL_REPLY = "I can't do that with the tools I have."

_TURN_KEYS = ("messages", "conversations", "conversation")
_TOOL_KEYS = ("tools", "functions", "available_tools")
_CALL_KEYS = ("answers", "tool_calls", "calls", "function_call")
_NAME_KEYS = ("tool", "tool_name", "tool name", "function", "function_name", "name")
_ARGUMENT_KEYS = ("arguments", "args", "parameters", "params")
_REPLY_KEYS = ("reply", "response", "completion", "answer", "output")
_TURNS_AS_TEXT = re.compile(r"""\s*\[\s*\{\s*["'](role|from|content|value)["']""")
_FIX = "docs/inputs.md shows the layouts that are read."

_notice_once = lru_cache(maxsize=1)(notice)
_listing_in = lru_cache(maxsize=256)(listing_in)


def read_conversations(source: str | Path, tools: Sequence[Tool] | None = None) -> Iterator[Conversation]:
    """Every row of a file, folder or Hub data set. `tools` serves the rows that have none of their own."""
    return _read(source, tools, _conversation)


def read_pairs(source: str | Path, tools: Sequence[Tool] | None = None) -> Iterator[Pair]:
    return _read(source, tools, _pair)


def read_any(source: str | Path, tools: Sequence[Tool] | None = None) -> Iterator[Conversation | Pair]:
    return _read(source, tools, lambda row, *rest: (_pair if _is_pair(row) else _conversation)(row, *rest))


def convert(source: str | Path, tools: Sequence[Tool] | None = None) -> Iterator[str]:
    """One line of canonical JSON for each row, whether it is a conversation or a pair."""
    return (item.to_json() for item in read_any(source, tools))


def _read(
    source: str | Path, tools: Sequence[Tool] | None, parse: Callable[[Row, tuple[Tool, ...], str], Item]
) -> Iterator[Item]:
    given = tuple(tools or ())
    for place, row in read_rows(source):
        if not isinstance(row, dict):
            raise CalltuneError("the row is not an object", 'Write it as {"messages": [...]}.', place=place)
        try:
            # Parsing takes the keys that it reads out of the copy. Those left over are kept as they are.
            item = parse(dict(row), given, place)
        except CalltuneError as error:
            raise CalltuneError(error.cause, error.fix, place=place) from error
        yield item


def _take(row: Row, keys: tuple[str, ...]) -> Any:
    return row.pop(first_key(row, keys) or keys[0], None)


def _is_pair(row: Row) -> bool:
    return first_key(row, ("rejected", "non_preferred_output")) is not None


def _conversation(row: Row, given: tuple[Tool, ...], place: str) -> Conversation:
    if _is_pair(row):
        raise CalltuneError("the row is a preference pair, not a conversation", "Use this file for DPO.")
    if first_key(row, _TURN_KEYS):
        messages = parse_messages(decoded(_take(row, _TURN_KEYS), "the list of messages"))
    elif isinstance(row.get("chat"), str):
        messages = parse_messages(glaive_turns(row.pop("chat")))
    elif first_key(row, REQUEST_KEYS):
        messages = _request(row)
        if not any(message.role == "assistant" for message in messages[-1:]):
            messages += _answer(row, given)
    else:
        raise CalltuneError(f"the row has no messages or request, only: {', '.join(row)[:200] or 'nothing'}", _FIX)
    return _assembled(row, messages, given, place)


def _request(row: Row) -> list[Message]:
    if isinstance(row.get("instruction"), str) and isinstance(row.get("input"), str):
        row["instruction"] = f"{row['instruction']}\n{row.pop('input')}".strip()
    request = _take(row, REQUEST_KEYS)
    if request == "":
        raise CalltuneError("the request is empty", "Write it, or remove the row.")
    return _turns([] if request is None else request, "user")


def _turns(written: Any, role: str) -> list[Message]:
    """A list of turns, one turn, or the text of a turn by `role`."""
    if isinstance(written, str) and _TURNS_AS_TEXT.match(written):
        written = decoded(written, "the list of messages")
    if isinstance(written, dict):
        return parse_messages([written])
    return parse_messages(written if isinstance(written, list) else [{"role": role, "content": written}])


def _answer(row: Row, given: tuple[Tool, ...]) -> list[Message]:
    """The reply in a row with a single request: xLAM's `answers`, a table's `tool` and `arguments`, or text."""
    states_calls = any(key in row for key in (*_CALL_KEYS, *_NAME_KEYS))
    reply = _take(row, _REPLY_KEYS)
    calls = calls_from(_take(row, _CALL_KEYS))
    if not calls:
        has_arguments = any(key in row for key in _ARGUMENT_KEYS)
        name, arguments = str(_take(row, _NAME_KEYS) or "").strip(), _take(row, _ARGUMENT_KEYS)
        # A table that is typed by hand has tool names in any letter case, and a word for "no tool".
        known = [tool.name for tool in given if tool.name.lower() == name.lower()]
        if known or name.lower() not in ("", "-", "none", "null", "n/a"):
            if not has_arguments and (others := row.keys() - {*_TOOL_KEYS, "id", "system"}):
                fix = "Put them in one `arguments` column as JSON, or add an empty one."
                raise CalltuneError(f"the row has no `arguments`, but has: {', '.join(sorted(others))}", fix)
            calls = (call_with(known[0] if len(known) == 1 else name, arguments),)
        elif (stray := call_with("", arguments)).arguments or stray.unreadable:
            raise CalltuneError("the row has arguments but no tool", "Name the tool, or empty the arguments.")
    if calls:
        if reply:
            row["reply"] = reply
        return [Message("assistant", "", calls)]
    if not reply and not states_calls:
        raise CalltuneError("the row has a request but no answer", "Add `tool` and `arguments`, `answers` or `reply`.")
    return _turns(reply or NO_CALL_REPLY, "assistant")


def _pair(row: Row, given: tuple[Tool, ...], place: str) -> Pair:
    if isinstance(row.get("input"), dict):
        row = row.pop("input") | row
    sides = _take(row, ("chosen", "preferred_output")), _take(row, ("rejected", "non_preferred_output"))
    if None in sides:
        raise CalltuneError("the row is not a preference pair", "Give it `prompt`, `chosen` and `rejected`.")
    chosen, rejected = (_turns(side, "assistant") for side in sides)
    if first_key(row, _TURN_KEYS) and not isinstance(row.get("prompt"), list):
        prompt = parse_messages(decoded(_take(row, _TURN_KEYS), "the list of messages"))
    else:
        prompt = _turns(row["prompt"], "user") if row.get("prompt") else _request(row)
    row.pop("prompt", None)
    if chosen and chosen[0].role != "assistant":
        # Each side is a whole conversation, and the prompt is what they share.
        shared = 0
        while shared < min(len(chosen), len(rejected)) - 1 and chosen[shared] == rejected[shared]:
            shared += 1
        while shared and chosen[shared].role != "assistant":
            shared -= 1
        prompt, chosen, rejected = chosen[:shared], chosen[shared:], rejected[shared:]
    if not prompt or not all(side and side[0].role == "assistant" for side in (chosen, rejected)):
        raise CalltuneError("a pair needs one prompt and two assistant replies to it", _FIX)
    context = _assembled(row, prompt, given, place)
    if not context.kind:
        names = [tool.name for tool in context.tools or given]
        chosen = [part for message in chosen for part in with_text_calls(message, names)]
        parsed = [part for message in rejected for part in with_text_calls(message, names)]
        # A malformed call may be the very fault that the pair teaches against, so it stays as it was written.
        rejected = parsed if all(call.unreadable is None for part in parsed for call in part.calls) else rejected
    if not context.tools and any(message.calls for message in chosen):
        context = replace(context, tools=given)
    return Pair(context, tuple(chosen), tuple(rejected))


def _assembled(row: Row, messages: list[Message], given: tuple[Tool, ...], place: str) -> Conversation:
    if not messages:
        raise CalltuneError("the row has no messages", "Add them, or remove the row.")
    labels = {key: row.pop(key) for key in ("kind", "origin") if isinstance(row.get(key), str)}
    # Text in a generated row is only text, even where it imitates a call.
    reads_text = not Conversation((), kind=labels.get("kind", ""), origin=labels.get("origin", "")).generated
    listed = decoded(_take(row, _TOOL_KEYS), "the list of tools")
    if system := row.pop("system", None):
        head = _turns([{"role": "system", "content": system}], "system")[0]
        head = replace(head, content=head.content.removeprefix("SYSTEM:").strip())
        messages = messages if messages[0] == head else [head, *messages]
    if reads_text and messages[0].role == "system" and (found := _listing_in(messages[0].content)):
        text, in_text = found
        listed = listed or [
            definition for part in in_text for definition in (part if isinstance(part, list) else [part])
        ]
        messages = [replace(messages[0], content=text)] * bool(text) + messages[1:]
    own = _tools(listed)
    if reads_text:
        names = [tool.name for tool in own or given]
        messages = [part for message in messages for part in with_text_calls(message, names)]
    tools = own or (given if listed is None or any(message.calls for message in messages) else ())
    extra = {key: row[key] for key in sorted(row) if row[key] is not None and key not in ("messages", "tools")}
    return Conversation(tuple(messages), tools, **labels, extra=extra, place=place)


def _tools(listed: Any) -> tuple[Tool, ...]:
    # Rows repeat their tools, and marshal makes an exact key several times faster than JSON does.
    definitions = listed if isinstance(listed, list) else [listed] if listed else []
    return tuple(tool for definition in definitions for tool in _parsed(marshal.dumps(definition, 2)))


@lru_cache(maxsize=16384)
def _parsed(key: bytes) -> tuple[Tool, ...]:
    definition = _without_filler(decoded(marshal.loads(key), "a tool"))
    tools = tuple(parse_tool(found) for _, found in definitions_in(definition, "a row's tools"))
    if any(f'"{UNCHECKED}' in tool.json for tool in tools):
        _notice_once(f"Some rows' tools have keywords that cannot be checked. They are kept as {UNCHECKED}KEYWORD.")
    return tools


def _without_filler(value: Any, is_map: bool = False) -> Any:
    """A file exported from Arrow gives each tool the parameters of all others, as nulls."""
    if not isinstance(value, dict):
        return value
    return {
        key: _without_filler(item, not is_map and key == "properties")
        for key, item in value.items()
        if item is not None or (not is_map and key in ("default", "const"))
    }
