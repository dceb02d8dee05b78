"""Uploads an adapter, and on request its generated data, to the Hugging Face Hub."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import yaml
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token, metadata_load
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils import httpx, validate_repo_id

from calltune.adapters import TOOLS, base_of
from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.files import write_text
from calltune.hub import optional_file
from calltune.runs import is_run, read_manifest, resolve_model
from calltune.shipping.cards import Subject, dataset_card, model_card
from calltune.shipping.contents import ADAPTER_FILES, DATA_FILES, SPLITS, adapter_files, copy_rows

Kind = Literal["model", "dataset"]
_CARD = "README.md"
_OWN_FILES = {"model": ADAPTER_FILES, "dataset": DATA_FILES}


@dataclass(frozen=True)
class Upload:
    """One commit to one repository."""

    repo: str
    kind: Kind
    private: bool
    # The size in bytes of each file.
    files: dict[str, int]
    card: str
    # The commit's address. None after a dry run.
    url: str | None = None


def publish(
    source: str | Path,
    repo: str,
    *,
    public: bool = False,
    dry_run: bool = False,
    dataset: bool = False,
    seed_rows: bool = False,
    base: str | None = None,
    api: HfApi | None = None,
) -> list[Upload]:
    """Publishes an adapter folder, or a run's chosen adapter, as `repo`.

    `dataset` also publishes the run's generated rows as the data set `repo`, without those worded from seeds unless
    `seed_rows`. `base` is the Hub name of a base model that was trained from a local folder.
    """
    if not _is_hub_name(repo) or "/" not in repo:
        raise CalltuneError(f"{repo!r} is not a repository's name", "Write it as OWNER/NAME.")
    if seed_rows and not dataset:
        raise CalltuneError("--seed-rows is for a data set", "Add --dataset, or leave it out.")
    subject, api = _subject(Path(source), base), api or HfApi()
    if not dry_run and not (api.token or get_token()):
        raise CalltuneError("there is no Hugging Face token", "Run `hf auth login`, or set HF_TOKEN to a write token.")
    with TemporaryDirectory(prefix="calltune-") as temporary:
        commits: dict[Kind, dict[str, Path]] = {"model": _model_files(subject, repo, dataset, Path(temporary, "model"))}
        if dataset:
            commits["dataset"] = _dataset_files(subject, repo, seed_rows, Path(temporary, "dataset"))
        uploads = [_planned(repo, kind, not public, files) for kind, files in commits.items()]
        if dry_run:
            return uploads
        with _explained(repo):
            # Both repositories are checked before either gets a file.
            opened = [_opened(api, upload) for upload in uploads]
            return [_commit(api, upload, commits[upload.kind], stale) for upload, stale in opened]


def _subject(source: Path, base: str | None) -> Subject:
    if not source.is_dir():
        raise CalltuneError("there is no such folder", "Name a run or adapter folder.", place=source)
    if is_run(source) and read_manifest(source).chosen == "base":
        fix = "To publish an adapter all the same, name the run's sft or dpo folder."
        raise CalltuneError("this run chose its base model, as training did not improve on it", fix, place=source)
    adapter = Path(resolve_model(source)).resolve()
    if not (adapter / "adapter_config.json").is_file():
        raise CalltuneError("the folder holds no adapter", "Name a run or adapter folder.", place=source)
    trained_on = str(base_of(str(adapter)))
    if base is None and (Path(trained_on).exists() or not _is_hub_name(trained_on)):
        cause = f"its base model is the local folder {trained_on}, which nobody else can load"
        raise CalltuneError(cause, "Give that model's name on the Hub with --base.", place=source)
    if not _is_hub_name(base := base or trained_on):
        raise CalltuneError(f"--base {base!r} is not a model's name on the Hub", "Write it as OWNER/NAME.")
    run = adapter.parent if adapter.name in ("sft", "dpo") and is_run(adapter.parent) else None
    return Subject(adapter, run, base, _licence(trained_on if Path(trained_on, _CARD).is_file() else base))


def _is_hub_name(name: str) -> bool:
    try:
        validate_repo_id(name)
    except HFValidationError:
        return False
    return name == name.strip()


def _licence(model: str) -> dict[str, str]:
    stated = {}
    with suppress(CalltuneError, ValueError, yaml.YAMLError):
        stated = (metadata_load(card) if (card := optional_file(model, _CARD)) else None) or {}
    if not isinstance(stated.get("license"), str):
        notice(f"The licence of {model} could not be read, so the card states none. Check its terms.")
        return {}
    return {key: str(stated[key]) for key in ("license", "license_name", "license_link") if key in stated}


def _model_files(subject: Subject, repo: str, with_dataset: bool, stage: Path) -> dict[str, Path]:
    files = adapter_files(subject.adapter, subject.base, stage)
    write_text(stage / _CARD, model_card(subject, repo, with_dataset))
    return files | {_CARD: stage / _CARD}


def _dataset_files(subject: Subject, repo: str, seed_rows: bool, stage: Path) -> dict[str, Path]:
    if subject.run is None:
        raise CalltuneError("only a run holds generated data", "Leave out --dataset.", place=subject.adapter)
    data = subject.run / "data"
    counts = {split: copy_rows(data / f"{split}.jsonl", stage / f"{split}.jsonl", seed_rows) for split in SPLITS}
    rows = {split: kept for split, (kept, _) in counts.items() if kept}
    if not rows:
        raise CalltuneError("this run has no generated rows to publish", "Leave out --dataset.", place=subject.run)
    left_out = 0 if seed_rows else sum(seeded for _, seeded in counts.values())
    if left_out:
        notice(
            f"{left_out:,} rows worded from your seeds are left out; --seed-rows adds them. "
            "Values from the seeds, such as names, can appear in the other rows too."
        )
    write_text(stage / _CARD, dataset_card(subject.run, repo, rows, left_out))
    files = {name: stage / name for name in (_CARD, *(f"{split}.jsonl" for split in rows))}
    return files | ({TOOLS: data / TOOLS} if (data / TOOLS).is_file() else {})


def _planned(repo: str, kind: Kind, private: bool, files: dict[str, Path]) -> Upload:
    sizes = {name: files[name].stat().st_size for name in sorted(files)}
    return Upload(repo, kind, private, sizes, files[_CARD].read_text(encoding="utf-8"))


def _opened(api: HfApi, upload: Upload) -> tuple[Upload, list[str]]:
    """Creates the repository if need be. Also gives the files of an earlier upload that this one does not replace."""
    api.create_repo(upload.repo, repo_type=upload.kind, private=upload.private, exist_ok=True)
    info = api.model_info(upload.repo) if upload.kind == "model" else api.dataset_info(upload.repo)
    if upload.private and not info.private:
        fix = "Add --public, or choose another name."
        raise CalltuneError(f"this {upload.kind} repository exists and is public", fix, place=upload.repo)
    if info.private and not upload.private:
        # Opening it would also publish its history.
        notice(f"The {upload.kind} {upload.repo} was already private, and stays so. Change that in its settings.")
    present = {sibling.rfilename for sibling in info.siblings or ()}
    stale = [name for name in _OWN_FILES[upload.kind] if name in present and name not in upload.files]
    return replace(upload, private=bool(info.private)), stale


def _commit(api: HfApi, upload: Upload, files: dict[str, Path], stale: list[str]) -> Upload:
    if stale:
        notice(f"Removing what an earlier upload left: {', '.join(stale)}.")
    operations: list[CommitOperationAdd | CommitOperationDelete] = [CommitOperationDelete(name) for name in stale]
    operations += [CommitOperationAdd(name, path) for name, path in files.items()]
    commit = api.create_commit(upload.repo, operations, commit_message="Publish with calltune", repo_type=upload.kind)
    return replace(upload, url=commit.commit_url)


@contextmanager
def _explained(repo: str) -> Iterator[None]:
    try:
        yield
    except HfHubHTTPError as error:
        status, owner = error.response.status_code, repo.partition("/")[0]
        fix = {
            401: "The token is not valid. Run `hf auth login`, or set HF_TOKEN.",
            403: f"Use a token with write access to {owner}.",
        }.get(status, "Try again.")
        detail = f": {error.server_message[:300]}" if error.server_message else ""
        raise CalltuneError(f"the Hub refused the upload ({status}{detail})", fix, place=repo) from None
    except (httpx.HTTPError, RuntimeError, ValueError) as error:
        raise CalltuneError(f"the upload failed: {error}", "Check the network, and try again.", place=repo) from None
