from collections import Counter
from dataclasses import replace

import pytest
from scripted import asking

from calltune.conversation import Call, Message
from calltune.errors import CalltuneError
from calltune.eval.cases import stratified
from calltune.eval.suites import load_suite, suite_of
from calltune.readers.tools import read_tools
from calltune.tools import Tool


def test_rows_become_cases_numbered_from_zero(lamp_file):
    suite = load_suite(lamp_file)
    assert [case.id for case in suite.cases] == ["0", "1", "2", "3", "4"]
    assert (suite.sizes, suite.generated) == ({"call": 3, "no_call": 2}, False)


def test_the_last_assistant_turn_is_the_answer_and_never_in_the_prompt(lamp_rows):
    off = Call("lamp_off", {"room": "hall"})
    later = (
        Message("tool", "ok"),
        Message("user", "Undo it."),
        Message("assistant", calls=(off,)),
        Message("tool", "ok"),
    )
    (case,) = suite_of([lamp_rows[0].then(*later)], "lamps").cases
    assert (case.expected, case.prompt.messages[-1].content) == ((off,), "Undo it.")


def test_generated_rows_mark_the_suite_and_name_their_category(lamp_rows):
    suite = suite_of([replace(lamp_rows[0], kind="single", origin="schema:lamp")], "lamps")
    assert (suite.generated, suite.cases[0].category) == (True, "single")


def test_a_models_tools_serve_only_where_nothing_else_gives_any(lamp_file, toolless_file, lamp_tools):
    other = (Tool("other"),)
    assert load_suite(lamp_file, fallback_tools=other).cases[0].prompt.tools == lamp_tools
    assert load_suite(toolless_file, lamp_tools, fallback_tools=other).cases[0].prompt.tools == lamp_tools
    assert load_suite(toolless_file, fallback_tools=lamp_tools).cases[0].prompt.tools == lamp_tools
    with pytest.raises(CalltuneError, match="--tools"):
        load_suite(toolless_file)


def test_a_row_without_an_answer_is_refused_with_its_place(lamp_tools):
    with pytest.raises(CalltuneError, match="row 7: no assistant turn"):
        suite_of([replace(asking("Hello.", *lamp_tools), place="row 7")], "lamps")


def test_a_sample_is_seeded_proportional_and_misses_no_category():
    categories = ["big"] * 300 + ["half"] * 150 + ["rare"]
    sample = stratified(categories, 31, seed=0)
    assert Counter(categories[index] for index in sample) == {"big": 20, "half": 10, "rare": 1}
    assert sample == stratified(categories, 31, seed=0) != stratified(categories, 31, seed=1)
    assert set(sample) < set(stratified(categories, 60, seed=0))
    assert len(stratified(categories, 1000, seed=0)) == 451


def test_a_public_file_loads_with_its_tools_given_apart(data):
    suite = load_suite(str(data / "assistant" / "seeds.jsonl"), read_tools(str(data / "assistant" / "tools.json")))
    assert len(suite.cases) == 70
    assert all(len(case.prompt.tools) == 7 for case in suite.cases)
