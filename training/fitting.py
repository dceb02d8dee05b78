"""Runs one training stage into a folder, from its last checkpoint if there is one."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors import SafetensorError
from transformers import GenerationConfig, PrinterCallback, set_seed
from trl import DPOConfig, SFTConfig

from calltune.adapters import ADAPTER_FILES, Notes, base_of, save_notes
from calltune.config import Config, StageConfig
from calltune.console import notice, progress
from calltune.conversation import Conversation, Pair
from calltune.errors import CalltuneError
from calltune.files import atomic, write_json
from calltune.inference.local import LocalModel
from calltune.inference.model import Model
from calltune.models import context_length, load_model, load_tokenizer, processes
from calltune.rendering import Renderer
from calltune.retrieval import Selector
from calltune.screening import SIDE_FILE, Screening
from calltune.tools import Tool
from calltune.training.encoding import encode_pairs, encode_rows
from calltune.training.supervision import Metrics, Supervisor, checkpoints, history, remove_broken_checkpoints
from calltune.training.trainers import TreeDPOTrainer, TreeSFTTrainer

_NOT_TEXT = r".*(vision|visual|audio|multi_modal).*"
OUTPUTS = (*ADAPTER_FILES, "checkpoint-*", "history.json", SIDE_FILE)


@dataclass(frozen=True)
class Job:
    # The model or adapter to start from.
    source: str
    folder: Path
    config: Config
    screening: Screening
    # Saved with the adapter.
    tools: Sequence[Tool] = ()
    selector: Selector | None = None
    log: Callable[[int, Metrics], None] = lambda step, metrics: None
    # Scores the model at each checkpoint.
    validate: Callable[[Model], Metrics] | None = None


def fit_sft(job: Job, rows: Sequence[Conversation]) -> None:
    model, renderer, limit = _prepare(job)
    settings = job.config.sft
    encoded = encode_rows(rows, renderer, limit, settings, job.screening)
    arguments = SFTConfig(
        **_arguments(job, settings, model, len(encoded.dataset)), dataset_kwargs={"skip_prepare_dataset": True}
    )
    _fit("sft", TreeSFTTrainer, job, model, renderer, encoded, arguments)


def fit_dpo(job: Job, pairs: Sequence[Pair]) -> None:
    model, renderer, limit = _prepare(job)
    settings = job.config.dpo
    encoded = encode_pairs(pairs, renderer, limit, job.screening)
    losses = {"loss_type": ["sigmoid", "sft"], "loss_weights": [1.0, settings.sft_weight], "beta": settings.beta}
    _fit(
        "dpo",
        TreeDPOTrainer,
        job,
        model,
        renderer,
        encoded,
        DPOConfig(**_arguments(job, settings, model, len(encoded.dataset)), **losses),
    )


def _prepare(job: Job) -> tuple[Any, Renderer, int]:
    config = job.config
    # An adapter goes on in the template that it has learned.
    tokenizer = load_tokenizer(job.source, "auto" if base_of(job.source) else config.template, config.listing)
    model = load_model(job.source, config.dtype, quantize=config.quantize, trainable=True)
    if not isinstance(model, PeftModel):
        set_seed(config.seed)
        text_only = model.config.get_text_config() is model.config
        lora = LoraConfig(
            r=config.lora.rank,
            lora_alpha=config.lora.alpha,
            target_modules="all-linear",
            task_type="CAUSAL_LM",
            exclude_modules=None if text_only else _NOT_TEXT,
        )
        model = get_peft_model(model, lora)
    return model, Renderer(tokenizer), min(config.training.max_length or 2**20, context_length(model))


def _arguments(job: Job, stage: StageConfig, model: Any, rows: int) -> dict[str, Any]:
    count = processes().num_processes
    if stage.rows_per_step % count:
        raise CalltuneError(
            f"{stage.rows_per_step} rows a step do not divide among {count} processes", "Change rows_per_step."
        )
    on_gpu = torch.cuda.is_available()
    return {
        "output_dir": str(job.folder),
        "use_cpu": not on_gpu,
        # The frozen weights are already in 16 bits and the adapter stays in 32. Only fp16 needs its loss scaled.
        "bf16": False,
        "fp16": on_gpu and model.dtype == torch.float16,
        "seed": job.config.seed,
        "per_device_train_batch_size": stage.rows_per_step // count,
        "num_train_epochs": stage.epochs,
        "max_steps": stage.max_steps or -1,
        "learning_rate": stage.learning_rate,
        # Rounded down: the first step of a warm-up learns nothing, which a short run cannot spare.
        "warmup_steps": int(stage.max_steps or stage.epochs * rows / stage.rows_per_step) // 20,
        "activation_checkpointing": job.config.training.activation_checkpointing,
        "max_length": None,
        "router_aux_loss_coef": 0.0,
        "ddp_find_unused_parameters": False,
        "dataloader_pin_memory": False,
        "logging_steps": 1,
        "logging_nan_inf_filter": False,
        "save_steps": job.config.training.save_steps,
        "disable_tqdm": True,
        "report_to": [],
    }


def _optimizer(stage: StageConfig) -> tuple[Any, dict[str, Any]] | None:
    """None is the Trainer's own AdamW."""
    muon = {"lr": stage.learning_rate, "momentum": 0.9, "weight_decay": 0.0, "adjust_lr_fn": "match_rms_adamw"}
    return (torch.optim.Muon, muon) if stage.optimizer == "muon" else None


