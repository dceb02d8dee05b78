"""`sft` and `dpo`: one training stage, from a data file to an adapter folder."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from calltune.adapters import read_notes, saved_tools
from calltune.config import Config, load_config
from calltune.console import notice
from calltune.conversation import Conversation, Pair, common_tools, prompt_of
from calltune.errors import CalltuneError
from calltune.files import digest, digest_lines
from calltune.inference.model import Model
from calltune.inference.opening import model_fingerprint
from calltune.readers.conversations import read_conversations, read_pairs
from calltune.readers.tools import ToolSource, read_tools
from calltune.retrieval import Selector, read_selector
from calltune.runs import resolve_model
from calltune.screening import Screening, listed
from calltune.stages import StageFolder, locked
from calltune.tools import Tool
from calltune.tracking import check_tracking, track

StageName = Literal["sft", "dpo"]


def sft(
    model: str | Path,
    data: str | Path,
    out: str | Path,
    *,
    tools: ToolSource | None = None,
    config: Config | None = None,
    wandb: str | None = None,
    redo: bool = False,
) -> Path:
    """Trains a LoRA adapter on conversations, and returns its folder. The same call again resumes."""
    return _train("sft", model, data, Path(out), tools, config, wandb, redo)


def dpo(
    model: str | Path,
    data: str | Path,
    out: str | Path,
    *,
    tools: ToolSource | None = None,
    config: Config | None = None,
    wandb: str | None = None,
    redo: bool = False,
) -> Path:
    """Trains on preference pairs, with `model` as both the start and the reference."""
    return _train("dpo", model, data, Path(out), tools, config, wandb, redo)


def _train(
    name: StageName,
    model: str | Path,
    data: str | Path,
    out: Path,
    tools: ToolSource | None,
    config: Config | None,
    wandb: str | None,
    redo: bool,
) -> Path:
    check_tracking(wandb)
    source, given = resolve_model(model), read_tools(tools) if tools else ()
    if Path(source).resolve() == out.resolve():
        raise CalltuneError(
            "the output would replace the model that it starts from", "Choose another --out.", place=out
        )
    known, screening = given or saved_tools(source), Screening()
    rows: list[Any] = list(read_conversations(data, known) if name == "sft" else read_pairs(data, known))
    if not (usable := screening.usable(rows)):
        reasons = listed(screening.counts()["set_aside"]) or "it is empty"
        raise CalltuneError(f"no row can be trained on ({reasons})", "Give the rows' tools with --tools.", place=data)
    config = as_trained(config or load_config(), source)
    # Rows that `generate` wrote lie beside the selector that made their lists.
    generated = Path(data).is_file() and any(prompt_of(row).generated for row in usable)
    selector = (read_selector(Path(data).parent) if generated else None) or read_selector(model)
    selector = selector or needed_selector(usable, known, config)
    inputs = digest([model_fingerprint(source), digest_lines(row.to_json() for row in rows)])
    inputs = digest([inputs, selector.stored()]) if selector else inputs
    stage = training_stage(name, out, config, inputs)
    if stage.done:
        notice(f"{out} already holds this adapter.")
    else:
        saved = given or (selector.tools if selector else common_tools(usable))
        train_stage(name, stage, source, usable, config, screening, saved, selector=selector, wandb=wandb, redo=redo)
    return out


def as_trained(config: Config, source: str) -> Config:
    """With the system prompt and the 4-bit base that the adapter `source` was trained with."""
    notes = read_notes(source)
    return config.model_copy(
        update={"system": config.system or notes.system, "quantize": config.quantize or notes.quantized}
    )


def needed_selector(rows: Sequence[Conversation | Pair], tools: Sequence[Tool], config: Config) -> Selector | None:
    """One that goes by descriptions, if any row lists too many tools."""
    if all(len(prompt_of(row).tools) <= config.data.max_tools for row in rows):
        return None
    return Selector.by_descriptions(config.data, tools or common_tools(rows))


def training_stage(name: StageName, folder: Path, config: Config, inputs: str) -> StageFolder:
    from calltune.training.fitting import OUTPUTS

    # What only changes memory use or how often checkpoints are written may change between two starts.
    shared = {"seed", "system", "template", "listing", "dtype", "quantize", "lora", name}
    settings = config.model_dump(include={**dict.fromkeys(shared, True), "training": {"group_by_tools", "max_length"}})
    return StageFolder(folder, digest([name, inputs, settings]), OUTPUTS)


def train_stage(
    name: StageName,
    stage: StageFolder,
    source: str,
    rows: Sequence[Any],
    config: Config,
    screening: Screening,
    tools: Sequence[Tool],
    *,
    wandb: str | None,
    redo: bool,
    selector: Selector | None = None,
    group: str | None = None,
    validate: Callable[[Model], dict[str, float]] | None = None,
) -> None:
    from calltune.data_gen.stray_words import with_stray_words
    from calltune.models import processes
    from calltune.training.fitting import Job, fit_dpo, fit_sft

    job = Job(source, stage.path, config, screening, tools, selector, validate=validate)
    rows, main = selector.narrow_all(rows) if selector else rows, processes().is_main_process
    with ExitStack() as stack:
        if main:
            stack.enter_context(locked(stage.path))
            stage.start(redo)
            group = group or stage.path.resolve().name
            tracker = stack.enter_context(
                track(stage.path, name, group=group, config=config.model_dump(), project=wandb)
            )
            job = replace(job, log=tracker.log)
        if name == "sft":
            rows = with_stray_words(rows, config.sft.stray_words, config.seed)
            fit_sft(job, [row.with_system(config.system) for row in rows])
        else:
            fit_dpo(job, [replace(pair, prompt=pair.prompt.with_system(config.system)) for pair in rows])
        if main:
            tracker.adapter(stage.path)
            stage.finish()
