"""Counts what a generated training set covers, as its rows stream by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from calltune.conversation import Conversation, request_key
from calltune.data_gen.leaves import leaves_of
from calltune.grounding import leaves
from calltune.tools import Tool


def opening_key(row: Conversation) -> str:
    """Equal for rows that open with the same request."""
    return request_key(next((message.content for message in row.messages if message.role == "user"), ""))


class Tally:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._enums = {
            (tool.name, str(leaf.path[0]), repr(option))
            for tool in tools
            for leaf in leaves_of(tool).values()
            for option in leaf.options
        }
        self._unused_enums = set(self._enums)
        self._used: set[tuple[str, ...]] = set()
        self._kinds: Counter[str] = Counter()
        self._requests: set[str] = set()
        self._templates: set[str] = set()
        self._words: set[str] = set()
        self._lists: set[int] = set()

    def counting(self, rows: Iterable[Conversation]) -> Iterator[Conversation]:
        for row in rows:
            self._kinds[row.kind] += 1
            self._requests.add(request := opening_key(row))
            self._words.update(request.split())
            self._templates.update(row.origin.split())
            self._lists.add(hash(row.tools))
            for call in row.calls:
                self._used |= {(call.name,), *((call.name, name) for name in call.arguments)}
                for name, value in call.arguments.items() if self._unused_enums else ():
                    self._unused_enums -= {(call.name, name, repr(leaf)) for leaf in leaves(value)}
            yield row

    def summary(self) -> dict[str, Any]:
        tools = {(name,) for name in self._tools}
        parameters = {(tool.name, name) for tool in self._tools.values() for name in tool.properties}
        return {
            "kinds": dict(self._kinds.most_common()),
            "coverage": {
                "tools": _coverage(tools, tools - self._used),
                "parameters": _coverage(parameters, parameters - self._used),
                "enum_values": _coverage(self._enums, self._unused_enums),
            },
            "diversity": {
                "distinct_requests": round(len(self._requests) / (self._kinds.total() or 1), 4),
                "templates": len(self._templates),
                "vocabulary": len(self._words),
                "tool_lists": len(self._lists),
            },
        }


def _coverage(everything: set[Any], missing: set[Any]) -> dict[str, Any]:
    return {"used": len(everything) - len(missing), "of": len(everything), "missing": sorted(map(".".join, missing))}
