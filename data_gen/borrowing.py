"""Borrows wording from the bank's nearest tools, where their parameters correspond to the user's."""

from collections.abc import Iterable, Sequence

import numpy as np

from calltune.data_gen.bundled import bank, english
from calltune.data_gen.leaves import Field, field_at, leaves_of
from calltune.data_gen.nearest import action_of, bank_vectors, vectors
from calltune.data_gen.phrasebook import Phrasebook
from calltune.data_gen.templates import REST, Choice, Nodes, Slot, always_set, parse, rewrite, slots, unparse
from calltune.embedding import gist, words

# Cosine similarities. A lender must be this near, and this much nearer than to any other tool with its kind of verb.
_SAME_JOB, _LEAD = 0.6, 0.06
# How far behind the nearest lender another may be.
_RUNNER_UP = 0.12
_SAME_PARAMETER, _SAME_POOL = 0.72, 0.4
_LENDERS = 3


def borrow(books: Sequence[Phrasebook]) -> list[Phrasebook]:
    similarity = (vectors([gist(book.tool) for book in books]) @ bank_vectors().T).round(3)
    actions = np.array([action_of(book.tool) for book in books])
    enriched = []
    for index, book in enumerate(books):
        rivals = similarity[(actions == actions[index]) & (np.arange(len(books)) != index)].max(axis=0, initial=0)
        near = np.flatnonzero(similarity[index] >= np.maximum(_SAME_JOB, rivals + _LEAD))
        scores = {at: similarity[index, at] for at in near if action_of(bank()[at].tool) == actions[index]}
        for at in sorted(scores, key=lambda at: -scores[at])[:_LENDERS]:
            # Any but the nearest must also be about the same thing: whatever it requires, ours must take.
            lender, behind = bank()[at], max(scores.values()) - scores[at]
            if not behind or (behind <= _RUNNER_UP and set(lender.tool.required) <= set(_matches(book, lender))):
                book = _borrowed(book, lender)
        enriched.append(book)
    return enriched


def _borrowed(book: Phrasebook, lender: Phrasebook) -> Phrasebook:
    matches = _matches(book, lender)
    if not matches and (book.tool.properties or lender.tool.properties):
        return book

    def change(slot: Slot) -> Nodes | None:
        if slot.name == REST:
            return (slot,)
        if not slot.sets:
            # Scene-setting of a kind that this tool takes as a value would be a value without a label.
            return None if any(slot.name[1:] in _family(pool.pools) for pool in book.values.values()) else (slot,)
        theirs = field_at(lender.tool, slot.name)
        ours = matches.get(theirs.key, []) if theirs else []
        if slot.fixed is not None:
            fixed = (_fixed(leaf, slot.fixed) for leaf in ours)
            return next(((slot,) for slot in fixed if slot), None)
        options = tuple((Slot(leaf.slot),) for leaf in ours[:1] + ours)
        return None if not ours else options[0] if len(ours) == 1 else (Choice(options),)

    def translated(templates: Iterable[str]) -> list[Nodes]:
        return [nodes for template in templates if (nodes := rewrite(parse(template), change))]

    required = set(book.tool.required)
    requests = []
    for nodes in translated(lender.requests["written"]) if book.clauses or not book.tool.properties else ():
        given = always_set(nodes)
        complete = REST in given or required <= given
        if complete or len(required - given) <= 2:
            requests.append(unparse(nodes if complete else _with_rest(nodes)))
    clauses = {name: list(group) for name, group in book.clauses.items()}
    for nodes in translated(clause for group in lender.clauses.values() for clause in group):
        names = {slot.name for slot in slots(nodes) if slot.sets}
        if len(names) == 1 and (name := names.pop()) in clauses:
            clauses[name].append(unparse(nodes))
    if not requests:
        return book
    groups = book.requests | {"bank": [*book.requests.get("bank", ()), *requests]}
    near_misses = [*book.near_misses, *lender.near_misses]
    return book.model_copy(update={"requests": groups, "clauses": clauses, "near_misses": near_misses})


def _with_rest(nodes: Nodes) -> Nodes:
    *most, last = nodes
    body = last.rstrip(".?!") if isinstance(last, str) else ""
    return (*most, body, Slot(REST), last[len(body) :]) if isinstance(last, str) else (*nodes, Slot(REST))


def _family(pools: Iterable[str]) -> set[str]:
    own = set(pools)
    return own | {name for family in english().families if own & set(family) for name in family}


def _matches(book: Phrasebook, lender: Phrasebook) -> dict[str, list[Field]]:
    """For each of the lender's parameters, those of ours that can take its place in a sentence, best first."""
    ours, theirs = list(leaves_of(book.tool).values()), list(leaves_of(lender.tool).values())
    if not ours or not theirs:
        return {}
    similarity = (vectors([leaf.meaning for leaf in ours]) @ vectors([leaf.meaning for leaf in theirs]).T).round(3)
    matches: dict[str, list[Field]] = {}
    for leaf, scores in sorted(zip(ours, similarity, strict=True), key=lambda pair: -pair[1].max()):
        own = book.values[leaf.key].pools
        for score, other in sorted(zip(scores, theirs, strict=True), key=lambda pair: -pair[0]):
            pools = lender.values[other.key].pools if other.key in lender.values else []
            shares = bool(set(own) & set(pools))
            related = bool(set(pools) & _family(own)) and not set(pools) & set(english().families[2])
            if _kind(leaf) != _kind(other) or not (
                score >= _SAME_PARAMETER or (score >= _SAME_POOL and (shares or related))
            ):
                continue
            # Two parameters may share a place only if their values tell them apart.
            if all(own and not set(own) & set(book.values[rival.key].pools) for rival in matches.get(other.key, ())):
                matches.setdefault(other.key, []).append(leaf)
                break
    return matches


def _kind(leaf: Field) -> tuple[str, bool]:
    return "number" if leaf.type == "integer" else leaf.type, bool(leaf.options)


def _fixed(leaf: Field, text: str) -> Slot | None:
    if leaf.options:
        return next((Slot(leaf.slot, option) for option in leaf.options if words(str(option)) == words(text)), None)
    return Slot(leaf.slot, text) if leaf.type != "string" else None
