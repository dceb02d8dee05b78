"""Dialogues of several steps, as in ToolAlpaca: the teacher plays user, assistant and, if need be, executor."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from calltune.agent.loop import Episode, Guards, Task, run_tasks
from calltune.conversation import Call, Conversation, Message, request_key
from calltune.data_gen.leaves import leaves_of
from calltune.data_gen.pools import Said
from calltune.data_gen.speaker import Speaker, origin_of
from calltune.data_gen.teacher.assistant import Assistant, about, transcript
from calltune.data_gen.teacher.client import Question, Teacher
from calltune.data_gen.teacher.requests import RoundTrip, sample_calls, worded
from calltune.data_gen.teacher.results import Simulator
from calltune.data_gen.verifier import fault
from calltune.grounding import grounded
from calltune.inference.model import Decoding

_ROUNDS, _STEPS = 4, 4
_PART = "dialogues"


def dialogues(trip: RoundTrip, speakers: Sequence[Speaker], rng: Random) -> list[Conversation]:
    """As many as the config asks for, or as a few rounds of attempts give."""
    found: dict[str, Conversation] = {}
    for _ in range(_ROUNDS):
        if not (lacking := trip.teacher.config.dialogues - len(found)):
            break
        for dialogue in _continued(trip, _openings(trip, rng.choices(speakers, k=lacking), rng), rng):
            key = request_key(dialogue.messages[0].content)
            if trip.teacher.keeps(_PART, "repeated" if key in found else None):
                found[key] = replace(dialogue, kind="dialogue", origin=origin_of(f"dialogue:{len(found)}", key))
    return list(found.values())


def _openings(trip: RoundTrip, speakers: Sequence[Speaker], rng: Random) -> list[Conversation]:
    """A request for a sampled call, played out to the answer. So the first call has a label to be judged by."""
    examples = worded(trip.teacher, _PART, [call for s in speakers for call in sample_calls(s, 1, rng)], rng)
    prompts = [trip.prompt(example.tool, example.text) for example in examples]
    kept = []
    for example, episode in zip(examples, _play(trip, prompts, [e.call for e in examples]), strict=True):
        reason = _fault(trip.teacher, episode)
        if not trip.agrees(episode.steps[0].calls, [example.call]):
            reason = "round_trip"
        if trip.teacher.passes(_PART, reason):
            kept.append(episode.conversation)
    return kept


def _continued(trip: RoundTrip, openings: Sequence[Conversation], rng: Random) -> list[Conversation]:
    """Each dialogue with a second request that builds on the first, or as it was where that fails a check."""
    teacher, part = trip.teacher, "follow_ups"
    instruction = (
        f"You are the user. Write your next request in {teacher.language.name}, on one line. It builds on the last "
        "answer, and needs the tool named below. Give the values that it needs, or refer to them. Never name the tool."
    )
    tools = [rng.choice(opening.tools) for opening in openings]
    questions = [
        Question(instruction, f"{transcript(opening)}\n\n{about(tool)}\nIt needs: {', '.join(tool.required)}\nUser:")
        for opening, tool in zip(openings, tools, strict=True)
    ]
    texts = {
        at: text for at, text in enumerate(teacher.ask(questions)) if teacher.passes(part, teacher.text_fault(text))
    }
    prompts = [openings[at].then(Message("user", text)) for at, text in texts.items()]
    finished = list(openings)
    for at, episode in zip(texts, _play(trip, prompts), strict=True):
        used = any(call.name == tools[at].name for step in episode.steps for call in step.calls)
        if teacher.keeps(part, _fault(teacher, episode) if used else "round_trip"):
            finished[at] = episode.conversation
    return finished


def _play(trip: RoundTrip, prompts: Sequence[Conversation], openers: Sequence[Call] = ()) -> list[Episode]:
    """`openers` holds the call that each must start with. After a wrong start, nothing is executed."""
    # The simulator shares the teacher's model, and a slow reply of it is no failure of the tool.
    guards = Guards(_STEPS) if trip.executor else Guards(_STEPS, timeout_seconds=None)
    simulator = Simulator(trip.teacher, trip.tools)
    execute = trip.executor or simulator

    def run(tasks: dict[int, Task]) -> dict[int, Episode]:
        places, episodes = list(tasks), {}
        for position, episode in run_tasks(Assistant(trip.teacher), list(tasks.values()), Decoding()):
            if simulator.stops:
                raise simulator.stops[0]
            episodes[places[position]] = episode
        return episodes

    def first(at: int) -> Task:
        def deny(call: Call) -> str | None:
            return "another call was meant" if openers and not trip.agrees([call], [openers[at]]) else None

        return Task(prompts[at], execute, replace(guards, max_steps=1), deny)

    starts = run({at: first(at) for at in range(len(prompts))})
    going = [at for at in sorted(starts) if any(not outcome.failed for outcome in starts[at].steps[0].outcomes)]
    ends = run({at: Task(starts[at].conversation, execute, guards) for at in going})
    episodes = starts | {at: replace(end, steps=starts[at].steps + end.steps) for at, end in ends.items()}
    return [episodes[at] for at in range(len(prompts))]


def _fault(teacher: Teacher, episode: Episode) -> str | None:
    conversation = episode.conversation
    calls = [call for step in episode.steps for call in step.calls]
    if any(call in calls[:at] for at, call in enumerate(calls)):
        return "repeat"
    if any(outcome.failed for step in episode.steps for outcome in step.outcomes):
        return "execution"
    if episode.answer is None:
        return episode.ending
    # An enum's value is a choice that the words may only imply.
    options = [Said(o, "") for tool in conversation.tools for leaf in leaves_of(tool).values() for o in leaf.options]
    known = transcript(conversation.before(-1))
    numbers = re.findall(r"\d+(?:[.,]\d+)*", episode.answer)
    if not all(any(_has_number(known, form) for form in (n.replace(",", ""), n.replace(",", "."))) for n in numbers):
        return "ungrounded_answer"
    return fault(conversation, options) or teacher.text_fault(episode.answer)


def _has_number(text: str, number: str) -> bool:
    return number in text if number.count(".") > 1 else grounded(float(number), text)
