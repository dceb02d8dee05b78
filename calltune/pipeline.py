"""`run`: the whole flow, from tool schemas to a chosen, scored adapter."""

import gc
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from calltune.adapters import RETRIEVAL, TOOLS
from calltune.choosing import choose, findings
from calltune.config import Config, load_config
from calltune.console import notice
from calltune.data_gen.pairs import mine_pairs
from calltune.errors import CalltuneError
from calltune.eval.report import write_run_report
from calltune.eval.results import Result, load_result
from calltune.eval.running import evaluate
from calltune.eval.scoring import invention, mistake
from calltune.files import write_json, write_lines, write_text
from calltune.generating import Source, write_data
from calltune.inference.model import Model
from calltune.inference.opening import is_url, model_fingerprint, open_model
from calltune.inputs import Inputs, read_inputs
from calltune.planning import MINED, plan
from calltune.readers.tools import ToolSource
from calltune.rendering import Renderer
from calltune.retrieval import WithSelector, measure
from calltune.run_rows import RunRows
from calltune.runs import Checkpoint, Manifest, Stage, SuiteName, is_run, read_manifest, resolve_model, result_path
from calltune.stages import StageFolder, locked
from calltune.tracking import check_tracking, track
from calltune.tuning import StageName, as_trained, needed_selector, train_stage

_CURVES = ("accuracy", "call_accuracy", "tool_accuracy", "abstention")


@dataclass(frozen=True)
class Outcome:
    folder: Path
    chosen: Checkpoint
    findings: list[str]
    # On the user's test rows if there are any, else on generated ones.
    results: dict[Checkpoint, Result]


def run(
    out: Source,
    *,
    tools: ToolSource | None = None,
    seeds: Source | None = None,
    data: Source | None = None,
    pairs: Source | None = None,
    test: Source | None = None,
    phrasebooks: Source | None = None,
    select: Sequence[str] = (),
    bank: bool = False,
    config: Config | None = None,
    wandb: str | None = None,
    redo: bool = False,
) -> Outcome:
    """Generates, trains, scores and reports into the folder `out`. The same call again resumes."""
    config = config or load_config()
    check_tracking(wandb)
    if is_url(config.model):
        raise CalltuneError("a server's model cannot be trained", "Name a Hub model or a folder.", place=config.model)
    inputs = read_inputs(tools, seeds, data, pairs, test, phrasebooks, select, bank, config)
    config = as_trained(config, resolve_model(config.model))
    with locked(Path(out)):
        return _Run(Path(out), inputs, config, wandb, redo).complete()


