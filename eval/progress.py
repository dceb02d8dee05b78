"""The replies of an evaluation so far, kept so that a killed one resumes."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from calltune.eval.cases import Case, Dialogue
from calltune.files import digest, dumps
from calltune.inference.model import Decoding, Reply


def case_key(case: Case | Dialogue, decoding: Decoding, model_key: str) -> str:
    """Changes with anything that could change the model's replies."""
    later = case.content if isinstance(case, Dialogue) else ""
    return digest([model_key, asdict(decoding), case.id, case.prompt.to_json(), later])


def read_progress(path: Path | None) -> dict[str, list[Reply]]:
    saved = {}
    for line in path.read_bytes().splitlines() if path and path.exists() else ():
        # A kill can leave half a line, whose case is simply run again.
        with suppress(ValueError, KeyError, TypeError):
            entry = json.loads(line)
            saved[entry["key"]] = [Reply(**reply) for reply in entry["replies"]]
    return saved


@contextmanager
def recording(path: Path | None) -> Iterator[Callable[[str, Sequence[Reply]], object]]:
    """A function that appends a case's key and replies to the file."""
    if path is None:
        yield lambda key, replies: None
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab", buffering=0) as file:
        # The line break comes first, to end any half line.
        yield lambda key, replies: file.write(f"\n{dumps({'key': key, 'replies': [*map(asdict, replies)]})}".encode())