def _fit(name: str, kind: Any, job: Job, model: Any, renderer: Renderer, encoded: Any, arguments: Any) -> None:
    settings, tokenizer, main = job.config.training, renderer.tokenizer, processes().is_main_process
    if main:
        job.screening.report(job.folder)
        remove_broken_checkpoints(job.folder)
    processes().wait_for_everyone()
    if not len(encoded.dataset):
        raise CalltuneError("no row is left to train on", f"{job.folder / SIDE_FILE} gives the reason for each.")
    if processes().num_processes == 1:
        # With several cards in view, the Trainer would otherwise wrap the model in DataParallel.
        arguments._n_gpu = min(arguments.n_gpu, 1)

    def describe(folder: Path) -> None:
        ends = [renderer.end_id, *sorted(renderer.stop_ids - {renderer.end_id})]
        GenerationConfig(eos_token_id=ends, pad_token_id=ends[0], do_sample=False).save_pretrained(folder)
        save_notes(folder, Notes(job.config.system, job.config.quantize), job.tools)
        if job.selector:
            job.selector.save(folder)

    check = job.validate
    validate = (lambda: check(LocalModel(model, tokenizer))) if check else None
    with progress() as bar, _explained():
        trainer = kind(
            model=model,
            args=arguments,
            train_dataset=encoded.dataset,
            processing_class=tokenizer,
            callbacks=[Supervisor(name, bar, settings.keep, job.log, validate, describe)],
            tree=settings.layout == "tree",
            budget=settings.token_budget,
            groups=encoded.groups if settings.group_by_tools else None,
        )
        trainer.optimizer_cls_and_kwargs = _optimizer(getattr(job.config, name))
        trainer.remove_callback(PrinterCallback)
        # TRL would write its own README.md into the folder.
        trainer.create_model_card = lambda **options: None
        last = next(reversed(checkpoints(job.folder)), None)
        if last:
            notice(f"Resuming from {last}.")
        trainer.train(resume_from_checkpoint=last and str(last))
        if main:
            final = checkpoints(job.folder)[-1]
            for path in (path for pattern in ADAPTER_FILES for path in final.glob(pattern)):
                with atomic(job.folder / path.name) as partial:
                    shutil.copyfile(path, partial)
            write_json(job.folder / "history.json", history(trainer.state))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError, OSError, SafetensorError) as error:
        text = str(error)
        if isinstance(error, torch.OutOfMemoryError | MemoryError) or "can't allocate memory" in text:
            fix = "Lower training.token_budget, or set training.activation_checkpointing=true or quantize=true."
            raise CalltuneError("training ran out of memory", fix) from error
        # torch.save reports a failed write in words of its own.
        if any(sign in text for sign in ("No space left", "quota", "too large", "file write failed", "unexpected pos")):
            fix = "Free some space and run the same command, which resumes from the last whole checkpoint."
            raise CalltuneError("the disk is full, and a checkpoint could not be written", fix) from error
        raise