class _Run:
    def __init__(self, folder: Path, inputs: Inputs, config: Config, wandb: str | None, redo: bool) -> None:
        self.folder, self.inputs, self.config, self.wandb, self.redo = folder, inputs, config, wandb, redo
        base = resolve_model(config.model)
        self.base = str(Path(base).resolve()) if Path(base).is_dir() else base
        if Path(self.base).is_relative_to(folder.resolve()):
            raise CalltuneError("the run would replace the model that it starts from", "Choose another --out.")
        hashes = inputs.hashes() | {"model": model_fingerprint(self.base)}
        self.own_selector = needed_selector([*inputs.train, *inputs.pairs], inputs.sources.tools, config)
        self.stages = plan(folder, inputs, hashes, config, self.own_selector)
        for stage in self.stages.values():
            stage.check(redo)
        self.rows = RunRows(folder / "data", inputs, config, self.base)
        self.manifest = _manifest(folder).model_copy(update={"base": self.base, "inputs": hashes})

    def complete(self) -> Outcome:
        if not all(stage.done for stage in self.stages.values()):
            self.manifest.chosen, self.manifest.findings = None, []
            (self.folder / "report.html").unlink(missing_ok=True)
        self.manifest.save(self.folder)
        # All at once, so that a run that stops early never shows old scores beside a new adapter.
        for stage in self.stages.values():
            stage.clear(self.redo)
        settings = yaml.safe_dump(self.config.model_dump(), sort_keys=False, allow_unicode=True)
        write_text(self.folder / "config.yaml", settings)
        for name, work in (("data", self._data), ("sft", self._sft), ("dpo", self._dpo), ("eval", self._eval)):
            self._stage(name, work)
        validation, test = self._results("validation"), self._results(self.rows.headline)
        self.manifest.chosen = chosen = choose(validation)
        self.manifest.findings = [*findings(chosen, validation, test), *self._retrieval_findings()]
        self.manifest.save(self.folder)
        write_run_report(self.folder)
        return Outcome(self.folder, chosen, self.manifest.findings, test)

    def _stage(self, name: str, work: Callable[[StageFolder], None]) -> None:
        stage, record = self.stages[name], self.manifest.stages.get(name)
        if not record or record.fingerprint != stage.fingerprint:
            record = self.manifest.stages[name] = Stage(fingerprint=stage.fingerprint)
        if not stage.done:
            notice(f"Stage {name}")
            self.manifest.note_versions()
            record.state, started = "started", time.monotonic()
            self.manifest.save(self.folder)
            stage.start(self.redo)
            try:
                work(stage)
            finally:
                record.seconds = round(record.seconds + time.monotonic() - started, 1)
                self.manifest.save(self.folder)
            stage.finish()
            # This stage's model must be gone before the next one loads its own.
            gc.collect()
        record.state = "done"
        self.manifest.save(self.folder)

    def _data(self, stage: StageFolder) -> None:
        if tools := self.inputs.tools:
            write_json(stage.path / TOOLS, [tool.to_openai() for tool in tools])
        if self.inputs.generates:
            write_data(stage.path, self.inputs.sources, self.config, self.inputs.screening())
        if self.own_selector and not (stage.path / RETRIEVAL).exists():
            self.own_selector.save(stage.path)

    def _sft(self, stage: StageFolder) -> None:
        for name in ("validation", self.rows.headline):
            if name != "test" and not any(row.calls for row in self.rows.held_out(name)):
                fix = "Raise data.held_out, give more rows with calls, or give each phrasebook five or more requests."
                raise CalltuneError(f"no {name} row makes a call, so the scores would say nothing about calls", fix)
        self._train("sft", stage, self.base, self.rows.for_sft())

    def _dpo(self, stage: StageFolder) -> None:
        source, config = str(self.stages["sft"].path), self.config
        if config.dpo.mine and not (stage.path / MINED).exists():
            fresh = self.rows.for_mining()
            decoding = replace(self.rows.decoding, temperature=config.dpo.temperature, seed=config.seed)
            judge = invention if config.dpo.mine_for == "inventions" else mistake
            mined = mine_pairs(open_model(source, dtype=config.dtype), fresh, judge, decoding)
            notice(f"{len(mined)} of the SFT model's replies to {len(fresh)} requests were mistakes to learn from.")
            write_lines(stage.path / MINED, (pair.to_json() for pair in mined))
            gc.collect()
        if pairs := self.rows.for_dpo(stage.path / MINED):
            self._train("dpo", stage, source, pairs)
        else:
            notice("There are no preference pairs, so DPO is left out.")

    def _train(self, name: StageName, stage: StageFolder, source: str, rows: list[Any]) -> None:
        screening, selector = self.inputs.screening(), self.rows.selector
        train_stage(
            name,
            stage,
            source,
            screening.usable(rows),
            self.config,
            screening,
            self.inputs.tools,
            wandb=self.wandb,
            redo=self.redo,
            group=self.manifest.id,
            validate=self._curve_point if self.config.eval.curve_rows else None,
            selector=selector,
        )

    def _curve_point(self, model: Model) -> dict[str, float]:
        model = WithSelector(model, self.rows.selector) if self.rows.selector else model
        summary = evaluate(
            model, self.rows.suite("validation", self.config.eval.curve_rows), self.rows.decoding
        ).summary
        return {name: value for name in _CURVES if (value := getattr(summary, name)) is not None}

    def _eval(self, stage: StageFolder) -> None:
        suites: tuple[SuiteName, ...] = ("validation", self.rows.headline)
        for checkpoint, source in self._checkpoints().items():
            if due := [name for name in suites if not result_path(self.folder, name, checkpoint).exists()]:
                self._score(checkpoint, source, due)
                gc.collect()

    def _score(self, checkpoint: Checkpoint, source: str, suites: Sequence[SuiteName]) -> None:
        config, key = self.config, model_fingerprint(source)
        model = open_model(source, dtype=config.dtype, quantize=config.quantize, selector=self.rows.selector)
        options: dict[str, Any] = {"group": self.manifest.id, "config": config.model_dump(), "project": self.wandb}
        with track(self.stages["eval"].path, f"eval-{checkpoint}", **options) as tracker:
            for name in suites:
                notice(f"Scoring {checkpoint} on the {name} rows")
                suite = self.rows.suite(
                    name, config.eval.validation_rows if name == "validation" else config.eval.limit
                )
                path = result_path(self.folder, name, checkpoint)
                kept = path.with_suffix(".progress")
                result = evaluate(model, suite, self.rows.decoding, progress_file=kept, model_key=key)
                replace(result, model=checkpoint).save(path)
                tracker.result(name, result)

    def _retrieval_findings(self) -> list[str]:
        if not (selector := self.rows.selector):
            return []
        from calltune.models import load_tokenizer

        renderer = Renderer(load_tokenizer(str(self.stages["sft"].path)))
        found = measure(selector, self.rows.held_out(self.rows.headline), lambda prompt: len(renderer.prompt(prompt)))
        name = "of your test rows" if self.inputs.test else "generated test rows"
        said = [found.sentence(selector.listed_tools, name)] if found else []
        if count := sum(len(row.tools) > selector.max_tools for row in self.inputs.train):
            said.append(f"{count} of your training rows list more than {selector.max_tools} tools, and were narrowed.")
        return said

    def _checkpoints(self) -> dict[Checkpoint, str]:
        trained: dict[Checkpoint, Path] = {"sft": self.stages["sft"].path, "dpo": self.stages["dpo"].path}
        found = {name: str(path) for name, path in trained.items() if (path / "adapter_config.json").exists()}
        return {"base": self.base, **found}

    def _results(self, suite: SuiteName) -> dict[Checkpoint, Result]:
        return {name: load_result(result_path(self.folder, suite, name)) for name in self._checkpoints()}


def _manifest(folder: Path) -> Manifest:
    if is_run(folder):
        return read_manifest(folder)
    if taken := [name for name in ("config.yaml", "report.html") if (folder / name).exists()]:
        raise CalltuneError(f"the folder is no run, and holds a {taken[0]}", "Choose another --out.", place=folder)
    return Manifest(id=f"{folder.resolve().name}-{uuid.uuid4().hex[:6]}", base="")
