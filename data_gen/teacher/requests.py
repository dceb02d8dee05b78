"""Samples arguments, has the teacher word a request for them, and checks the way back from request to call."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from calltune.agent.loop import Executor, Guards, Outcome, Task, run_tasks
from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.from_seeds import template_from
from calltune.data_gen.leaves import leaves_of
from calltune.data_gen.nearest import vectors
from calltune.data_gen.speaker import Speaker, Unsuitable
from calltune.data_gen.teacher.assistant import Assistant, about
from calltune.data_gen.teacher.client import Question, Teacher
from calltune.data_gen.teacher.translation import translate
from calltune.data_gen.templates import Slot, parse
from calltune.embedding import gist
from calltune.files import dumps
from calltune.grounding import grounded, leaves
from calltune.inference.model import Decoding, Reply
from calltune.parsing import format_reply
from calltune.tools import Arguments, Tool

Judge = Callable[[Reply, Sequence[Call], Sequence[Tool]], bool]
STYLES = (
    "a short command",
    "a question",
    "a few words, as typed in a hurry",
    "chatty, giving the reason first",
    "indirect: it describes the need, not the action",
    "polite and formal",
    "spoken aloud to a voice assistant",
    "two sentences, with the values in another order",
)
_Shots = Sequence[tuple[Tool, Arguments, str, str]]
_SHOTS: _Shots = (
    (
        Tool("rent_bike", "Rent a bicycle."),
        {"station": "Mill Road", "hours": 3},
        STYLES[1],
        "Can I get a bike at Mill Road for 3 hours?",
    ),
    (
        Tool("feed_pet", "Dispense food from a pet feeder."),
        {"pet": "Otto", "grams": 40},
        STYLES[3],
        "I'm coming home late, so give Otto 40 grams of food.",
    ),
)
_VAGUE_SHOTS: _Shots = (
    (Tool("rent_bike", "Rent a bicycle.", {"required": ["station"]}), {}, STYLES[1], "Can I get a bike?"),
    (
        Tool("feed_pet", "Dispense food from a pet feeder.", {"required": ["pet", "grams"]}),
        {"pet": "Otto"},
        STYLES[3],
        "I'm coming home late, so give Otto some food.",
    ),
)
# A tool is shown among this many of its nearest, since those are the ones that it could be mistaken for.
_NEIGHBOURS, _TRIES = 5, 20


@dataclass(frozen=True)
class Example:
    tool: Tool
    arguments: Arguments
    text: str = ""

    @property
    def call(self) -> Call:
        return Call(self.tool.name, self.arguments)

    @property
    def missing(self) -> list[str]:
        return [name for name in self.tool.required if name not in self.arguments]


@dataclass(frozen=True)
class RoundTrip:
    """Whether the teacher, shown only a request and the tools, makes the call that the request was written for."""

    teacher: Teacher
    tools: Sequence[Tool]
    judge: Judge
    executor: Executor | None = None

    def around(self, tool: Tool) -> tuple[Tool, ...]:
        """The tool and its nearest, in the set's order so that its place gives nothing away."""
        if len(self.tools) <= _NEIGHBOURS + 1:
            return tuple(self.tools)
        scores = vectors([gist(other) for other in self.tools]) @ vectors([gist(tool)])[0]
        near = {*(-scores).argsort(kind="stable")[: _NEIGHBOURS + 1].tolist()}
        return tuple(other for at, other in enumerate(self.tools) if at in near or other == tool)

    def prompt(self, tool: Tool, request: str) -> Conversation:
        return Conversation((Message("user", request),), self.around(tool))

    def agrees(self, made: Sequence[Call], due: Sequence[Call]) -> bool:
        return self.judge(Reply(format_reply("", made)), due, self.tools)

    def faults(self, examples: Sequence[Example]) -> list[str | None]:
        faults: list[str | None] = [None] * len(examples)
        tasks = [self._task(example) for example in examples]
        for index, episode in run_tasks(Assistant(self.teacher, answers=False), tasks, Decoding()):
            step = episode.steps[0]
            if [call.name for call in step.calls] != [examples[index].tool.name]:
                faults[index] = "round_trip_tool"
            elif not step.executed:
                faults[index] = "round_trip_arguments"
            elif step.outcomes[0].failed:
                faults[index] = "execution"
        return faults

    def _task(self, example: Example) -> Task:
        def deny(call: Call) -> str | None:
            return None if self.agrees([call], [example.call]) else "another call was meant"

        execute = self.executor or (lambda call: Outcome(""))
        return Task(self.prompt(example.tool, example.text), execute, Guards(max_steps=1), deny)


