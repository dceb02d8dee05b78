"""What may leave the machine: an adapter's files by name, and generated rows that are not worded from seeds."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from calltune.adapters import ADAPTER_FILES, REQUIRED_FILES, TOOLS
from calltune.errors import CalltuneError
from calltune.files import write_json, write_lines
from calltune.hub import hub_file

SPLITS = ("train", "validation", "test", "pairs")
DATA_FILES = (TOOLS, *(f"{split}.jsonl" for split in SPLITS))


def adapter_files(adapter: Path, base: str, stage: Path) -> dict[str, Path]:
    """Each file by its name in the repository. The two that record local paths are rewritten into `stage`."""
    files = {name: hub_file(str(adapter), name) for name in REQUIRED_FILES}
    files |= {name: adapter / name for name in ADAPTER_FILES if (adapter / name).is_file()}
    settings, tokenizer = (read_object(files[name]) for name in ("adapter_config.json", "tokenizer_config.json"))
    rewritten = {
        "adapter_config.json": settings | {"base_model_name_or_path": base},
        "tokenizer_config.json": {key: item for key, item in tokenizer.items() if not key.endswith(("_path", "_file"))},
    }
    for name, value in rewritten.items():
        write_json(stage / name, value)
    return files | {name: stage / name for name in rewritten}


def copy_rows(path: Path, target: Path, seed_rows: bool) -> tuple[int, int]:
    """Copies a split, and counts the rows that were kept and those that are worded from seeds."""
    kept = seeded = 0

    def lines() -> Iterator[str]:
        nonlocal kept, seeded
        for line, row in _rows(path):
            seeded += _from_seeds(row)
            if seed_rows or not _from_seeds(row):
                kept += 1
                yield line

    write_lines(target, lines())
    return kept, seeded


def example_request(data: Path) -> str | None:
    """A generated request that needs one call. None for a run with seeds, whose values turn up in any row."""
    if any(_from_seeds(row) for split in SPLITS for _, row in _rows(data / f"{split}.jsonl")):
        return None
    single = (row["messages"] for _, row in _rows(data / "test.jsonl") if row.get("kind") == "single")
    return next((turn["content"] for turns in single for turn in turns if turn["role"] == "user"), None)


def read_object(path: Path) -> dict[str, Any]:
    return _object(path.read_bytes(), path)


def _from_seeds(row: dict[str, Any]) -> bool:
    return "seeds:" in row.get("origin", "")


def _rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    if path.is_file():
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(map(str.strip, file), 1):
                if line:
                    yield line, _object(line, f"{path}, row {number}")


def _object(text: str | bytes, place: object) -> dict[str, Any]:
    try:
        if isinstance(value := json.loads(text), dict):
            return value
    except ValueError:
        pass
    raise CalltuneError("this is not a JSON object", "Restore what calltune wrote.", place=place)
