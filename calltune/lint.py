"""What a tool list costs in tokens, and what in it will mislead a model."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.hub import hub_file
from calltune.readers.keywords import UNCHECKED, subschemas
from calltune.tools import Schema, Tool, alternatives, properties_of

MANY_TOOLS = 20
NAMESPACED_FROM = 10
THIN_WORDS = 4
ALIKE = 0.85

_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
# Chinese and Japanese put no spaces between words, so there each character counts as one.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LABELS = ("title", "description", "examples")
_VERBS = frozenset(
    [
        "add",
        "book",
        "calculate",
        "cancel",
        "check",
        "create",
        "delete",
        "edit",
        "fetch",
        "find",
        "get",
        "list",
        "make",
        "modify",
        "move",
        "play",
        "post",
        "put",
        "read",
        "remove",
        "run",
        "search",
        "send",
        "set",
        "show",
        "update",
        "write",
    ]
)


@dataclass(frozen=True, slots=True)
class Finding:
    # Empty for a finding about the whole list.
    tool: str
    rule: str
    problem: str
    fix: str

    def __str__(self) -> str:
        return f"{self.tool or 'all tools'} [{self.rule}]: {self.problem}. {self.fix}"


def lint(tools: Sequence[Tool]) -> list[Finding]:
    findings = [Finding(tool.name, *finding) for tool in tools for finding in _in_tool(tool)]
    return [*findings, *_alike(tools), *_in_list(tools)]


def token_costs(tools: Sequence[Tool], model: str) -> list[int]:
    """The tokens of each tool's line in the system turn, under the JSON listing and `model`'s tokenizer."""
    from tokenizers import Tokenizer

    path = hub_file(model, "tokenizer.json")
    try:
        tokenizer = Tokenizer.from_file(str(path))
    except Exception as error:  # The library raises nothing narrower.
        raise CalltuneError(f"not a tokenizer: {error}", "Name another model.", place=path) from error
    tokenizer.no_truncation()
    tokenizer.no_padding()
    lines = ["\n" + dumps(tool.to_openai()["function"]) for tool in tools]
    return [len(encoding) for encoding in tokenizer.encode_batch_fast(lines, add_special_tokens=False)]


def listing(tools: Sequence[Tool], costs: Sequence[int] | None, findings: Sequence[Finding]) -> str:
    """A table of the tools, then the findings, as plain text."""
    width = min(64, max(len("tool"), *(len(tool.name) for tool in tools)))
    lines = [f"{'tool':{width}}  tokens  parameters (* required)"]
    for tool, cost in zip(tools, costs or "-" * len(tools), strict=True):
        names = dict.fromkeys([*tool.properties, *tool.required])
        lines.append(
            f"{tool.name:{width}}  {cost:>6}  {', '.join(name + '*' * (name in tool.required) for name in names)}"
        )
    if findings:
        lines += ["", *map(str, findings)]
    total = f", tokens: {sum(costs):,}" if costs else ""
    lines += ["", f"tools: {len(tools):,}{total}, findings: {len(findings):,}"]
    # A name must not be able to send an escape sequence to the terminal.
    return "\n".join(_CONTROL.sub(lambda match: repr(match[0])[1:-1], line).rstrip() for line in lines)


def _words(text: str) -> list[str]:
    return _WORD.findall(_CAPITAL.sub(" ", text).lower())


def _in_tool(tool: Tool) -> Iterator[tuple[str, str, str]]:
    if not _NAME.fullmatch(tool.name):
        yield "name", "hosted APIs reject this name", "Use at most 64 letters, digits, _ and -."
    if len(_words(tool.description)) < THIN_WORDS:
        problem = "the description is thin" if tool.description.strip() else "it has no description"
        yield "description", problem, "Say what the tool does, when to use it and when not to."
    if bare := [name for name, schema in tool.properties.items() if not _is_described(schema)]:
        yield "parameter", f"no description for {', '.join(bare)}", "Say what each means and how its value is written."
    for number, example in enumerate(tool.examples, 1):
        if problems := tool.problems(example):
            yield "example", f"input example {number} is invalid: {problems[0]}", "Correct it, or the schema."
    yield from _in_schema(tool, tool.parameters, "", set())
    for name, schema in tool.parameters.get("$defs", {}).items():
        yield from _in_schema(tool, schema, name, set())


def _is_described(schema: Schema) -> bool:
    """An object whose fields are all described needs no words of its own."""
    fields = schema.get("properties", {}).values()
    return (
        bool(schema.get("description", "").strip())
        or any(map(_is_described, alternatives(schema)))
        or (bool(fields) and all(map(_is_described, fields)))
    )


def _in_schema(tool: Tool, schema: Schema, path: str, around: set[str]) -> Iterator[tuple[str, str, str]]:
    """`around` holds the properties that enclosing schemas declare for the same value."""
    where = f"'{path}'" if path else "the parameters"
    known = around | properties_of(tool.resolve(schema)).keys() | properties_of(schema).keys()
    if missing := [name for name in schema.get("required", ()) if name not in known]:
        problem = f"{', '.join(missing)}: required in {where}, but not among the properties"
        yield "required", problem, "Declare each under `properties`, or take it out of `required`."
    for key, value in schema.items():
        if key.startswith(UNCHECKED):
            problem = f"`{key.removeprefix(UNCHECKED)}: {dumps(value)[:80]}` in {where} cannot be checked"
            yield "keyword", problem, "Give it a value that JSON Schema allows, and a pattern that Python can compile."
    options = [dumps({key: option[key] for key in option if key not in _LABELS}) for option in schema.get("oneOf", ())]
    if len(set(options)) < len(options):
        problem = f"two `oneOf` alternatives of {where} are the same, so no value matches exactly one"
        yield "one_of", problem, "Merge them, or use `anyOf`."
    stated: list[tuple[str, Any]] = [("example", value) for value in schema.get("examples", ())]
    stated += [(key, schema[key]) for key in ("default", "example") if key in schema]
    for rule, value in stated:
        if error := next(tool.validator.descend(value, schema), None):
            yield rule, f"the {rule} of {where} breaks its schema: {error.message[:200]}", "Correct it, or the schema."
    if "type" in schema:
        errors = (tool.validator.descend(value, {"type": schema["type"]}) for value in schema.get("enum", ()))
        if error := next(chain.from_iterable(errors), None):
            yield (
                "enum",
                f"an enum value of {where} can never be given: {error.message[:200]}",
                "Correct it, or the type.",
            )
    for name, inner in subschemas(schema):
        yield from _in_schema(tool, inner, f"{path}.{name}".strip("."), set() if name else known)


def _alike(tools: Sequence[Tool]) -> Iterator[Finding]:
    """Compares TF-IDF vectors of names and descriptions, and names for each tool only the closest before it."""
    texts = [Counter(word.removesuffix("s") for word in _words(f"{tool.name} {tool.description}")) for tool in tools]
    counts = Counter(word for text in texts for word in text)
    # The constant keeps a short list, where every shared word is in most tools, from weighing it as nothing.
    rarity = {word: math.log(1 + (len(tools) + 20) / count) for word, count in counts.items()}
    postings: dict[str, list[tuple[int, float]]] = {word: [] for word in counts}
    vectors = []
    for index, text in enumerate(texts):
        weights = {word: (1 + math.log(count)) * rarity[word] for word, count in text.items()}
        length = math.hypot(*weights.values())
        vectors.append({word: weight / length for word, weight in weights.items()})
        for word, weight in vectors[-1].items():
            postings[word].append((index, weight))
    columns = {word: tuple(map(np.array, zip(*posting, strict=True))) for word, posting in postings.items()}
    first_with: dict[str, int] = {}
    for index, (tool, vector) in enumerate(zip(tools, vectors, strict=True)):
        similarity = np.zeros(len(tools))
        for word, weight in vector.items():
            holders, their_weights = columns[word]
            similarity[holders] += weight * their_weights
        if description := " ".join(_words(tool.description)):
            similarity[first_with.setdefault(description, index)] = 1
        if index and similarity[closest := int(similarity[:index].argmax())] >= ALIKE:
            fix = "Merge them, or say in each description when to use it and not the other."
            yield Finding(tool.name, "alike", f"it reads almost like {tools[closest].name}", fix)


def _in_list(tools: Sequence[Tool]) -> Iterator[Finding]:
    if len(tools) > MANY_TOOLS:
        problem = f"{len(tools)} tools are more than a small model chooses well among"
        yield Finding("", "count", problem, f"Keep about {MANY_TOOLS} with --select, or merge related ones.")
    starts = Counter(words[0] for tool in tools if len(words := _words(tool.name)) > 1 and words[0] not in _VERBS)
    if len(tools) >= NAMESPACED_FROM and 2 * sum(count for count in starts.values() if count > 1) < len(tools):
        fix = "Start each with its service or resource, as in calendar_create_event."
        yield Finding("", "namespace", "most names have no shared prefix", fix)
