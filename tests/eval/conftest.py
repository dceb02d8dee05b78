import json

import pytest

from calltune.conversation import Call, Conversation, Message
from calltune.files import write_lines
from calltune.tools import Tool

LAMP = {"type": "object", "properties": {"room": {"type": "string"}}, "required": ["room"]}


@pytest.fixture
def lamp_tools():
    return Tool("lamp_on", "Lights a room.", LAMP), Tool("lamp_off", "Darkens a room.", LAMP)


@pytest.fixture
def lamp_rows(lamp_tools):
    """Three requests for a call, then two for none."""
    answers = {f"Light the {room}.": Call("lamp_on", {"room": room}) for room in ("hall", "attic", "porch")}
    turns = {request: Message("assistant", calls=(call,)) for request, call in answers.items()}
    turns |= {request: Message("assistant", "I only work lamps.") for request in ("Sing.", "Make tea.")}
    return [Conversation((Message("user", request), turn), lamp_tools) for request, turn in turns.items()]


@pytest.fixture
def lamp_file(lamp_rows, tmp_path):
    write_lines(tmp_path / "lamps.jsonl", (row.to_json() for row in lamp_rows))
    return str(tmp_path / "lamps.jsonl")


@pytest.fixture
def toolless_file(lamp_rows, tmp_path):
    rows = (json.dumps({"messages": json.loads(row.to_json())["messages"]}) for row in lamp_rows)
    write_lines(tmp_path / "bare.jsonl", rows)
    return str(tmp_path / "bare.jsonl")
