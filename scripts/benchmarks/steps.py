"""Training: the prefix-tree trainers against TRL's own, on the same token ids, at 16 rows a step."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from benchmarks.measuring import Result, alone, clock, compared
from benchmarks.workloads import Setup, distinct_rows, model_for, shared_rows, tokenizer_for
from calltune.config import SftConfig
from calltune.conversation import Conversation
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.dataset import speaker_finder
from calltune.data_gen.pairs import make_pairs
from calltune.eval.scoring import mistake
from calltune.rendering import Renderer
from calltune.screening import Screening

ROWS_PER_STEP = 16
Rows = list[dict[str, list[int]]]
Settings = dict[str, Any]


class _Enough(Exception):
    pass


def _on_gpu() -> bool:
    import torch

    return torch.cuda.is_available()


def _encoded(setup: Setup, stage: str, conversations: list[Conversation]) -> Rows:
    from calltune.training.encoding import encode_pairs, encode_rows

    renderer = Renderer(tokenizer_for(setup))
    if stage == "sft":
        dataset = encode_rows(conversations, renderer, 2**20, SftConfig(), Screening()).dataset
        return [{name: row[name].tolist() for name in ("input_ids", "labels")} for row in dataset]
    wording = general_wording()
    pairs = list(make_pairs(conversations, speaker_finder((), wording), wording, mistake, Random(0)))
    dataset = encode_pairs(pairs, renderer, 2**20, Screening()).dataset
    return [{name: row[name].tolist() for name in ("prompt_ids", "chosen_ids", "rejected_ids")} for row in dataset]


def _rate(
    setup: Setup, stage: str, rows: Rows, ours: bool, settings: Settings, warm: int, timed: int
) -> tuple[float, float]:
    """Rows a second over `timed` batches, and the seconds of setting up and of the `warm` batches before them."""
    import datasets
    import trl
    from peft import LoraConfig, get_peft_model
    from transformers import PrinterCallback, TrainerCallback

    from calltune.training.trainers import TreeDPOTrainer, TreeSFTTrainer

    class Stopwatch(TrainerCallback):
        def lap(self, *_: Any, **__: Any) -> None:
            laps.append(clock())
            if len(laps) > warm + timed:
                raise _Enough

        on_train_begin = on_substep_end = on_step_end = lap

    class PretokenizedDPOTrainer(trl.DPOTrainer):
        def _prepare_dataset(self, dataset: Any, *_: Any) -> Any:
            return dataset

    datasets.disable_progress_bars()
    laps: list[float] = []
    settings = {"bf16": False, "max_length": None, "activation_checkpointing": False} | settings
    batch, recorded = settings.pop("batch"), settings.pop("recorded", True)
    lora = LoraConfig(r=16, lora_alpha=32, target_modules="all-linear", task_type="CAUSAL_LM")
    model = get_peft_model(model_for(setup, settings.pop("dtype", "auto"), ours), lora, autocast_adapter_dtype=ours)
    tree, stock = (TreeSFTTrainer, trl.SFTTrainer) if stage == "sft" else (TreeDPOTrainer, PretokenizedDPOTrainer)
    with tempfile.TemporaryDirectory() as folder, suppress(_Enough):
        arguments = (trl.SFTConfig if stage == "sft" else trl.DPOConfig)(
            folder,
            per_device_train_batch_size=batch,
            gradient_accumulation_steps=max(1, ROWS_PER_STEP // batch),
            num_train_epochs=100,
            use_cpu=not _on_gpu(),
            save_strategy="no",
            report_to=[],
            disable_tqdm=True,
            logging_nan_inf_filter=False,
            **settings,
        )
        data = {"train_dataset": datasets.Dataset.from_list(rows), "processing_class": tokenizer_for(setup)}
        started = clock()
        trainer = (tree if ours else stock)(model=model, args=arguments, callbacks=[Stopwatch()], **data)
        trainer.remove_callback(PrinterCallback)
        if not recorded:
            trainer.recorder = None
        trainer.train()
    # Packing puts several rows in each item of the data set.
    seconds = (laps[-1] - laps[warm]) / (timed * batch * len(rows) / len(trainer.train_dataset))
    if ours and stage == "dpo":
        # The references were computed before the timed steps, so they are timed here and added.
        trainer.references.clear()
        again = clock()
        trainer.add_references([trainer._row(row) for row in rows])
        seconds += (clock() - again) / len(rows)
    return 1 / seconds, round(laps[warm] - started, 1)


def _peer_settings(stage: str, rows: Rows) -> list[Settings]:
    """What a careful user would try. The adapter is in the model's dtype, which is peft's fastest."""
    sizes = (8, 16) if _on_gpu() else (1, 2)
    candidates: list[Settings] = [{"batch": size, "pad_to_multiple_of": 32} for size in sizes]
    if stage == "sft":
        longest = max(len(row["input_ids"]) for row in rows)
        candidates.append({"batch": sizes[0], "packing": True, "max_length": 2 * longest, "pad_to_multiple_of": 32})
    return candidates if _on_gpu() else [*candidates, {"batch": 1, "dtype": "float32"}]


def _tokens_saved(stage: str, rows: Rows) -> float:
    import numpy as np

    from calltune.training.tree import build_tree

    step = rows[:ROWS_PER_STEP]
    lists = (
        [row["input_ids"] for row in step]
        if stage == "sft"
        else [row["prompt_ids"] + row[side] for row in step for side in ("chosen_ids", "rejected_ids")]
    )
    return round(sum(map(len, lists)) / len(build_tree([np.array(ids, dtype=np.int32) for ids in lists])), 2)


def _speed(stage: str, shared: bool, setup: Setup) -> Result:
    import torch

    warm, timed = (16, 32) if _on_gpu() else (2, 4) if shared else (1, 2)
    count = ROWS_PER_STEP * (warm + timed)
    rows = _encoded(setup, stage, shared_rows(setup, count) if shared else distinct_rows(count))
    (ours, start_up), our_memory = alone(_rate, setup, stage, rows, True, {"batch": ROWS_PER_STEP}, warm, timed)
    trials = []
    for settings in _peer_settings(stage, rows):
        # On a CPU a whole step of TRL's takes minutes, and each of its batches costs the same.
        laps = (3, 8) if _on_gpu() else (1, (2 if shared else 8) // settings["batch"] + 1)
        with suppress(torch.OutOfMemoryError):
            (rate, _), memory = alone(_rate, setup, stage, rows, False, settings, *laps)
            trials.append((rate, memory, settings))
    peer, peer_memory, best = max(trials, key=lambda trial: trial[0])
    details = {"ours_gb": our_memory, "peer_gb": peer_memory, "tokens_saved": _tokens_saved(stage, rows)}
    details["warm_up_s"] = start_up
    if _on_gpu() and shared:
        eager = {"batch": ROWS_PER_STEP, "recorded": False}
        details["without_graphs"] = round(alone(_rate, setup, stage, rows, True, eager, 4, 16)[0][0], 1)
    return compared(
        ours, peer, "rows/s", **details, peer_settings=best, peer_trials=[round(trial[0], 3) for trial in trials]
    )


def _memory(setup: Setup) -> Result:
    rows = _encoded(setup, "sft", shared_rows(setup, ROWS_PER_STEP))
    ours, peer = (alone(_rate, setup, "sft", rows, side, {"batch": 4}, 0, 2)[1] for side in (True, False))
    return compared(ours, peer, "GB", rows_per_pass=4)


def _by_tools(setup: Setup) -> Result:
    """calltune against itself: a row's cost with 117 tools listed, against its cost with 3."""
    seconds, tokens = {}, {}
    for count in (3, 20, 117):
        rows = _encoded(setup, "sft", shared_rows(setup, 2 * ROWS_PER_STEP, count))
        long = count > 100 and not _on_gpu()
        settings = {"batch": ROWS_PER_STEP, "activation_checkpointing": long}
        (rate, _), _ = alone(_rate, setup, "sft", rows, True, settings, int(not long), 1)
        seconds[count], tokens[count] = round(ROWS_PER_STEP / rate, 2), len(rows[0]["input_ids"])
    return compared(seconds[117], seconds[3], "s a step", seconds_by_tools=seconds, row_tokens_by_tools=tokens)


def _by_rows(setup: Setup) -> Result:
    """calltune against itself: rows a second over 320 rows, against 32, rendering included."""
    rates = []
    for count in (320, 32):
        conversations, started = shared_rows(setup, count), clock()
        rows = _encoded(setup, "sft", conversations)
        rendering = clock() - started
        (rate, _), _ = alone(_rate, setup, "sft", rows, True, {"batch": ROWS_PER_STEP}, 0, count // ROWS_PER_STEP)
        rates.append(count / (count / rate + rendering))
    return compared(rates[0], rates[1], "rows/s", rows=[320, 32])


BENCHMARKS: dict[str, Callable[[Setup], Result]] = {
    "sft_shared": partial(_speed, "sft", True),
    "dpo_shared": partial(_speed, "dpo", True),
    "sft_distinct": partial(_speed, "sft", False),
    "sft_memory": _memory,
    "sft_by_tools": _by_tools,
    "sft_by_rows": _by_rows,
}
