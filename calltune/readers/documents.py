"""From a JSON or YAML file to plain values."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import yaml

from calltune.errors import CalltuneError
from calltune.readers.values import DECODER, MAX_DEPTH, TOO_DEEP, checked, finite

MAX_DOCUMENT = 64 * 2**20
MAX_ALIASED = 10_000_000
YAML_SUFFIXES = (".yaml", ".yml")

# YAML 1.2 with JSON's integers, so that `no`, `12:30`, `2025-01-01` and `007` stay text.
_WORDS = {"": None, "~": None} | {
    spell(word): value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spell in (str.lower, str.title, str.upper)
}
_NUMBER = re.compile(r"(?P<integer>[-+]?(0|[1-9][0-9]*))|[-+]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float", "seq", "map")}
_TEXT_TAGS = {"!", "tag:yaml.org,2002:str", "tag:yaml.org,2002:timestamp"}


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    if not path.exists() or path.is_dir():
        raise CalltuneError("no such file", "Check the path.", place=path)
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise CalltuneError("the file is not UTF-8 text", "Save it as UTF-8.", place=path) from error


def read_document(path: Path) -> Any:
    """The one value in a file: YAML if it is named so, otherwise JSON. Keys are always strings."""
    with open_text(path) as file:
        text = file.read(MAX_DOCUMENT + 1)
    if len(text) > MAX_DOCUMENT:
        raise CalltuneError(f"the file is larger than {MAX_DOCUMENT >> 20} MB", "Split it.", place=path)
    is_json = path.suffix.lower() == ".json" or (
        path.suffix.lower() not in YAML_SUFFIXES and re.match(r"\s*[{\[]", text)
    )
    return _json(text, path) if is_json else _Yaml(text, path).document()


def read_rows(source: str | Path) -> Iterator[tuple[str, Any]]:
    """Each row of a file, folder or Hub data set, after its place ("file.jsonl, row 3"). Large files are streamed."""
    from calltune.readers.rows import rows_of

    return rows_of(source)


def _json(text: str, path: Path) -> Any:
    if not text.strip():
        raise CalltuneError("the file is empty", "Name the file that holds the data.", place=path)
    decoder = json.JSONDecoder(parse_float=finite, parse_constant=DECODER.parse_constant, object_pairs_hook=_mapping)
    try:
        return checked(decoder.decode(text), text)
    except json.JSONDecodeError as error:
        place = f"{path}, line {error.lineno}, column {error.colno}"
        raise CalltuneError(f"not valid JSON: {error.msg}", "Correct it there.", place=place) from error
    except RecursionError as error:
        raise CalltuneError(TOO_DEEP, "Flatten them.", place=path) from error
    except ValueError as error:
        raise CalltuneError(str(error), "Correct or remove it.", place=path) from error


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        for key, value in pairs:
            if mapping[key] != value:
                raise ValueError(f"the key '{key}' stands twice in one object, with different values")
    return mapping


class _Yaml:
    """Builds values from libyaml's events. PyYAML's own composer has no limits, and crashes on deep nesting."""

    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.next_event = yaml.CSafeLoader(text).get_event
        self.event: Any = None
        # An anchor's value, its size in characters and its height.
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.aliased = self.deepest = 0

    def document(self) -> Any:
        documents = []
        try:
            while not isinstance(event := self._next(), yaml.StreamEndEvent):
                if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) is not None:
                    documents.append(value)
                if len(documents) > 1:
                    raise ValueError("the file holds a second YAML document")
        except yaml.MarkedYAMLError as error:
            place = f"{self.path}, line {error.problem_mark.line + 1}" if error.problem_mark else self.path
            raise CalltuneError(f"not valid YAML: {error.problem}", "Correct it there.", place=place) from error
        except yaml.YAMLError as error:
            raise CalltuneError("the file holds control characters", "Save it as UTF-8.", place=self.path) from error
        except ValueError as error:
            place = f"{self.path}, line {self.event.start_mark.line + 1}"
            raise CalltuneError(str(error), "Correct or remove it.", place=place) from error
        return documents[0] if documents else None

    def _next(self) -> Any:
        self.event = self.next_event()
        return self.event

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth)
        if event.anchor is None:
            return self._node(event, depth)
        aliased, deepest, self.deepest = self.aliased, self.deepest, depth
        value = self._node(event, depth)
        size = self.event.end_mark.index - event.start_mark.index + self.aliased - aliased
        self.anchors[event.anchor] = value, size, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def _alias(self, anchor: str, depth: int) -> Any:
        if anchor not in self.anchors:
            raise ValueError(f"the alias *{anchor} has no finished anchor before it")
        value, size, height = self.anchors[anchor]
        self._reach(depth + height)
        self.aliased += size
        if self.aliased > MAX_ALIASED:
            raise ValueError(f"aliases expand to more than {MAX_ALIASED:,} characters")
        return value

    def _reach(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise ValueError(TOO_DEEP)
        self.deepest = max(depth, self.deepest)

    def _node(self, event: Any, depth: int) -> Any:
        if event.tag is not None and event.tag not in _TAGS and event.tag not in _TEXT_TAGS:
            raise ValueError(f"the tag {event.tag} is not plain data")
        if isinstance(event, yaml.ScalarEvent):
            return _scalar(event.value) if event.tag in _TAGS or not (event.style or event.tag) else event.value
        self._reach(depth + 1)
        if isinstance(event, yaml.MappingStartEvent):
            return self._pairs(depth + 1)
        items = []
        while not isinstance(item := self._next(), yaml.SequenceEndEvent):
            items.append(self._value(item, depth + 1))
        return items

    def _pairs(self, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        pairs = []
        while not isinstance(key := self._next(), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise ValueError("a key is not text (a value that starts with { or [ needs quotes)")
            value = self._value(self._next(), depth)
            if key.value != "<<" or key.style:
                pairs.append((key.value, value))
                continue
            for parent in value if isinstance(value, list) else [value]:
                if not isinstance(parent, dict):
                    raise ValueError("<< merges something that is not a mapping")
                merged |= {name: item for name, item in parent.items() if name not in merged}
        return merged | _mapping(pairs)


def _scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if number := _NUMBER.fullmatch(text):
        return int(text) if number["integer"] else finite(text)
    return text
