"""A run's stages, each with the hash of what it depends on, before any of them has run."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

from calltune.adapters import TOOLS
from calltune.config import Config
from calltune.files import digest
from calltune.generating import data_stage
from calltune.inputs import Inputs
from calltune.retrieval import Selector
from calltune.runs import SuiteName
from calltune.stages import StageFolder
from calltune.tuning import training_stage

MINED = "mined.jsonl"


def plan(
    folder: Path, inputs: Inputs, hashes: dict[str, str], config: Config, selector: Selector | None
) -> dict[str, StageFolder]:
    """`selector` is the one for the user's own rows, where no generated data brings one."""
    # Test rows matter to generation only through the seeds that they take out of it.
    screening = inputs.screening()
    screening.usable(inputs.sources.seeds)
    more = [row.to_json() for _, row in screening.set_aside] + ([digest(selector.stored())] if selector else [])
    data = data_stage(folder / "data", inputs.sources, config, *more)
    own = [hashes[name] for name in ("model", "data", "test")]
    sft = training_stage("sft", folder / "sft", config, digest([data.fingerprint, inputs.generates, own]))
    dpo = training_stage("dpo", folder / "dpo", config, digest([sft.fingerprint, hashes["pairs"]]))
    return {
        "data": replace(data, outputs=(*data.outputs, TOOLS)),
        "sft": sft,
        "dpo": replace(dpo, outputs=(*dpo.outputs, MINED)),
        "eval": StageFolder(folder / "eval", digest([dpo.fingerprint, config.eval.model_dump()]), get_args(SuiteName)),
    }
