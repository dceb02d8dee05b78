"""What calltune keeps beside an adapter's weights, so that it is prompted as it was trained."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from calltune.errors import CalltuneError
from calltune.files import write_json
from calltune.hub import optional_file
from calltune.readers.tools import read_tools
from calltune.tools import Tool

FORMAT = 1
NOTES, TOOLS, RETRIEVAL = "calltune.json", "tools.json", "retrieval.json"
REQUIRED_FILES = (
    "adapter_config.json",
    "adapter_model.safetensors",
    "chat_template.jinja",
    "generation_config.json",
    "tokenizer_config.json",
)
_TOKENIZER_FILES = (
    "tokenizer.json",
    "tokenizer.model",
    "vocab.json",
    "merges.txt",
    "added_tokens.json",
    "special_tokens_map.json",
)
# All that makes up an adapter, and all that may leave its folder.
ADAPTER_FILES = (*REQUIRED_FILES, *_TOKENIZER_FILES, NOTES, TOOLS, RETRIEVAL)


@dataclass(frozen=True)
class Notes:
    # The system prompt of rows that had none.
    system: str | None = None
    # Whether the base was held in 4 bits during training.
    quantized: bool = False


def save_notes(folder: Path, notes: Notes, tools: Sequence[Tool]) -> None:
    write_json(folder / NOTES, {"format": FORMAT, **asdict(notes)})
    if tools:
        write_json(folder / TOOLS, [tool.to_openai() for tool in tools])


def read_notes(source: str) -> Notes:
    path = optional_file(source, NOTES)
    if path is None:
        return Notes()
    stored = json.loads(path.read_text(encoding="utf-8"))
    if stored.pop("format") > FORMAT:
        raise CalltuneError("a later calltune wrote this adapter", "Upgrade calltune.", place=source)
    return Notes(**stored)


def saved_tools(source: str) -> tuple[Tool, ...]:
    path = optional_file(source, TOOLS)
    return read_tools(path) if path else ()


def base_of(source: str) -> str | None:
    """The base model that an adapter names; None if `source` is no adapter."""
    path = optional_file(source, "adapter_config.json")
    return json.loads(path.read_text(encoding="utf-8"))["base_model_name_or_path"] if path else None
