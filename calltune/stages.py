"""Guards an output folder: the same job resumes or is skipped, and another job never overwrites it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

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
        return self._marker() == {"format": FORMAT, "fingerprint": self.fingerprint, "state": "done"}

    def check(self, redo: bool) -> list[Path]:
        """The files of another job that are in the way. Unless `redo` is set, there must be none."""
        if self._marker().get("fingerprint") == self.fingerprint:
            return []
        stale = sorted({path for pattern in self.outputs for path in self.path.glob(pattern)})
        if stale and not redo:
            cause = f"the folder already holds {stale[0].name}, from other inputs or settings"
            raise CalltuneError(
                cause, "Choose another --out, or add --redo to set the old files aside.", place=self.path
            )
        return stale

    def start(self, redo: bool) -> None:
        if stale := self.check(redo):
            aside = next(path for number in count(1) if not (path := self.path / f"replaced-{number}").exists())
            aside.mkdir()
            (self.path / MARKER).unlink(missing_ok=True)
            for path in stale:
                path.rename(aside / path.name)
            notice(f"Moved the earlier output to {aside}.")
        self._mark("started")

    def finish(self) -> None:
        self._mark("done")

    def _mark(self, state: str) -> None:
        write_json(self.path / MARKER, {"format": FORMAT, "fingerprint": self.fingerprint, "state": state})

    def _marker(self) -> dict[str, object]:
        path = self.path / MARKER
        try:
            return dict(json.loads(path.read_bytes())) if path.exists() else {}
        except (TypeError, ValueError) as error:
            raise CalltuneError("calltune did not write this file", "Choose another --out.", place=path) from error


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
