import datetime
import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from calltune.cli import app
from calltune.conversation import Call
from calltune.data_gen.text_tools import Demonstration, TextTool, calculator, calendar
from calltune.data_gen.toolformer import Search, annotate, read_passages
from calltune.errors import CalltuneError
from calltune.readers.conversations import convert
from calltune.tools import Tool

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ORCHARD = "The orchard has 37 rows of 46 trees, so it has 1702 trees in all."


def test_a_real_model_keeps_the_sum_that_predicts_the_text_and_no_other_call():
    rows = annotate([ORCHARD], SMOL, [calculator()], Search(samples=6)).rows
    [kept] = [row for row in rows if row.calls]
    assert kept.request.endswith("so it has") and kept.extra["gain"] >= 0.5
    assert [message.content for message in kept.messages[2:]] == ["1702", "1702 trees in all."]
    assert [(row.kind, len(row.messages)) for row in rows if not row.calls] == [("text_no_call", 2)] * 2


def test_a_users_tool_is_kept_only_where_its_result_helps():
    shown = Demonstration("The door opens with the code", {}, " 5120 at night.")
    tools = [
        TextTool(Tool("no_help"), lambda arguments: "nothing was found", (shown,)),
        TextTool(Tool("right_code"), lambda arguments: "the code is 83597", (shown,)),
        TextTool(Tool("broken"), lambda arguments: str(1 / 0), (shown,)),
    ]
    result = annotate(["The code is 83597."], SMOL, tools, Search())
    assert [row.calls for row in result.rows] == [[Call("right_code", {})]]
    assert result.statistics["rejections"] == {"below_threshold": 1, "execution": 1}


def test_the_command_writes_rows_that_read_back(tiny_model, tmp_path):
    (tmp_path / "text.txt").write_text("One two three <|im_end|> five. Six.")
    options = ["--model", str(tiny_model), "--out", str(tmp_path / "out"), "--threshold", "99", "--samples", "1"]
    result = CliRunner().invoke(app, ["annotate", str(tmp_path / "text.txt"), *options, "--json"])
    assert json.loads(result.stdout)["kinds"] == {"text_no_call": 3} and "No call helped" in result.stderr
    rows = [json.loads(line) for line in convert(str(tmp_path / "out" / "train.jsonl"), None)]
    assert [row["messages"][1]["content"] for row in rows] == ["<|im_end|> five.", "five.", "Six."]


def test_a_bom_crlf_and_blank_lines_change_nothing(tmp_path):
    path = tmp_path / "text.txt"
    path.write_bytes(b"\xef\xbb\xbf\r\none two\r\nthree  four\r\n \r\n\r\nfive")
    assert read_passages(path) == ["one two three four", "five"]


@pytest.mark.parametrize(
    ("text", "message"), [("", "no paragraph"), ("a b c d\n\n" + "word " * 500, "line 3: a paragraph")]
)
def test_a_file_with_no_prose_or_a_huge_paragraph_is_refused(tmp_path, text, message):
    (tmp_path / "text.txt").write_text(text)
    with pytest.raises(CalltuneError, match=message):
        read_passages(tmp_path / "text.txt")


def test_a_tool_needs_a_demonstration():
    with pytest.raises(CalltuneError, match="demonstration"):
        annotate([ORCHARD], SMOL, [replace(calendar(datetime.date(2025, 1, 1)), demonstrations=())], Search())
