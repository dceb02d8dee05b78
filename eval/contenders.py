"""From the arguments of `compare` to the results that they stand for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from calltune.adapters import read_notes
from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.eval.cases import Suite
from calltune.eval.comparison import Comparison, compare
from calltune.eval.results import Result, load_result
from calltune.eval.saved import CHECKPOINTS, SUITES
from calltune.eval.sources import evaluate_source
from calltune.eval.suites import load_suite
from calltune.inference.model import Decoding
from calltune.inference.opening import is_url, model_tools
from calltune.runs import Checkpoint, is_run, read_manifest, resolve_model, result_path
from calltune.tools import Tool


@dataclass(frozen=True)
class _OfRun:
    folder: Path
    checkpoint: Checkpoint


# A run's checkpoint, a saved result, or any other model.
_Contender = _OfRun | Result | str


def compare_saved(sources: Sequence[str]) -> Comparison:
    """Compares result files, and runs on the most telling suite that all of them have. Loads no model."""
    contenders = _contenders(sources)
    of_runs = [each for each in contenders.values() if isinstance(each, _OfRun)]
    shared = (s for s in SUITES if all(result_path(each.folder, s, each.checkpoint).exists() for each in of_runs))
    suite = next(shared, None)
    results = {}
    for name, each in contenders.items():
        if isinstance(each, str):
            fix = "Check the path, or add --suite to evaluate a model."
            raise CalltuneError("this is neither a run folder nor a saved result", fix, place=each)
        if isinstance(each, Result):
            results[name] = each
        elif suite:
            results[name] = load_result(result_path(each.folder, suite, each.checkpoint))
        else:
            raise CalltuneError("no suite has a saved result for every checkpoint", "Add --suite to evaluate them.")
    if of_runs and suite == "validation":
        notice("These are scores on validation rows, which chose the checkpoints.")
    return compare(results)


def compare_on_suite(
    sources: Sequence[str],
    suite: str,
    decoding: Decoding,
    *,
    tools: Sequence[Tool] = (),
    limit: int | None = None,
    served_model: str | None = None,
    api_key_env: str | None = None,
) -> Comparison:
    """Evaluates each model on one sample of the suite, drawn with the decoding's seed. Saved results stay as they are.

    With no tools in the suite or in `tools`, all models get those saved with the first that has any.
    """
    contenders = _contenders(sources)
    if (served_model or api_key_env) and sum(map(is_url, sources)) != 1:
        fix = "Run `calltune eval --out DIR` for each server, then compare those folders."
        raise CalltuneError("--served-model and --api-key-env are for exactly one server's URL", fix)
    # Reading every model's tools also finds a misspelt name before any model is run.
    saved_tools = [model_tools(_home(each)) for each in contenders.values() if not isinstance(each, Result)]
    cases = load_suite(suite, tools, limit, decoding.seed, fallback_tools=next(filter(None, saved_tools), ()))
    for name, each in contenders.items():
        if isinstance(each, Result):
            _check_fit(name, each, cases, decoding)
    results = {}
    for name, each in contenders.items():
        if isinstance(each, Result):
            results[name] = each
            continue
        notice(f"Evaluating {name} on {len(cases.cases)} cases.")
        source, system = _opened_as(each)
        server = (served_model, api_key_env) if is_url(source) else (None, None)
        results[name] = evaluate_source(
            source, cases, decoding, served_model=server[0], api_key_env=server[1], system=system
        )
    return compare(results)


def _contenders(sources: Sequence[str]) -> dict[str, _Contender]:
    """By the name to show. One run alone stands for all its checkpoints."""
    if len(sources) == 1 and is_run(folder := Path(sources[0])):
        had = [each for each in CHECKPOINTS if _has(folder, each)]
        if len(had) < 2:
            raise CalltuneError("this run has trained nothing yet", "Run `calltune run` again.", place=folder)
        return {CHECKPOINTS[each]: _OfRun(folder, each) for each in had}
    if len(sources) < 2:
        raise CalltuneError("there is nothing to compare it with", "Name one run folder, or two or more of anything.")
    if twice := [source for source, count in Counter(sources).items() if count > 1]:
        raise CalltuneError("this is named twice", "Name each once.", place=twice[0])
    return {source: _contender(source) for source in sources}


def _has(folder: Path, checkpoint: Checkpoint) -> bool:
    scored = any(result_path(folder, suite, checkpoint).exists() for suite in SUITES)
    return scored or checkpoint == "base" or (folder / checkpoint / "adapter_config.json").exists()


def _contender(source: str) -> _Contender:
    path = Path(source)
    if is_run(path):
        # Refuses a run that has not chosen yet.
        resolve_model(path)
        return _OfRun(path, read_manifest(path).chosen or "base")
    if path.is_dir() and is_run(path.parent) and path.name in CHECKPOINTS:
        return _OfRun(path.parent, next(each for each in CHECKPOINTS if each == path.name))
    saved = next((file for file in (path, path / "result.json") if file.is_file()), None)
    return load_result(saved) if saved else source


def _home(contender: _OfRun | str) -> str | Path:
    return contender.folder if isinstance(contender, _OfRun) else contender


def _opened_as(contender: _OfRun | str) -> tuple[str, str | None]:
    """The model's source and system prompt. A run's base gets the one that its adapters carry, to be fair to it."""
    if isinstance(contender, str):
        return contender, None
    if contender.checkpoint != "base":
        return str(contender.folder / contender.checkpoint), None
    sft = contender.folder / "sft"
    return read_manifest(contender.folder).base, read_notes(str(sft)).system if sft.is_dir() else None


def _check_fit(name: str, saved: Result, suite: Suite, decoding: Decoding) -> None:
    """Refuses before any model is run, where the comparison would afterwards."""
    if saved.constrained != decoding.constrained:
        fix = "Add --constrained." if saved.constrained else "Leave out --constrained."
        raise CalltuneError("constrained and free decoding are never compared", fix, place=name)
    if {case.id: case.request for case in saved.cases} != {case.id: case.prompt.request for case in suite.cases}:
        fix = "Give the --suite, --limit and --seed that it was scored with, or name its model."
        raise CalltuneError(f"it was scored on different cases from these of {suite.name}", fix, place=name)
