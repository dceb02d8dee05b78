import json
import re
from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest

from calltune.config import Shares
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.kinds import Writer
from calltune.data_gen.phrasebook import Phrasebook
from calltune.data_gen.scenes import Cast, Scene
from calltune.data_gen.speaker import Speaker, Unsuitable
from calltune.grounding import grounded
from calltune.readers.conversations import read_conversations
from calltune.tools import Tool

# u: the user, c: calls, r: a result, a: the assistant's text.
SHAPES = {
    "uc": "single choice parallel parallel_multiple code",
    "ua": "missing_value harmful off_topic near_miss tool_removed answerable small_talk",
    "ucra": "result_answer injection",
    "ucrc": "chained error_recovery",
    "ucrauc": "follow_up",
    "uauc": "ask_then_call",
}


@pytest.fixture(scope="module")
def rows(library_set):
    by_kind = defaultdict(list)
    for row in read_conversations(library_set / "train.jsonl"):
        by_kind[row.kind].append(row)
    return dict(by_kind)


def shape(row):
    return "".join("c" if turn.calls else {"tool": "r"}.get(turn.role, turn.role[0]) for turn in row.messages)


@pytest.mark.parametrize("kind", Shares.model_fields)
def test_each_kind_is_reached_and_has_its_turns(rows, kind):
    assert {shape(row) for row in rows[kind]} == {turns for turns, kinds in SHAPES.items() if kind in kinds.split()}


def test_parallel_rows_make_different_calls_of_one_tool_or_of_several(rows):
    for row in rows["parallel"]:
        assert len({call.name for call in row.calls}) == 1
        assert len({json.dumps(call.arguments) for call in row.calls}) == len(row.calls) > 1
    for row in rows["parallel_multiple"]:
        assert len({call.name for call in row.calls}) == len(row.calls) > 1


def test_one_request_can_list_several_values_or_repeat_itself_with_a_change():
    properties = {"town": {"type": "string"}, "days": {"type": "integer"}}
    book = Phrasebook(
        tool=Tool("get_tides", "Get the tides.", {"type": "object", "properties": properties}),
        requests=["tides at {town} for {days} days"],
        clauses={"town": ["at {town}"]},
        values={"town": ["Oban", "Looe", "Rye", "Deal"], "days": {"range": [100, 999]}},
    )
    wording, found = general_wording(), []
    speakers = [Speaker(book, wording, whole=True)]
    scene = Scene(Cast(speakers, []), speakers, speakers)
    for seed in range(200):
        with suppress(Unsuitable):
            found.append(Writer(scene, "train", wording, {}, 0, Random(seed)).write("parallel"))
    for row in found:
        for name, pattern in (("town", "Oban|Looe|Rye|Deal"), ("days", r"\d{3}")):
            said = re.findall(pattern, row.request, re.IGNORECASE)
            # A value that is said once holds for every call.
            assert [str(call.arguments[name]) for call in row.calls] == said * (len(row.calls) // len(said))
    requests = "\n".join(row.request for row in found)
    assert all(re.search(form, requests) for form in (r"\d, \d+,? and \d", "respectively", "the same at"))


def test_a_chain_says_its_first_value_and_takes_the_next_from_the_result(rows):
    for row in rows["chained"]:
        first, second = row.calls
        member = json.loads(row.messages[2].content)["member_id"]
        assert grounded(first.arguments, row.request)
        assert member in second.arguments.values()
        assert member not in row.request


def test_a_follow_up_changes_one_value_and_keeps_the_rest(rows):
    for row in rows["follow_up"]:
        before, after = (call.arguments for call in row.calls)
        assert set(before) <= set(after)
        assert sum(before.get(name) != value for name, value in after.items()) == 1


def test_the_answer_to_a_question_gives_a_value_that_the_request_lacked(rows):
    for row in rows["ask_then_call"]:
        request, question, answer, _ = (message.content for message in row.messages)
        assert question.endswith("?")
        assert any(grounded(v, answer) and str(v) not in request for v in row.calls[0].arguments.values())


def test_a_failed_call_is_not_trained_and_the_error_names_the_correction(rows):
    for row in rows["error_recovery"]:
        _, failed, error, corrected = row.messages
        assert (failed.trained, corrected.trained) == (False, True)
        (right,) = [v for name, v in corrected.calls[0].arguments.items() if v != failed.calls[0].arguments[name]]
        assert right in json.loads(error.content)["error"]


def test_a_removed_tool_is_not_listed(rows):
    for row in rows["tool_removed"]:
        assert row.tool(row.origin.split(":")[1]) is None


def test_formal_problems_become_programs(rows):
    for row in rows["code"]:
        (source,) = row.calls[0].arguments.values()
        assert compile(source, "problem", "exec")


def test_an_answer_can_repeat_a_result_that_is_plain_text():
    book = Phrasebook(tool=Tool("motd"), requests=["any news?"], result="{~sentence}", answers=["It says: {result}"])
    speakers = [Speaker(book, general_wording())]
    scene = Scene(Cast(speakers, []), speakers, speakers)
    *_, result, answer = Writer(scene, "train", general_wording(), {}, 0, Random(0)).write("result_answer").messages
    assert answer.content == f"It says: {result.content}"
