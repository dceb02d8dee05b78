"""Preference pairs: a correct reply against one with a typed fault."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from calltune.conversation import Call, Conversation, Message, Pair
from calltune.data_gen.leaves import assemble, variants
from calltune.data_gen.phrasebook import Wording
from calltune.data_gen.pools import say, shared
from calltune.data_gen.speaker import Speaker, Unsuitable, any_of
from calltune.embedding import words
from calltune.grounding import grounded
from calltune.inference.model import Decoding, Model, Reply, replies
from calltune.parsing import format_reply, parse_reply
from calltune.tools import Tool

# The kind of mistake in a reply to a row's last turn; None if the reply is right.
Judge = Callable[[Reply, Conversation], str | None]
_CALL_FAULTS = {
    "invented_tool": 2,
    "wrong_tool": 3,
    "invented_parameter": 2,
    "invented_value": 4,
    "wrong_value": 3,
    "wrong_type": 1,
    "wrong_enum": 4,
    "missing_parameter": 3,
    "dropped_call": 4,
    "doubled_call": 1,
    # As many as there are needless calls, or DPO would teach the model to decline.
    "needless_refusal": 8,
    "needless_question": 1,
}
_INVENTED_PARAMETERS = ("query", "name", "type", "location", "date", "details", "user", "limit", "category", "id")


def make_pairs(
    rows: Iterable[Conversation], speaker_of: Callable[[Tool], Speaker], wording: Wording, judge: Judge, rng: Random
) -> Iterator[Pair]:
    """A pair for each row that can be given a reply which the judge finds wrong."""
    for row in rows:
        damage = _Damage(row, speaker_of, wording, rng)
        for _ in range(20):
            try:
                kind, rejected = damage.any()
            except Unsuitable:
                continue
            # Asking and declining are both "no call" to the judge, and differ by construction.
            swapped = not rejected.calls and not row.messages[-1].calls
            if swapped or judge(Reply(format_reply(rejected.content, rejected.calls)), row):
                yield Pair(replace(row.before(-1), kind=kind), row.messages[-1:], (rejected,))
                break


def mine_pairs(model: Model, rows: Sequence[Conversation], judge: Judge, decoding: Decoding) -> list[Pair]:
    """Pairs the model's own verified mistakes on these rows with the right replies."""
    pairs = []
    for row, reply in zip(rows, replies(model, [row.before(-1) for row in rows], decoding), strict=True):
        parsed = parse_reply(reply.text)
        # Malformed text could not be rendered again as the model wrote it.
        if reply.stop == "end" and not parsed.malformed and reply.text.strip() and (error := judge(reply, row)):
            pairs.append(Pair(replace(row.before(-1), kind=f"mined_{error}"), row.messages[-1:], (parsed.message,)))
    return pairs


