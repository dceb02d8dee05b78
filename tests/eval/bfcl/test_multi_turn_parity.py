"""Replays of BFCL's own solutions. The official checker evaluates text, so it only ever gets calls made from those."""

import random
from collections import Counter
from itertools import count

import pytest

from calltune.conversation import Call
from calltune.eval.bfcl.backends import solution_calls
from calltune.eval.bfcl.categories import MULTI_TURN
from calltune.eval.bfcl.suite import load_bfcl
from calltune.eval.dialogues import replay
from calltune.inference.model import Reply
from calltune.parsing import format_reply

# The official checker keeps services between calls, by model name.
RUNS = count()


def replies(turns):
    return [Reply(text) for turn in turns for text in [*([format_reply("", turn)] if turn else []), "Done."]]


def damaged(turns, chance):
    """One copy of the solution for each way of damaging it."""
    index = chance.choice([index for index, turn in enumerate(turns) if turn])
    turn = turns[index]
    at = chance.randrange(len(turn))
    call, before, after = turn[at], turn[:at], turn[at + 1 :]
    altered = {key: value + (1 if type(value) in (int, float) else "x") for key, value in scalars(call)}
    for changed in (
        before + after,
        turn[::-1],
        [*turn, call],
        [Call("no_such_tool", {}), *turn],
        [*before, Call(call.name, call.arguments | altered), *after],
        [*before, Call(call.name, call.arguments | {"surplus": 1}), *after],
    ):
        yield [*turns[:index], changed, *turns[index + 1 :]]
    if index:
        yield [*turns[: index - 1], turns[index - 1] + turn[:1], turn[1:], *turns[index + 1 :]]


def scalars(call):
    return [(key, value) for key, value in call.arguments.items() if type(value) in (int, float, str)][:1]


def as_python(call):
    return f"{call.name}({', '.join(f'{key}={value!r}' for key, value in call.arguments.items())})"


@pytest.mark.parametrize("category", MULTI_TURN)
def test_solutions_pass_and_damaged_ones_get_the_official_verdict(category, release, official):
    truths, chance, tally = release.answers(category), random.Random(0), Counter()
    for entry, dialogue in zip(release.entries(category), load_bfcl(category).cases, strict=True):
        truth = truths[entry["id"]]
        solution = solution_calls(truth, entry, release)
        assert replay(dialogue, replies(solution)).correct, entry["id"]
        for turns in damaged(solution, chance):
            written = [[[as_python(call) for call in turn]] if turn else [] for turn in turns]
            valid = official.multi_turn(written, truth, entry, category, f"run{next(RUNS)}")["valid"]
            assert replay(dialogue, replies(turns)).correct == valid, (entry["id"], written)
            tally[valid] += 1
    assert min(tally[True], tally[False]) > 50
