"""The prefix-tree trainers against TRL's own, in fp32."""

import copy
import math

import numpy as np
import pytest
import torch
from datasets import Dataset
from tiny import ARCHITECTURES, NOT_TREES, VOCABULARY, branching, tiny, with_lora
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast, TrainerCallback
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from calltune.errors import CalltuneError
from calltune.training import log_probs
from calltune.training.flex_attention import flex_for
from calltune.training.trainers import TreeDPOTrainer, TreeSFTTrainer


def tokenizer():
    backend = Tokenizer(models.WordLevel({f"t{id}": id for id in range(VOCABULARY)}, unk_token="t0"))
    backend.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    return PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="t2", pad_token="t2")


def first_step(kind, config, model, rows, tmp_path, options=None, **settings):
    """The loss and the gradients of one optimiser step over all the rows."""
    gradients = []

    class Record(TrainerCallback):
        def on_pre_optimizer_step(self, *_, model, **__):
            gradients.extend(
                parameter.grad.flatten().cpu() for parameter in model.parameters() if parameter.requires_grad
            )

    usual = {
        "max_steps": 1,
        "per_device_train_batch_size": len(rows),
        "activation_checkpointing": False,
        "use_cpu": not torch.cuda.is_available(),
        "bf16": False,
    }
    quiet = {"report_to": [], "save_strategy": "no", "disable_tqdm": True}
    arguments = config(str(tmp_path), max_grad_norm=0, max_length=None, **usual | settings, **quiet)
    data = {"train_dataset": Dataset.from_list(rows), "processing_class": tokenizer()}
    trainer = kind(model=copy.deepcopy(model), args=arguments, callbacks=[Record()], **data, **options or {})
    return trainer.train().training_loss, torch.cat(gradients), trainer


def assert_same(ours, theirs):
    assert ours[0] == pytest.approx(theirs[0], rel=1e-4)
    assert theirs[1].norm() > 0
    assert (ours[1] - theirs[1]).norm() / theirs[1].norm() < 1e-4


def sft_rows(seed):
    rng, rows = np.random.default_rng(seed), []
    for ids in branching(seed):
        trained = (rng.random(len(ids)) < 0.3) | (np.arange(len(ids)) == len(ids) - 1)
        rows.append({"input_ids": ids.tolist(), "labels": np.where(trained, ids, -100).tolist()})
    return rows


def dpo_rows(seed):
    def text(ids):
        return "".join(f" t{id}" for id in ids)

    replies = branching(seed + 100, 14, 12)
    prompts = enumerate(branching(seed))
    return [
        {"prompt": text(ids), "chosen": text(replies[at]) + " ", "rejected": text(replies[-1 - at]) + " t5 "}
        for at, ids in prompts
    ]


DPO = {"loss_type": ["sigmoid", "sft"], "loss_weights": [1.0, 0.3]}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_sft_on_a_tree_equals_trl_on_plain_batches(architecture, seed, tmp_path):
    model, rows = with_lora(tiny(architecture)), sft_rows(seed)
    ours = first_step(TreeSFTTrainer, SFTConfig, model, rows, tmp_path)
    assert ours[2].kernel
    assert_same(ours, first_step(SFTTrainer, SFTConfig, model, rows, tmp_path))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_dpo_on_a_tree_equals_trl_on_plain_batches(architecture, seed, tmp_path):
    model, rows = with_lora(tiny(architecture)), dpo_rows(seed)
    ours = first_step(TreeDPOTrainer, DPOConfig, model, rows, tmp_path, **DPO)
    assert_same(ours, first_step(DPOTrainer, DPOConfig, model, rows, tmp_path, **DPO))


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ({"budget": 80}, {}),
        ({"tree": False, "budget": 200}, {}),
        ({}, {"activation_checkpointing": True}),
        ({}, {"per_device_train_batch_size": 3, "gradient_accumulation_steps": 3}),
    ],
)
def test_how_a_step_is_split_changes_nothing(options, settings, tmp_path):
    model = with_lora(tiny("llama"))
    for ours, theirs, config, rows, losses in (
        (TreeSFTTrainer, SFTTrainer, SFTConfig, sft_rows(0), {}),
        (TreeDPOTrainer, DPOTrainer, DPOConfig, dpo_rows(0), DPO),
    ):
        split = first_step(ours, config, model, rows, tmp_path, options, **settings, **losses)
        assert_same(split, first_step(theirs, config, model, rows, tmp_path, **losses))


