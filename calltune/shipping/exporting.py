"""Writes a model as merged 16-bit weights or as GGUF, for servers that know nothing of calltune."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import torch
from transformers import GenerationConfig

from calltune.adapters import TOOLS, Notes, base_of, read_notes, save_notes
from calltune.console import notice
from calltune.conversation import Conversation, Message
from calltune.errors import CalltuneError
from calltune.files import dumps, write_json
from calltune.inference.opening import is_url, model_tools
from calltune.models import context_length, load_tokenizer
from calltune.rendering import Renderer, is_ours
from calltune.retrieval import read_selector
from calltune.runs import resolve_model
from calltune.shipping.gguf_file import Precision, check_convertible, write_gguf
from calltune.shipping.merging import Drift, base_config, merge
from calltune.shipping.ollama import modelfile
from calltune.tools import Tool

Format = Literal["merged", "gguf"]
_RECORD = "export.json"
_PROBE_TOKENS = 512


@dataclass(frozen=True)
class Export:
    folder: Path
    format: Format
    files: tuple[str, ...]
    drift: Drift


def export(
    source: str | Path, format: Format = "merged", out: Path | None = None, precision: Precision | None = None
) -> Export:
    """Exports a Hub name or a model, adapter or run folder. `out` is by default `export/FORMAT` inside the folder.

    `precision` is for GGUF, where it is f16 by default.
    """
    if is_url(source := str(source)):
        raise CalltuneError("a server does not give out its weights", "Name a folder or a Hub model.")
    if precision and format != "gguf":
        raise CalltuneError("--precision is for GGUF", "Add --format gguf, or leave it out.")
    name = resolve_model(source)
    config, tokenizer, system = base_config(name), load_tokenizer(name), read_notes(name).system
    out = out or _default_folder(source, format)
    earlier = _earlier_files(out, format)
    if format == "gguf":
        check_convertible(config, tokenizer)
    chose_base = name != source and not base_of(name)
    if chose_base:
        notice("This run chose its base model, so that is what is exported.")
    owner = source if chose_base else name
    tools, selector, renderer = model_tools(owner), read_selector(owner), Renderer(tokenizer)
    probe = Conversation((Message("user", "What can you do for me today?"),), tools[:2]).with_system(system)
    stored = torch.float16 if format == "gguf" or config.dtype == torch.float16 else torch.bfloat16
    model, drift = merge(name, renderer.prompt(probe)[-_PROBE_TOKENS:], stored)

    out.mkdir(parents=True, exist_ok=True)
    # The record comes first, so that an export that was killed can be run again.
    write_json(out / _RECORD, {"format": format, "files": earlier})
    with TemporaryDirectory(dir=out, prefix=".partial") as temporary:
        stage = Path(temporary)
        if format == "gguf":
            _save_gguf(stage, model, renderer, tools, system, precision or "f16")
        else:
            _save_merged(stage, model, renderer, system)
        if tools:
            write_json(stage / TOOLS, [tool.to_openai() for tool in tools])
        if selector:
            selector.save(stage)
        files = tuple(path.replace(out / path.name).name for path in sorted(stage.iterdir()))
    for path in out.iterdir():
        # Leftover shards or tools would be loaded with the new weights. GGUF of another precision stands alone.
        if path.name in earlier and path.name not in files and path.suffix != ".gguf":
            path.unlink()
    write_json(out / _RECORD, {"format": format, "files": files, "drift": asdict(drift)})
    return Export(out, format, files, drift)


def _default_folder(source: str, format: Format) -> Path:
    if not Path(source).is_dir():
        raise CalltuneError("a Hub model has no folder to export into", "Name one with --out.", place=source)
    return Path(source) / "export" / format


def _earlier_files(out: Path, format: Format) -> list[str]:
    """What an earlier export wrote. A folder that holds anything else is refused, so that nothing is overwritten."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return []
    try:
        record = json.loads((out / _RECORD).read_bytes())
        if record["format"] == format:
            return record["files"]
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise CalltuneError(f"it holds something other than a {format} export", "Name a new folder with --out.", place=out)


def _save_merged(folder: Path, model: Any, renderer: Renderer, system: str | None) -> None:
    tokenizer = renderer.tokenizer
    # Servers take their defaults from this file. Greedy decoding is what was evaluated.
    model.generation_config = GenerationConfig(
        do_sample=False,
        bos_token_id=tokenizer.bos_token_id,
        eos_token_id=sorted(renderer.stop_ids),
        pad_token_id=renderer.end_id if tokenizer.pad_token_id is None else tokenizer.pad_token_id,
    )
    model.save_pretrained(folder)
    tokenizer.chat_template = _with_system(tokenizer.chat_template, system)
    tokenizer.save_pretrained(folder)
    save_notes(folder, Notes(system=system), ())


def _save_gguf(
    folder: Path, model: Any, renderer: Renderer, tools: Sequence[Tool], system: str | None, precision: Precision
) -> None:
    tokenizer, weights = renderer.tokenizer, f"model-{precision}.gguf"
    text = modelfile(weights, renderer, tools, system, context_length(model))
    (folder / "Modelfile").write_text(text, encoding="utf-8", newline="\n")
    if not is_ours(tokenizer.chat_template):
        notice("This model keeps its own chat template. For Ollama, add its base model's TEMPLATE to the Modelfile.")
    tokenizer.chat_template = _with_system(tokenizer.chat_template, system)
    write_gguf(model, tokenizer, folder / weights, precision)


def _with_system(template: str, system: str | None) -> str:
    """A server reads no calltune.json, so the template gives the trained system prompt to requests with tools."""
    if not system:
        return template
    default = (
        '{%- if tools and (not messages or messages[0].role not in ["system", "developer"]) -%}'
        f'{{%- set messages = [{{"role": "system", "content": {dumps(system)}}}] + messages -%}}{{%- endif -%}}\n'
    )
    if default in template:
        return template
    # calltune knows its template by the first line.
    return template.replace("\n", "\n" + default, 1) if is_ours(template) else default + template
