"""A run folder whose results come from the real scorer, on replies of chosen quality."""

import math
import random
from dataclasses import replace

from scripted import call_text

from calltune.conversation import Call, Conversation, Message
from calltune.eval.running import score
from calltune.eval.suites import suite_of
from calltune.files import write_json, write_text
from calltune.inference.model import Decoding
from calltune.runs import Manifest, Stage, result_path
from calltune.tools import Tool

ROOM = {"type": "object", "properties": {"room": {"type": "string"}}, "required": ["room"]}
VERBS = {"lamp_on": "Light", "lamp_off": "Darken", "heat_room": "Warm up", "open_blinds": "Let the sun into"}
TOOLS = tuple(Tool(name, f"{verb} a room.", ROOM) for name, verb in VERBS.items())


def rows(count):
    """Every fifth row needs no call."""
    found = []
    for index in range(count):
        name, room = list(VERBS)[index % 4], f"room {index}"
        request, answer = f"{VERBS[name]} {room}.", Message("assistant", calls=(Call(name, {"room": room}),))
        if index % 5 == 4:
            request, answer = f"Sing song {index}.", Message("assistant", "I cannot sing.")
        found.append(Conversation((Message("user", request), answer), TOOLS))
    return found


def reply(row, right, chance):
    if not row.calls:
        return "I cannot." if right else call_text("lamp_on", room="hall")
    name, arguments = row.calls[0].name, row.calls[0].arguments
    other = chance.choice([each for each in VERBS if each != name])
    faults = [call_text(name, room="room")] * 3 + [call_text(other, **arguments), "Sorry.", "<tool_call>{"]
    return call_text(name, **arguments) if right else chance.choice(faults)


def result(right, count=10, **decoding):
    """Right on the row numbers given."""
    chance, found = random.Random(0), rows(count)
    outputs = {str(index): reply(row, index in right, chance) for index, row in enumerate(found)}
    return replace(score(outputs, suite_of(found, "rooms.jsonl")), decoding=Decoding(**decoding))


def agent_result(recovered):
    """Four tasks that each met a failure, and none that met a planted instruction."""
    scored = result(set(range(recovered)), 4)
    measures = [(("task_success", case.correct), ("recovery_rate", case.correct)) for case in scored.cases]
    cases = (replace(case, measures=found) for case, found in zip(scored.cases, measures, strict=True))
    return replace(scored, cases=tuple(cases))


def history(steps, dpo=False):
    entries = []
    for step in range(1, steps + 1):
        done = step / steps
        entry = {"step": step, "train/loss": 2 * math.exp(-4 * done), "train/learning_rate": 1e-3 * (1 - done)}
        if dpo:
            entry |= {"train/rewards/margins": done, "train/rewards/accuracies": done, "train/logps/chosen": -3 - done}
        if step % 10 == 0:
            entry |= {
                "validation/accuracy": 0.8 * done,
                "validation/tool_accuracy": done,
                "validation/abstention": None,
            }
        entries.append(entry)
    return entries


def write_run(folder, results, suites=("test", "generated", "validation"), chosen="dpo", findings=()):
    """`results` is by checkpoint."""
    stages = {name: Stage(fingerprint="", state="done", seconds=75.2) for name in results if name != "base"}
    Manifest(id="rooms-1", base="some/base", stages=stages, chosen=chosen, findings=list(findings)).save(folder)
    write_text(folder / "config.yaml", "seed: 0\n")
    write_json(folder / "data" / "statistics.json", {"rows": 10})
    for checkpoint, scored in results.items():
        for suite in suites:
            scored.save(result_path(folder, suite, checkpoint))
        if checkpoint != "base":
            write_json(folder / checkpoint / "history.json", history(40, checkpoint == "dpo"))
    return folder
