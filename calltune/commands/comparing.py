"""`compare`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from calltune.commands.options import ApiKeyEnv, Json, ServedModel, Tools, Wandb
from calltune.errors import CalltuneError

app = typer.Typer()


@app.command()
def compare(
    sources: Annotated[
        list[str], Argument(metavar="A B ...", help="Run folders, saved results, or with --suite any models.")
    ],
    suite: Annotated[str | None, Option(help="Evaluate on a conversations file, bfcl, or bfcl:CATEGORY,...")] = None,
    tools: Tools = None,
    limit: Annotated[int | None, Option(min=1, help="Score a seeded, stratified sample of this many cases.")] = None,
    seed: Annotated[int, Option(min=0, help="Seed of the sample.")] = 0,
    constrained: Annotated[bool, Option("--constrained", help="Force every model's calls to be valid.")] = False,
    max_tokens: Annotated[int | None, Option(min=1, help="Longest reply, in tokens; 512 by default.")] = None,
    served_model: ServedModel = None,
    api_key_env: ApiKeyEnv = None,
    html: Annotated[Path | None, Option(dir_okay=False, help="Write the comparison as one HTML page.")] = None,
    wandb: Wandb = None,
    as_json: Json = False,
) -> None:
    """Compare checkpoints or runs on the same cases. One run alone compares its base, SFT and DPO."""
    from calltune.console import notice
    from calltune.eval.change_tables import print_comparison
    from calltune.eval.contenders import compare_on_suite, compare_saved
    from calltune.eval.report import write_comparison
    from calltune.files import dumps
    from calltune.inference.model import Decoding
    from calltune.readers.tools import read_tools
    from calltune.tracking import check_tracking, track_results

    check_tracking(wandb)
    if suite:
        comparison = compare_on_suite(
            sources,
            suite,
            Decoding(max_tokens=max_tokens or Decoding.max_tokens, seed=seed, constrained=constrained),
            tools=read_tools(tools) if tools else (),
            limit=limit,
            served_model=served_model,
            api_key_env=api_key_env,
        )
    elif any((tools, limit, seed, constrained, max_tokens, served_model, api_key_env)):
        raise CalltuneError("options for evaluating do not change saved results", "Add --suite, or leave them out.")
    else:
        comparison = compare_saved(sources)
    if as_json:
        print(dumps(comparison.to_json()))
    else:
        print_comparison(comparison)
    if html:
        write_comparison(html, comparison)
        notice(f"Wrote {html}")
    if wandb:
        track_results(comparison.results, wandb)
