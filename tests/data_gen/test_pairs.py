from collections import defaultdict

import pytest

from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.pairs import mine_pairs
from calltune.eval.scoring import invention, mistake
from calltune.grounding import grounded
from calltune.inference.model import Decoding, Reply
from calltune.parsing import format_reply
from calltune.readers.conversations import read_pairs
from calltune.tools import Tool


def new_values(right, wrong):
    return [value for call in wrong if call not in right for value in call.arguments.values()]


def problems(prompt, calls):
    return " ".join(problem for call in calls for problem in prompt.tool(call.name).problems(call.arguments))


def size(calls):
    return sum(len(call.arguments) for call in calls)


def names(calls):
    return [call.name for call in calls]


# What each fault means, given the prompt, the right calls and the rejected ones.
FAULTS = {
    "invented_tool": lambda prompt, right, wrong: not all(map(prompt.tool, names(wrong))),
    "wrong_tool": lambda prompt, right, wrong: all(map(prompt.tool, names(wrong))) and names(wrong) != names(right),
    "invented_parameter": lambda prompt, right, wrong: "unknown parameter" in problems(prompt, wrong),
    "invented_value": lambda prompt, right, wrong: not grounded(new_values(right, wrong), prompt.request),
    "wrong_value": lambda prompt, right, wrong: size(wrong) == size(right) and wrong != right,
    "wrong_type": lambda prompt, right, wrong: bool(problems(prompt, wrong)),
    "wrong_enum": lambda prompt, right, wrong: size(wrong) == size(right) and wrong != right,
    "missing_parameter": lambda prompt, right, wrong: size(wrong) == size(right) - 1,
    "dropped_call": lambda prompt, right, wrong: 0 < len(wrong) == len(right) - 1,
    "doubled_call": lambda prompt, right, wrong: len(wrong) == len(right) + 1,
    "needless_call": lambda prompt, right, wrong: wrong and not right,
    "needless_refusal": lambda prompt, right, wrong: not wrong,
    "needless_question": lambda prompt, right, wrong: not wrong,
}


@pytest.fixture(scope="module")
def pairs(library_set):
    by_fault = defaultdict(list)
    for pair in read_pairs(library_set / "pairs.jsonl"):
        by_fault[pair.prompt.kind].append(pair)
    return dict(by_fault)


def test_every_fault_is_reached(pairs):
    assert set(pairs) == set(FAULTS)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_rejected_reply_has_its_fault_and_is_wrong(pairs, fault):
    for pair in pairs[fault]:
        (chosen,), (rejected,) = pair.chosen, pair.rejected
        assert FAULTS[fault](pair.prompt, chosen.calls, rejected.calls)
        assert not problems(pair.prompt, chosen.calls)
        if chosen.calls or rejected.calls:
            assert mistake(Reply(format_reply(rejected.content, rejected.calls)), pair.prompt.then(chosen))
        else:
            assert chosen.content.endswith("?") != rejected.content.endswith("?")


class Scripted:
    def __init__(self, replies):
        self.replies = replies

    def generate(self, prompts, decoding):
        return enumerate(self.replies)


def test_mining_keeps_only_whole_and_readable_mistakes():
    tool = Tool("get_tide", "", {"type": "object", "properties": {"port": {"type": "string"}}})
    right, wrong = (Call("get_tide", {"port": port}) for port in ("Brest", "Dover"))
    row = Conversation((Message("user", "Tides at Brest?"), Message("assistant", calls=(right,))), (tool,))
    replies = [
        Reply(format_reply("", [right])),
        Reply(format_reply("", [wrong])),
        Reply("I can't."),
        Reply("<tool_call>{bad"),
        Reply("The tide at", stop="length"),
        Reply(""),
    ]
    mined = mine_pairs(Scripted(replies), [row] * len(replies), mistake, Decoding())
    assert [pair.rejected for pair in mined] == [
        (Message("assistant", calls=(wrong,)),),
        (Message("assistant", "I can't."),),
    ]
    assert all(pair.prompt.then(*pair.chosen).messages == row.messages for pair in mined)
    assert all(pair.prompt.kind.startswith("mined_") for pair in mined)
    assert mine_pairs(Scripted(replies), [row] * len(replies), invention, Decoding()) == mined[:1]
