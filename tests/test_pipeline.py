"""`calltune run` from end to end, on a tiny model."""

import json
import re
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from conftest import SMOL
from safetensors.torch import load_file

from calltune import CalltuneError, Message, load_config, read_conversations, read_tools, run
from calltune.choosing import choose, findings
from calltune.config import EXAMPLE
from calltune.eval.results import load_result
from calltune.files import write_lines
from calltune.inputs import read_inputs
from calltune.stages import locked

SETTINGS = [
    "data.count=48",
    "data.pairs=8",
    "dpo.mine=4",
    "eval.limit=6",
    "eval.validation_rows=4",
    "eval.curve_rows=2",
]
SETTINGS += ["training.save_steps=2", "sft.rows_per_step=8", "dtype=float32"]


def command(*arguments):
    return [sys.executable, "-m", "calltune", *map(str, arguments)]


def config(model, *overrides):
    return load_config("smoke", [*SETTINGS, *overrides], model=str(model))


def stored(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.glob("*/*.*") if path.is_file()}


@pytest.fixture(scope="module")
def finished(tiny_model, tmp_path_factory):
    return run(tmp_path_factory.mktemp("run"), config=config(tiny_model)).folder


def test_a_run_leaves_data_adapters_scores_and_a_report(finished):
    manifest = json.loads((finished / "run.json").read_text())
    assert {name: stage["state"] for name, stage in manifest["stages"].items()} == dict.fromkeys(
        ("data", "sft", "dpo", "eval"), "done"
    )
    assert manifest["versions"]["trl"] and manifest["inputs"]["tools"] and manifest["chosen"] in ("base", "sft", "dpo")
    for name in ("base", "sft", "dpo"):
        result = load_result(finished / "eval" / "test" / f"{name}.json")
        assert len(result.cases) == 6 and not result.generated
        assert load_result(finished / "eval" / "validation" / f"{name}.json").generated
    assert read_tools(finished / "dpo" / "tools.json") == read_tools(EXAMPLE / "tools.json")
    assert "validation/accuracy" in json.loads((finished / "sft" / "history.json").read_text())[1]
    assert "<svg" in (finished / "report.html").read_text()
    assert list(finished.glob("sft/wandb/offline-run-*/*.wandb"))


def test_a_killed_run_resumes_to_the_same_adapters(finished, tiny_model, tmp_path):
    arguments = command(
        "run", "--config=smoke", "--model", tiny_model, "--out", tmp_path, *(f"--set={s}" for s in SETTINGS)
    )
    with subprocess.Popen(arguments) as process:
        while not (tmp_path / "sft" / "checkpoint-4").exists() and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    resumed = subprocess.run([*arguments, "--json"], capture_output=True, text=True, check=True)
    assert "Resuming from" in resumed.stderr and "Stage data" not in resumed.stderr
    assert set(json.loads(resumed.stdout)["results"]) == {"base", "sft", "dpo"}
    for name in ("data/train.jsonl", "sft/adapter_model.safetensors", "dpo/adapter_model.safetensors"):
        assert (tmp_path / name).read_bytes() == (finished / name).read_bytes()


def test_a_changed_setting_is_refused_and_with_redo_remakes_only_what_depends_on_it(finished, tiny_model, tmp_path):
    folder, changed = shutil.copytree(finished, tmp_path / "run", symlinks=True), config(tiny_model, "dpo.beta=0.25")
    with pytest.raises(CalltuneError, match="--redo"):
        run(folder, config=changed)
    assert stored(folder) == stored(finished)
    assert (folder / "config.yaml").read_text() == (finished / "config.yaml").read_text()
    run(folder, config=changed, redo=True)
    assert sorted(path.parent.name for path in folder.glob("*/replaced-1")) == ["dpo", "eval"]
    assert stored(folder)["dpo/adapter_model.safetensors"] != stored(finished)["dpo/adapter_model.safetensors"]


def test_a_changed_input_or_a_second_writer_is_refused(finished, tiny_model):
    with pytest.raises(CalltuneError, match="other inputs"):
        run(finished, tools=EXAMPLE / "tools.json", config=config(tiny_model))
    with locked(finished), pytest.raises(CalltuneError, match="another calltune"):
        run(finished, config=config(tiny_model))


