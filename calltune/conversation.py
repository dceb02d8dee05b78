"""The types that every conversation layout is converted to, and their canonical JSON."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from calltune.files import dumps
from calltune.tools import Arguments, Tool

Role = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: Arguments
    id: str = field(default="", compare=False)
    # The source's text where it was no JSON object. `arguments` is then empty, and the row cannot be trained on.
    unreadable: str | None = None

    def to_openai(self) -> dict[str, Any]:
        arguments = self.arguments if self.unreadable is None else self.unreadable
        call = {"type": "function", "function": {"name": self.name, "arguments": arguments}}
        return {"id": self.id, **call} if self.id else call


@dataclass(frozen=True, slots=True)
class Message:
    role: Role
    content: str = ""
    calls: tuple[Call, ...] = ()
    # An assistant turn that is context only, such as a call that failed. `"weight": 0` in a file.
    trained: bool = True
    # Keys that calltune does not read, such as `tool_call_id` and `name`.
    extra: dict[str, Any] = field(default_factory=dict, compare=False)

    def to_openai(self) -> dict[str, Any]:
        message: dict[str, Any] = {"role": self.role, "content": self.content}
        if self.calls:
            message["content"] = self.content or None
            message["tool_calls"] = [call.to_openai() for call in self.calls]
        if not self.trained:
            message["weight"] = 0
        return message | self.extra


@dataclass(frozen=True, slots=True)
class Conversation:
    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    # What a generated row teaches, and where its wording came from. Both are empty in users' rows.
    kind: str = ""
    origin: str = ""
    extra: dict[str, Any] = field(default_factory=dict, compare=False)
    # File and row, for messages.
    place: str = field(default="", compare=False)

    @property
    def generated(self) -> bool:
        """Whether calltune wrote the row. A user's own `origin` column hardly has the form `source:name`."""
        return bool(self.kind and re.match(r"[a-z_]+:[^/\s]", self.origin))

    @property
    def request(self) -> str:
        """What the user said, over all turns."""
        return "\n".join(message.content for message in self.messages if message.role == "user")

    @property
    def calls(self) -> list[Call]:
        return [call for message in self.messages for call in message.calls]

    @property
    def last_reply(self) -> int | None:
        """The position of the last assistant turn."""
        return max((at for at, message in enumerate(self.messages) if message.role == "assistant"), default=None)

    def tool(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == name), None)

    def then(self, *messages: Message) -> "Conversation":
        return replace(self, messages=self.messages + messages)

    def before(self, turn: int) -> "Conversation":
        return replace(self, messages=self.messages[:turn])

    def to_last_call(self) -> "Conversation":
        """Up to its last trained call, or with none, its last trained reply: the turn that tests tool calling."""
        turns = [at for at, message in enumerate(self.messages) if message.role == "assistant" and message.trained]
        return self.before(max(turns, key=lambda at: (bool(self.messages[at].calls), at)) + 1)

    def with_system(self, text: str | None) -> "Conversation":
        """With `text` as its system message, unless it has one."""
        if not text or (self.messages and self.messages[0].role == "system"):
            return self
        return replace(self, messages=(Message("system", text), *self.messages))

    def to_json(self) -> str:
        return _row({"messages": self.messages}, self)


@dataclass(frozen=True, slots=True)
class Pair:
    """Two replies to one prompt. The prompt carries the tools, and its `kind` names the rejected reply's fault."""

    prompt: Conversation
    chosen: tuple[Message, ...]
    rejected: tuple[Message, ...]

    def sides(self) -> list[Conversation]:
        """The chosen and the rejected conversation, in which only the replies are trained."""
        prompt = replace(self.prompt, messages=tuple(replace(turn, trained=False) for turn in self.prompt.messages))
        return [prompt.then(*self.chosen), prompt.then(*self.rejected)]

    def to_json(self) -> str:
        return _row({"prompt": self.prompt.messages, "chosen": self.chosen, "rejected": self.rejected}, self.prompt)


def prompt_of(row: Conversation | Pair) -> Conversation:
    """What holds the tools, kind and place of a row of either sort."""
    return row.prompt if isinstance(row, Pair) else row


def _row(turns: dict[str, Iterable[Message]], conversation: Conversation) -> str:
    row: dict[str, Any] = {key: [message.to_openai() for message in messages] for key, messages in turns.items()}
    row |= {key: value for key, value in (("kind", conversation.kind), ("origin", conversation.origin)) if value}
    # Tools are most of a row, and each is serialised only once.
    return f'{dumps(row | conversation.extra)[:-1]}, "tools": [{", ".join(tool.json for tool in conversation.tools)}]}}'


def common_tools(rows: Iterable[Conversation | Pair]) -> tuple[Tool, ...]:
    """The tool list that most rows have, if there is one."""
    lists = Counter(prompt_of(row).tools for row in rows)
    return next((tools for tools, count in lists.most_common(1) if 2 * count > lists.total()), ())


def request_key(text: str) -> str:
    """Equal for requests that differ only in letter case, spacing and closing punctuation."""
    return " ".join(text.casefold().split()).rstrip(".?! ")
