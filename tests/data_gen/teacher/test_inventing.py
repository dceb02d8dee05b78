import json

import pytest
from chat_server import serving
from typer.testing import CliRunner

from calltune.cli import app
from calltune.config import TeacherConfig
from calltune.data_gen.teacher.inventing import invent
from calltune.errors import CalltuneError
from calltune.readers.definitions import parse_tool


def design(name, kind="string", choices=()):
    parameter = {"name": "item", "description": "The item.", "type": kind, "required": True, "choices": list(choices)}
    return {"name": name, "description": f"Does {name}.", "parameters": [parameter]}


def test_invent_prints_only_the_designs_that_pass():
    script = iter([design("lend"), design("LEND"), design("a b"), "prose", design("renew", "array", ["book", "film"])])
    with serving(lambda request: next(script)) as server:
        result = CliRunner().invoke(app, ["invent", "a library", "--teacher", server.url, "--count", "2"])
    lend, renew = map(parse_tool, json.loads(result.stdout))
    assert (lend.name, lend.required) == ("lend", ["item"])
    assert renew.properties["item"]["items"]["enum"] == ["book", "film"]
    assert server.requests[-1]["messages"][-1]["content"].endswith("Existing functions: lend")


def test_a_short_toolset_is_announced(capsys):
    with serving(lambda request: design("lend")) as server:
        assert len(invent("a library", 2, TeacherConfig(model=server.url))) == 1
    assert "Only 1 of 2 tools" in capsys.readouterr().err


def test_a_teacher_that_designs_nothing_is_an_error():
    with serving(lambda request: "no") as server, pytest.raises(CalltuneError, match="no usable tool"):
        invent("a library", 1, TeacherConfig(model=server.url))