def test_the_chunked_loss_equals_the_whole_one(monkeypatch, tmp_path):
    model = with_lora(tiny("gemma2"))
    whole = first_step(TreeSFTTrainer, SFTConfig, model, sft_rows(0), tmp_path)
    monkeypatch.setattr(log_probs, "_WHOLE_LOGITS", 0)
    assert_same(first_step(TreeSFTTrainer, SFTConfig, model, sft_rows(0), tmp_path), whole)


@pytest.mark.parametrize("architecture", NOT_TREES)
def test_a_model_that_a_tree_would_get_wrong_trains_on_plain_batches_and_says_so(architecture, tmp_path, capsys):
    model = with_lora(tiny(architecture), ["in_proj", "q_proj"])
    ours = first_step(TreeSFTTrainer, SFTConfig, model, sft_rows(0), tmp_path, router_aux_loss_coef=0.0)
    assert ours[2].kernel is None
    assert "plain batches" in capsys.readouterr().err
    assert_same(ours, first_step(SFTTrainer, SFTConfig, model, sft_rows(0), tmp_path, router_aux_loss_coef=0.0))


def test_the_reference_is_the_adapter_that_dpo_starts_from_and_is_computed_once(tmp_path):
    model, rows = with_lora(tiny("llama")), dpo_rows(0)
    loss, _, trainer = first_step(TreeDPOTrainer, DPOConfig, model, rows, tmp_path, learning_rate=0.01)
    assert loss == pytest.approx(math.log(2), rel=1e-5)
    passes = []
    trainer.model.get_input_embeddings().register_forward_hook(lambda *_: passes.append(1))
    assert trainer.evaluate(trainer.train_dataset)["eval_loss"] < math.log(2)
    assert len(passes) == 1


def test_a_token_of_weight_two_counts_as_two_tokens(tmp_path):
    model, row = with_lora(tiny("llama")), {"input_ids": [5, 6, 7, 8], "labels": [-100, -100, 7, 8]}
    again = {"input_ids": [5, 6, 7], "labels": [-100, -100, 7]}
    ours = first_step(TreeSFTTrainer, SFTConfig, model, [row | {"weights": [1.0, 1.0, 2.0, 1.0]}], tmp_path)
    assert_same(ours, first_step(SFTTrainer, SFTConfig, model, [row, again], tmp_path))


def test_a_loss_that_the_tree_trainer_lacks_is_refused(tmp_path):
    with pytest.raises(CalltuneError, match="ipo"):
        first_step(TreeDPOTrainer, DPOConfig, with_lora(tiny("llama")), dpo_rows(0), tmp_path, loss_type=["ipo"])


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
@pytest.mark.parametrize("architecture", ["qwen3", "mistral", "gemma2"])
def test_both_stages_equal_trl_on_a_gpu(architecture, tmp_path):
    model = with_lora(tiny(architecture, head_dim=64))
    for ours, theirs, config, rows in (
        (TreeSFTTrainer, SFTTrainer, SFTConfig, sft_rows(0)),
        (TreeDPOTrainer, DPOTrainer, DPOConfig, dpo_rows(0)),
    ):
        tree = first_step(ours, config, model, rows, tmp_path)
        assert tree[2].kernel is flex_for and tree[2].recorder.recordings
        assert_same(tree, first_step(theirs, config, model, rows, tmp_path))


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_replayed_passes_of_many_lengths_train_the_same_weights_as_plain_batches(tmp_path):
    model = with_lora(tiny("qwen3", head_dim=64))
    rows = [{"input_ids": ids.tolist()} for seed in range(8) for ids in branching(seed, 4, 40 + 60 * seed)]
    steps = {"per_device_train_batch_size": 2, "gradient_accumulation_steps": 2, "optim": "sgd", "learning_rate": 0.1}
    ours, plain = (
        first_step(TreeSFTTrainer, SFTConfig, model, rows, tmp_path, {"tree": tree}, max_steps=8, **steps)
        for tree in (True, False)
    )
    assert len(ours[2].recorder.recordings) > 1
    assert_same(ours, plain)


def test_references_computed_ahead_give_the_same_steps(tmp_path):
    model, rows = with_lora(tiny("llama")), dpo_rows(0)
    ahead, on_use = (
        first_step(TreeDPOTrainer, DPOConfig, model, rows, tmp_path, per_device_train_batch_size=3, **length, **DPO)
        for length in ({"max_steps": -1, "num_train_epochs": 1}, {"max_steps": 3})
    )
    assert_same(ahead, on_use)
