#!/usr/bin/env python
"""Times calltune beside its peers, in one run. docs/speed.md gives the method and the figures."""

import json
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import commands, decoding, steps
from benchmarks.workloads import SHAPES, Setup
from calltune.console import notice

BENCHMARKS = steps.BENCHMARKS | decoding.BENCHMARKS | commands.BENCHMARKS


def main(
    only: Annotated[str, typer.Option(help=f"Some of: {', '.join(BENCHMARKS)}.")] = "",
    tools: Annotated[Path | None, typer.Option(help="The shared tool list. Default: seven of the bank's.")] = None,
    model: Annotated[str, typer.Option(help="A Hub name or a folder.")] = Setup.model,
    shape: Annotated[str | None, typer.Option(help=f"Random weights, no download: {', '.join(SHAPES)}.")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    names = [name.strip() for name in only.split(",")] if only else list(BENCHMARKS)
    if not set(names) <= set(BENCHMARKS) or shape not in (None, *SHAPES):
        raise typer.BadParameter("--help lists the names that --only and --shape take")
    results = []
    for name in names:
        results.append(result := {"name": name, **BENCHMARKS[name](Setup(tools, model, shape))})
        line = f"{name}: {result['ours']:.4g} against {result['peer']:.4g} {result['unit']}, {result['ratio']:.3g}x"
        details = ", ".join(f"{key} {value}" for key, value in list(result.items())[5:])
        (notice if as_json else print)(f"{line} ({details})")
    if as_json:
        print(json.dumps(results, indent=2))


if __name__ == "__main__":
    typer.run(main)
