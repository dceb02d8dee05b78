"""`generate`: from tools, seeds and a teacher to a data set in a folder."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from calltune.adapters import RETRIEVAL
from calltune.config import Config
from calltune.console import notice
from calltune.conversation import Conversation
from calltune.data_gen.authoring import author, single_call
from calltune.data_gen.dataset import OUTPUTS, Material, write_dataset
from calltune.data_gen.from_seeds import template_from
from calltune.data_gen.phrasebook import Phrasebook, Wording, read_phrasebooks, read_wording
from calltune.data_gen.selecting import selector_for
from calltune.embedding import count_tokens
from calltune.errors import CalltuneError
from calltune.eval.scoring import judge, mistake
from calltune.files import digest, digest_lines, write_json
from calltune.readers.conversations import read_conversations
from calltune.readers.tools import ToolSource, read_tools
from calltune.retrieval import Selector, measure, widened
from calltune.screening import SIDE_FILE, Screening
from calltune.stages import StageFolder, locked
from calltune.tools import Tool

Source = str | Path


@dataclass(frozen=True)
class Sources:
    """What a data set is generated from. With no tools, that is the bank."""

    tools: tuple[Tool, ...] = ()
    seeds: tuple[Conversation, ...] = ()
    books: tuple[Phrasebook, ...] = ()
    wording: Wording | None = None

    def hashes(self) -> dict[str, str]:
        wording = [self.wording.model_dump_json()] if self.wording else []
        return {
            "tools": digest([[tool.json, tool.examples] for tool in self.tools]),
            "seeds": digest_lines(seed.to_json() for seed in self.seeds),
            "phrasebooks": digest_lines([*(book.model_dump_json() for book in self.books), *wording]),
        }


def read_sources(
    tools: ToolSource | None, seeds: Source | None, phrasebooks: Source | None, select: Sequence[str] = ()
) -> Sources:
    books = tuple(read_phrasebooks(Path(phrasebooks))) if phrasebooks else ()
    listed = read_tools(tools if tools is not None else [book.tool for book in books], select) if tools or books else ()
    if seeds and not listed:
        raise CalltuneError("seeds need the tools that they call", "Add --tools.", place=seeds)
    if stray := [book.tool.name for book in books if not select and all(t.name != book.tool.name for t in listed)]:
        raise CalltuneError(
            f"no tool is named {stray[0]}", "Remove its phrasebook, or add the tool.", place=phrasebooks
        )
    # A seed that makes no call is right only for the tools that it was written with.
    read = read_conversations(seeds, listed) if seeds else ()
    rows = tuple(replace(row, tools=listed) if row.calls else row for row in read)
    return Sources(listed, rows, books, read_wording(Path(phrasebooks)) if phrasebooks else None)


def generate(
    tools: ToolSource | None,
    out: Source,
    *,
    seeds: Source | None = None,
    phrasebooks: Source | None = None,
    select: Sequence[str] = (),
    config: Config | None = None,
    redo: bool = False,
) -> dict[str, Any]:
    """Writes a data set to `out`, and returns its statistics. With no tools or phrasebooks, it is the bank's."""
    config, sources = config or Config(), read_sources(tools, seeds, phrasebooks, select)
    stage = data_stage(Path(out), sources, config)
    with locked(stage.path):
        if not stage.done:
            stage.start(redo)
            write_data(stage.path, sources, config, Screening())
            stage.finish()
    return json.loads((stage.path / "statistics.json").read_bytes())


def data_stage(folder: Path, sources: Sources, config: Config, *more: str) -> StageFolder:
    settings = config.model_dump(include={"seed": True, "system": True, "data": True, "dpo": {"mine"}})
    teacher = config.teacher.model_dump(exclude={"api_key_env", "concurrency", "budget"})
    return StageFolder(folder, digest([sources.hashes(), settings, teacher, more]), (*OUTPUTS, SIDE_FILE, RETRIEVAL))


def write_data(folder: Path, sources: Sources, config: Config, screening: Screening) -> None:
    seeds, language = screening.usable(sources.seeds), config.teacher.language
    if language != "en" and not config.teacher.model and not sources.wording:
        raise CalltuneError(f"only a teacher can write in '{language}'", "Add --teacher.")
    if config.teacher.model and not sources.tools:
        raise CalltuneError("a teacher writes wording for your tools, not the bank's", "Add --tools.")
    edited = {book.tool.name: book for book in sources.books}
    unused = sum(_gives_template(seed) and seed.calls[0].name in edited for seed in seeds)
    if unused:
        notice(f"{unused} seeds are for tools that have a phrasebook, which takes their place.")
    drafts = author(sources.tools, seeds, language == "en") if any(t.name not in edited for t in sources.tools) else []
    known = {book.tool.name: book for book in drafts} | edited
    books = [known[tool.name].model_copy(update={"tool": tool}) for tool in sources.tools]
    whole, valid = [(number, seed) for number, seed in enumerate(seeds) if not _gives_template(seed)], []
    for number, seed in whole:
        if any(tool.problems(call.arguments) for call in seed.calls if (tool := seed.tool(call.name))):
            screening.set_aside.append(("breaks_its_schema", seed))
        else:
            valid.append(replace(seed, kind="seed", origin=f"seeds:row{number}"))
    material = Material(books, sources.wording, valid)
    notes: dict[str, Any] = {
        "seeds": {
            "as_templates": len(seeds) - len(whole) - unused,
            "replaced": unused,
            "as_rows": len(valid),
            **screening.counts(),
        }
    }
    if config.teacher.model:
        from calltune.data_gen.teacher.teaching import teach

        taught = teach(
            books, config.teacher, config.seed, lambda reply, calls, tools: judge(reply, calls, tools).correct
        )
        material = Material(taught.books, taught.wording or sources.wording, [*valid, *taught.dialogues])
        notes["teacher"] = taught.statistics
    screening.report(folder)
    selector = selector_for(material.books, config.data) if len(books) > config.data.max_tools else None
    if selector:
        material = replace(material, rows=selector.narrow_all(material.rows))
    statistics = write_dataset(folder, material, config, mistake, notes)
    if selector:
        selector.save(folder)
        write_json(folder / "statistics.json", statistics | {"retrieval": _retrieval_statistics(folder, selector)})
    if sources.tools and statistics["rows"]["validation"] and not _has_calls(folder / "validation.jsonl"):
        notice("No validation row makes a call. Each phrasebook needs five or more requests for one to be held out.")
    if sources.tools and (missing := statistics["coverage"]["tools"]["missing"]):
        notice(f"No training row calls {', '.join(missing)}. Raise the count, or give seeds or phrasebooks for them.")


def _retrieval_statistics(folder: Path, selector: Selector) -> dict[str, Any]:
    """On the generated test rows. Tokens are those of the tools' JSON."""
    path, sizes = folder / "test.jsonl", {"tools": len(selector.tools), "listed": selector.listed_tools}
    rows = widened(read_conversations(path), selector) if path.stat().st_size else []
    if not (found := measure(selector, rows, lambda prompt: sum(count_tokens(tool.json) for tool in prompt.tools))):
        return sizes
    notice(found.sentence(selector.listed_tools, "generated test rows"))
    return sizes | asdict(found) | {"tokens_saved": round(found.tokens_saved, 4)}


def _has_calls(path: Path) -> bool:
    return any(row.calls for row in read_conversations(path))


def _gives_template(seed: Conversation) -> bool:
    example = single_call(seed)
    tool = example and seed.tool(example[0])
    short = sum(message.role != "system" for message in seed.messages) == 2
    return bool(example and tool and short and template_from(tool, " ".join(example[1].split()), example[2]))
