"""`run`: the whole flow, from tool schemas to a chosen, scored adapter."""

import gc
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

import yaml

from calltune.adapters import RETRIEVAL, TOOLS
from calltune.choosing import choose, findings
from calltune.config import Config, load_config
from calltune.console import notice
from calltune.conversation import Conversation, Pair
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.dataset import speaker_finder
from calltune.data_gen.pairs import make_pairs, mine_pairs
from calltune.errors import CalltuneError
from calltune.eval.cases import Suite
from calltune.eval.report import write_run_report
from calltune.eval.results import Result, load_result
from calltune.eval.running import evaluate
from calltune.eval.scoring import mistake
from calltune.eval.suites import suite_of
from calltune.files import digest, write_json, write_lines, write_text
from calltune.generating import Source, data_stage, write_data
from calltune.inference.model import Decoding, Model
from calltune.inference.opening import is_url, model_fingerprint, open_model
from calltune.inputs import Inputs, read_inputs
from calltune.parsing import format_reply
from calltune.readers.conversations import read_conversations, read_pairs
from calltune.readers.tools import ToolSource
from calltune.rendering import Renderer
from calltune.retrieval import Selector, WithSelector, measure, read_selector, widened
from calltune.runs import Checkpoint, Manifest, Stage, SuiteName, is_run, read_manifest, resolve_model, result_path
from calltune.screening import requests_of
from calltune.stages import StageFolder, locked
from calltune.tracking import check_tracking, track
from calltune.tuning import StageName, needed_selector, train_stage, training_stage

MINED = "mined.jsonl"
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
    inputs = read_inputs(tools, seeds, data, pairs, test, phrasebooks, select, bank, config.data.count)
    with locked(Path(out)):
        return _Run(Path(out), inputs, config, wandb, redo).complete()