def sample_calls(speaker: Speaker, count: int, rng: Random) -> list[Example]:
    """Valid calls, drawn as the phrasebook's requests would set them. They have no text yet."""
    found: list[Example] = []
    for _ in range(count * _TRIES):
        with suppress(Unsuitable):
            arguments = speaker.request("train", rng).arguments
            if not speaker.tool.problems(arguments):
                found.append(Example(speaker.tool, arguments))
        if len(found) == count:
            break
    return found


def worded(teacher: Teacher, part: str, calls: Sequence[Example], rng: Random) -> list[Example]:
    """The calls for which the teacher wrote a request that says their values, each with that request."""
    instruction = (
        f"Write what a person would say, in {teacher.language.name}, to make an assistant use the tool. "
        "Write the request only, on one line. Give every listed value, spelled exactly as listed, and no other value. "
        "Say true and false values in plain words. Never name the tool or its parameters."
    )
    shown = _VAGUE_SHOTS if any(call.missing for call in calls) else _SHOTS
    shots = in_language(teacher, [(_task(teacher, tool, values, style), text) for tool, values, style, text in shown])
    start = rng.randrange(len(STYLES))
    questions = [
        Question(instruction, _task(teacher, call.tool, call.arguments, STYLES[at % len(STYLES)]), shots)
        for at, call in enumerate(calls, start)
    ]
    examples = [_as_said(teacher, call, text or "") for call, text in zip(calls, teacher.ask(questions), strict=True)]
    return [example for example in examples if teacher.passes(part, wording_fault(teacher, example))]


def in_language(teacher: Teacher, shots: Sequence[tuple[str, str]]) -> Sequence[tuple[str, str]]:
    """Worked examples with English answers would draw English from the teacher."""
    if teacher.language.english:
        return shots
    if new := [answer for _, answer in shots if answer not in teacher.shots]:
        teacher.shots |= dict.fromkeys(new, "") | translate(teacher, "examples", new)
    return [(asked, teacher.shots[answer]) for asked, answer in shots if teacher.shots[answer]]


def partial_template(example: Example) -> str | None:
    """The example as a template, though it may leave out required parameters."""
    parameters = {key: value for key, value in example.tool.parameters.items() if key != "required"}
    return template_from(replace(example.tool, parameters=parameters), example.text, example.arguments)


def wording_fault(teacher: Teacher, example: Example) -> str | None:
    """Why the text cannot become a template for these arguments."""
    if not example.text:
        return "format"
    if (template := partial_template(example)) is None:
        return "value_missing"
    nodes = parse(template)
    implied = {node.name for node in nodes if isinstance(node, Slot) and node.fixed is not None}
    numbers = {
        leaf.slot
        for leaf in leaves_of(example.tool).values()
        if leaf.type in ("integer", "number") and not leaf.options
    }
    if implied & numbers:
        return "value_missing"
    fixed = " ".join("".join(node if isinstance(node, str) else " " for node in nodes).split())
    # Only one mention becomes a slot, and another would contradict each new value.
    if any(mentions(fixed, value) for value in leaves(example.arguments)):
        return "value_repeated"
    # It would be a value that the call ignores, or a sign that the teacher wrote the answer instead.
    if {*re.findall(r"\d+", fixed)} - {*re.findall(r"\d+", about(example.tool))}:
        return "stray_number"
    if "_" in example.tool.name and example.tool.name in fixed:
        return "names_the_tool"
    return teacher.text_fault(fixed)


def plain(value: object) -> str:
    return value if isinstance(value, str) else dumps(value)


def mentions(text: str, value: object) -> bool:
    spelled = plain(value)
    return not isinstance(value, bool) and bool(spelled and re.search(rf"(?i)(?<!\w){re.escape(spelled)}(?!\w)", text))


def _task(teacher: Teacher, tool: Tool, arguments: Arguments, style: str) -> str:
    lines = [about(tool)]
    for name, value in arguments.items():
        meaning = tool.properties.get(name, {}).get("description", "")
        unclear = isinstance(value, bool) or len(name) < 3
        label = f"{name} ({meaning})" if meaning and unclear else name
        lines.append(f"- {label}: {plain(value)}")
    lines += [f"- {name}: unknown, so the request must not give one" for name in tool.required if name not in arguments]
    return "\n".join([*lines, f"Style: {style}", f"The person's request, in {teacher.language.name}:"])


def _as_said(teacher: Teacher, call: Example, text: str) -> Example:
    """The judge takes an omitted default for a given one, so a default that the text may not say is left out."""
    tool = call.tool
    for number in (value for value in leaves(call.arguments) if type(value) is int):
        text = teacher.language.in_digits(text, number)
    arguments = {
        name: value
        for name, value in call.arguments.items()
        if name in tool.required
        or value != tool.properties.get(name, {}).get("default", ...)
        or (not isinstance(value, bool) and grounded(value, text))
    }
    return Example(tool, arguments, " ".join(text.split()))
