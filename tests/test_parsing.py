import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calltune.conversation import Call
from calltune.parsing import format_reply, parse_reply

TEXT = st.text() | st.sampled_from(["</tool_call>", "<tool_call>", '"}', "<think>"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
CALLS = st.lists(st.builds(Call, TEXT, st.dictionaries(TEXT, VALUES, max_size=3)), max_size=3)
PIECES = [
    "<tool_call>",
    "</tool_call>",
    "<think>",
    "</think>",
    '{"name": "f"',
    ', "arguments": ',
    "{",
    "}",
    "[",
    " ",
    "a",
]
quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@quick
@given(CALLS)
def test_any_calls_are_read_back_as_they_were_written(calls):
    parsed = parse_reply(format_reply("On it.", calls))
    assert (parsed.content, parsed.calls, parsed.malformed) == ("On it.", tuple(calls), None)


@quick
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_a_stray_tag_is_never_taken_for_plain_text(text):
    parsed = parse_reply(text)
    assert parsed.malformed or "tool_call>" not in parsed.content
    assert not (parsed.malformed and parsed.calls)


@pytest.mark.parametrize(
    "text",
    [
        "<tool_call>{bad",
        '<tool_call>{"name": "f", "arguments": {}}',
        '{"name": "f", "arguments": {}}',
        '<tool_call>{"name": "f", "parameters": {"a": 1}}</tool_call>',
        '<tool_call>{"name": "f", "arguments": {"a": NaN}}</tool_call>',
        '<tool_call>{"name": "\\ud800", "arguments": {}}</tool_call>',
        "<tool_call>" + "[" * 100_000,
        "<think>never done",
    ],
    ids=range(8),
)
def test_malformed_output_says_why(text):
    assert parse_reply(text).malformed


def test_white_space_string_arguments_and_think_blocks_are_accepted():
    text = '<think>use <tool_call></think>\n<tool_call>\n {"name": "math.factorial", '
    text += '"arguments": "{\\"n\\": 3}"}\n</tool_call>'
    assert parse_reply(text).calls == (Call("math.factorial", {"n": 3}),)
