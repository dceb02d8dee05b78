"""`run`, `generate`, `show`, `sft` and `dpo`."""

from typing import Annotated, Any

import typer
from typer import Argument, Option

from calltune.commands.options import (
    ApiKeyEnv,
    ConfigSource,
    Json,
    Out,
    Overrides,
    Select,
    ServedModel,
    System,
    Tools,
    Wandb,
)
from calltune.errors import CalltuneError
from calltune.files import dumps

app = typer.Typer()

Seeds = Annotated[str | None, Option("--seeds", help="Example requests with their calls.")]
Phrasebooks = Annotated[str | None, Option("--phrasebooks", help="Edited phrasebooks: a file or a folder.")]
Teacher = Annotated[str | None, Option("--teacher", help="A model or server that writes wording.")]
Language = Annotated[str | None, Option("--language", help="The language that the teacher writes in, such as it.")]
Bank = Annotated[bool, Option("--bank", help="Use the bundled bank's tools, for a general model.")]
Redo = Annotated[bool, Option("--redo", help="Set aside output that came from other inputs, and make it again.")]
Model = Annotated[str | None, Option("--model", help="A Hub name, or a model, adapter or run folder.")]
Data = Annotated[str, Option("--data", help="The rows to train on.")]


@app.command()
def run(
    out: Out,
    tools: Tools = None,
    select: Select = None,
    seeds: Seeds = None,
    data: Annotated[str | None, Option("--data", help="Your own conversations to train on.")] = None,
    pairs: Annotated[str | None, Option("--pairs", help="Your own preference pairs.")] = None,
    test: Annotated[str | None, Option("--test", help="Your own conversations to score on.")] = None,
    phrasebooks: Phrasebooks = None,
    bank: Bank = False,
    model: Model = None,
    teacher: Teacher = None,
    language: Language = None,
    served_model: ServedModel = None,
    api_key_env: ApiKeyEnv = None,
    system: System = None,
    config: ConfigSource = None,
    overrides: Overrides = None,
    wandb: Wandb = None,
    redo: Redo = False,
    as_json: Json = False,
) -> None:
    """Generate data, train with SFT and DPO, score and report. Run again, it resumes."""
    from calltune import pipeline
    from calltune.config import load_config
    from calltune.eval.tables import print_results

    taught = {"model": teacher, "language": language, "served_model": served_model, "api_key_env": api_key_env}
    settings = load_config(config, overrides or (), model=model, system=system, teacher=taught)
    files: dict[str, Any] = {
        "tools": tools,
        "seeds": seeds,
        "data": data,
        "pairs": pairs,
        "test": test,
        "phrasebooks": phrasebooks,
    }
    outcome = pipeline.run(out, **files, select=select or (), bank=bank, config=settings, wandb=wandb, redo=redo)
    if as_json:
        scores = {
            name: {k: v for k, v in result.to_json().items() if k != "cases"}
            for name, result in outcome.results.items()
        }
        print(dumps({"chosen": outcome.chosen, "findings": outcome.findings, "results": scores}))
    else:
        print_results({str(name): result for name, result in outcome.results.items()})
        print("", *outcome.findings, f"Report: {out / 'report.html'}", sep="\n")


@app.command()
def generate(
    out: Out,
    tools: Tools = None,
    select: Select = None,
    seeds: Seeds = None,
    phrasebooks: Phrasebooks = None,
    bank: Bank = False,
    teacher: Teacher = None,
    language: Language = None,
    served_model: ServedModel = None,
    api_key_env: ApiKeyEnv = None,
    count: Annotated[int | None, Option("--count", min=1, help="Training rows.")] = None,
    seed: Annotated[int | None, Option("--seed", help="The same seed gives the same bytes.")] = None,
    system: System = None,
    config: ConfigSource = None,
    overrides: Overrides = None,
    redo: Redo = False,
    as_json: Json = False,
) -> None:
    """Write training, validation and test rows, and preference pairs."""
    from calltune import generating
    from calltune.config import load_config
    from calltune.screening import listed

    taught = {"model": teacher, "language": language, "served_model": served_model, "api_key_env": api_key_env}
    settings = load_config(
        config or "cpu", overrides or (), seed=seed, system=system, teacher=taught, data={"count": count}
    )
    own = bool(tools or phrasebooks)
    if bank == own and (own or settings.data.bank_share < 1):
        raise CalltuneError("rows are generated for your tools or for the bank's", "Give either --tools or --bank.")
    statistics = generating.generate(
        tools, out, seeds=seeds, phrasebooks=phrasebooks, select=select or (), config=settings, redo=redo
    )
    if as_json:
        print(dumps(statistics))
        return
    statistics["coverage"] = {name: f"{part['used']} of {part['of']}" for name, part in statistics["coverage"].items()}
    for name in ("rows", "kinds", "pair_kinds", "coverage", "diversity", "rejections"):
        print(f"{name.replace('_', ' ')}: {listed(statistics[name]) or 'none'}")


@app.command()
def show(
    file: Annotated[str, Argument(help="Conversations, in any supported layout.")],
    tools: Tools = None,
    model: Model = None,
    system: System = None,
    config: ConfigSource = None,
    overrides: Overrides = None,
    limit: Annotated[int | None, Option("--limit", min=1, help="Show only this many rows.")] = None,
) -> None:
    """Print rows as the model sees them. Trained text stands between ⟦ and ⟧."""
    from rich.console import Console
    from rich.text import Text

    from calltune import showing
    from calltune.config import load_config
    from calltune.console import printable

    settings, console = load_config(config, overrides or (), model=model, system=system), Console(soft_wrap=True)
    for place, pieces in showing.show(file, tools, settings, limit):
        marked = ((f"⟦{printable(text)}⟧", "green") if trained else printable(text) for text, trained in pieces)
        console.print(Text.assemble((f"--- {place}\n", "bold"), *marked))


def _stage_command(name: str, summary: str) -> None:
    @app.command(name, help=summary)
    def command(
        data: Data,
        out: Out,
        model: Model = None,
        tools: Tools = None,
        system: System = None,
        config: ConfigSource = None,
        overrides: Overrides = None,
        wandb: Wandb = None,
        redo: Redo = False,
    ) -> None:
        from calltune import tuning
        from calltune.config import load_config

        settings = load_config(config, overrides or (), model=model, system=system)
        print(getattr(tuning, name)(settings.model, data, out, tools=tools, config=settings, wandb=wandb, redo=redo))


_stage_command("sft", "Train a LoRA adapter on conversations. Run again, it resumes.")
_stage_command("dpo", "Train an adapter on preference pairs, with --model as the reference. Run again, it resumes.")
