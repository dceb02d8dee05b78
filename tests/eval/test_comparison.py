import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from example_run import result, rows, write_run
from typer.testing import CliRunner

from calltune.cli import app
from calltune.errors import CalltuneError
from calltune.eval.comparison import compare
from calltune.eval.statistics import paired_difference
from calltune.files import write_lines
from calltune.runs import read_manifest

STAGES = {"base": result({0}), "sft": result({0, 1, 2, 4}), "dpo": result({0, 1, 3, 4, 9})}


def run(*arguments):
    return CliRunner().invoke(app, ["compare", *map(str, arguments)], catch_exceptions=False).stdout


def accuracies(*arguments):
    return [each["accuracy"] for each in json.loads(run(*arguments, "--json"))["results"]]


@pytest.fixture
def suite(tmp_path):
    write_lines(tmp_path / "rooms.jsonl", (row.to_json() for row in rows(10)))
    return tmp_path / "rooms.jsonl"


def test_each_result_is_paired_with_the_first_and_the_one_before():
    changes = compare(STAGES).changes
    assert [(change.before, change.after, change.fixed, change.broken) for change in changes] == [
        ("base", "sft", ("1", "2", "4"), ()),
        ("base", "dpo", ("1", "3", "4", "9"), ()),
        ("sft", "dpo", ("3", "9"), ("2",)),
    ]
    assert changes[2].differences["abstention"] == paired_difference([True, False], [True, True])
    assert (changes[2].differences["call_accuracy"].count, changes[2].differences["call_accuracy"].difference) == (8, 0)


def test_cases_pair_by_id_in_any_order():
    backwards = replace(STAGES["sft"], cases=STAGES["sft"].cases[::-1])
    (change,) = compare({"a": STAGES["sft"], "b": backwards}).changes
    assert change.fixed == change.broken == ()


def test_a_figure_without_cases_is_left_out():
    (change,) = compare({"a": result({0}, 4), "b": result({1}, 4)}).changes
    assert set(change.differences) == {"accuracy", "call_accuracy", "tool_accuracy"}


@pytest.mark.parametrize("edit", [{"request": "Another."}, {"expected": ()}, {"id": "99"}])
def test_different_cases_are_refused(edit):
    first, *rest = STAGES["sft"].cases
    with pytest.raises(CalltuneError, match="a and b were scored on different cases"):
        compare({"a": STAGES["sft"], "b": replace(STAGES["sft"], cases=(replace(first, **edit), *rest))})


def test_constrained_and_free_results_are_never_mixed():
    with pytest.raises(CalltuneError, match="b used constrained decoding and a did not"):
        compare({"a": result({0}), "b": result({0}, constrained=True)})


def test_different_token_limits_are_pointed_out(tmp_path):
    result({0}, max_tokens=8).save(tmp_path / "a.json")
    result({0}).save(tmp_path / "b.json")
    assert "reply tokens: 8, 512" in run(tmp_path / "a.json", tmp_path / "b.json")


def test_one_run_compares_its_checkpoints_as_one_json_value_without_torch(tmp_path):
    folder, page = write_run(tmp_path / "a", STAGES), tmp_path / "page.html"
    command = [sys.executable, "-X", "importtime", "-m", "calltune", "compare", folder, "--json", "--html", page]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    found = json.loads(done.stdout)
    assert [(each["name"], each["accuracy"]) for each in found["results"]] == [
        ("base", 0.1),
        ("SFT", 0.4),
        ("DPO", 0.5),
    ]
    assert found["changes"][2]["broken"] == ["2"]
    assert found["changes"][2]["differences"]["accuracy"]["significant"] is False
    assert "SFT → DPO" in page.read_text(encoding="utf-8")
    assert not {"torch", "transformers"} & {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_runs_stand_for_their_chosen_checkpoints_beside_stages_and_saved_results(tmp_path):
    first, second = write_run(tmp_path / "a", STAGES), write_run(tmp_path / "b", STAGES, chosen="base")
    result({1, 2}).save(tmp_path / "out" / "result.json")
    result({1, 2, 3}).save(tmp_path / "saved.json")
    sources = first, second, first / "sft", tmp_path / "out", tmp_path / "saved.json"
    assert accuracies(*sources) == [0.5, 0.1, 0.4, 0.2, 0.3]


def test_runs_meet_on_the_most_telling_suite_that_both_have(tmp_path):
    first, second = write_run(tmp_path / "a", STAGES), write_run(tmp_path / "b", STAGES, suites=["generated"])
    result(set(), 5).save(first / "eval" / "test" / "dpo.json")
    assert accuracies(first, second) == [0.5, 0.5]


def test_the_terminal_names_the_cases_and_their_text_stays_text(tmp_path):
    for name in ("sft", "dpo"):
        cases = tuple(replace(case, request="[/bold]\x1b[2J") for case in STAGES[name].cases)
        replace(STAGES[name], cases=cases).save(tmp_path / f"{name}.json")
    shown = run(tmp_path / "sft.json", tmp_path / "dpo.json")
    assert all(text in shown for text in ("+10.0", "could be chance", "fixed 9 (needless_call): '[/bold]", "broken 2"))
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a", "some/model"], "neither a run folder nor a saved result"),
        (["a", "a"], "named twice"),
        (["a", "unfinished"], "not chosen a checkpoint"),
        (["a/eval/test/sft.json"], "nothing to compare"),
        (["a", "a/config.yaml"], "not JSON"),
        (["a", "--limit", 3], "do not change saved results"),
        (["a", "--wandb", "x/y/z"], "not a wandb project"),
        (["a", "a/eval/test/sft.json", "--suite", "rooms.jsonl", "--limit", 3], "different cases"),
        (["a", "a/eval/test/sft.json", "--suite", "rooms.jsonl", "--constrained"], "never compared"),
        (["a", "--suite", "rooms.jsonl", "--api-key-env", "KEY"], "exactly one server"),
    ],
)
def test_mistakes_are_refused_before_any_model_runs(arguments, cause, suite, tmp_path, monkeypatch):
    write_run(tmp_path / "a", STAGES)
    write_run(tmp_path / "unfinished", STAGES, chosen=None)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CalltuneError, match=cause):
        run(*arguments)


def test_with_a_suite_models_are_evaluated_and_saved_results_are_kept(tiny_model, suite, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = write_run(tmp_path / "a", {name: STAGES[name] for name in ("base", "sft")}, chosen="sft")
    shutil.copytree(tiny_model, folder / "sft", dirs_exist_ok=True)
    read_manifest(folder).model_copy(update={"base": str(tiny_model)}).save(folder)
    options = "--suite", suite, "--max-tokens", 2
    assert accuracies(folder, *options, "--limit", 2) == [0, 0]
    assert accuracies(tiny_model, folder, folder / "eval" / "test" / "sft.json", *options) == [0, 0, 0.4]
