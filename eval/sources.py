"""Evaluation from names and paths, as the `eval` and `score` commands give them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from calltune.errors import CalltuneError
from calltune.eval.cases import Suite
from calltune.eval.outputs import read_outputs, write_outputs
from calltune.eval.progress import case_key
from calltune.eval.results import Result, load_result
from calltune.eval.running import evaluate, score
from calltune.eval.suites import load_suite
from calltune.files import cache_folder, digest
from calltune.inference.model import Decoding
from calltune.tools import Tool


def evaluate_source(
    source: str,
    suite: Suite,
    decoding: Decoding,
    *,
    out: Path | None = None,
    served_model: str | None = None,
    api_key_env: str | None = None,
    dtype: str = "auto",
    system: str | None = None,
) -> Result:
    """Opens a model and evaluates it, resuming a killed run. `out` gets `result.json` and `outputs.jsonl`."""
    from calltune.inference.opening import model_fingerprint, open_model

    model_key = digest([model_fingerprint(source, served_model), dtype, system])
    key = digest([case_key(case, decoding, model_key) for case in suite.cases])
    if out and (out / "result.json").exists() and load_result(out / "result.json").key != key:
        cause = "it holds the result of another model, suite or decoding"
        raise CalltuneError(cause, "Choose another --out, or delete this file.", place=out / "result.json")
    progress_file = out / "progress.jsonl" if out else cache_folder("progress") / f"{key}.jsonl"
    model = open_model(source, served_model=served_model, api_key_env=api_key_env, dtype=dtype, system=system)
    result = evaluate(model, suite, decoding, progress_file=progress_file, model_key=model_key)
    result = replace(result, model=served_model or source, key=key)
    if out:
        write_outputs(out / "outputs.jsonl", result)
        result.save(out / "result.json")
    return result


def score_file(outputs: str, suite: str, tools: Sequence[Tool] = (), *, bfcl_folder: Path | None = None) -> Result:
    """Scores a file of saved outputs against the suite that `suite` names."""
    return replace(score(read_outputs(outputs), load_suite(suite, tools, bfcl_folder=bfcl_folder)), model=outputs)
