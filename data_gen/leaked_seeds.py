"""Takes held-out rows out of phrasebooks that were made from them as seeds."""

import re
from collections.abc import Sequence

from calltune.console import notice
from calltune.conversation import Conversation, request_key
from calltune.data_gen.authoring import single_call
from calltune.data_gen.from_seeds import Example, template_from, with_examples
from calltune.data_gen.phrasebook import Phrasebook, Pool
from calltune.data_gen.templates import Choice, Nodes, Slot, parse, rewrite, unparse


def without_leaked_seeds(book: Phrasebook, held_out: Sequence[Conversation]) -> Phrasebook:
    """A row was a seed if the book lists all of its values, and a template from the seeds has its wording."""
    if not (templates := book.requests.get("seeds")):
        return book
    patterns = {template: re.compile(_pattern(parse(template)), re.IGNORECASE) for template in templates}
    leaked: set[str] = set()
    examples: list[Example] = []
    for name, request, arguments in filter(None, map(single_call, held_out)):
        if name == book.tool.name and _lists_values(book, (request, arguments)):
            wording = _wording(book, (request, arguments))
            if found := {template for template, pattern in patterns.items() if pattern.fullmatch(wording)}:
                leaked |= found
                examples.append((request, arguments))
    if not leaked:
        return book
    notice(f"The phrasebook of {book.tool.name} was made from {len(examples)} held-out rows. They are left out of it.")
    values = dict(book.values)
    for key, taken in _values_of(book, examples).items():
        kept = [value for value in values[key].values if value not in taken.values]
        values[key] = values[key].model_copy(update={"values": kept})
    requests = book.requests | {"seeds": [template for template in templates if template not in leaked]}
    return book.model_copy(
        update={
            "requests": {source: group for source, group in requests.items() if group},
            # A parameter that is left with no values takes them from its schema.
            "values": {key: pool for key, pool in values.items() if pool != Pool(about=pool.about)},
        }
    )


def _values_of(book: Phrasebook, examples: Sequence[Example]) -> dict[str, Pool]:
    return with_examples(Phrasebook(tool=book.tool), examples, "seeds", english=False).values


def _lists_values(book: Phrasebook, example: Example) -> bool:
    given = _values_of(book, [example]).items()
    return all(value in book.values.get(key, Pool()).values for key, pool in given for value in pool.values)


def _wording(book: Phrasebook, example: Example) -> str:
    """The request with a slot in place of each value that it spells out."""
    nodes = parse(template_from(book.tool, " ".join(example[0].split()), example[1]) or "")
    return request_key(unparse(rewrite(nodes, lambda slot: (slot,) if slot.fixed is None else ()) or ()))


def _pattern(nodes: Nodes) -> str:
    """Matches the `_wording` of each request that the template can give without further clauses."""
    parts = []
    for node in nodes:
        if isinstance(node, Choice):
            parts.append(f"(?:{'|'.join(map(_pattern, node.options))})")
        elif not isinstance(node, Slot) or (node.sets and node.fixed is None):
            text = unparse((node,)).casefold()
            body = text.rstrip(".?! ")
            parts.append(f"{re.escape(body)}(?:{re.escape(text[len(body) :])})?")
    return "".join(parts)
