"""The teacher as a tool executor: sample results, the answers that report them, and errors."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from calltune.agent.loop import Outcome
from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.from_seeds import template_from
from calltune.data_gen.teacher.assistant import Assistant, about
from calltune.data_gen.teacher.client import Question, Teacher
from calltune.data_gen.teacher.requests import Example, in_language, mentions
from calltune.data_gen.templates import parse, slots
from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.grounding import leaves
from calltune.tools import Arguments, Tool

_FIELD = {"type": ["string", "number", "boolean"]}
_RESULT = {"type": "object", "additionalProperties": _FIELD, "minProperties": 1, "maxProperties": 12}
_SHOT = (
    'Tool: rent_bike. Rent a bicycle.\nArguments: {"station": "Mill Road", "hours": 3}',
    '{"bike": "B-214", "unlock_code": 5531, "price": 7.5}',
)


@dataclass(frozen=True)
class Simulator:
    """An executor that has the teacher make up each result."""

    teacher: Teacher
    tools: Sequence[Tool]
    # The agent loop takes any exception for the tool's own failure, and a spent budget must stop the job instead.
    stops: list[CalltuneError] = field(default_factory=list)

    def __call__(self, call: Call) -> Outcome:
        tool = next(tool for tool in self.tools if tool.name == call.name)
        try:
            [result] = self.teacher.ask([_result_question(self.teacher, tool, call.arguments)])
        except CalltuneError as error:
            self.stops.append(error)
            raise
        return Outcome(dumps(result)) if result else Outcome("the teacher wrote no result", failed=True)


def results(teacher: Teacher, examples: Sequence[Example]) -> dict[Tool, dict[str, Any]]:
    """For each tool, the `result` and `answers` of its phrasebook, from the first example that gives both."""
    written = teacher.ask([_result_question(teacher, example.tool, example.arguments) for example in examples])
    pairs = zip(examples, written, strict=True)
    given = [(example, result) for example, result in pairs if teacher.passes("answers", None if result else "format")]
    prompts = [
        Conversation((Message("user", e.text), Message("assistant", calls=(e.call,)), Message("tool", dumps(result))))
        for e, result in given
    ]
    found: dict[Tool, dict[str, Any]] = {}
    for (example, result), text in zip(given, Assistant(teacher).replies(prompts), strict=True):
        sample, template = _sample(example, result), _answer(example, result, text or "")
        if teacher.keeps("answers", teacher.text_fault(text) or (None if sample and template else "ungrounded")):
            found.setdefault(example.tool, {"result": sample, "answers": [template]})
    return found


def errors(teacher: Teacher, tools: Sequence[Tool], count: int) -> dict[Tool, list[str]]:
    name = teacher.language.name
    instruction = f"Write one short sentence in {name}: an error message that the tool might return to any call."
    asked = f"Tool: rent_bike. Rent a bicycle.\nThe error, in {name}:"
    shots = in_language(teacher, [(asked, "No bicycles are available right now.")])
    wanted = [*tools] * count
    texts = teacher.ask([Question(instruction, f"{about(tool)}\nThe error, in {name}:", shots) for tool in wanted])
    found: dict[Tool, list[str]] = {tool: [] for tool in tools}
    for tool, text in zip(wanted, texts, strict=True):
        if teacher.keeps("errors", teacher.text_fault(text)):
            found[tool].append(text)
    return found


def _result_question(teacher: Teacher, tool: Tool, arguments: Arguments) -> Question:
    instruction = (
        "You are the tool. Return a realistic result of the call, as a flat JSON object of two to five fields. "
        f"Write any text in {teacher.language.name}."
    )
    return Question(instruction, f"{about(tool)}\nArguments: {dumps(arguments)}", [_SHOT], _RESULT)


def _sample(example: Example, result: dict[str, Any]) -> dict[str, Any]:
    """The result for any arguments: a field that echoes a required one is a slot, and any other echo is dropped."""
    sample = {}
    for key, value in result.items():
        if echoed := [name for name in example.tool.required if dumps(example.arguments[name]) == dumps(value)]:
            sample[key] = f"{{{echoed[0]}}}"
        elif key not in example.tool.properties and not str(value).startswith("{") and not _echoes(str(value), example):
            sample[key] = value
    return sample


def _answer(example: Example, result: dict[str, Any], text: str) -> str | None:
    """The answer with a slot for each fact. None if it reports none, or keeps a number or an argument in its words."""
    own = {key: result[key] for key, value in _sample(example, result).items() if value == result[key]}
    facts = {name: example.arguments[name] for name in example.tool.required} | own
    said = {key: value for key, value in facts.items() if not isinstance(value, dict | list) and mentions(text, value)}
    fields = {key: {"type": "string" if isinstance(value, str) else "number"} for key, value in said.items()}
    template = template_from(Tool("answer", parameters={"type": "object", "properties": fields}), text, said)
    if not said or not template or any(slot.fixed is not None for slot in slots(parse(template))):
        return None
    fixed = " ".join(node for node in parse(template) if isinstance(node, str))
    return None if re.search(r"\d", fixed) or _echoes(fixed, example) else template


def _echoes(text: str, example: Example) -> bool:
    return any(mentions(text, value) for value in leaves(example.arguments))
