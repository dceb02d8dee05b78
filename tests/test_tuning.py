"""`sft` and `dpo` on a tiny model: resuming, faults, and the folder that they write."""

import json
import math
import os
import shutil
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file

from calltune.config import load_config
from calltune.conversation import Call, Conversation, Message, Pair
from calltune.errors import CalltuneError
from calltune.files import write_lines
from calltune.models import load_model
from calltune.tools import Tool
from calltune.training.supervision import Supervisor, checkpoints
from calltune.training.trainers import TreeSFTTrainer
from calltune.tuning import dpo, sft

COUNT = Tool("count", "Count up.", {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]})
SETTINGS = ["dtype=float32", "training.save_steps=2", "training.keep=2", "lora.rank=4", "lora.alpha=32"]
SETTINGS += ["sft.optimizer=adamw", "sft.learning_rate=1e-3", "dpo.optimizer=adamw"]
SETTINGS += [f"{stage}.{setting}" for stage in ("sft", "dpo") for setting in ("rows_per_step=4", "epochs=2")]


def call(number):
    return Message("assistant", calls=(Call("count", {"n": number}),))


def prompt(number):
    return Conversation((Message("user", f"count to {number}" + " now" * number),), (COUNT,))


def config(*overrides):
    return load_config("cpu", [*SETTINGS, *overrides])


def weights(folder):
    return torch.cat(
        [tensor.flatten() for _, tensor in sorted(load_file(folder / "adapter_model.safetensors").items())]
    )


def curve(folder, name="train/loss"):
    return [entry[name] for entry in json.loads((folder / "history.json").read_text())]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    write_lines(folder / "sft.jsonl", (prompt(n).then(call(n)).to_json() for n in range(12)))
    write_lines(folder / "dpo.jsonl", (Pair(prompt(n), (call(n),), (call(n + 1),)).to_json() for n in range(12)))
    return folder


@pytest.fixture(scope="module")
def trained(tiny_model, files):
    first = sft(tiny_model, files / "sft.jsonl", files / "sft", config=config())
    return {"sft": first, "dpo": dpo(first, files / "dpo.jsonl", files / "dpo", config=config("dpo.sft_weight=0"))}


def again(stage, tiny_model, files, out):
    if stage == "sft":
        return sft(tiny_model, files / "sft.jsonl", out, config=config())
    return dpo(files / "sft", files / "dpo.jsonl", out, config=config("dpo.sft_weight=0"))


def test_sft_learns_and_keeps_its_last_checkpoints_with_template_and_tools(trained):
    folder = trained["sft"]
    assert curve(folder)[-1] < curve(folder)[0]
    assert [path.name for path in checkpoints(folder)] == ["checkpoint-4", "checkpoint-6"]
    assert json.loads((folder / "tools.json").read_text()) == [COUNT.to_openai()]
    assert 'listing = "compact"' in (folder / "chat_template.jinja").read_text()


def test_dpo_starts_at_ln_2_watches_the_chosen_reply_and_saves_no_reference(trained):
    folder = trained["dpo"]
    assert curve(folder)[0] == pytest.approx(math.log(2), rel=1e-5)
    assert all(value < 0 for value in curve(folder, "train/logps/chosen"))
    assert not torch.equal(weights(folder), weights(trained["sft"]))
    assert not (folder / "ref").exists()


@pytest.mark.parametrize("stage", ["sft", "dpo"])
def test_killed_while_saving_it_resumes_to_the_weights_of_an_unbroken_run(
    stage, trained, tiny_model, files, tmp_path, monkeypatch
):
    def die_at_the_last_save(self, args, state, *rest, **options):
        if state.global_step == 6:
            (tmp_path / "checkpoint-6" / "optimizer.pt").write_bytes(b"half")
            raise KeyboardInterrupt
        saved(self, args, state, *rest, **options)

    saved = Supervisor.on_save
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Supervisor, "on_save", die_at_the_last_save)
        again(stage, tiny_model, files, tmp_path)
    assert not (tmp_path / "adapter_config.json").exists()
    assert torch.equal(weights(again(stage, tiny_model, files, tmp_path)), weights(trained[stage]))
    assert curve(tmp_path) == curve(trained[stage])


@pytest.mark.parametrize("stage", ["sft", "dpo"])
def test_two_processes_give_the_weights_of_one(stage, trained, tiny_model, files, tmp_path):
    model, extra = (tiny_model, []) if stage == "sft" else (trained["sft"], ["dpo.sft_weight=0"])
    launch = [
        "-m",
        "accelerate.commands.launch",
        "--multi_gpu",
        "--num_processes=2",
        "--main_process_port=0",
        "--rdzv_backend=c10d",
    ]
    command = [
        "-m",
        "calltune",
        stage,
        "--model",
        model,
        "--data",
        files / f"{stage}.jsonl",
        "--out",
        tmp_path,
        "--config=cpu",
    ]
    settings = [f"--set={setting}" for setting in [*SETTINGS, *extra, "training.token_budget=110"]]
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo"}
    subprocess.run([sys.executable, *launch, *command, *settings], check=True, env=environment, timeout=300)
    assert (tmp_path / "checkpoint-6" / "rng_state_1.pth").exists()
    torch.testing.assert_close(weights(tmp_path), weights(trained[stage]), rtol=0, atol=2e-5)