class _Damage:
    """Each method named for a fault gives the calls that stand in for one right call."""

    def __init__(self, row: Conversation, speaker_of: Callable[[Tool], Speaker], wording: Wording, rng: Random) -> None:
        self._row, self._speaker_of, self._wording, self._rng = row, speaker_of, wording, rng

    def any(self) -> tuple[str, Message]:
        calls, rng = self._row.messages[-1].calls, self._rng
        if not calls:
            return self._instead_of_text()
        kind = rng.choices(list(_CALL_FAULTS), list(_CALL_FAULTS.values()))[0]
        at = rng.randrange(len(calls))
        tool = self._row.tool(calls[at].name)
        assert tool
        if kind == "needless_refusal":
            return kind, self._text(self._wording.declines)
        if kind == "needless_question":
            return kind, self._question(tool)
        if kind == "dropped_call" and len(calls) == 1:
            raise Unsuitable
        return kind, Message("assistant", calls=(*calls[:at], *getattr(self, kind)(calls[at], tool), *calls[at + 1 :]))

    def _instead_of_text(self) -> tuple[str, Message]:
        kind, tool, chance = self._row.kind, self._pick(self._row.tools), self._rng.random()
        if kind == "missing_value" and chance < 0.3:
            return "needless_refusal", self._text(self._wording.declines)
        if kind in ("off_topic", "tool_removed", "near_miss") and chance < 0.1:
            return "needless_question", self._question(tool)
        if kind in ("off_topic", "tool_removed", "near_miss") and chance < 0.3:
            name = "_".join(words(self._row.request).split()[:2])
            if not name or self._row.tool(name):
                raise Unsuitable
            return "invented_tool", Message("assistant", calls=(Call(name, {"query": self._span()}),))
        # The call that a model is tempted by: the tool whose words the request shares.
        asked = set(words(self._row.request).split())
        tool = max(
            [tool, *self._row.tools], key=lambda one: len(asked & set(words(f"{one.name} {one.description}").split()))
        )
        return "needless_call", Message("assistant", calls=(self._plausible(tool, [self._span()]),))

    def invented_tool(self, call: Call, tool: Tool) -> list[Call]:
        parts = words(call.name).split()
        name = "_".join(
            self._pick([[self._pick(("get", "search", "do", "set")), *parts[1:]], [*parts, "info"], parts[::-1]])
        )
        if self._row.tool(name):
            raise Unsuitable
        return [replace(call, name=name)]

    def wrong_tool(self, call: Call, tool: Tool) -> list[Call]:
        return [
            self._plausible(
                self._pick([other for other in self._row.tools if other != tool]), [*call.arguments.values()]
            )
        ]

    def invented_parameter(self, call: Call, tool: Tool) -> list[Call]:
        names = [*_INVENTED_PARAMETERS, *(name for other in self._row.tools for name in other.properties)]
        extra = {self._pick(names): self._span()}
        if not tool.unknown(extra):
            raise Unsuitable
        return [Call(call.name, call.arguments | extra)]

    def invented_value(self, call: Call, tool: Tool) -> list[Call]:
        field = self._pick([field for field in variants(tool)[0] if not field.fields and not field.depth])
        value = self._speaker_of(tool).draw(field, self._rng).value
        if field.options or grounded(value, "\n".join(message.content for message in self._row.messages)):
            raise Unsuitable
        return [Call(call.name, tool.ordered(call.arguments | {field.slot: value}))]

    def wrong_value(self, call: Call, tool: Tool) -> list[Call]:
        """A value cut short, run on into the next word, or off by one."""
        name = self._pick([name for name, value in call.arguments.items() if type(value) in (str, int)])
        value = call.arguments[name]
        if isinstance(value, int):
            return [Call(call.name, call.arguments | {name: value + 1})]
        longer = [
            m[0] for p in (r"\w+ {}", r"{} \w+") if (m := re.search(p.format(re.escape(value)), self._row.request))
        ]
        shorter = [value.split(" ", 1)[-1], value.rsplit(" ", 1)[0]] * (" " in value)
        return [Call(call.name, call.arguments | {name: self._pick(longer + shorter)})]

    def wrong_type(self, call: Call, tool: Tool) -> list[Call]:
        name = self._pick(list(call.arguments))
        value = call.arguments[name]
        arguments = call.arguments | {name: [value] if isinstance(value, str) else str(value)}
        if not tool.problems(arguments):
            raise Unsuitable
        return [Call(call.name, arguments)]

    def wrong_enum(self, call: Call, tool: Tool) -> list[Call]:
        field = self._pick([f for f in variants(tool)[0] if f.options and not f.depth and f.slot in call.arguments])
        others = [option for option in field.options if option != call.arguments[field.slot]]
        value = self._pick([*others, shared("noun")(self._rng).value])
        return [Call(call.name, call.arguments | {field.slot: value})]

    def missing_parameter(self, call: Call, tool: Tool) -> list[Call]:
        dropped = self._pick(list(call.arguments))
        return [Call(call.name, {name: value for name, value in call.arguments.items() if name != dropped})]

    def dropped_call(self, call: Call, tool: Tool) -> list[Call]:
        return []

    def doubled_call(self, call: Call, tool: Tool) -> list[Call]:
        return [call, call]

    def _plausible(self, tool: Tool, values: list[Any]) -> Call:
        """A call of this tool that uses the given strings where it can, and makes up the other required values."""
        strings, fields = [value for value in values if isinstance(value, str)], variants(tool)[0]
        chosen = {}
        for field in [field for field in fields if field.required] or fields[:1]:
            for leaf in (leaf for leaf in field.leaves() if leaf.required or leaf is field):
                free = strings and leaf.type == "string" and not leaf.options
                value = strings.pop(0) if free else self._speaker_of(tool).draw(leaf, self._rng).value
                chosen[leaf.path] = [value] if leaf.depth else value
        return Call(tool.name, assemble(chosen))

    def _question(self, tool: Tool) -> Message:
        question = self._pick(self._pick(list(self._speaker_of(tool).book.ask.values())))
        return self._text(self._wording.questions, question=question)

    def _text(self, templates: list[str], **texts: str) -> Message:
        return Message("assistant", say(self._pick(templates), self._rng, **texts))

    def _span(self) -> str:
        return " ".join(self._row.request.rstrip(".?!").split()[-self._rng.randint(1, 3) :])

    def _pick(self, options: Sequence[Any]) -> Any:
        return any_of(options, self._rng)
