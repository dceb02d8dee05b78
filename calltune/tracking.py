"""Curves, scores and adapters in wandb: offline, unless the caller names a project."""

import os
import re
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from calltune.adapters import ADAPTER_FILES
from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.files import cache_folder, dumps

if TYPE_CHECKING:
    from calltune.eval.results import Result

# These say who the user is. Other variables could rename, resume or disable a run, so wandb never sees them.
_ACCOUNT = frozenset(
    f"WANDB_{name}"
    for name in ("API_KEY", "BASE_URL", "CONFIG_DIR", "CREDENTIALS_FILE", "ENTITY", "IDENTITY_TOKEN_FILE")
)
_PROJECT = re.compile(r"(?:(?P<entity>[\w.-]+)/)?(?P<project>[^/\\#?%:]{1,128})")
# Only what is logged here is recorded: no console text, code, git state, package list or probe of the machine.
_SETTINGS: dict[str, Any] = {
    "console": "off",
    "disable_git": True,
    "sagemaker_disable": True,
    "save_code": False,
    "x_disable_machine_info": True,
    "x_disable_meta": True,
    "x_disable_stats": True,
    "x_save_requirements": False,
}
_COLUMNS = ("id", "category", "request", "expected", "output", "correct", "error", "detail")


@dataclass(frozen=True)
class Tracker:
    """One wandb run. docs/comparing.md lists the names of its metrics."""

    run: Any

    def log(self, step: int, metrics: Mapping[str, float]) -> None:
        # wandb's own step drops a point that comes out of order, so curves are drawn against this one.
        self.run.log({**metrics, "step": step})

    def result(self, suite: str, result: "Result") -> None:
        """The result's figures as SUITE/NAME, and its cases as the table SUITE/cases."""
        import wandb

        prefix = f"{suite}_constrained" if result.constrained else suite
        rows = [
            [c.id, c.category, c.request, dumps(c.expected), c.output, c.correct, c.error or "", c.detail]
            for c in result.cases
        ]
        self.run.log({f"{prefix}/cases": wandb.Table(columns=list(_COLUMNS), data=rows)})
        self.run.summary.update({f"{prefix}/{name}": value for name, value in _figures(result).items()})

    def adapter(self, path: Path) -> None:
        """The adapter's own files as a model artifact: no checkpoint, and no row that was set aside."""
        import wandb

        artifact = wandb.Artifact(re.sub(r"[^\w.-]", "-", f"{self.run.group}-{self.run.name}", flags=re.ASCII), "model")
        for file in sorted(path.iterdir()):
            if file.name in ADAPTER_FILES:
                artifact.add_file(str(file), skip_cache=True)
        self.run.log_artifact(artifact)


def check_tracking(project: str | None) -> None:
    """Refuses a bad project name or a missing key before any work is done. Asks nothing of the server."""
    if project is None:
        return
    _destination(project)
    with _environment({}):
        import wandb
        from wandb.sdk import wandb_setup
        from wandb.sdk.lib.wbauth import authenticate_session

        fix = "Run `wandb login` or set WANDB_API_KEY, or leave out --wandb."
        try:
            host = wandb_setup.singleton().settings.base_url
            found = authenticate_session(host=host, source="calltune", prompt=False, update_session=False)
        except (wandb.Error, ValueError) as error:
            raise CalltuneError(f"wandb cannot log online: {error}", fix) from error
    if found is None:
        raise CalltuneError(f"logging online to {project} needs a wandb API key, and there is none", fix)


@contextmanager
def track(
    folder: Path, name: str, *, group: str, config: dict[str, Any], project: str | None = None, job: str | None = None
) -> Iterator[Tracker]:
    """One wandb run, with its files under `folder`/wandb. Its job type is `job`, or else its name.

    It is online only with a `project`, given as [ENTITY/]PROJECT. A block that raises marks the run as failed.
    """
    check_tracking(project)
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    with _environment({"WANDB_DATA_DIR": str(folder / "wandb")}):
        import wandb

        try:
            run = wandb.init(
                **_destination(project or "calltune"),
                mode="online" if project else "offline",
                dir=folder,
                name=name,
                job_type=job or name,
                group=group,
                config=config,
                reinit="create_new",
                settings=wandb.Settings(silent=True, **_SETTINGS),
            )
        except wandb.Error as error:
            fix = "Check the project's name and your key, or leave out --wandb." if project else ""
            raise CalltuneError(f"wandb could not start a run: {error}", fix) from error
        # The run's own context manager would print a traceback for a user's mistake.
        exit_code = 1
        try:
            if project:
                notice(f"Logging {name} to {run.url}")
            run.define_metric("*", step_metric="step")
            yield Tracker(run)
            exit_code = 0
        finally:
            run.finish(exit_code)


def track_results(results: Mapping[str, "Result"], project: str | None, folder: Path | None = None) -> None:
    """One new group with a wandb run for each result, so that wandb shows them side by side."""
    group = f"eval-{uuid.uuid4().hex[:8]}"
    for name, result in results.items():
        config = {"model": result.model or name, "suite": result.suite, "constrained": result.constrained}
        kinds = {"bfcl": result.bfcl, "agent": result.summary.agent, "generated": result.generated}
        suite = next((kind for kind, holds in kinds.items() if holds), "test")
        with track(
            folder or cache_folder("tracking"), name, group=group, config=config, project=project, job="eval"
        ) as run:
            run.result(suite, result)


def _figures(result: "Result") -> dict[str, float]:
    summary = result.summary
    figures: dict[str, float] = {"count": summary.count}
    for shares in (summary, summary.agent) if summary.agent else (summary,):
        for name, (low, high) in shares.intervals.items():
            figures |= {name: getattr(shares, name), f"{name}_low": low, f"{name}_high": high}
    figures |= {f"category/{name}": rate.accuracy for name, rate in summary.categories.items()}
    figures |= {f"official/{name}": rate.accuracy for name, rate in summary.official.items()}
    return figures | {f"errors/{name}": count for name, count in summary.errors.items()}


def _destination(project: str) -> dict[str, Any]:
    if found := _PROJECT.fullmatch(project):
        return found.groupdict()
    raise CalltuneError(f"'{project}' is not a wandb project", "Write it as PROJECT or ENTITY/PROJECT.")


@contextmanager
def _environment(extra: Mapping[str, str]) -> Iterator[None]:
    ours = {"WANDB_ERROR_REPORTING": "false", "WANDB_SILENT": "true", **extra}
    hidden = {key: os.environ.pop(key) for key in list(os.environ) if key.startswith("WANDB_") and key not in _ACCOUNT}
    os.environ.update(ours)
    try:
        yield
    finally:
        for key in ours:
            os.environ.pop(key, None)
        os.environ.update(hidden)
