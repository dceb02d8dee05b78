"""The run folder and its `run.json`."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from calltune.errors import CalltuneError
from calltune.files import write_json

FORMAT = 1
MANIFEST = "run.json"
Checkpoint = Literal["base", "sft", "dpo"]
# Each holds one result file for each checkpoint, as eval/SUITE/CHECKPOINT.json. `test` is the user's own rows.
SuiteName = Literal["validation", "generated", "test"]
_LIBRARIES = ("calltune", "torch", "transformers", "trl", "peft", "datasets", "accelerate")


class Stage(BaseModel):
    # A hash of all that the stage's output depends on.
    fingerprint: str
    state: Literal["started", "done"] = "started"
    seconds: float = 0.0


class Manifest(BaseModel):
    format: int = FORMAT
    # Groups the run's stages in wandb.
    id: str
    base: str
    versions: dict[str, str] = {}
    inputs: dict[str, str] = {}
    stages: dict[str, Stage] = {}
    chosen: Checkpoint | None = None
    # Plain statements about what training did, such as that it made the model worse.
    findings: list[str] = []

    def note_versions(self) -> None:
        self.versions = {name: version(name) for name in _LIBRARIES}

    def save(self, folder: Path) -> None:
        write_json(folder / MANIFEST, self.model_dump())


def is_run(source: str | Path) -> bool:
    return (Path(source) / MANIFEST).is_file()


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if stored["format"] > FORMAT:
            raise CalltuneError("a later calltune wrote this run", "Upgrade calltune.", place=path)
        return Manifest.model_validate(stored)
    except (ValueError, KeyError, TypeError, ValidationError) as error:
        raise CalltuneError("this is not a calltune run's manifest", "Name another folder.", place=path) from error


def result_path(folder: Path, suite: SuiteName, checkpoint: Checkpoint) -> Path:
    return folder / "eval" / suite / f"{checkpoint}.json"


def resolve_model(source: str | Path) -> str:
    """A run folder stands for its chosen checkpoint; anything else for itself."""
    if not is_run(source):
        return str(source)
    manifest = read_manifest(Path(source))
    if manifest.chosen is None:
        fix = "Run `calltune run` again to finish it, or name its sft or dpo folder."
        raise CalltuneError("this run has not chosen a checkpoint yet", fix, place=source)
    return manifest.base if manifest.chosen == "base" else str(Path(source) / manifest.chosen)
