"""The results that a run folder holds."""

from pathlib import Path

from calltune.eval.results import Result, load_result
from calltune.runs import Checkpoint, SuiteName, result_path

# In training order, with the names that readers see.
CHECKPOINTS: dict[Checkpoint, str] = {"base": "base", "sft": "SFT", "dpo": "DPO"}
# The most telling first.
SUITES: tuple[SuiteName, ...] = ("test", "generated", "validation")


def saved_results(folder: Path) -> dict[SuiteName, dict[str, Result]]:
    """By suite, then by the checkpoint's shown name. The first suite is the run's headline."""
    found = {
        suite: {
            name: load_result(path)
            for checkpoint, name in CHECKPOINTS.items()
            if (path := result_path(folder, suite, checkpoint)).exists()
        }
        for suite in SUITES
    }
    return {suite: results for suite, results in found.items() if results}
