"""Whole commands on large inputs, each against its time limit."""

import os
import runpy
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import Result, alone, clock, compared
from benchmarks.workloads import Setup, distinct_rows, shared_rows
from calltune.data_gen.bundled import bank
from calltune.files import write_json, write_lines


def _command(*arguments: object) -> None:
    sys.argv = ["calltune", *map(str, arguments)]
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        try:
            runpy.run_module("calltune", run_name="__main__")
        except SystemExit as stop:
            if stop.code:
                raise RuntimeError(f"calltune {arguments[0]} failed") from stop


def _timed(limit: float, *arguments: object) -> Result:
    started = clock()
    _, memory = alone(_command, *arguments)
    return compared(clock() - started, limit, "s", peer_is="the time limit", ours_gb=memory)


def _convert(setup: Setup) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        write_lines(path := Path(folder, "rows.jsonl"), (row.to_json() for row in distinct_rows(100_000)))
        return _timed(30, "convert", path)


def _tools(setup: Setup) -> Result:
    tools = [replace(book.tool, name=f"v{at}_{book.tool.name}") for at, book in enumerate(islice(cycle(bank()), 1000))]
    with tempfile.TemporaryDirectory() as folder:
        write_json(path := Path(folder, "tools.json"), [tool.to_openai() for tool in tools])
        return _timed(3, "tools", path)


def _generate(setup: Setup) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        write_json(path := Path(folder, "tools.json"), [tool.to_openai() for tool in shared_rows(setup, 1)[0].tools])
        return _timed(60, "generate", "--tools", path, "--count", 100_000, "--out", Path(folder, "data"))


BENCHMARKS: dict[str, Callable[[Setup], Result]] = {"convert": _convert, "tools": _tools, "generate": _generate}
