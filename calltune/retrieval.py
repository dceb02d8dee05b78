"""Narrows a large toolset to the likely tools for a request: the same way in training, evaluation and chat."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import PositiveInt, ValidationError

from calltune.adapters import RETRIEVAL
from calltune.config import DataConfig, Strict
from calltune.console import notice
from calltune.conversation import Conversation, Pair, prompt_of
from calltune.errors import CalltuneError
from calltune.files import write_json
from calltune.hub import optional_file
from calltune.inference.model import Decoding, Model, Reply
from calltune.ranking import Index
from calltune.readers.tools import ToolSource, parse_tool, read_tools
from calltune.runs import is_run, resolve_model
from calltune.screening import Row
from calltune.tools import Tool

FORMAT = 1
# A request, and the answers to two clarifying questions.
_OPEN_TURNS = 3


class _File(Strict):
    format: int
    max_tools: PositiveInt
    listed_tools: PositiveInt
    examples: dict[str, list[str]]
    tools: list[dict[str, Any]]


@dataclass(frozen=True)
class Selector:
    max_tools: int
    listed_tools: int
    # The toolset that a model was trained for. Any other can be narrowed too.
    tools: tuple[Tool, ...] = ()
    # Requests by tool name. A tool that has none goes by its definition alone.
    examples: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def by_descriptions(cls, config: DataConfig, tools: Sequence[Tool] = ()) -> "Selector":
        return cls(config.max_tools, config.listed_tools, tuple(tools))

    def select(self, tools: Sequence[Tool], *requests: str, keep: Iterable[str] = ()) -> tuple[Tool, ...]:
        """The best for any of the requests, and those named in `keep`. A short list comes back as it is.

        They are in order of name, not of score, so that requests which find the same tools share a prefix.
        """
        if len(tools) <= self.max_tools:
            return tuple(tools)
        ordered = tuple(sorted(tools, key=lambda tool: tool.name))
        index = self._index(ordered)
        # Rounded, so that the last bits of a sum, which differ among machines, seldom decide a tie.
        scores = np.max([index.scores(request) for request in requests or [""]], axis=0).round(3)
        names = {*keep, *(ordered[at].name for at in np.argsort(-scores, kind="stable")[: self.listed_tools])}
        return tuple(tool for tool in ordered if tool.name in names)

    def narrow(self, row: Row) -> Row:
        """With the tools for its last request. Each tool that it calls stays listed."""
        if isinstance(row, Pair):
            sides = row.prompt.then(*row.chosen, *row.rejected)
            return replace(row, prompt=replace(row.prompt, tools=self._tools_for(row.prompt, sides)))
        return replace(row, tools=self._tools_for(row, row))

    def narrow_all(self, rows: Sequence[Row]) -> list[Row]:
        """`narrow` for training rows, with a count of those that it changes."""
        if count := sum(len(prompt_of(row).tools) > self.max_tools for row in rows):
            notice(
                f"Narrowed {count} of {len(rows)} rows, which list more than {self.max_tools} tools, "
                f"to the {self.listed_tools} likeliest and those that they call."
            )
        return [self.narrow(row) for row in rows]

    def stored(self) -> dict[str, Any]:
        limits = {"max_tools": self.max_tools, "listed_tools": self.listed_tools}
        return {"format": FORMAT, **limits, "examples": self.examples, "tools": [t.to_openai() for t in self.tools]}

    def save(self, folder: Path) -> None:
        write_json(folder / RETRIEVAL, self.stored())

    def _tools_for(self, prompt: Conversation, whole: Conversation) -> tuple[Tool, ...]:
        return self.select(prompt.tools, *_open_requests(prompt), keep=(call.name for call in whole.calls))

    @cached_property
    def _index(self) -> Callable[[tuple[Tool, ...]], Index]:
        return lru_cache(8)(lambda tools: Index(tools, [self.examples.get(tool.name, ()) for tool in tools]))


def _open_requests(conversation: Conversation) -> list[str]:
    """The last user turn, and those before it that led to no call: "in Lima" alone would find no tool."""
    found: list[str] = []
    for message in reversed(conversation.messages):
        if found and message.calls:
            break
        if message.role == "user":
            found.append(message.content)
    return found[:_OPEN_TURNS]


@dataclass
class WithSelector:
    """Narrows each prompt that lists too many tools."""

    model: Model
    selector: Selector
    _told: bool = False

    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        most = max((len(prompt.tools) for prompt in prompts), default=0)
        if most > self.selector.max_tools and not self._told:
            notice(f"Of {most} tools, the model sees the {self.selector.listed_tools} likeliest for each request.")
            self._told = True
        return self.model.generate([self.selector.narrow(prompt) for prompt in prompts], decoding)


def read_selector(source: str | Path) -> Selector | None:
    """The selector of an adapter, a run or a data folder, if it has one."""
    if is_run(source):
        return read_selector(Path(source) / "data") or read_selector(resolve_model(source))
    if (path := optional_file(str(source), RETRIEVAL)) is None:
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise CalltuneError("a later calltune wrote this selector", "Upgrade calltune.", place=path)
        file = _File.model_validate(stored)
    except (ValueError, KeyError, TypeError, ValidationError) as error:
        raise CalltuneError("this is not a tool selector", "Restore what calltune wrote.", place=path) from error
    return Selector(file.max_tools, file.listed_tools, tuple(map(parse_tool, file.tools)), file.examples)


def select_tools(model: str | Path, request: str, tools: ToolSource | None = None) -> list[dict[str, Any]]:
    """The tools to show `model` for this request, in OpenAI's layout: from its own, or from `tools`."""
    if (selector := read_selector(model)) is None:
        cause = f"it has no {RETRIEVAL}, so it was trained on whole tool lists"
        raise CalltuneError(cause, "Give it all of its tools.", place=model)
    if not (candidates := read_tools(tools) if tools else selector.tools):
        raise CalltuneError("it was trained for no one toolset", "Pass yours as `tools`.", place=model)
    return [tool.to_openai() for tool in selector.select(candidates, request)]


