"""Streams rows from JSON, JSONL, YAML, CSV and Parquet files, folders of them, and Hub data sets."""

import csv
import json
import math
import re
from collections.abc import Iterator
from datetime import date, datetime, time
from fnmatch import fnmatch
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import Any, TextIO

from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.readers.documents import MAX_DOCUMENT, YAML_SUFFIXES, open_text, read_document
from calltune.readers.values import DECODER, TOO_DEEP, checked

Rows = Iterator[tuple[str, Any]]

SUFFIXES = (".json", ".jsonl", ".ndjson", ".parquet", ".csv", ".tsv", *YAML_SUFFIXES)
REQUEST_KEYS = ("request", "query", "question", "utterance", "instruction", "prompt", "user", "input")
_HEADINGS = {*REQUEST_KEYS, "messages", "conversations", "chat", "output"}
_WRAPPERS = ("data", "rows", "examples", "train")
_CHUNK = 2**20
_SPACE = re.compile(r"\s*")
_HUB_NAME = re.compile(r"(?P<repo>(?P<owner>\w[\w.-]*)/[\w.-]+)(:(?P<part>.+))?")


def rows_of(source: str | Path) -> Rows:
    for name, path in _files(source):
        suffix = Path(name).suffix.lower()
        if suffix == ".parquet":
            rows = _parquet_rows(path, name)
        elif suffix in YAML_SUFFIXES:
            document = read_document(path)
            rows = enumerate(document if isinstance(document, list) else [document] if document else [], 1)
        else:
            rows = _text_rows(path, name)
        for number, row in rows:
            if isinstance(row, dict) and (wrapped := _wrapped(row)):
                yield from ((f"{name}, row {index}", item) for index, item in enumerate(wrapped, 1))
            else:
                yield f"{name}, row {number}", row


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    files = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    if not files:
        raise CalltuneError("the folder holds no file to read", f"Add a {', '.join(suffixes)} file.", place=folder)
    return files


def _wrapped(row: dict[str, Any]) -> list[Any]:
    """The rows inside an object such as {"data": [...]}."""
    for key in _WRAPPERS:
        rows = row.get(key)
        if isinstance(rows, list) and rows and isinstance(rows[0], dict) and _HEADINGS.isdisjoint(row):
            return rows if not _HEADINGS.isdisjoint(rows[0]) else []
    return []


def _files(source: str | Path) -> Iterator[tuple[str, Path]]:
    path = Path(source)
    if path.exists():
        return ((str(file), file) for file in (files_in(path, SUFFIXES) if path.is_dir() else [path]))
    # A mistyped path must not be sent to the Hub.
    name = _HUB_NAME.fullmatch(source) if isinstance(source, str) else None
    if not name or name["repo"].lower().endswith(SUFFIXES) or Path(name["owner"]).exists():
        raise CalltuneError("no such file", "Name a file, a folder or a Hub data set (OWNER/NAME).", place=source)
    return _hub_files(name["repo"], name["part"])


def _hub_files(repo: str, part: str | None) -> Iterator[tuple[str, Path]]:
    """The files themselves, since `datasets` merges the rows' structs and rewrites their numbers."""
    from httpx2 import HTTPError
    from huggingface_hub import HfApi

    hub = HfApi()
    try:
        names = [
            name
            for name in sorted(hub.list_repo_files(repo, repo_type="dataset"))
            if name.endswith(SUFFIXES)
            and not name.endswith(YAML_SUFFIXES)
            and not PurePosixPath(name).name.startswith((".", "dataset_info"))
        ]
        wanted = part or "train"
        word = re.compile(rf"(?<![a-z]){re.escape(wanted)}(?![a-z])", re.IGNORECASE)
        chosen = [name for name in names if fnmatch(name, wanted) or word.search(name)] or ([] if part else names)
        if not chosen:
            fix = f"Name one as {repo}:FILE. It has: {', '.join(names[:20]) or 'no JSON, Parquet or CSV file'}."
            raise CalltuneError(f"the data set has no file for '{wanted}'", fix, place=repo)
        notice(f"{repo}: reading {', '.join(chosen)} ({len(chosen)} of {len(names)} data files)")
        for name in chosen:
            yield f"{repo}:{name}", Path(str(hub.hf_hub_download(repo, name, repo_type="dataset")))
    except (OSError, ValueError, HTTPError) as error:
        fix = "Check the name or path, the network, and for a private data set `hf auth login`."
        raise CalltuneError("no such file, and the Hub did not give this data set", fix, place=repo) from error


def _text_rows(path: Path, name: str) -> Iterator[tuple[int, Any]]:
    with open_text(path) as file:
        is_table = Path(name).suffix.lower() in (".csv", ".tsv")
        yield from _csv_rows(file, name) if is_table else _JsonStream(file, name).rows()


