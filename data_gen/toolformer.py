"""Finds where a call helps a model to predict plain text, as in Toolformer. docs/teachers.md describes the steps."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from calltune.console import progress
from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.text_tools import TextTool
from calltune.data_gen.token_odds import Odds
from calltune.errors import CalltuneError
from calltune.files import digest, dumps, write_json, write_lines
from calltune.inference.local import LocalModel
from calltune.inference.model import Decoding, replies
from calltune.inference.opening import is_url
from calltune.models import load_model, load_tokenizer
from calltune.readers.documents import open_text
from calltune.runs import resolve_model
from calltune.tools import Arguments

LONGEST_PASSAGE = 2000
_MARKER = " ["
_LEAST_WORDS, _CALL_TOKENS, _TEMPERATURE = 3, 96, 0.8
_SENTENCE_END = re.compile(r"[.!?](?= |$)")


@dataclass(frozen=True)
class Search:
    # How much a result must lower the loss, in nats a token.
    threshold: float = 0.5
    # For each passage and tool, the positions tried; and for each position, the calls sampled.
    positions: int = 3
    samples: int = 4
    seed: int = 0


@dataclass(frozen=True)
class Annotated:
    rows: list[Conversation]
    statistics: dict[str, Any]

    def write(self, folder: Path) -> None:
        write_lines(folder / "train.jsonl", (row.to_json() for row in self.rows))
        write_json(folder / "statistics.json", self.statistics)


@dataclass(frozen=True)
class _Trial:
    call: Call
    result: str
    gain: float


def read_passages(path: Path) -> list[str]:
    """The file's paragraphs, each on one line."""
    passages, lines = [], list[str]()
    with open_text(path) as file:
        for number, line in enumerate([*file, ""], 1):
            if line.strip():
                lines += line.split()
            elif lines:
                passages.append(" ".join(lines))
                lines = []
            if sum(map(len, lines)) + len(lines) > LONGEST_PASSAGE + 1:
                cause = f"a paragraph is longer than {LONGEST_PASSAGE} characters"
                raise CalltuneError(cause, "Split it with blank lines.", place=f"{path}, line {number}")
    if not any(_boundaries(passage) for passage in passages):
        raise CalltuneError(f"no paragraph has more than {_LEAST_WORDS} words", "Name a file of prose.", place=path)
    return passages


def annotate(passages: Sequence[str], model: str, tools: Sequence[TextTool], search: Search) -> Annotated:
    """One row for each position tried: with the call that helps most, or with no call if none helps enough."""
    if is_url(model):
        raise CalltuneError("a server does not give the loss of a text", "Name a local model.", place=model)
    if not tools or not all(tool.demonstrations for tool in tools):
        raise CalltuneError("a tool with at least one demonstration is needed", "docs/teachers.md shows one.")
    source = resolve_model(model)
    tokenizer = load_tokenizer(source)
    writer = LocalModel(load_model(source), tokenizer)
    odds, listed = Odds(writer.model, tokenizer), tuple(tool.tool for tool in tools)
    rows, rejections = [], Counter[str]()
    with progress() as bar:
        for passage in bar.track(list(dict.fromkeys(" ".join(p.split()) for p in passages)), description="Annotating"):
            trials: dict[int, list[_Trial]] = {}
            for tool in tools:
                for at, calls in _candidates(writer, tool, passage, _positions(odds, tool, passage, search), search):
                    found = [_trial(odds, tool, call, passage[:at], passage[at:], search, rejections) for call in calls]
                    trials.setdefault(at, []).extend(filter(None, found))
            for at in sorted(trials):
                best = max(trials[at], key=lambda trial: trial.gain, default=None)
                rows.append(Conversation(_turns(passage, at, best), listed, *_labels(passage, best)))
    kinds, called = Counter(row.kind for row in rows), Counter(call.name for row in rows for call in row.calls)
    statistics = {
        "passages": len(passages),
        "kinds": dict(kinds),
        "calls": dict(called),
        "rejections": dict(rejections),
    }
    return Annotated(rows, statistics)


