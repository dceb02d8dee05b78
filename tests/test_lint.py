import json
import subprocess
import sys

import pytest

from calltune.lint import lint, listing
from calltune.readers.tools import parse_tool
from calltune.tools import Tool

CITY = {"type": "string", "description": "A city's name."}
GOOD = {"name": "get_weather", "description": "Gives the forecast for one city."}


def weather(city=CITY, required=("city",), **changes):
    schema = {"type": "object", "properties": {"city": city}, "required": list(required)}
    return parse_tool(GOOD | {"parameters": schema} | changes)


def rules(*tools):
    return [finding.rule for finding in lint(tools)]


@pytest.mark.parametrize(
    ("tool", "expected"),
    [
        (weather(), []),
        (weather(description="指定した都市の天気予報を返す"), []),
        (weather(name="weather.get"), ["name"]),
        (weather(name="weather\n"), ["name"]),
        (weather(description="Weather."), ["description"]),
        (weather({"type": "string"}), ["parameter"]),
        (weather(required=["town"]), ["required"]),
        (weather(CITY | {"default": 5}), ["default"]),
        (weather(CITY | {"examples": ["Oslo", 5]}), ["example"]),
        (weather(input_examples=[{"town": "Oslo"}]), ["example"]),
        (weather(CITY | {"enum": ["Oslo", 2]}), ["enum"]),
        (weather(CITY | {"maxLength": "long"}), ["keyword"]),
        (weather(CITY | {"oneOf": [{"title": "A"}, {"title": "B"}]}), ["one_of"]),
    ],
)
def test_each_fault_in_a_tool_gives_its_own_finding(tool, expected):
    assert rules(tool) == expected


def test_alike_tools_are_named_and_related_ones_are_not():
    (finding,) = lint([weather(), weather(name="fetch_weather", description="Gives the forecast for one city")])
    assert (finding.tool, finding.problem) == ("fetch_weather", "it reads almost like get_weather")
    assert rules(weather(), weather(name="get_time", description="Gives the local time in one city.")) == []


def test_a_long_list_needs_fewer_tools_and_prefixes():
    def tools(prefix):
        return [Tool(f"{prefix}_x{n}", f"Does a{n} with b{n}.") for n in range(21)]

    assert rules(*tools("get")) == ["count", "namespace"]
    assert rules(*tools("mail")[:20]) == []


def test_a_name_cannot_send_escapes_to_the_terminal():
    tools = [weather(name="a\x1b[2J")]
    assert "\x1b" not in listing(tools, None, lint(tools))


def calltune(*arguments):
    code = (
        "import sys, calltune.cli as c\ntry: c.main()\nfinally: assert not {'torch', 'transformers'} & set(sys.modules)"
    )
    return subprocess.run([sys.executable, "-c", code, *map(str, arguments)], capture_output=True, encoding="utf-8")


def test_the_tools_command_counts_tokens_and_prints_json_without_torch(tmp_path):
    from tokenizers import Tokenizer, models, pre_tokenizers

    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    tool = weather(description="Weather.")
    (tmp_path / "tools.json").write_text(tool.json)
    listed = calltune("tools", tmp_path / "tools.json", "--model", tmp_path)
    assert listed.returncode == 0 and "[description]" in listed.stdout
    words = len(json.dumps(tool.to_openai()["function"]).split())
    assert listed.stdout.splitlines()[1].split() == ["get_weather", str(words), "city*"]
    assert json.loads(calltune("tools", tmp_path / "tools.json", "--json").stdout) == [tool.to_openai()]


def test_the_convert_command_prints_rows_or_one_message(tmp_path):
    (tmp_path / "seeds.csv").write_text('request,tool,arguments\n東京?,f,{"zoom": 0.7}\n', encoding="utf-8")
    converted = calltune("convert", tmp_path / "seeds.csv")
    assert converted.returncode == 0 and "東京" in converted.stdout and '{"zoom": 0.7}' in converted.stdout
    failed = calltune("convert", tmp_path / "gone.csv")
    assert failed.returncode == 2 and len(failed.stderr.splitlines()) == 1
