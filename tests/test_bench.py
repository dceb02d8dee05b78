"""That the benchmark's parts run, on a tiny model. Its figures are for docs/speed.md, not for tests."""

import pickle
from pathlib import Path

import pytest

from calltune.config import EXAMPLE


@pytest.fixture
def setup(tiny_model, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "scripts")
    from benchmarks.workloads import Setup

    return Setup(EXAMPLE / "tools.json", str(tiny_model))


@pytest.mark.parametrize("stage", ["sft", "dpo"])
def test_both_trainers_take_the_same_rows(setup, stage):
    from benchmarks import steps, workloads

    rows = steps._encoded(setup, stage, workloads.shared_rows(setup, 16))
    assert steps._tokens_saved(stage, rows) > 3
    for ours in (True, False):
        assert steps._rate(setup, stage, rows, ours, {"batch": 1, "dtype": "float32"}, 0, 1)[0] > 0


def test_both_decoders_give_the_same_text_for_prompts_sent_to_another_process(setup):
    from benchmarks import decoding, workloads

    prompts = pickle.loads(pickle.dumps([row.before(-1) for row in workloads.shared_rows(setup, 2)]))
    assert decoding._ours(setup, prompts)[1] == decoding._peer(setup, prompts, 2)[1]


def test_synthetic_ids_need_no_download(setup):
    from benchmarks import steps, workloads

    (row,) = steps._encoded(workloads.Setup(shape="qwen3-0.6b"), "sft", workloads.distinct_rows(1))
    assert row["labels"][-1] == row["input_ids"][-1] == 1
