"""The check that every generated row passes."""

from collections.abc import Sequence
from typing import Any

from calltune.conversation import Conversation
from calltune.data_gen.pools import Said
from calltune.files import dumps
from calltune.grounding import grounded, leaves


def fault(conversation: Conversation, evidence: Sequence[Said] = ()) -> str | None:
    """Why the row must not be used; None if every call is valid and every value is grounded in what came before it.

    `evidence` lists values with the other words in which they were said, such as 12 as "a dozen".
    """
    seen = ""
    for message in conversation.messages:
        if not message.content.strip() and not message.calls:
            return "empty_turn"
        for number, call in enumerate(message.calls):
            tool = conversation.tool(call.name)
            if tool is None:
                return "unknown_tool"
            if tool.problems(call.arguments):
                return "invalid_call"
            if call in message.calls[:number]:
                return "repeated_call"
            if not all(_has_ground(value, seen, evidence) for value in leaves(call.arguments)):
                return "ungrounded_value"
        if message.role != "assistant":
            seen += f"\n{message.content}"
    return None


def _has_ground(value: Any, seen: str, evidence: Sequence[Said]) -> bool:
    if any(said.value == value and said.text in seen for said in evidence):
        return True
    # A tool's result is JSON, where a string stands escaped.
    return grounded(value, seen) or (isinstance(value, str) and dumps(value) in seen)
