from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import asking, call_text

from calltune.conversation import Call
from calltune.eval.matching import best_pairs, first_pairs
from calltune.eval.scoring import ERRORS, judge
from calltune.inference.model import Reply
from calltune.parsing import format_reply
from calltune.tools import Tool

STOP = {"type": "object", "properties": {"at": {"type": "string"}, "wait": {"type": "integer", "default": 5}}}
PROPERTIES = {
    "to": {"type": "string"},
    "seats": {"type": "integer", "default": 1},
    "budget": {"type": "number"},
    "note": {"type": "string"},
    "deck": {"anyOf": [{"enum": ["Upper", "Lower"]}, {"type": "null"}], "default": None},
    "stops": {"type": "array", "items": STOP},
}
TOOLS = (Tool("ferry.book", "Books.", {"type": "object", "properties": PROPERTIES, "required": ["to"]}), Tool("tides"))
PROMPT = asking("Book the ferry from Oban to Port Ellen.", *TOOLS)


def book(**arguments):
    return Call("ferry.book", {"to": "Port Ellen"} | arguments)


def verdict(calls, expected):
    return judge(Reply(format_reply("", calls) or "I cannot."), expected, TOOLS, PROMPT)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (book(to="  port   ELLEN "), book()),
        (book(seats=1), book()),
        (book(), book(seats=1.0)),
        (book(deck=None), book()),
        (book(budget=40), book(budget=40.0)),
        (book(stops=[{"at": "jura", "wait": 5}]), book(stops=[{"at": "Jura"}])),
    ],
)
def test_case_spacing_defaults_and_number_forms_make_no_difference(given, expected):
    assert verdict([given], [expected]).correct


@pytest.mark.parametrize(
    ("calls", "expected", "error"),
    [
        ([Call("ferry_book", book().arguments)], [book()], "invented_tool"),
        ([Call("tides", {})], [book()], "wrong_tool"),
        ([book(pets=2)], [book()], "invented_parameter"),
        ([book(note="Oban")], [book()], "invented_value"),
        ([book(to="Paris")], [book()], "invented_value"),
        ([book(to="Oban")], [book()], "wrong_value"),
        ([book(deck="Lower")], [book(deck="Upper")], "wrong_value"),
        ([book(deck="upper")], [book(deck="Upper")], "invented_value"),
        ([book(note="15")], [book(note="-1.5")], "invented_value"),
        ([book(budget=True)], [book(budget=1)], "wrong_type"),
        ([book(seats=True)], [book()], "invented_value"),
        ([book(budget="40")], [book(budget=40)], "wrong_type"),
        ([book()], [book(seats=2)], "missing_parameter"),
        ([book()], [], "needless_call"),
        ([], [book()], "needless_refusal"),
        ([book()], [book(), book(seats=2)], "missing_call"),
        ([book(), book()], [book()], "extra_call"),
    ],
)
def test_each_mistake_has_its_kind(calls, expected, error):
    found = verdict(calls, expected)
    assert (found.correct, found.error) == (False, error)


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (Reply("<tool_call>{bad"), "malformed"),
        (Reply(" \n"), "empty"),
        (Reply("<think>Hm.</think>"), "empty"),
        (Reply("Well, well, well", "length"), "cut_off"),
        (Reply("", "prompt_too_long"), "prompt_too_long"),
    ],
)
def test_broken_output_is_no_abstention(reply, error):
    found = judge(reply, [], TOOLS)
    assert (found.correct, found.error) == (False, error)


def test_parallel_calls_match_in_any_order():
    calls = [book(), book(seats=2), Call("tides", {})]
    assert all(verdict(order, calls).correct for order in permutations(calls))


def test_a_wrong_call_is_compared_with_the_nearest_expected_one():
    found = verdict([book(to="Oban", seats=3), book(budget=9)], [book(budget=8), book(to="Oban", seats=2)])
    assert found.right_tools
    assert [name for name, right in found.parameters if not right] == ["ferry.book.seats", "ferry.book.budget"]


def test_a_value_made_up_in_place_of_asking_counts_as_invented():
    assert verdict([book(to="Paris")], []).invented == {"invented_value"}
    assert verdict([book()], []).invented == set()


def test_without_the_prompt_a_wrong_value_is_just_wrong():
    assert judge(Reply(call_text("ferry.book", to="Paris")), [book()], TOOLS).error == "wrong_value"


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.integers(0, 3), unique=True), min_size=4, max_size=4))
def test_pairing_finds_a_full_matching_whenever_there_is_one(fits):
    possible = any(all(call in fits[wanted] for wanted, call in enumerate(order)) for order in permutations(range(4)))
    pairs = best_pairs(fits)
    assert (len(pairs) == 4) == possible
    assert all(call in fits[wanted] for call, wanted in pairs.items())
    assert len(first_pairs(fits)) <= len(pairs)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["at", "wait"]), inner),
    max_leaves=4,
)
CALLS = st.lists(
    st.builds(Call, st.sampled_from(["ferry.book", "tides"]), st.dictionaries(st.sampled_from([*PROPERTIES]), VALUES)),
    max_size=2,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(CALLS, CALLS)
def test_any_answer_equals_itself_and_matching_is_symmetric(first, second):
    assert verdict(first, first).correct
    found = verdict(first, second)
    assert found.correct == verdict(second, first).correct
    assert found.correct != (found.error in ERRORS)