@dataclass(frozen=True)
class Recall:
    # Rows with too many tools whose answer is a call.
    rows: int
    # The share of them for which every tool that the answer calls was listed.
    recall: float
    # Means over those rows.
    tokens_before: int
    tokens_after: int

    @property
    def tokens_saved(self) -> float:
        return 1 - self.tokens_after / self.tokens_before

    def sentence(self, listed: int, rows: str) -> str:
        return (
            f"Tool retrieval has {self.recall:.1%} recall at {listed} on {self.rows} {rows} that need a call, and "
            f"saves {self.tokens_saved:.1%} of tokens: {self.tokens_after:,} a request, from {self.tokens_before:,}."
        )


def measure(selector: Selector, rows: Iterable[Conversation], tokens: Callable[[Conversation], int]) -> Recall | None:
    """On each row's last assistant turn, which the selector does not see. None if no row counts."""
    found = []
    for row in rows:
        turn = row.last_reply
        if turn and row.messages[turn].calls and len(row.tools) > selector.max_tools:
            prompt = selector.narrow(whole := row.before(turn))
            found.append((all(prompt.tool(c.name) for c in row.messages[turn].calls), tokens(whole), tokens(prompt)))
    if not found:
        return None
    recall, before, after = np.mean(found, axis=0).tolist()
    return Recall(len(found), round(recall, 4), round(before), round(after))


def widened(rows: Iterable[Conversation], selector: Selector | None) -> list[Conversation]:
    """Generated rows list the tool that they call. With the whole toolset instead, the selector has to find it.

    A row that needs no call keeps its list, since its label holds for that list only.
    """
    if selector is None or len(selector.tools) <= selector.max_tools:
        return list(rows)
    return [replace(row, tools=selector.tools) if row.messages[-1].calls else row for row in rows]
