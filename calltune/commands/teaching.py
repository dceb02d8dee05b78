"""Commands in which a model writes tools or rows."""

import datetime
import math
from pathlib import Path
from typing import Annotated

import typer

from calltune.commands import options
from calltune.errors import CalltuneError

app = typer.Typer()
Seed = Annotated[int, typer.Option("--seed", min=0, max=2**32 - 1, help="Seed for sampling.")]


@app.command()
def invent(
    domain: Annotated[str, typer.Argument(help='What the tools are for, such as "a public library".')],
    teacher: Annotated[str, typer.Option("--teacher", help="A Hub name, a model folder or a server's URL.")],
    count: Annotated[int, typer.Option("--count", min=1, max=200, help="How many tools.")] = 8,
    served_model: options.ServedModel = None,
    api_key_env: options.ApiKeyEnv = None,
    seed: Seed = 0,
) -> None:
    """Have a teacher invent a toolset, and print it as an OpenAI tools array."""
    from calltune.config import TeacherConfig
    from calltune.data_gen.teacher import inventing

    config = TeacherConfig(model=teacher, served_model=served_model, api_key_env=api_key_env)
    typer.echo("[" + ",\n ".join(tool.json for tool in inventing.invent(domain, count, config, seed)) + "]")


@app.command()
def annotate(
    text_file: Annotated[Path, typer.Argument(help="Plain text, with blank lines between paragraphs.")],
    model: Annotated[str, typer.Option("--model", help="The local model whose loss decides.")],
    out: options.Out,
    threshold: Annotated[float, typer.Option("--threshold", min=0, help="Least fall in loss, in nats a token.")] = 0.5,
    positions: Annotated[int, typer.Option("--positions", min=1, help="Positions tried per paragraph and tool.")] = 3,
    samples: Annotated[int, typer.Option("--samples", min=1, help="Calls sampled at each position.")] = 4,
    date: Annotated[
        datetime.datetime | None,
        typer.Option("--date", formats=["%Y-%m-%d"], help="The day the text was written. By default, today."),
    ] = None,
    seed: Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Turn plain text into rows, with calculator and calendar calls where they help a model to predict it."""
    from calltune.console import notice
    from calltune.data_gen import toolformer
    from calltune.data_gen.text_tools import calculator, calendar
    from calltune.files import dumps

    if not math.isfinite(threshold):
        raise CalltuneError(f"the threshold is {threshold}", "Give a number, such as 0.5.")
    passages = toolformer.read_passages(text_file)
    out.mkdir(parents=True, exist_ok=True)
    tools = [calculator(), calendar(date.date() if date else datetime.date.today())]
    annotated = toolformer.annotate(passages, model, tools, toolformer.Search(threshold, positions, samples, seed))
    annotated.write(out)
    calls = sum(annotated.statistics["calls"].values())
    if not calls:
        notice("No call helped enough. Lower --threshold, raise --samples, or use text with sums or dates in it.")
    summary = f"{calls} rows with a call and {len(annotated.rows) - calls} without, in {out / 'train.jsonl'}"
    typer.echo(dumps(annotated.statistics) if as_json else summary)
