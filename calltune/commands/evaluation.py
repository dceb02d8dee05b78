"""`eval` and `score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from calltune.commands.options import ApiKeyEnv, Json, ModelSource, ServedModel, System, Tools, Wandb
from calltune.errors import CalltuneError

if TYPE_CHECKING:
    from calltune.eval.results import Result

app = typer.Typer()

SuiteSource = Annotated[
    str, Option("--suite", help="A conversations file, bfcl, bfcl:CATEGORY,..., agent, or agent:module:attribute.")
]
BfclFolder = Annotated[
    Path | None, Option("--bfcl-folder", help="An unpacked bfcl-eval wheel, in place of fetching the pinned one.")
]


def _share(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:
        raise CalltuneError(f"--fail-under {value:g} is not between 0 and 1", "Write 80% as 0.8.")
    return value


FailUnder = Annotated[
    float | None, Option("--fail-under", callback=_share, help="Exit 1 if accuracy is below this share, such as 0.8.")
]


@app.command("eval")
def evaluate(
    model: ModelSource,
    suite: SuiteSource,
    tools: Tools = None,
    limit: Annotated[int | None, Option(min=1, help="Score a seeded, stratified sample of this many cases.")] = None,
    seed: Annotated[int, Option(min=0, help="Seed of the sample.")] = 0,
    constrained: Annotated[bool, Option("--constrained", help="Force calls to be valid for their schemas.")] = False,
    max_tokens: Annotated[int, Option(min=1, help="Longest reply, in tokens.")] = 512,
    dtype: Annotated[Literal["auto", "bfloat16", "float16", "float32"], Option(help="For a local model.")] = "auto",
    system: System = None,
    served_model: ServedModel = None,
    api_key_env: ApiKeyEnv = None,
    bfcl_folder: BfclFolder = None,
    out: Annotated[Path | None, Option(help="Folder for result.json and outputs.jsonl.")] = None,
    save_data: Annotated[
        Path | None, Option(help="Agent suite: folder for successes as SFT rows and failures as DPO pairs.")
    ] = None,
    wandb: Wandb = None,
    fail_under: FailUnder = None,
    as_json: Json = False,
) -> None:
    """Generate a model's replies to a suite, and score them. Run again, a killed evaluation resumes."""
    from calltune.eval.agent.rows import save_training_data, tasks_to_save
    from calltune.eval.sources import evaluate_source
    from calltune.eval.suites import load_suite
    from calltune.inference.model import Decoding
    from calltune.inference.opening import model_tools
    from calltune.readers.tools import read_tools
    from calltune.tracking import check_tracking

    check_tracking(wandb)
    tasks = tasks_to_save(suite, save_data) if save_data else ()
    given = read_tools(tools) if tools else ()
    cases = load_suite(suite, given, limit, seed, bfcl_folder=bfcl_folder, fallback_tools=model_tools(model))
    result = evaluate_source(
        model,
        cases,
        Decoding(max_tokens=max_tokens, seed=seed, constrained=constrained),
        out=out,
        served_model=served_model,
        api_key_env=api_key_env,
        dtype=dtype,
        system=system,
    )
    if save_data:
        save_training_data(result, tasks, save_data)
    _finish(result, as_json, fail_under, wandb)


@app.command()
def score(
    outputs: Annotated[str, Argument(metavar="OUTPUTS", help='JSONL rows of {"id", "output"}, with raw model text.')],
    suite: SuiteSource,
    tools: Tools = None,
    bfcl_folder: BfclFolder = None,
    fail_under: FailUnder = None,
    as_json: Json = False,
) -> None:
    """Score saved outputs, for the ids given."""
    from calltune.eval.sources import score_file
    from calltune.readers.tools import read_tools

    result = score_file(outputs, suite, read_tools(tools) if tools else (), bfcl_folder=bfcl_folder)
    _finish(result, as_json, fail_under)


def _finish(result: "Result", as_json: bool, fail_under: float | None, wandb: str | None = None) -> None:
    from calltune.console import notice
    from calltune.eval.tables import print_results
    from calltune.files import dumps
    from calltune.tracking import track_results

    if as_json:
        print(dumps(result.to_json()))
    else:
        print_results({result.model: result})
    if wandb:
        track_results({result.model: result}, wandb)
    if fail_under is not None and result.summary.accuracy < fail_under:
        notice(f"Accuracy {result.summary.accuracy:.4g} is below --fail-under {fail_under:g}.")
        raise typer.Exit(1)
