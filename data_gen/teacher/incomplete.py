"""Wording around a request: vague requests, the questions that they need, clauses and near misses."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from calltune.data_gen.leaves import Field
from calltune.data_gen.speaker import Speaker, Unsuitable
from calltune.data_gen.teacher.assistant import Assistant, about
from calltune.data_gen.teacher.client import Question, Teacher
from calltune.data_gen.teacher.requests import (
    STYLES,
    Example,
    RoundTrip,
    in_language,
    mentions,
    partial_template,
    plain,
    sample_calls,
    worded,
    wording_fault,
)
from calltune.data_gen.templates import escape
from calltune.grounding import grounded
from calltune.tools import Tool

_BIKE = "Tool: rent_bike. Rent a bicycle."
_QUESTION_MARKS = ("?", "？", "؟", ";")


def vague_requests(trip: RoundTrip, speakers: Sequence[Speaker], count: int, rng: Random) -> list[Example]:
    """Requests that leave out one required value, which the teacher then cannot find in them."""
    teacher, calls = trip.teacher, []
    for speaker in speakers:
        names = [leaf.key for leaf in _top_level(speaker) if leaf.required and _unguessable(leaf)]
        for at, call in enumerate(sample_calls(speaker, count, rng) if names else ()):
            required = set(speaker.tool.required) - {names[at % len(names)]}
            calls.append(replace(call, arguments={k: v for k, v in call.arguments.items() if k in required}))
    examples = worded(teacher, "vague", calls, rng)
    guesses = Assistant(teacher).arguments([(trip.prompt(e.tool, e.text), e.tool) for e in examples])
    kept = []
    for example, guess in zip(examples, guesses, strict=True):
        value = (guess or {}).get(example.missing[0])
        given = value not in (None, "", []) and grounded(value, example.text)
        if teacher.keeps("vague", "format" if guess is None else "value_present" if given else None):
            kept.append(example)
    return kept


def questions(teacher: Teacher, speakers: Sequence[Speaker], count: int) -> dict[Tool, dict[str, list[str]]]:
    name = teacher.language.name
    instruction = f"Write the short question, in {name}, with which an assistant asks the user for a missing value."
    asked = f"{_BIKE}\nMissing: station: Where the bicycle stands.\nThe question, in {name}:"
    shots = in_language(teacher, [(asked, "Which station do you want the bike from?")])
    wanted = [(speaker.tool, speaker.field(key)) for speaker in speakers for key in speaker.tool.required] * count
    prompts = [f"{about(tool)}\nMissing: {field.meaning}\nThe question, in {name}:" for tool, field in wanted]
    found: dict[Tool, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for (tool, field), text in zip(
        wanted, teacher.ask([Question(instruction, p, shots) for p in prompts]), strict=True
    ):
        asks = text and text.endswith(_QUESTION_MARKS) and all(text != answer for _, answer in shots)
        if teacher.keeps("questions", teacher.text_fault(text) or (None if asks else "format")):
            found[tool][field.key].append(text)
    return found


def clauses(
    trip: RoundTrip, speakers: Sequence[Speaker], bases: Sequence[Example], count: int, rng: Random
) -> dict[Tool, dict[str, list[str]]]:
    """Each is checked after one of `bases`: a request that lacks its parameter, and no other required one."""
    teacher, wanted = trip.teacher, []
    for speaker in speakers:
        own = [base for base in bases if base.tool == speaker.tool]
        for leaf in _top_level(speaker) * count:
            if fitting := [base for base in own if leaf.key not in base.arguments and base.missing in ([], [leaf.key])]:
                with suppress(Unsuitable):
                    value = speaker.draw(leaf, rng).value
                    # A default proves nothing: the call is the same if the clause is ignored.
                    if value != leaf.schema.get("default", ...):
                        wanted.append((rng.choice(fitting), leaf, [value] if leaf.depth else value))
    name = teacher.language.name
    instruction = (
        f"Write a short phrase in {name} that can end a request and gives one value, spelled exactly as listed."
    )
    examples = (("hours", "3", "for 3 hours"), ("station", "Mill Road", "from Mill Road"))
    shots = in_language(
        teacher, [(f"{_BIKE}\n{k}\nValue: {v}\nThe phrase, in {name}:", text) for k, v, text in examples]
    )
    prompts = [
        f"{about(base.tool)}\n{leaf.meaning}\nValue: {plain(value)}\nThe phrase, in {name}:"
        for base, leaf, value in wanted
    ]
    parts, wholes = [], []
    for (base, leaf, value), text in zip(
        wanted, teacher.ask([Question(instruction, p, shots) for p in prompts]), strict=True
    ):
        part = Example(base.tool, {leaf.key: value}, _as_clause(text or "", value))
        too_long = len(part.text.split()) > len(str(value).split()) + 6
        if teacher.passes("clauses", "format" if too_long else wording_fault(teacher, part)):
            parts.append(part)
            wholes.append(Example(base.tool, base.arguments | part.arguments, f"{base.text.rstrip('.?!')} {part.text}"))
    found: dict[Tool, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for part, fault in zip(parts, trip.faults(wholes), strict=True):
        if teacher.keeps("clauses", fault) and (template := partial_template(part)):
            found[part.tool][next(iter(part.arguments))].append(template)
    return found


def near_misses(trip: RoundTrip, tools: Sequence[Tool], count: int) -> dict[Tool, list[str]]:
    """Requests on a tool's topic, for which the teacher then chooses no tool."""
    teacher, name = trip.teacher, trip.teacher.language.name
    instruction = f"Write a request in {name}, on one line, that is on the tool's topic but that the tool cannot serve."

    def task(tool: str, style: str) -> str:
        return f"{tool}\nStyle: {style}\nA request that needs another tool, in {name}:"

    shots = in_language(teacher, [(task(_BIKE, STYLES[1]), "Where can I get a flat tyre repaired?")])
    wanted = [(tool, STYLES[at % len(STYLES)]) for tool in tools for at in range(count)]
    texts = teacher.ask([Question(instruction, task(about(tool), style), shots) for tool, style in wanted])
    pairs = zip(wanted, texts, strict=True)
    written = [(tool, text) for (tool, _), text in pairs if teacher.passes("near_misses", teacher.text_fault(text))]
    found: dict[Tool, list[str]] = defaultdict(list)
    choices = Assistant(teacher).choices([trip.prompt(tool, text) for tool, text in written])
    for (tool, text), choice in zip(written, choices, strict=True):
        if teacher.keeps("near_misses", None if choice == "" else "served"):
            found[tool].append(escape(text))
    return found


def _top_level(speaker: Speaker) -> list[Field]:
    return [leaf for leaf in speaker.leaves.values() if len(leaf.path) == 1 and leaf.depth < 2]


def _unguessable(leaf: Field) -> bool:
    return not (leaf.options or leaf.type == "boolean" or "default" in leaf.schema)


def _as_clause(text: str, value: object) -> str:
    text = " ".join(text.split()).rstrip(".!?")
    opens_with_value = mentions(text[: len(str(value))], value)
    return text if opens_with_value else text[:1].lower() + text[1:]