@pytest.mark.parametrize(
    ("fault", "message"),
    [(None, "not a number at step 3"), (torch.OutOfMemoryError("CUDA out of memory"), "training.token_budget")],
)
def test_a_bad_loss_or_no_memory_stops_with_a_message_and_the_last_good_checkpoint(
    fault, message, tiny_model, files, tmp_path, monkeypatch
):
    def failing(self, *arguments):
        if self.state.global_step == 2 and fault:
            raise fault
        return loss(self, *arguments) * (math.nan if self.state.global_step == 2 else 1)

    loss = TreeSFTTrainer._loss
    monkeypatch.setattr(TreeSFTTrainer, "_loss", failing)
    with pytest.raises(CalltuneError, match=message):
        again("sft", tiny_model, files, tmp_path)
    assert weights(*checkpoints(tmp_path)).isfinite().all()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_stops_with_a_message_and_training_resumes_afterwards(
    trained, tiny_model, files, tmp_path, monkeypatch
):
    save = torch.save
    with monkeypatch.context() as patch, pytest.raises(CalltuneError, match="disk is full"):
        patch.setattr(
            torch, "save", lambda value, path: save(value, "/dev/full" if "checkpoint-4" in str(path) else path)
        )
        again("sft", tiny_model, files, tmp_path)
    assert [path.name for path in checkpoints(tmp_path)] == ["checkpoint-2"]
    assert torch.equal(weights(again("sft", tiny_model, files, tmp_path)), weights(trained["sft"]))


def test_other_settings_never_overwrite_a_finished_adapter(trained, tiny_model, files, tmp_path):
    out, other = shutil.copytree(trained["sft"], tmp_path / "out"), config("sft.max_steps=1")
    with pytest.raises(CalltuneError, match="--redo"):
        sft(tiny_model, files / "sft.jsonl", out, config=other)
    sft(tiny_model, files / "sft.jsonl", out, config=other, redo=True)
    assert len(curve(out)) == 1
    assert torch.equal(weights(out / "replaced-1"), weights(trained["sft"]))


def test_rows_that_cannot_be_used_are_set_aside_and_many_long_ones_are_an_error(tiny_model, tmp_path, capsys):
    odd = [
        prompt(400).then(call(400)),
        prompt(1).then(Message("assistant", calls=(Call("jump", {}),))),
        prompt(2).then(Message("assistant", calls=(Call("count", {}, unreadable="{n: 2"),))),
        prompt(3).then(call(30)),
    ]
    write_lines(
        tmp_path / "rows.jsonl", (row.to_json() for row in [*odd, *(prompt(n).then(call(n)) for n in range(20))])
    )
    out = sft(
        tiny_model,
        tmp_path / "rows.jsonl",
        tmp_path / "out",
        config=config("sft.max_steps=1", "training.max_length=300"),
    )
    aside = [json.loads(line) for line in (out / "set_aside.jsonl").read_text().splitlines()]
    assert {row["reason"]: row["place"][-1] for row in aside} == {
        "too_long": "1",
        "unknown_tool": "2",
        "unreadable_arguments": "3",
    }
    assert "1 value not spelled out" in capsys.readouterr().err
    with pytest.raises(CalltuneError, match="22 of 22 rows are longer than 50"):
        sft(tiny_model, tmp_path / "rows.jsonl", tmp_path / "short", config=config("training.max_length=50"))


def test_qlora_trains_on_a_cpu_and_keeps_its_gradients_after_an_evaluation(tiny_model, files, tmp_path):
    out = sft(tiny_model, files / "sft.jsonl", tmp_path, config=config("quantize=true", "dtype=bfloat16"))
    assert curve(out)[-1] < curve(out)[0]
    model, ids = load_model(str(out), "bfloat16", quantize=True, trainable=True), torch.arange(9)[None]
    assert {module.weight.quant_type for module in model.modules() if hasattr(module, "quant_state")} == {"nf4"}
    gradients = []
    for _ in range(2):
        model.train().zero_grad()
        model(ids, labels=ids).loss.backward()
        gradients.append(torch.cat([p.grad.flatten() for p in model.parameters() if p.requires_grad]))
        with torch.no_grad():
            model.eval()(ids)
    assert torch.equal(*gradients)


def test_an_adapter_whose_modules_do_not_match_the_model_is_an_error(trained, tmp_path):
    folder = shutil.copytree(trained["sft"], tmp_path / "odd")
    stored = load_file(folder / "adapter_model.safetensors")
    save_file(
        {name.replace("layers.", "blocks."): value for name, value in stored.items()},
        folder / "adapter_model.safetensors",
    )
    with pytest.raises(CalltuneError, match="do not fit"):
        load_model(str(folder))


def test_muon_learns_and_resumes_to_the_same_weights(trained, tiny_model, files, tmp_path):
    whole = sft(tiny_model, files / "sft.jsonl", tmp_path / "whole", config=config("sft.optimizer=muon"))
    assert curve(whole)[-1] < curve(whole)[0]
    assert not torch.equal(weights(whole), weights(trained["sft"]))
    broken = tmp_path / "broken"
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        saved = Supervisor.on_save

        def stop_after_saving(*arguments, **options):
            saved(*arguments, **options)
            raise KeyboardInterrupt

        patch.setattr(Supervisor, "on_save", stop_after_saving)
        sft(tiny_model, files / "sft.jsonl", broken, config=config("sft.optimizer=muon"))
    resumed = sft(tiny_model, files / "sft.jsonl", broken, config=config("sft.optimizer=muon"))
    assert torch.equal(weights(resumed), weights(whole))


def test_loading_a_model_asks_for_no_kernels_from_the_hub(tiny_model):
    assert not load_model(str(tiny_model)).use_kernels
