"""The teacher as an assistant with tools."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calltune.conversation import Call, Conversation
from calltune.data_gen.teacher.client import CHECKING, Question, Teacher, object_of
from calltune.embedding import first_sentence
from calltune.files import dumps
from calltune.inference.model import Decoding, Reply
from calltune.parsing import format_reply
from calltune.tools import Arguments, Tool

_NONE = "none"
_CHOOSE = (
    "Choose the tool to call next for the user's last request. "
    f'Answer "{_NONE}" if no listed tool can do it, or if the results already answer it.'
)
_SHOWN = "Tools:\n- rent_bike: Rent a bicycle.\n- feed_pet: Dispense food from a pet feeder.\n\nUser: "
_CHOOSE_SHOTS = [
    (f"{_SHOWN}Where can I get a flat tyre repaired?", dumps({"tool": _NONE})),
    (f"{_SHOWN}Otto must be hungry by now", dumps({"tool": "feed_pet"})),
    (
        f'{_SHOWN}I need a bike\nAssistant called rent_bike with {{}}\nResult: {{"bike": "B-214"}}',
        dumps({"tool": _NONE}),
    ),
]
_FILL = "Write the arguments of the call as JSON. Copy values from the conversation. Leave out what it does not give."
_BIKE = (
    "Tool: rent_bike. Rent a bicycle.\nParameters: "
    '{"station": {"type": "string"}, "hours": {"type": "integer"}, "helmet": {"type": "boolean"}}\n'
    'Required: ["station"]\n\nUser: '
)
# One with an optional value and one without: shown only the latter, a small model drops values that were given.
_FILL_SHOTS = [
    (f"{_BIKE}I need a bike from Mill Road", '{"station": "Mill Road"}'),
    (f"{_BIKE}two hours of cycling, starting at Harbour East", '{"station": "Harbour East", "hours": 2}'),
]


@dataclass(frozen=True)
class Assistant:
    """A `Model` that first chooses a tool and then writes its arguments, each as forced JSON.

    So the teacher needs no tool format of its own, and a server no parser for one. It makes one call a turn.
    """

    teacher: Teacher
    # Without it, a turn that makes no call is empty, and costs no request.
    answers: bool = True

    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        names = self.choices(prompts)
        chosen = [(at, tool) for at, name in enumerate(names) if name and (tool := prompts[at].tool(name))]
        texts: dict[int, str | None] = {}
        for (at, tool), arguments in zip(chosen, self.arguments([(prompts[at], t) for at, t in chosen]), strict=True):
            texts[at] = "" if arguments is None else format_reply("", [Call(tool.name, arguments)])
        if self.answers:
            rest = [at for at, name in enumerate(names) if name == ""]
            texts |= dict(zip(rest, self.replies([prompts[at] for at in rest]), strict=True))
        return iter([(at, Reply(texts.get(at) or "")) for at in range(len(prompts))])

    def choices(self, prompts: Sequence[Conversation]) -> list[str | None]:
        """For each prompt a tool's name, "" for no tool, or None if the answer is unreadable."""
        questions = []
        for prompt in prompts:
            schema = object_of(tool={"type": "string", "enum": [*(tool.name for tool in prompt.tools), _NONE]})
            listing = "\n".join(f"- {tool.name}: {tool.description}" for tool in prompt.tools)
            questions.append(Question(_CHOOSE, f"Tools:\n{listing}\n\n{transcript(prompt)}", _CHOOSE_SHOTS, schema))
        names = [answer and answer["tool"] for answer in self.teacher.ask(questions, CHECKING)]
        return ["" if name == _NONE else name for name in names]

    def arguments(self, calls: Sequence[tuple[Conversation, Tool]]) -> list[Arguments | None]:
        questions = []
        for prompt, tool in calls:
            parameters = f"Parameters: {dumps(tool.properties)}\nRequired: {dumps(tool.required)}"
            text = f"{about(tool)}\n{parameters}\n\n{transcript(prompt)}"
            closed = {"additionalProperties": False} if tool.parameters.get("properties") == tool.properties else {}
            questions.append(Question(_FILL, text, _FILL_SHOTS, closed | tool.parameters))
        return self.teacher.ask(questions, CHECKING)

    def replies(self, prompts: Sequence[Conversation]) -> list[str | None]:
        instruction = (
            f"You are the assistant. Tell the user the outcome, in {self.teacher.language.name}. "
            "Write one or two sentences on one line. Use only facts from the results."
        )
        return self.teacher.ask([Question(instruction, transcript(prompt)) for prompt in prompts], CHECKING)


def about(tool: Tool) -> str:
    return f"Tool: {tool.name}. {first_sentence(tool.description)}"


def transcript(conversation: Conversation) -> str:
    lines = []
    for message in conversation.messages:
        if message.content:
            lines.append(f"{'Result' if message.role == 'tool' else message.role.title()}: {message.content}")
        lines += [f"Assistant called {call.name} with {dumps(call.arguments)}" for call in message.calls]
    return "\n".join(lines)