def test_own_data_trains_alone_and_loses_the_rows_that_stand_in_the_test_set(tiny_model, tmp_path):
    tools = read_tools(EXAMPLE / "tools.json")
    seeds, tested = (list(read_conversations(EXAMPLE / name, tools)) for name in ("seeds.csv", "test.csv"))
    leaked = replace(
        tested[1], messages=(replace(tested[1].messages[0], content=tested[1].request.upper()), tested[1].messages[1])
    )
    write_lines(tmp_path / "own.jsonl", (row.to_json() for row in [*seeds, leaked]))
    write_lines(tmp_path / "test.jsonl", (row.to_json() for row in tested[:3]))
    outcome = run(
        tmp_path / "run", data=tmp_path / "own.jsonl", test=tmp_path / "test.jsonl", config=config(tiny_model)
    )
    aside = json.loads((outcome.folder / "sft" / "set_aside.jsonl").read_text())
    assert (aside["reason"], aside["messages"][0]["content"]) == ("in_test_set", leaked.request)
    assert set(outcome.results) == {"base", "sft", "dpo"}
    assert not (outcome.folder / "data" / "train.jsonl").exists()


def test_own_dialogues_are_held_out_up_to_their_last_call_and_their_tools_are_the_runs(tmp_path):
    tools = read_tools(EXAMPLE / "tools.json")
    closing = Message("tool", "ok"), Message("assistant", "Done.")
    write_lines(
        tmp_path / "own.jsonl",
        (row.then(*closing).to_json() for row in read_conversations(EXAMPLE / "seeds.csv", tools)),
    )
    inputs = read_inputs(None, None, tmp_path / "own.jsonl", None, None, None, (), False, load_config("smoke"))
    assert [len(rows) for rows in (inputs.train, inputs.validation, inputs.test)] == [20, 2, 2]
    assert all(row.messages[-1].calls for row in inputs.validation + inputs.test)
    assert inputs.tools == tools


def test_a_redo_that_stops_early_leaves_no_old_scores(finished, tiny_model, tmp_path):
    folder = shutil.copytree(finished, tmp_path / "run", symlinks=True)
    with pytest.raises(CalltuneError, match="longer than 5"):
        run(folder, config=config(tiny_model, "training.max_length=5"), redo=True)
    assert not any((folder / name).exists() for name in ("report.html", "eval/test", "dpo/adapter_config.json"))
    assert (folder / "eval" / "replaced-1" / "test" / "sft.json").exists()


def test_a_stage_that_made_the_model_worse_is_not_chosen_and_the_run_says_so(finished):
    result = load_result(finished / "eval" / "test" / "base.json")

    def scoring(right):
        case = replace(result.cases[0], called=(), invented=())
        wrong = replace(case, correct=False, invented=("invented_value",))
        return replace(result, cases=(replace(case, correct=True),) * right + (wrong,) * (100 - right))

    results = {"base": scoring(10), "sft": scoring(80), "dpo": scoring(50)}
    assert choose(results) == "sft"
    assert "DPO made the model worse: -30.0 points" in " ".join(findings("sft", results, results))
    assert "hallucination went from 20.0% to 50.0%: +30.0 points" in " ".join(findings("sft", results, results))
    assert choose(results | {"base": scoring(80)}) == "base"


def test_the_python_examples_in_the_docs_run(tiny_model, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[1] / "docs" / "python.md").read_text()
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example.replace(SMOL, str(tiny_model)), {})
    assert (tmp_path / "runs" / "rooms" / "report.html").exists()
    assert float(capsys.readouterr().out.splitlines()[-1]) > 0


def test_a_run_starts_from_a_general_runs_adapter_and_leaves_that_run_as_it_was(tiny_model, tmp_path):
    general = run(tmp_path / "general", bank=True, config=config(tiny_model, "data.count=120", "sft.max_steps=2"))
    start, before = general.folder / "sft", stored(general.folder)
    own = run(tmp_path / "own", config=config(start, "sft.max_steps=1", "sft.learning_rate=1e-6")).folder
    first, second = (load_file(folder / "adapter_model.safetensors") for folder in (start, own / "sft"))
    assert all(torch.allclose(first[name], second[name], atol=1e-4) for name in first)
    assert any(weight.abs().max() > 1e-4 for name, weight in second.items() if "lora_B" in name)
    assert stored(general.folder) == before


def test_the_general_preset_trains_on_the_banks_tools():
    inputs = read_inputs(None, None, None, None, None, None, (), False, load_config("general"))
    assert inputs.generates and not inputs.tools and not inputs.test
