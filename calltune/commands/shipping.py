"""`export` and `publish`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from calltune.commands.options import Json

app = typer.Typer()


@app.command()
def export(
    model: Annotated[str, Argument(metavar="MODEL", help="A Hub name, or a model, adapter or run folder.")],
    format: Annotated[Literal["merged", "gguf"], Option(help="16-bit safetensors, or GGUF.")] = "merged",
    precision: Annotated[Literal["f16", "q8_0"] | None, Option(help="Of GGUF weights. Default: f16.")] = None,
    out: Annotated[Path | None, Option(help="Folder to write to. Default: MODEL/export/FORMAT.")] = None,
    as_json: Json = False,
) -> None:
    """Merge an adapter into its base model, for vLLM, llama.cpp or Ollama."""
    from calltune.console import notice
    from calltune.shipping import exporting

    result = exporting.export(model, format, out, precision)
    if as_json:
        print(json.dumps(asdict(result), default=str))
        return
    notice(f"Checked: the KL divergence of the 16-bit weights from the original is {result.drift.divergence:.2g}.")
    print("\n".join(str(result.folder / name) for name in result.files))


@app.command()
def publish(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run or adapter folder.")],
    repo: Annotated[str, Argument(metavar="REPO", help="OWNER/NAME on the Hugging Face Hub.")],
    public: Annotated[bool, Option("--public", help="Let anyone see it.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="List the files, and upload nothing.")] = False,
    dataset: Annotated[bool, Option("--dataset", help="Also publish the generated rows as the data set REPO.")] = False,
    seed_rows: Annotated[bool, Option("--seed-rows", help="Include the rows worded from your seeds.")] = False,
    base: Annotated[str | None, Option(help="The Hub name of a base model that was a local folder.")] = None,
    as_json: Json = False,
) -> None:
    """Upload an adapter with its tokenizer, tools and model card to the Hugging Face Hub."""
    from calltune.shipping import publishing

    uploads = publishing.publish(
        folder, repo, public=public, dry_run=dry_run, dataset=dataset, seed_rows=seed_rows, base=base
    )
    if as_json:
        print(json.dumps([asdict(upload) for upload in uploads]))
        return
    for upload in uploads:
        print(
            f"{'private' if upload.private else 'public'} {upload.kind} {upload.repo}: {upload.url or 'not uploaded'}"
        )
        print("\n".join(f"{size:>15,}  {name}" for name, size in upload.files.items()))