class _JsonStream:
    """The items of one array, or values one after another. In the second case a row's number is its line."""

    def __init__(self, file: TextIO, name: str) -> None:
        self.file, self.name = file, name
        self.text, self.position, self.line = "", 0, 1

    def rows(self) -> Iterator[tuple[int, Any]]:
        if not self._take("["):
            while self._peek():
                line = self.line
                yield line, self._value(line)
            return
        number = 0
        while not self._take("]"):
            if number and not self._take(","):
                cause = "a comma is missing" if self._peek() else "the array never ends"
                raise CalltuneError(cause, f"Correct line {self.line}.", place=f"{self.name}, row {number}")
            number += 1
            self._peek()
            yield number, self._value(number)
        if self._peek():
            fix = 'Write one array of rows, or one {"messages": [...]} object a line.'
            raise CalltuneError("text follows the array", fix, place=f"{self.name}, line {self.line}")

    def _read(self) -> bool:
        more = self.file.read(max(_CHUNK, len(self.text) - self.position))
        if more:
            self.text, self.position = self.text[self.position :] + more, 0
        return bool(more)

    def _advance(self, end: int) -> None:
        self.line += self.text.count("\n", self.position, end)
        self.position = end

    def _peek(self) -> str:
        """The next character that is not white space; empty at the end of the file."""
        while True:
            space = _SPACE.match(self.text, self.position)
            self._advance(space.end() if space else self.position)
            if self.position < len(self.text) or not self._read():
                return self.text[self.position : self.position + 1]

    def _take(self, character: str) -> bool:
        found = self._peek() == character
        self.position += found
        return found

    def _value(self, number: int) -> Any:
        while True:
            try:
                value, end = DECODER.raw_decode(self.text, self.position)
                checked(value, self.text[self.position : end])
            except json.JSONDecodeError as error:
                # No token spans lines, so an error with a line break after it is not the buffer's doing.
                cut = self.text.find("\n", error.pos) < 0
                cause = f"not valid JSON: {error.msg.removesuffix(' at')} at line "
                cause += str(self.line + self.text.count("\n", self.position, error.pos))
                if cut and len(self.text) - self.position > MAX_DOCUMENT:
                    cause = f"the row is not valid JSON, or is larger than {MAX_DOCUMENT >> 20} MB"
                elif cut and self._read():
                    continue
            except (ValueError, RecursionError) as error:
                cause = TOO_DEEP if isinstance(error, RecursionError) else str(error)
            else:
                self._advance(end)
                return value
            raise CalltuneError(cause, "Correct or remove the row.", place=f"{self.name}, row {number}")


def _csv_rows(file: TextIO, name: str) -> Iterator[tuple[int, Any]]:
    csv.field_size_limit(MAX_DOCUMENT)
    head = list(islice(file, 20))
    start, delimiter, columns = _header(head, name)
    reader = csv.reader(chain(head[start + 1 :], file), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for number, cells in enumerate(reader, start + 2):
            # A note under the table would otherwise be learned as a request that needs no call.
            if len(cells) == 1 < len(columns) and cells[0].strip():
                fix = f'Remove it, or end it with "{delimiter}" if it is a request that no tool serves.'
                raise CalltuneError("the row has only one cell", fix, place=f"{name}, row {number}")
            cells = [cell.strip() for cell in cells] + [""] * (len(columns) - len(cells))
            if any(cells[len(columns) :]):
                fix = f'Put a cell that holds "{delimiter}" in double quotes, and double the quotes inside it.'
                raise CalltuneError("the row has more cells than the header", fix, place=f"{name}, row {number}")
            if any(cells) and [cell.lower() for cell in cells[: len(columns)]] != columns:
                yield number, {column: cell for column, cell in zip(columns, cells, strict=False) if column}
    except csv.Error as error:
        fix = "Put a cell that holds JSON or the delimiter in double quotes, and double the quotes inside it."
        raise CalltuneError(f"not valid CSV: {error}", fix, place=f"{name}, row {number + 1}") from error


def _header(lines: list[str], name: str) -> tuple[int, str, list[str]]:
    """The header's line, its delimiter and its column names. A spreadsheet may have a title above it."""
    for index, line in enumerate(lines):
        splits = {mark: next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"}
        delimiter = max(splits, key=lambda mark: len(splits[mark]))
        columns = [cell.strip().lower() for cell in splits[delimiter]]
        if not _HEADINGS.isdisjoint(columns):
            if twice := next((column for column in columns if column and columns.count(column) > 1), None):
                raise CalltuneError(f"two columns are named '{twice}'", "Rename one.", place=f"{name}, row {index + 1}")
            return index, delimiter, columns
    raise CalltuneError("the table has no header", "Start it with the line: request,tool,arguments", place=name)


def _parquet_rows(path: Path, name: str) -> Iterator[tuple[int, Any]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, pre_buffer=False, buffer_size=_CHUNK) as file:
            batches = (batch.to_pylist(maps_as_pydicts="strict") for batch in file.iter_batches(batch_size=512))
            yield from enumerate(map(_plain, chain.from_iterable(batches)), 1)
    except (pa.ArrowException, OSError, KeyError, ValueError) as error:
        raise CalltuneError(f"not a readable Parquet file: {error}", "Write it again.", place=name) from error


def _plain(value: Any) -> Any:
    """Arrow gives each struct the fields of all others, as nulls, and reads a date in a string as a timestamp."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) and value.time() == time() else value).isoformat()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return None if value is None else str(value)
