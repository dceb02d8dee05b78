import json
import os
import subprocess
import sys
from collections import defaultdict
from itertools import combinations

import pytest
from odd_tools import ODD

from calltune.config import Config
from calltune.data_gen.statistics import opening_key
from calltune.generating import generate
from calltune.grounding import grounded, leaves
from calltune.readers.conversations import read_conversations

SPLITS = ("train", "validation", "test")


def config(count, **more):
    return Config.model_validate({"data": {"count": count, "pairs": 40}, **more})


def rows(folder, split="train"):
    return list(read_conversations(folder / f"{split}.jsonl"))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def assert_sound(folder, statistics, kinds=9):
    assert statistics["coverage"]["tools"]["missing"] == []
    assert len(statistics["kinds"]) >= kinds
    assert statistics["diversity"]["distinct_requests"] >= 0.85
    for split in SPLITS:
        assert not [
            call for row in rows(folder, split) for call in row.calls if row.tool(call.name).problems(call.arguments)
        ]


def test_the_same_seed_gives_the_same_bytes_in_any_process_and_needs_no_torch(library_file, tmp_path):
    script = (
        "import sys; from calltune.config import Config; from calltune.generating import generate;"
        "generate(*sys.argv[1:], config=Config.model_validate({'data': {'count': 300}}));"
        "assert not {'torch', 'transformers'} & set(sys.modules)"
    )
    for seed in "12":
        command = [sys.executable, "-c", script, library_file, tmp_path / seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_another_seed_gives_other_rows(library_file, tmp_path):
    for seed in (1, 2):
        generate(library_file, tmp_path / str(seed), config=config(30, seed=seed))
    assert rows(tmp_path / "1") != rows(tmp_path / "2")


def test_splits_share_no_request_and_no_template(library_set):
    for one, other in combinations([rows(library_set, split) for split in SPLITS], 2):
        assert one and other
        assert {opening_key(row) for row in one}.isdisjoint(map(opening_key, other))
        assert {name for row in one for name in row.origin.split()}.isdisjoint(
            name for row in other for name in row.origin.split()
        )


def test_every_free_value_is_spelled_out_before_its_call(library_set):
    for row in rows(library_set):
        for turn, message in enumerate(row.messages):
            seen = "\n".join(earlier.content for earlier in row.messages[:turn] if earlier.role != "assistant")
            for call in message.calls:
                assert not row.tool(call.name).problems(call.arguments)
                texts = [value for value in leaves(call.arguments) if isinstance(value, str)]
                assert row.kind == "code" or all(grounded(text, seen) or json.dumps(text) in seen for text in texts)


def test_masked_lists_hide_names_and_keep_descriptions(library_set):
    names = defaultdict(set)
    for row in rows(library_set):
        for call in row.calls:
            names[row.tool(call.name).description].add((call.name, *call.arguments))
    forecasts = names["Get the weather forecast for a city."]
    assert ("get_weather", "city") in forecasts
    assert any(name != "get_weather" and parameter != "city" for name, parameter in forecasts)
    held_out = {call.name for split in SPLITS[1:] for row in rows(library_set, split) for call in row.calls}
    assert held_out <= {"find_member", "renew_loan", "find_branch", "get_weather", "run_python"}


def test_a_system_message_opens_every_row_and_is_no_request(library_file, tmp_path):
    statistics = generate(library_file, tmp_path, config=config(40, system="You work at a library."))
    assert {row.messages[0].content for row in rows(tmp_path)} == {"You work at a library."}
    assert statistics["diversity"]["distinct_requests"] == 1


def test_the_banks_splits_share_no_tool(tmp_path):
    statistics = generate(None, tmp_path, config=config(1500))
    assert_sound(tmp_path, statistics)
    listed = [{tool.name for row in rows(tmp_path, split) for tool in row.tools} for split in SPLITS]
    assert all(one and one.isdisjoint(other) for one, other in combinations(listed, 2))


@pytest.mark.parametrize("name", ODD)
def test_odd_toolsets_give_sound_data(name, tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps(ODD[name]))
    statistics = generate(tmp_path / "tools.json", tmp_path / "set", config=config(400))
    # One tool without parameters gives nothing to choose between, ask for, change or misspell.
    assert_sound(tmp_path / "set", statistics, kinds=7 if name == "one_bare_tool" else 9)


@pytest.mark.parametrize("name", ["mcp_filesystem.json", "openapi30_polymorphism.json", "pydantic_apple.json"])
def test_public_toolsets_give_sound_data(name, data, tmp_path):
    assert_sound(tmp_path, generate(data / "schemas" / name, tmp_path, config=config(300)))
