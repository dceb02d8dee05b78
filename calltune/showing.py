"""`show`: rows as the model sees them."""

from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from calltune.adapters import base_of, saved_tools
from calltune.config import Config
from calltune.conversation import Pair
from calltune.models import load_tokenizer
from calltune.readers.conversations import read_any
from calltune.readers.tools import ToolSource, read_tools
from calltune.rendering import Renderer
from calltune.retrieval import read_selector
from calltune.runs import resolve_model
from calltune.tuning import as_trained, needed_selector


def show(
    source: str | Path, tools: ToolSource | None = None, config: Config | None = None, limit: int | None = None
) -> Iterator[tuple[str, list[tuple[str, bool]]]]:
    """For each training sequence, its row's place, and its text in pieces with whether each is trained."""
    model = resolve_model((config or Config()).model)
    config = as_trained(config or Config(), model)
    known = read_tools(tools) if tools else saved_tools(model)
    found: list[Any] = list(islice(read_any(source, known), limit))
    if selector := read_selector(model) or needed_selector(found, known, config):
        found = selector.narrow_all(found)
    renderer = Renderer(load_tokenizer(model, "auto" if base_of(model) else config.template, config.listing))
    for row in (side for one in found for side in (one.sides() if isinstance(one, Pair) else [one])):
        examples = renderer.examples(row.with_system(config.system))
        if not examples:
            yield row.place, [(renderer.text(row.with_system(config.system)), False)]
        for example in examples:
            edges = [0, *(edge for reply in example.replies for edge in reply)]
            spans = enumerate(pairwise(edges))
            yield (
                row.place,
                [(renderer.decode(example.ids[start:end].tolist()), bool(at % 2)) for at, (start, end) in spans],
            )
