"""From turns in the OpenAI, Anthropic and ShareGPT layouts to `Message`s."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from calltune.conversation import Call, Message, Role
from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.readers.call_text import call_from, calls_in
from calltune.readers.values import decoded, first_key, literal

_SPELLINGS: dict[Role, tuple[str, ...]] = {
    "system": ("developer",),
    "user": ("human",),
    "assistant": ("gpt", "model", "ai", "bot", "function_call", "tool_call"),
    "tool": ("function", "observation", "function_response", "tool_response", "function_call_output", "ipython"),
}
_ROLES = {spelling: role for role, others in _SPELLINGS.items() for spelling in (role, *others)}
_ROLE_KEYS = ("role", "from", "type")
_CONTENT_KEYS = ("content", "value", "text", "output")
_READ = {*_ROLE_KEYS, *_CONTENT_KEYS, "tool_calls", "function_call", "weight"}
_RESPONSE = re.compile(r"\s*<tool_response>(.*?)</tool_response>\s*", re.DOTALL)
_THINKING = re.compile(r"\s*<think>(.*?)</think>", re.DOTALL)
_SPEAKER = re.compile(r"(?:^|(?<=\n)|(?<=<\|endoftext\|>) *)(USER|ASSISTANT|FUNCTION RESPONSE):")


def parse_messages(turns: Any) -> list[Message]:
    """Messages as the turns state them. Calls that are written in text stay there until `with_text_calls`."""
    if not isinstance(turns, list):
        raise CalltuneError("the messages are not a list", 'Write [{"role": ..., "content": ...}, ...].')
    messages: list[Message] = []
    for number, written in enumerate(turns, 1):
        turn = decoded(written, f"message {number}")
        speaker = turn.get(first_key(turn, _ROLE_KEYS) or "") if isinstance(turn, dict) else None
        speaker = re.sub("[ -]", "_", speaker.strip().lower()) if isinstance(speaker, str) else None
        if speaker not in _ROLES:
            cause = f"message {number} has " + (f"the unknown role '{speaker}'" if speaker else "no role")
            raise CalltuneError(cause, "Use system, user, assistant or tool.")
        if speaker not in ("function_call", "tool_call"):
            messages += _messages(turn, _ROLES[speaker])
            continue
        key = first_key(turn, _CONTENT_KEYS)
        calls = calls_from(turn[key] if key else turn)
        if messages and messages[-1].role == "assistant":
            messages[-1] = replace(messages[-1], calls=messages[-1].calls + calls)
        else:
            messages.append(Message("assistant", "", calls, trained=turn.get("weight") != 0))
    return messages


def calls_from(written: Any) -> tuple[Call, ...]:
    """One call or a list of them, or the JSON text of either."""
    if isinstance(written, str):
        try:
            written = literal(written) if written.strip() else None
        except ValueError:
            return calls_in(written, ())[1] or (call_from(written),)
    return tuple(map(call_from, written if isinstance(written, list) else [written] if written else []))


def with_text_calls(message: Message, names: Sequence[str]) -> list[Message]:
    """`message` with the calls or results in its text taken out of it."""
    text = message.content
    if message.role in ("user", "tool") and text.lstrip().startswith("<tool_response>"):
        results = _RESPONSE.findall(text) if text.rstrip().endswith("</tool_response>") else []
        if results and not _RESPONSE.sub("", text):
            return [replace(message, role="tool", content=result.strip()) for result in results]
    if message.role != "assistant" or message.calls:
        return [message]
    extra = message.extra
    if thinking := _THINKING.match(text):
        text = text[thinking.end() :].lstrip()
        extra = extra | ({"reasoning_content": thinking[1].strip()} if thinking[1].strip() else {})
    content, calls = calls_in(text, names)
    return [replace(message, content=content, calls=calls, extra=extra) if calls or thinking else message]


def glaive_turns(chat: str) -> list[dict[str, str]]:
    """The turns of a transcript such as "USER: ... ASSISTANT: ... <|endoftext|>"."""
    before, *parts = _SPEAKER.split(chat.strip())
    if before:
        raise CalltuneError("`chat` does not start with a speaker", "Start each turn with USER: or ASSISTANT:.")
    return [
        {"role": speaker, "content": text.strip().removesuffix("<|endoftext|>").strip()}
        for speaker, text in zip(parts[::2], parts[1::2], strict=True)
    ]


def _messages(turn: dict[str, Any], role: Role) -> list[Message]:
    extra = {key: turn[key] for key in sorted(turn.keys() - _READ) if turn[key] is not None}
    content = turn.get(first_key(turn, _CONTENT_KEYS) or "")
    calls = calls_from(turn.get("tool_calls")) + calls_from(turn.get("function_call"))
    results: list[Message] = []
    if isinstance(content, dict) and role != "tool":
        content = [content]
    if isinstance(content, list) and (role != "tool" or _is_blocks(content)):
        content, used, results = _blocks(content, extra)
        calls += used
    if calls and role != "assistant":
        raise CalltuneError(f"a {role} message holds a call", "Move the call to an assistant message.")
    if content is None and not calls and role != "assistant" and not results and "parts" in extra:
        raise CalltuneError("a message has `parts`, which are not read", "Put its text under `content`.")
    if results and not content and not extra:
        return results
    text = content if isinstance(content, str) else "" if content is None else dumps(content)
    return [*results, Message(role, text, calls, turn.get("weight") != 0, extra)]


def _is_blocks(content: list[Any]) -> bool:
    """Whether a result is content blocks, rather than a list that the tool returned."""
    return any(
        isinstance(block, dict)
        and (block.get("type") == "tool_result" or (block.get("type") == "text" and "text" in block))
        for block in content
    )


def _blocks(blocks: list[Any], extra: dict[str, Any]) -> tuple[str, tuple[Call, ...], list[Message]]:
    """Text, calls and results. Thinking, images and other blocks are added to `extra`, so that nothing is lost."""
    texts, thoughts, calls, results, others = [], [], [], [], []
    for block in blocks:
        match block:
            case str(text) | {"text": str(text)}:
                texts.append(text)
            case {"type": "thinking", "thinking": str(thought)}:
                thoughts.append(thought)
            case {"type": "tool_use"}:
                calls.append(call_from(block))
            case {"type": "tool_result"}:
                result = {"tool_call_id": block.get("tool_use_id"), "is_error": block.get("is_error") or None}
                results += _messages(result | {"content": block.get("content")}, "tool")
            case _:
                others.append(block)
    extra |= {
        key: value for key, value in (("attachments", others), ("reasoning_content", "\n".join(thoughts))) if value
    }
    return "\n".join(texts), tuple(calls), results
