"""The official bfcl-eval release: fetched once, unpacked in the cache, and read from there.

Its pinned dependencies conflict with calltune's, so it is never installed in the environment.
"""

import importlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

from filelock import FileLock

from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.files import atomic, cache_folder

VERSION = "2026.3.23"
_SHA256 = "3bb6dfa5f0c68ad403c9ec50b00db2bb3b4cc9b38ab1ff33f48fe30d853d3a0a"
_PACKAGE = "bfcl_eval"
_BY_HAND = f"unpack the wheel of bfcl-eval {VERSION} and name its folder with --bfcl-folder."

Entry = dict[str, Any]


@dataclass(frozen=True)
class Release:
    package: Path

    def entries(self, category: str) -> list[Entry]:
        return self._rows(self.package / "data", category)

    def answers(self, category: str) -> dict[str, Any]:
        rows = self._rows(self.package / "data" / "possible_answer", category)
        return {row["id"]: row["ground_truth"] for row in rows}

    def module(self, name: str) -> ModuleType:
        """One of the release's own modules, such as `constants.type_mappings`."""
        if getattr(sys.modules.get(_PACKAGE), "__path__", None) != [str(self.package)]:
            for loaded in [loaded for loaded in sys.modules if loaded.partition(".")[0] == _PACKAGE]:
                del sys.modules[loaded]
            sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
            sys.modules[_PACKAGE].__path__ = [str(self.package)]
        name = f"{_PACKAGE}.{name.removeprefix(f'{_PACKAGE}.')}"
        if name not in sys.modules:
            # Importing makes working folders, which would otherwise land beside the package.
            with patch.dict(os.environ, BFCL_PROJECT_ROOT=str(cache_folder("bfcl") / "scratch")):
                try:
                    importlib.import_module(name)
                except ImportError as error:
                    raise CalltuneError(str(error), f"To replace it, {_BY_HAND}", place=self.package) from error
        return sys.modules[name]

    def _rows(self, folder: Path, category: str) -> list[Entry]:
        path = folder / f"BFCL_v4_{category}.json"
        try:
            return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        except (OSError, ValueError) as error:
            raise CalltuneError(f"unreadable: {error}", f"To replace it, {_BY_HAND}", place=path) from error


def open_release(folder: Path | None = None) -> Release:
    """The pinned release, or the `bfcl_eval` package that `folder` is or holds."""
    folder = (folder or _fetched()).resolve()
    for package in (folder / _PACKAGE, folder):
        if (package / "data").is_dir() and (package / "eval_checker").is_dir():
            return Release(package)
    raise CalltuneError(f"no {_PACKAGE} package is here", f"To get one, {_BY_HAND}", place=folder)


def _fetched() -> Path:
    target = cache_folder("bfcl") / VERSION
    if not target.is_dir():
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.parent / "fetch.lock"):
            if not target.is_dir():
                notice(f"Fetching bfcl-eval {VERSION} (2 MB) into {target}.")
                with atomic(target) as partial:
                    _unpack_wheel(partial)
    return target


def _unpack_wheel(target: Path) -> None:
    """Through the user's installer, which knows their index, proxy and credentials, and checks the hash."""
    if importlib.util.find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "install", "--no-user", "--no-input", "--disable-pip-version-check"]
    elif uv := shutil.which("uv"):
        installer = [uv, "pip", "install", "--python", sys.executable]
    else:
        raise CalltuneError("fetching BFCL needs pip or uv", f"Install one, or {_BY_HAND}")
    with tempfile.TemporaryDirectory() as scratch:
        pin = Path(scratch) / "requirements.txt"
        pin.write_text(f"bfcl-eval=={VERSION} --hash=sha256:{_SHA256}\n", encoding="utf-8")
        options = ["--quiet", "--no-deps", "--no-compile", "--only-binary", ":all:", "--require-hashes"]
        done = subprocess.run(
            [*installer, *options, "--target", str(target), "-r", str(pin)], capture_output=True, text=True, check=False
        )
    if done.returncode:
        reason = " ".join(done.stderr.split())[-600:]
        raise CalltuneError(f"the installer did not give bfcl-eval {VERSION}: {reason}", f"Offline, {_BY_HAND}")