class _Run:
    def __init__(self, folder: Path, inputs: Inputs, config: Config, wandb: str | None, redo: bool) -> None:
        self.folder, self.inputs, self.config, self.wandb, self.redo = folder, inputs, config, wandb, redo
        base = resolve_model(config.model)
        self.base = str(Path(base).resolve()) if Path(base).is_dir() else base
        hashes = inputs.hashes() | {"model": model_fingerprint(self.base)}
        # Test rows matter to training only through the rows that they take out of it.
        screening = inputs.screening()
        screening.usable(inputs.sources.seeds)
        more = [row.to_json() for _, row in screening.set_aside]
        # For the user's own rows, where no generated data brings a selector.
        self.fallback = needed_selector([*inputs.train, *inputs.pairs], inputs.sources.tools, config)
        more += [digest(self.fallback.stored())] if self.fallback else []
        data = data_stage(folder / "data", inputs.sources, config, *more)
        own = [hashes[name] for name in ("model", "data", "test")]
        sft = training_stage("sft", folder / "sft", config, digest([data.fingerprint, inputs.generates, own]))
        dpo = training_stage("dpo", folder / "dpo", config, digest([sft.fingerprint, hashes["pairs"]]))
        scoring = StageFolder(
            folder / "eval", digest([dpo.fingerprint, config.eval.model_dump()]), ("validation", "generated", "test")
        )
        self.stages = {
            "data": replace(data, outputs=(*data.outputs, TOOLS)),
            "sft": sft,
            "dpo": replace(dpo, outputs=(*dpo.outputs, MINED)),
            "eval": scoring,
        }
        for stage in self.stages.values():
            stage.check(redo)
        if not is_run(folder) and (
            taken := [name for name in ("config.yaml", "report.html") if (folder / name).exists()]
        ):
            raise CalltuneError(f"the folder is no run, and holds a {taken[0]}", "Choose another --out.", place=folder)
        earlier = (
            read_manifest(folder)
            if is_run(folder)
            else Manifest(id=f"{folder.resolve().name}-{uuid.uuid4().hex[:6]}", base=base)
        )
        self.manifest = earlier.model_copy(update={"base": self.base, "inputs": hashes})

    def complete(self) -> Outcome:
        if not self.stages["eval"].done:
            self.manifest.chosen, self.manifest.findings = None, []
        self.manifest.save(self.folder)
        write_text(
            self.folder / "config.yaml", yaml.safe_dump(self.config.model_dump(), sort_keys=False, allow_unicode=True)
        )
        for name, work in (("data", self._data), ("sft", self._sft), ("dpo", self._dpo), ("eval", self._eval)):
            self._stage(name, work)
        validation, test = (self._results(name) for name in ("validation", self._headline))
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
            record.state, started = "started", time.monotonic()
            self.manifest.save(self.folder)
            stage.start(self.redo)
            work(stage)
            stage.finish()
            record.seconds = round(time.monotonic() - started, 1)
            # The last stage's model must be gone before the next one loads its own.
            gc.collect()
        record.state = "done"
        self.manifest.save(self.folder)

    def _data(self, stage: StageFolder) -> None:
        if tools := self.inputs.sources.tools:
            write_json(stage.path / TOOLS, [tool.to_openai() for tool in tools])
        if self.inputs.generates:
            write_data(stage.path, self.inputs.sources, self.config, self.inputs.screening())
        if self.fallback and not (stage.path / RETRIEVAL).exists():
            self.fallback.save(stage.path)

    def _sft(self, stage: StageFolder) -> None:
        self._train("sft", stage, self.base, [*self.inputs.train, *self._generated("train")])

    def _dpo(self, stage: StageFolder) -> None:
        source, config = str(self.stages["sft"].path), self.config
        own = self.inputs.screening().usable(self.inputs.train)
        own = [row for row in Random(config.seed).sample(own, len(own)) if row.messages[-1].role == "assistant"]
        if self._selector:
            # Before any pair is made of them, so that a wrong reply is about a tool that the model was shown.
            own = [self._selector.narrow(row) for row in own]
        if config.dpo.mine and not (stage.path / MINED).exists():
            fresh = (self._generated("fresh") or own)[: config.dpo.mine]
            decoding = replace(self._decoding, temperature=config.dpo.temperature, seed=config.seed)
            mined = mine_pairs(open_model(source, dtype=config.dtype), fresh, mistake, decoding)
            notice(f"The SFT model made {len(mined)} mistakes on {len(fresh)} requests; each is now a pair.")
            write_lines(stage.path / MINED, (pair.to_json() for pair in mined))
            gc.collect()
        files = [path for path in (self.folder / "data" / "pairs.jsonl", stage.path / MINED) if _has_rows(path)]
        pairs: list[Pair] = [*self.inputs.pairs, *(pair for path in files for pair in read_pairs(path))]
        if not self.inputs.generates and not self.inputs.pairs:
            wording, calling = general_wording(), [row for row in own if row.messages[-1].calls][: config.data.pairs]
            pairs += make_pairs(calling, speaker_finder((), wording), wording, mistake, Random(config.seed))
        if pairs:
            self._train("dpo", stage, source, pairs)
        else:
            notice("There are no preference pairs, so DPO is left out.")

    def _train(self, name: StageName, stage: StageFolder, source: str, rows: list[Any]) -> None:
        config, screening = self.config, self.inputs.screening()
        screening.held_out = {*screening.held_out, *requests_of(self.inputs.validation)}
        curve = self._suite("validation", config.eval.curve_rows) if config.eval.curve_rows else None

        def validate(model: Model) -> dict[str, float]:
            model = WithSelector(model, self._selector) if self._selector else model
            summary = evaluate(model, curve, self._decoding).summary if curve else None
            return {name: value for name in _CURVES if (value := getattr(summary, name, None)) is not None}

        options: dict[str, Any] = {
            "wandb": self.wandb,
            "redo": self.redo,
            "group": self.manifest.id,
            "validate": validate,
            "selector": self._selector,
        }
        train_stage(
            name, stage, source, screening.usable(rows), config, screening, self.inputs.sources.tools, **options
        )

    def _eval(self, stage: StageFolder) -> None:
        limits: dict[SuiteName, int | None] = {
            "validation": self.config.eval.validation_rows,
            self._headline: self.config.eval.limit,
        }
        for checkpoint, source in self._checkpoints().items():
            if not (due := [name for name in limits if not result_path(self.folder, name, checkpoint).exists()]):
                continue
            model, key = open_model(source, dtype=self.config.dtype, selector=self._selector), model_fingerprint(source)
            settings = self.config.model_dump()
            with track(
                stage.path, f"eval-{checkpoint}", group=self.manifest.id, config=settings, project=self.wandb
            ) as tracker:
                for name in due:
                    notice(f"Scoring {checkpoint} on the {name} rows")
                    path = result_path(self.folder, name, checkpoint)
                    suite, kept = self._suite(name, limits[name]), path.with_suffix(".progress")
                    result = replace(
                        evaluate(model, suite, self._decoding, progress_file=kept, model_key=key), model=checkpoint
                    )
                    result.save(path)
                    tracker.result(name, result)
            del model
            gc.collect()

    @cached_property
    def _selector(self) -> Selector | None:
        """Known once the data stage is done."""
        return read_selector(self.stages["data"].path) or read_selector(self.base)

    def _retrieval_findings(self) -> list[str]:
        if not (selector := self._selector):
            return []
        from calltune.models import load_tokenizer

        renderer = Renderer(load_tokenizer(str(self.stages["sft"].path)))
        rows = [row.with_system(self.config.system) for row in self._rows(self._headline)]
        found = measure(selector, rows, lambda prompt: len(renderer.prompt(prompt)))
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

    @property
    def _headline(self) -> SuiteName:
        return "test" if self.inputs.test else "generated"

    def _generated(self, name: str) -> list[Conversation]:
        path = self.folder / "data" / f"{name}.jsonl"
        return list(read_conversations(path)) if _has_rows(path) else []

    def _rows(self, suite: SuiteName) -> list[Conversation]:
        if suite == "validation":
            return [*self.inputs.validation, *widened(self._generated("validation"), self._selector)]
        return self.inputs.test or widened(self._generated("test"), self._selector)

    def _suite(self, name: SuiteName, limit: int | None) -> Suite:
        return suite_of(
            [row.with_system(self.config.system) for row in self._rows(name)], name, limit, self.config.seed
        )

    @cached_property
    def _decoding(self) -> Decoding:
        """With room for the longest call that is due. A token is hardly ever shorter than two characters of one."""
        answers = [
            format_reply("", row.messages[-1].calls)
            for suite in ("validation", self._headline)
            for row in self._rows(suite)
        ]
        return Decoding(max(self.config.eval.max_tokens, max(map(len, answers)) // 2))


def _has_rows(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0
