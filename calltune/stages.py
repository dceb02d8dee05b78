"""Guards an output folder: the same job resumes or is skipped, and another job never overwrites it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.files import write_json

MARKER = "stage.json"
FORMAT = 1


@dataclass(frozen=True)
class StageFolder:
    path: Path
    # A hash of all that the output depends on.
    fingerprint: str
    # Patterns of the names that the stage writes. Other files in the folder are never touched.
    outputs: Sequence[str]

    @property
    def done(self) -> bool:
        marker = self._marker()
        return marker.get("fingerprint") == self.fingerprint and marker["state"] == "done" and not self._changed()

    def check(self, redo: bool) -> list[Path]:
        """The files of another job that are in the way. Unless `redo` is set, there must be none."""
        marker, changed = self._marker(), self._changed()
        if marker.get("fingerprint") == self.fingerprint and not changed:
            return []
        stale = self._outputs()
        if stale and not marker:
            cause = f"the folder holds {stale[0].name}, which calltune did not write and would replace"
            raise CalltuneError(cause, "Choose another --out.", place=self.path)
        if stale and not redo:
            cause = f"the folder already holds {stale[0].name}, from other inputs or settings"
            cause = f"{changed} was changed or removed after calltune wrote it" if changed else cause
            fix = "Choose another --out, or add --redo to set the old files aside."
            raise CalltuneError(cause, fix, place=self.path)
        return stale

    def clear(self, redo: bool) -> None:
        if stale := self.check(redo):
            aside = next(path for number in count(1) if not (path := self.path / f"replaced-{number}").exists())
            aside.mkdir()
            for path in stale:
                path.rename(aside / path.name)
            (self.path / MARKER).unlink()
            notice(f"Moved the earlier output to {aside}.")

    def start(self, redo: bool) -> None:
        self.clear(redo)
        self._mark("started", {})

    def finish(self) -> None:
        self._mark("done", {path.name: _digest(path) for path in self._outputs() if path.is_file()})

    def _outputs(self) -> list[Path]:
        return sorted({path for pattern in self.outputs for path in self.path.glob(pattern)})

    def _changed(self) -> str | None:
        """A finished file that is no longer as it was. Folders, such as checkpoints and phrasebooks, may change."""
        files = self._marker().get("files", {})
        return next((name for name, digest in files.items() if _digest(self.path / name) != digest), None)

    def _mark(self, state: str, files: dict[str, str | None]) -> None:
        marker = {"format": FORMAT, "fingerprint": self.fingerprint, "state": state, "files": files}
        write_json(self.path / MARKER, marker)

    def _marker(self) -> dict[str, Any]:
        path = self.path / MARKER
        try:
            return dict(json.loads(path.read_bytes())) if path.exists() else {}
        except (TypeError, ValueError) as error:
            raise CalltuneError("calltune did not write this file", "Choose another --out.", place=path) from error


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    if folder.is_file():
        raise CalltuneError("this is a file", "Name a folder with --out.", place=folder)
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise CalltuneError(
            "another calltune is writing here", "Wait, or choose another --out.", place=folder
        ) from None
    try:
        yield
    finally:
        lock.release()
