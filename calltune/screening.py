"""Sorts training rows into those that can be used and those that cannot, and counts both."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from calltune.console import notice
from calltune.conversation import Conversation, Pair, prompt_of, request_key
from calltune.files import dumps, write_lines
from calltune.grounding import grounded

SIDE_FILE = "set_aside.jsonl"
Row = TypeVar("Row", Conversation, Pair)


def requests_of(rows: Iterable[Conversation]) -> set[str]:
    """What marks a training row as one of these: all that the user says before the last answer."""
    return {key for row in rows for key in _keys(row)[-1:]}


def _keys(row: Conversation) -> list[str]:
    """The user's words up to each assistant turn."""
    turns = [turn for turn, message in enumerate(row.messages) if message.role == "assistant"]
    return [request_key(row.before(turn).request) for turn in turns]


@dataclass
class Screening:
    # Requests of the test set.
    held_out: Collection[str] = ()
    set_aside: list[tuple[str, Conversation | Pair]] = field(default_factory=list)
    doubts: Counter[str] = field(default_factory=Counter)

    def usable(self, rows: Iterable[Row]) -> list[Row]:
        kept = []
        for row in rows:
            conversation = row.prompt.then(*row.chosen) if isinstance(row, Pair) else row
            reason = self._obstacle(conversation) or (_pair_obstacle(row) if isinstance(row, Pair) else None)
            if reason:
                self.set_aside.append((reason, row))
            else:
                kept.append(row)
                self.doubts.update(() if conversation.generated else _doubts(conversation))
        return kept

    def counts(self) -> dict[str, dict[str, int]]:
        return {"set_aside": dict(Counter(reason for reason, _ in self.set_aside)), "doubts": dict(self.doubts)}

    def report(self, folder: Path) -> None:
        if self.set_aside:
            write_lines(folder / SIDE_FILE, (_side_row(reason, row) for reason, row in self.set_aside))
            notice(f"Set aside in {folder / SIDE_FILE}: {listed(self.counts()['set_aside'])}.")
        if self.doubts:
            notice(f"Kept despite doubts: {listed(self.doubts)}.")

    def _obstacle(self, row: Conversation) -> str | None:
        if not any(message.role == "assistant" and message.trained for message in row.messages[1:]):
            return "no_reply"
        if any("attachments" in message.extra for message in row.messages):
            return "has_attachments"
        if any(call.unreadable is not None for call in row.calls):
            return "unreadable_arguments"
        if any(row.tool(call.name) is None for message in row.messages if message.trained for call in message.calls):
            return "unknown_tool"
        return "in_test_set" if self.held_out and any(key in self.held_out for key in _keys(row)) else None


def listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {reason.replace('_', ' ')}" for reason, count in counts.items())


def _pair_obstacle(pair: Pair) -> str | None:
    if not pair.prompt.messages or not all(
        side and side[-1].role == "assistant" and side[-1].trained for side in (pair.chosen, pair.rejected)
    ):
        return "no_reply"
    return "same_replies" if pair.chosen == pair.rejected else None


def _doubts(row: Conversation) -> set[str]:
    found = set()
    for turn, message in enumerate(row.messages):
        for call in message.calls:
            if (tool := row.tool(call.name)) and tool.problems(call.arguments):
                found.add("breaks_its_schema")
            if not grounded(call.arguments, "\n".join(earlier.content for earlier in row.messages[:turn])):
                found.add("value_not_spelled_out")
    return found


def _side_row(reason: str, row: Conversation | Pair) -> str:
    place = prompt_of(row).place
    return dumps({"reason": reason, "place": place, **json.loads(row.to_json())})
