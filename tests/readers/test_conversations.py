import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calltune.conversation import Call, Conversation, Message, Pair
from calltune.errors import CalltuneError
from calltune.readers.call_text import calls_in
from calltune.readers.conversations import NO_CALL_REPLY, convert, read_conversations, read_pairs
from calltune.tools import Tool

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
DEFINITION = {"name": "weather", "description": "The forecast.", "parameters": SCHEMA}
TOOLS = (Tool(**DEFINITION),)
ARGUMENTS = {"city": "L'Aquila"}
CALL = {"name": "weather", "arguments": ARGUMENTS}
WIRE_CALL = {"name": "weather", "arguments": json.dumps(ARGUMENTS)}
ASKING, CALLING = Message("user", "Rain?"), Message("assistant", calls=(Call("weather", ARGUMENTS),))
WHOLE = Conversation((ASKING, CALLING, Message("tool", "dry"), Message("assistant", "No.")), TOOLS)
USER, REPLY = {"role": "user", "content": "Rain?"}, {"role": "assistant", "content": "No."}


def sharegpt(speaker, call, result):
    turns = [("human", "Rain?"), (speaker, call), ("observation", result), ("gpt", "No.")]
    return [{"from": name, "value": value} for name, value in turns]


LAYOUTS = {
    "openai": {
        "tools": [{"type": "function", "function": DEFINITION}],
        "messages": [
            USER,
            {"role": "assistant", "tool_calls": [{"id": "c", "type": "function", "function": WIRE_CALL}]},
            {"role": "tool", "tool_call_id": "c", "content": "dry"},
            REPLY,
        ],
    },
    "legacy": {
        "functions": [DEFINITION],
        "messages": [
            USER,
            {"role": "Assistant", "function_call": WIRE_CALL},
            {"role": "function", "content": "dry"},
            REPLY,
        ],
    },
    "anthropic": {
        "tools": [{"name": "weather", "description": "The forecast.", "input_schema": SCHEMA}],
        "messages": [
            {"role": "user", "content": [{"type": "text", "text": "Rain?"}]},
            {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "weather", "input": ARGUMENTS}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": "dry"}]},
            REPLY,
        ],
    },
    "sharegpt": {
        "tools": json.dumps([DEFINITION]),
        "conversations": sharegpt("function_call", json.dumps(CALL), "dry"),
    },
    "glaive": {
        "system": f"SYSTEM: Use them if required -\n{json.dumps(DEFINITION, indent=4)}\n",
        "chat": 'USER: Rain?\n\nASSISTANT: <functioncall> {"name": "weather", "arguments": '
        f"'{json.dumps(ARGUMENTS)}'}}"
        " <|endoftext|>\n\nFUNCTION RESPONSE: dry\n\nASSISTANT: No. <|endoftext|>",
    },
    "hermes": {
        "conversations": [
            {"from": "system", "value": f"See the <tools> </tools> tags.\n<tools>\n{[DEFINITION]}\n</tools>"},
            *sharegpt("gpt", f"<tool_call>\n{CALL}\n</tool_call>", "<tool_response>\ndry\n</tool_response>"),
        ]
    },
    "toolace": {
        "system": f"Functions you can invoke:\n{json.dumps([DEFINITION])}. \nWrite [func1(a=1)]",
        "conversations": sharegpt("assistant", """[weather(city="L'Aquila")]""", "dry"),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_conversation_and_converting_again_changes_nothing(write, layout):
    path = write("rows.json", [LAYOUTS[layout]])
    assert list(read_conversations(path)) == [WHOLE]
    (line,) = convert(path)
    assert list(convert(write("again.jsonl", line))) == [line]


@pytest.mark.parametrize("encode", [json.dumps, list])
def test_xlam_rows_hold_lists_or_json_strings(write, encode):
    tools = encode([DEFINITION | {"parameters": {"city": {"type": "str"}}}])
    rows = [{"id": 7, "query": "Rain?", "tools": tools, "answers": encode(calls)} for calls in ([CALL], [])]
    called, declined = read_conversations(write("rows.json", rows))
    assert (called, called.extra) == (WHOLE.before(2), {"id": 7})
    assert declined.messages[1] == Message("assistant", NO_CALL_REPLY)


def test_seeds_may_be_a_table(write):
    path = write("seeds.csv", 'Request;Tool;Arguments\nRain?;Weather;{"city": "L\'Aquila"}\nSing;;\n')
    called, declined = read_conversations(path, TOOLS)
    assert (called, called.place) == (WHOLE.before(2), f"{path}, row 2")
    assert not declined.calls and declined.tools == TOOLS


def test_tools_in_parquet_gain_no_parameters_from_each_other(tmp_path):
    other = {"name": "time", "parameters": {"type": "object", "properties": {"zone": {"type": "string"}}}}
    rows = [{"messages": [USER, REPLY], "tools": [definition]} for definition in (DEFINITION, other)]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "rows.parquet")
    first, second = read_conversations(tmp_path / "rows.parquet")
    assert first.tools == TOOLS and list(second.tools[0].properties) == ["zone"]


def test_given_tools_serve_rows_without_their_own(write):
    calling = [USER, CALLING.to_openai()]
    rows = [{"messages": [USER, REPLY]}, {"messages": [USER, REPLY], "tools": []}, {"messages": calling, "tools": "[]"}]
    rows.append({"messages": calling, "tools": [{"name": "own"}]})
    tools = [row.tools for row in read_conversations(write("rows.jsonl", rows), TOOLS)]
    assert tools == [TOOLS, (), TOOLS, (Tool("own"),)]


def test_a_system_prompt_loses_only_its_tool_list(write):
    system = f"Be brief. Never call a tool twice.\n<tools>{json.dumps(DEFINITION)}</tools>\nIt is Monday."
    (row,) = read_conversations(write("rows.jsonl", [{"system": system, "messages": [USER]}]))
    assert (row.messages[0].content, row.tools) == ("Be brief. Never call a tool twice.\nIt is Monday.", TOOLS)


def test_what_is_not_read_is_kept(write):
    image = {"type": "image_url", "image_url": {"url": "a.png"}}
    messages = [
        {"role": "user", "name": "Ann", "content": [image]},
        {"role": "assistant", "content": "<think>Hm</think>A"},
    ]
    (line,) = convert(write("rows.jsonl", [{"messages": messages, "source": "log"}]))
    assert json.loads(line) == {
        "messages": [
            {"role": "user", "content": "", "name": "Ann", "attachments": [image]},
            {"role": "assistant", "content": "A", "reasoning_content": "Hm"},
        ],
        "source": "log",
        "tools": [],
    }


@pytest.mark.parametrize(
    "turn",
    [
        {"function_call": {"name": "weather", "arguments": '{"city": '}},
        {"function_call": {"name": "weather", "arguments": "[1]"}},
        {"content": '<tool_call>{"name": "weather", "arguments": {bad</tool_call>'},
        {"content": '<tool_call>{"name": "weather", "city": "Oslo"}</tool_call>'},
        {"content": "[weather(city=open('a'))]"},
    ],
)
def test_unreadable_arguments_are_kept_and_stay_unreadable(write, turn):
    (row,) = read_conversations(write("rows.jsonl", [{"messages": [USER, {"role": "assistant"} | turn]}]))
    assert row.calls[0].name == "weather" and row.calls[0].unreadable
    assert list(read_conversations(write("again.jsonl", row.to_json()))) == [row]


def test_generated_rows_and_pairs_come_back_as_they_were_written(write):
    imitation = Message("assistant", "<tool_call>{bad", trained=False)
    row = Conversation((ASKING, imitation, ASKING, CALLING), TOOLS, kind="error_recovery", origin="bank:rain")
    pair = Pair(row.before(1), (CALLING,), (imitation,))
    assert list(read_conversations(write("rows.jsonl", row.to_json()))) == [row]
    assert list(read_pairs(write("pairs.jsonl", pair.to_json()))) == [pair]
    assert list(convert(write("pairs.jsonl", pair.to_json()))) == [pair.to_json()]


def test_a_users_own_kind_and_origin_columns_do_not_make_a_row_generated(write):
    reply = {"role": "assistant", "content": f"<tool_call>{json.dumps(CALL)}</tool_call>"}
    written = json.dumps({"messages": [USER, reply], "kind": "billing", "origin": "https://help.example"})
    (row,) = read_conversations(write("rows.jsonl", written), TOOLS)
    assert row.calls and not row.generated


@pytest.mark.parametrize(
    "row",
    [
        {"prompt": "Rain?", "chosen": f"<tool_call>{json.dumps(CALL)}</tool_call>", "rejected": "No."},
        {"chosen": [USER, CALLING.to_openai()], "rejected": [USER, REPLY]},
        {"input": {"messages": [USER]}, "preferred_output": [CALLING.to_openai()], "non_preferred_output": [REPLY]},
        {"conversations": [USER], "chosen": {"from": "function_call", "value": json.dumps(CALL)}, "rejected": REPLY},
    ],
)
def test_every_pair_layout_gives_the_same_pair(write, row):
    assert list(read_pairs(write("pairs.jsonl", [row]), TOOLS)) == [
        Pair(WHOLE.before(1), (CALLING,), WHOLE.messages[3:])
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (5, "not an object"),
        ({"text": "hi"}, "no messages or request, only: text"),
        ({"messages": []}, "no messages"),
        ({"messages": [{"role": "narrator"}]}, "unknown role 'narrator'"),
        ({"messages": [USER], "tools": "[{"}, "not JSON"),
        ({"request": "Rain?", "tool": "weather", "city": "Oslo"}, "no `arguments`, but has: city"),
        ({"request": "Rain?", "tool": "", "arguments": ARGUMENTS}, "no tool"),
        ({"prompt": "a", "chosen": "b", "rejected": "c"}, "preference pair"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(write, row, message):
    with pytest.raises(CalltuneError, match=f"rows.jsonl, row 2: .*{message}"):
        list(read_conversations(write("rows.jsonl", [{"messages": [USER]}, row])))


LITERALS = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("a '\"\\,=()[]{}\n東"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("k,"), inner, max_size=2),
    max_leaves=4,
)
NAMES = ["f", "math.sqrt", "Get User's Posts (v2)"]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(
        st.builds(Call, st.sampled_from(NAMES), st.dictionaries(st.sampled_from(["from", "x-id"]), LITERALS)),
        min_size=1,
    ),
    st.sampled_from([repr, json.dumps]),
)
def test_python_style_calls_are_read_back(calls, spell):
    written = (f"{call.name}({', '.join(f'{k}={spell(v)}' for k, v in call.arguments.items())})" for call in calls)
    assert calls_in(f"[{', '.join(written)}]", NAMES) == ("", tuple(calls))


def test_bracketed_prose_is_no_call():
    assert calls_in("[see the forecast (below)]", NAMES) == ("[see the forecast (below)]", ())


KEYS = st.sampled_from(
    [
        *("messages", "role", "content", "type", "text", "tool_calls", "function", "name", "arguments", "tools"),
        *("system", "query", "answers", "chosen", "rejected", "prompt", "chat", "kind", "parameters", "input"),
    ]
)
NONSENSE = st.recursive(
    st.sampled_from([None, 1, "", "user", "assistant", "tool_result", "tool_use", "{", "<tool_call>", USER, CALL]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(st.dictionaries(KEYS, NONSENSE, max_size=3), st.dictionaries(KEYS, NONSENSE, max_size=3), st.booleans())
def test_any_row_is_converted_or_refused_by_place(tmp_path_factory, row, turn, has_messages):
    path = tmp_path_factory.getbasetemp() / "nonsense.jsonl"
    path.write_text(json.dumps(({"messages": [REPLY | turn]} if has_messages else {}) | row))
    try:
        assert "tools" in json.loads(next(convert(path)))
    except CalltuneError as error:
        assert error.place.endswith("row 1")


def test_public_files_give_every_row_with_readable_calls(data):
    files = sorted((data / "conversations").iterdir())
    rows = [list(read_conversations(path)) for path in files]
    assert [len(file) for file in rows] == [30, 30, 30, 20]
    assert all(row.tools and call.name and not call.unreadable for file in rows for row in file for call in row.calls)
