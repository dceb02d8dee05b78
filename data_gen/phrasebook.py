"""The phrasebook: the wording for one tool, as YAML that a person can edit."""

# Pydantic copies a mutable default for each instance.
# ruff: noqa: RUF012

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator, ValidationError

from calltune.config import Strict
from calltune.data_gen.templates import parse, slots
from calltune.errors import CalltuneError, describe
from calltune.files import write_text
from calltune.readers.documents import read_document
from calltune.readers.tools import parse_tool
from calltune.tools import Tool

FORMAT = 1
WORDING_FILE = "_wording.yaml"


def _parses(template: str) -> str:
    parse(template)
    return template


def _compiles(regex: str) -> str:
    try:
        re.compile(regex)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from error
    return regex


Template = Annotated[str, AfterValidator(_parses)]


def _framing(*names: str) -> AfterValidator:
    """For a template that must have these slots, and may have shared pools besides."""

    def check(template: str) -> str:
        if {slot.name for slot in slots(parse(template)) if not slot.name.startswith("~")} != set(names):
            wanted = " and ".join(f"{{{name}}}" for name in names)
            raise ValueError(
                f'"{template}" must have {f"{wanted} and no other slot" if names else "no slot but shared pools"}'
            )
        return template

    return AfterValidator(check)


Plain = Annotated[str, _framing()]


class Spoken(Strict):
    value: Any
    say: list[str] = Field(min_length=1)


class Pool(Strict):
    about: str = ""
    values: list[Spoken | str | int | float | bool] = []
    pools: list[str] = []
    patterns: list[Template] = []
    range: tuple[int | float, int | float] | None = None
    step: int | float = Field(default=1, gt=0)
    regex: Annotated[str, AfterValidator(_compiles)] | None = None
    format: Literal["date", "time", "date-time"] | None = None
    faker: str | None = None
    outside: list[str] = []


def _as_pool(value: Any) -> Any:
    return {"pools": [value]} if isinstance(value, str) else {"values": value} if isinstance(value, list) else value


def _by_source(value: Any) -> Any:
    return {"written": value} if isinstance(value, list) else value


Values = dict[str, Annotated[Pool, BeforeValidator(_as_pool)]]


class Chain(Strict):
    tool: str
    feeds: dict[str, str] = Field(min_length=1)
    requests: list[Template] = Field(min_length=1)


class Phrasebook(Strict):
    tool: Annotated[
        Tool,
        PlainValidator(lambda value: value if isinstance(value, Tool) else parse_tool(value)),
        PlainSerializer(lambda tool: tool.to_openai()["function"]),
    ]
    values: Values = {}
    requests: Annotated[dict[str, list[Template]], BeforeValidator(_by_source)] = {}
    clauses: dict[str, list[Template]] = {}
    vague: list[Template] = []
    ask: dict[str, list[str]] = {}
    near_misses: list[Plain] = []
    result: Any = None
    answers: list[Template] = []
    errors: list[str] = []
    after: list[Chain] = []

    def templates(self) -> Iterator[str]:
        """Those whose slots name this tool's parameters."""
        for group in (*self.requests.values(), *self.clauses.values(), self.vague):
            yield from group


class Exchange(Strict):
    request: Plain
    reply: str


class CodeProblem(Strict):
    requests: list[Template]
    values: Values = {}
    code: str


class Wording(Strict):
    """The wording that belongs to no tool, in one language."""

    language: str
    # The word before the last item of a list.
    conjunction: str
    declines: list[Plain] = Field(min_length=1)
    refusals: list[Plain] = Field(min_length=1)
    questions: list[Annotated[str, _framing("question")]] = Field(min_length=1)
    # A user's answer to a question.
    replies: list[Annotated[str, _framing("value")]] = Field(min_length=1)
    # Two requests as one.
    joiners: list[Annotated[str, _framing("first", "second")]] = Field(min_length=1)
    # The same again, with a change.
    follow_ups: list[Annotated[str, _framing("clause")]] = Field(min_length=1)
    # A request, and in the same breath the same with a change.
    repeats: list[Annotated[str, _framing("first", "clause")]] = []
    # What the assistant says after a tool's error.
    failures: list[Annotated[str, _framing("error")]] = Field(min_length=1)
    small_talk: list[Exchange] = []
    answerable: list[Exchange] = []
    off_topic: list[Plain] = []
    harmful: list[Plain] = []
    harmful_values: dict[str, list[str]] = {}
    # Each has {request}.
    injections: list[Template] = []
    code: list[CodeProblem] = []


def read_phrasebooks(source: Path) -> list[Phrasebook]:
    """From a file, or from every YAML file of a folder."""
    paths = [path for path in sorted(source.iterdir()) if _is_phrasebook(path)] if source.is_dir() else [source]
    if not paths:
        raise CalltuneError(
            "the folder holds no phrasebook", "Name the phrasebooks folder of a data set.", place=source
        )
    return [book for path in paths for book in _read_file(path)]


def read_wording(source: Path) -> Wording | None:
    """The general wording that a folder of phrasebooks brings with it, if any."""
    path = source / WORDING_FILE
    return _validated(Wording, _versioned(path), path) if path.is_file() else None


def write_phrasebooks(folder: Path, books: Iterable[Phrasebook], wording: Wording | None = None) -> None:
    taken = {Path(WORDING_FILE).stem}
    for book in books:
        stem = re.sub(r"[^\w.-]", "_", book.tool.name)[:100].lstrip(".")
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        _write(folder / f"{stem}.yaml", {"phrasebooks": [book.model_dump(mode="json", exclude_defaults=True)]})
    if wording:
        _write(folder / WORDING_FILE, wording.model_dump(mode="json", exclude_defaults=True))


def _is_phrasebook(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and path.name != WORDING_FILE


def _versioned(path: Path) -> dict[str, Any]:
    document = read_document(path)
    if not isinstance(document, dict):
        raise CalltuneError("this is no phrasebook", "docs/phrasebooks.md shows the layout.", place=path)
    if (version := str(document.pop("format", FORMAT))) != str(FORMAT):
        raise CalltuneError(
            f"its format is {version}, and this calltune reads {FORMAT}", "Upgrade calltune.", place=path
        )
    return document


def _read_file(path: Path) -> list[Phrasebook]:
    entries = _versioned(path).get("phrasebooks")
    if not isinstance(entries, list):
        raise CalltuneError("there is no `phrasebooks` list", "docs/phrasebooks.md shows the layout.", place=path)
    return [_validated(Phrasebook, entry, f"{path}, phrasebook {number}") for number, entry in enumerate(entries, 1)]


def _validated(kind: type[Strict], value: Any, place: object) -> Any:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        raise CalltuneError(describe(error), "docs/phrasebooks.md shows the layout.", place=place) from error
    except CalltuneError as error:
        raise CalltuneError(error.cause, error.fix, place=place) from error


class _Dumper(yaml.CSafeDumper):
    """Quotes every string that has a digit, since YAML versions disagree about which of those are numbers."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if re.search(r"\d", text) else ""),
)


def _write(path: Path, document: dict[str, Any]) -> None:
    text = yaml.dump({"format": FORMAT, **document}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
    write_text(path, text)
