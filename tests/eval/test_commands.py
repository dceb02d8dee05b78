import json
import subprocess
import sys

import pytest
from scripted import call_text
from typer.testing import CliRunner

from calltune.cli import app
from calltune.errors import CalltuneError

HALL = call_text("lamp_on", room="hall")


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def outputs(tmp_path):
    def write(*rows):
        text = "\r\n\r\n".join(json.dumps(row) for row in rows)
        (tmp_path / "outputs.jsonl").write_bytes(text.encode("utf-8-sig"))
        return tmp_path / "outputs.jsonl"

    return write


def test_score_prints_one_json_value_and_never_imports_torch(outputs, lamp_file):
    path = outputs({"id": 0, "output": HALL}, {"id": "3", "output": HALL})
    command = [sys.executable, "-X", "importtime", "-m", "calltune", "score", path, "--suite", lamp_file, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    found = json.loads(done.stdout)
    assert (found["accuracy"], found["call_accuracy"], found["tool_accuracy"], found["abstention"]) == (0.5, 1, 1, 0)
    assert [(case["id"], case["error"]) for case in found["cases"]] == [("0", None), ("3", "needless_call")]
    assert not {"torch", "transformers"} & {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize(("bar", "code"), [(0.5, 0), (0.51, 1)])
def test_fail_under_is_a_gate(bar, code, outputs, lamp_file):
    path = outputs({"id": 0, "output": HALL}, {"id": 1, "output": HALL})
    assert run("score", path, "--suite", lamp_file, "--fail-under", bar).exit_code == code


@pytest.mark.parametrize("bar", ["80", "nan"])
def test_fail_under_takes_only_a_share(bar, lamp_file):
    with pytest.raises(CalltuneError, match="between 0 and 1"):
        run("eval", "model", "--suite", lamp_file, "--fail-under", bar)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{"id": 0, "output": "a"}, {"id": "0", "output": "b"}], "a second output"),
        ([{"id": 0}], "output: Field required"),
        ([{"id": True, "output": "a"}], "id"),
    ],
)
def test_a_bad_output_row_is_refused_with_its_place(rows, cause, outputs, lamp_file):
    with pytest.raises(CalltuneError, match=rf"outputs\.jsonl.*{cause}"):
        run("score", outputs(*rows), "--suite", lamp_file)


@pytest.mark.parametrize("value", ['"\\ud800"', "[" * 1200 + "]" * 1200, "9" * 400, "1e999"], ids=range(4))
def test_a_strange_value_is_a_wrong_answer_and_no_crash(value, outputs, lamp_file):
    text = f'<tool_call>{{"name": "lamp_on", "arguments": {{"room": {value}}}}}</tool_call>'
    path = outputs({"id": 0, "output": text}, {"id": 3, "output": text})
    assert json.loads(run("score", path, "--suite", lamp_file, "--json").stdout)["accuracy"] == 0


def test_eval_saves_outputs_that_score_the_same_and_never_overwrites_another_result(tiny_model, lamp_file, tmp_path):
    command = ["eval", tiny_model, "--suite", lamp_file, "--max-tokens", 3, "--out", tmp_path / "out", "--json"]
    found = json.loads(run(*command).stdout)
    assert found == json.loads((tmp_path / "out" / "result.json").read_text(encoding="utf-8"))
    assert found["errors"] == {"cut_off": 5}
    again = json.loads(run("score", tmp_path / "out" / "outputs.jsonl", "--suite", lamp_file, "--json").stdout)
    assert again["errors"] == found["errors"]
    with pytest.raises(CalltuneError, match="another model, suite or decoding"):
        run(*command, "--limit", 2)
