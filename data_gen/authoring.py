"""Writes the phrasebooks for a user's tools, without a teacher."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from calltune.conversation import Conversation
from calltune.data_gen.borrowing import borrow
from calltune.data_gen.followers import with_followers
from calltune.data_gen.from_schema import drafts, with_chains
from calltune.data_gen.from_seeds import Example, with_conventions, with_examples
from calltune.data_gen.leaves import leaves_of
from calltune.data_gen.nearest import vectors
from calltune.data_gen.phrasebook import Phrasebook
from calltune.tools import Arguments, Tool


def author(tools: Sequence[Tool], seeds: Sequence[Conversation], english: bool = True) -> list[Phrasebook]:
    vectors([leaf.meaning for tool in tools for leaf in leaves_of(tool).values()])
    examples: dict[str, list[Example]] = defaultdict(list)
    for seed in seeds:
        if example := single_call(seed):
            examples[example[0]].append(example[1:])
    # The seeds' values tell which pools are meant, as a schema's own examples do.
    informed = [
        replace(tool, examples=(*tool.examples, *(given for _, given in examples[tool.name]))) for tool in tools
    ]
    books = with_conventions(borrow(with_chains(drafts(informed))), examples)
    books = [with_examples(book, examples[book.tool.name], "seeds", english) for book in books]
    return [with_followers(book) for book in books] if english else books


def single_call(seed: Conversation) -> tuple[str, str, Arguments] | None:
    """The tool, request and arguments of a seed that opens with one request and one call."""
    turns = [message for message in seed.messages if message.role != "system"][:2]
    if [message.role for message in turns] != ["user", "assistant"] or len(turns[1].calls) != 1:
        return None
    return turns[1].calls[0].name, turns[0].content, turns[1].calls[0].arguments