def _boundaries(passage: str) -> list[int]:
    return [match.start() for match in re.finditer(" ", passage)][_LEAST_WORDS - 1 :]


def _written(tool: TextTool, arguments: Arguments) -> str:
    return f"{tool.tool.name}({', '.join(v if isinstance(v, str) else dumps(v) for v in arguments.values())})"


def _positions(odds: Odds, tool: TextTool, passage: str, search: Search) -> list[int]:
    """Where the model, shown texts with calls in them, is most inclined to start one."""
    if not (cuts := _boundaries(passage)):
        return []
    shown = "".join(
        f"Text: {d.before}{d.after}\nWith calls: {d.before}{_MARKER}{_written(tool, d.arguments)}]{d.after}\n\n"
        for d in tool.demonstrations
    )
    prompt = (
        f"Add calls of {tool.tool.name} where they help. {tool.tool.description}\n\n{shown}Text: {passage}\nWith calls:"
    )
    pieces = [f" {passage[: cuts[0]]}", *(passage[start:end] for start, end in pairwise(cuts))]
    ranked = sorted(zip(odds.of_marker(prompt, pieces, _MARKER), cuts, strict=True), reverse=True)
    return [at for _, at in ranked[: search.positions]]


def _candidates(
    writer: LocalModel, tool: TextTool, passage: str, positions: list[int], search: Search
) -> Iterator[tuple[int, list[Arguments | None]]]:
    """Distinct arguments for each position; None stands for unreadable ones. The model sees no text after it."""
    if not tool.tool.properties:
        for at in positions:
            yield at, [{}]
        return
    task = f"Write the arguments of {tool.tool.name} that give the next word of the text. {tool.tool.description}"
    turns = [Message("system", task)]
    for shown in tool.demonstrations:
        turns += [Message("user", shown.before), Message("assistant", dumps(shown.arguments))]
    prompts = [Conversation((*turns, Message("user", passage[:at]))) for at in positions for _ in range(search.samples)]
    schema = {"additionalProperties": False} | tool.tool.parameters
    sampled = iter(replies(writer, prompts, Decoding(_CALL_TOKENS, _TEMPERATURE, search.seed, schema=schema)))
    for at in positions:
        texts = dict.fromkeys(
            reply.text if reply.stop == "end" else "null" for reply in islice(sampled, search.samples)
        )
        yield at, [json.loads(text) for text in texts]


def _trial(
    odds: Odds,
    tool: TextTool,
    arguments: Arguments | None,
    before: str,
    after: str,
    search: Search,
    rejections: Counter[str],
) -> _Trial | None:
    if arguments is None or tool.tool.problems(arguments):
        rejections["schema"] += 1
        return None
    try:
        result = tool.run(arguments)
    except Exception:
        rejections["execution"] += 1
        return None
    written = _written(tool, arguments)
    # The call stands before the whole text, since the model has never seen one in mid-sentence.
    without = min(odds.loss(before, after), odds.loss(f"[{written} -> ] {before}", after))
    gain = without - odds.loss(f"[{written} -> {result}] {before}", after)
    if gain < search.threshold:
        rejections["below_threshold"] += 1
        return None
    return _Trial(Call(tool.tool.name, tool.tool.ordered(arguments)), result, gain)


def _turns(passage: str, at: int, trial: _Trial | None) -> tuple[Message, ...]:
    end = _SENTENCE_END.search(passage, at)
    request = Message("user", f"Finish the last sentence:\n{passage[:at]}")
    rest = Message("assistant", passage[at + 1 : end.end() if end else None])
    if trial is None:
        return request, rest
    return request, Message("assistant", calls=(trial.call,)), Message("tool", trial.result), rest


def _labels(passage: str, trial: _Trial | None) -> tuple[str, str, dict[str, Any]]:
    """Kind, origin and extra keys. The rows of a passage share an origin, since each gives away the others' text."""
    origin = f"text:{digest(passage)[:8]}"
    return ("text_call", origin, {"gain": round(trial.gain, 3)}) if trial else ("text_no_call", origin, {})
