"""Makes the selector for a large toolset from its phrasebooks."""

from collections.abc import Sequence
from random import Random

from calltune.config import DataConfig
from calltune.data_gen.phrasebook import Phrasebook
from calltune.data_gen.speaker import held_out
from calltune.data_gen.templates import fill
from calltune.retrieval import Selector

_PER_SOURCE = 12


def selector_for(books: Sequence[Phrasebook], config: DataConfig) -> Selector:
    examples = {book.tool.name: _examples(book) for book in books}
    return Selector(config.max_tools, config.listed_tools, tuple(book.tool for book in books), examples)


def _examples(book: Phrasebook) -> list[str]:
    """Training templates with their slots left empty.

    The selector is published, so it holds no template from a seed, and no value or clause, which seeds add to.
    """
    rng = Random(0)
    groups = [dict.fromkeys(group) for source, group in book.requests.items() if source != "seeds"]
    templates = [template for group in groups for template in held_out(group)["train"][:_PER_SOURCE]]
    return list(dict.fromkeys(" ".join(fill(template, rng, lambda slot: "").split()) for template in templates))
