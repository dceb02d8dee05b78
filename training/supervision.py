"""Watches a training run: progress, curves, whole checkpoints, and a stop when the numbers go bad."""

import math
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.progress import Progress
from transformers import TrainerCallback

from calltune.console import notice, stderr
from calltune.errors import CalltuneError
from calltune.files import flush
from calltune.models import processes

_COMPLETE = "complete"
Metrics = dict[str, float]


def checkpoints(folder: Path) -> list[Path]:
    """Oldest first. One counts only when its last file, a marker, is there."""
    found = (marker.parent for marker in folder.glob(f"checkpoint-*/{_COMPLETE}"))
    return sorted(found, key=lambda path: int(path.name.removeprefix("checkpoint-")))


def remove_broken_checkpoints(folder: Path) -> None:
    for path in set(folder.glob("checkpoint-*")) - set(checkpoints(folder)):
        shutil.rmtree(path)


def history(state: Any) -> list[dict[str, float]]:
    """The curves so far, under the names that wandb and the report use."""
    return [{"step": entry["step"], **_named(entry)} for entry in state.log_history if _named(entry)]


def _named(entry: dict[str, Any]) -> Metrics:
    if "train_runtime" in entry:
        return {}
    return {
        name if name.startswith("validation/") else f"train/{name}": value
        for name, value in entry.items()
        if name not in ("step", "epoch")
    }


class Supervisor(TrainerCallback):
    def __init__(
        self,
        name: str,
        bar: Progress,
        keep: int,
        log: Callable[[int, Metrics], None],
        validate: Callable[[], Metrics] | None,
        describe: Callable[[Path], None],
    ) -> None:
        """`describe` writes what makes a checkpoint usable as an adapter."""
        self._name, self._bar, self._keep = name, bar, keep
        self._log, self._validate, self._describe = log, validate, describe
        self._task = bar.add_task(name, total=None)

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, Any], **_: Any) -> None:
        if "loss" not in logs:
            return
        # Under fp16 the scaler skips a step whose gradients overflow, so only the loss tells.
        if not math.isfinite(logs["loss"] + (0 if args.fp16 else logs.get("grad_norm", 0))):
            fix = f"Lower {self._name}.learning_rate, or set dtype=float32. Any earlier checkpoint is kept."
            raise CalltuneError(f"the loss or its gradient is not a number at step {state.global_step}", fix)
        if not state.is_world_process_zero:
            return
        step, entry = state.global_step, state.log_history[-1]
        if self._validate and control.should_save:
            entry |= {f"validation/{name}": value for name, value in self._validate().items()}
        self._log(step, _named(entry))
        self._bar.update(
            self._task, completed=step, total=state.max_steps, description=f"{self._name} loss {logs['loss']:.3f}"
        )
        if not stderr.is_terminal and (control.should_save or step % 10 == 0):
            accuracy = (
                f", validation accuracy {entry['validation/accuracy']:.0%}" if "validation/accuracy" in entry else ""
            )
            notice(f"{self._name} step {step} of {state.max_steps}: loss {logs['loss']:.3f}{accuracy}")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        processes().wait_for_everyone()
        if args.should_save:
            saved = Path(args.output_dir) / f"checkpoint-{state.global_step}"
            self._describe(saved)
            # Else a power cut could keep the marker and lose the weights, with the older checkpoints already gone.
            flush(saved)
            (saved / _COMPLETE).touch()
            for old in checkpoints(saved.parent)[: -self._keep]:
                (old / _COMPLETE).unlink()
                shutil.rmtree(old)
