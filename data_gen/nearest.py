"""Finds the bank's tools and pools that are nearest in meaning to a user's."""

import re
from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from calltune.data_gen.bundled import bank, english, shared_pools
from calltune.data_gen.leaves import Field, leaves_of
from calltune.data_gen.pools import shared
from calltune.embedding import Vectors, embed, embed_stored, gist, words
from calltune.tools import Tool

_NEAR_ENOUGH, _AS_GOOD = 0.5, 0.09
_known: dict[str, Vectors] = {}


def vectors(texts: Sequence[str]) -> Vectors:
    """`embed`, remembered. Asking for many texts at once first makes later questions about each of them free."""
    new = [text for text in dict.fromkeys(texts) if text not in _known]
    _known.update(zip(new, embed(new), strict=True))
    return np.stack([_known[text] for text in texts]) if texts else embed([])


@cache
def bank_vectors() -> Vectors:
    return embed_stored([gist(book.tool) for book in bank()])


@cache
def verb_class(word: str) -> str | None:
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    return next((name for name, verbs in english().verbs.items() if forms & set(verbs)), None)


def action_of(tool: Tool) -> str:
    """The class of the tool's verb. A name without a verb is taken to read something."""
    name, described = words(tool.name).split(), words(tool.description).split()[:1]
    for word in [*name[:1], *described, *name[1:]]:
        if action := verb_class(word):
            return word if action == "other" else action
    return "read"


@cache
def pool_type(name: str) -> str:
    rng = Random(0)
    kinds = {type(shared(name)(rng).value) for _ in range(20)}
    return "string" if str in kinds else "number" if float in kinds else "integer"


@cache
def _pool_index() -> tuple[list[str], Vectors, Vectors]:
    """Each pool's own description, and the bank's parameters that use it. The last counts the former a little higher."""
    entries = [(name, f"{words(name)}: {pool.about}", 0.0) for name, pool in shared_pools().items() if pool.about]
    for book in bank():
        for key, leaf in leaves_of(book.tool).items():
            if (pool := book.values.get(key)) and len(pool.pools) == 1 and shared_pools()[pool.pools[0]].about:
                entries.append((pool.pools[0], leaf.meaning, -0.1))
    names, texts, handicaps = zip(*entries, strict=True)
    return list(names), embed_stored(texts), np.array(handicaps, dtype=np.float32)


def nearest_pools(leaf: Field, context: str, types: Sequence[str]) -> list[str]:
    """Up to three shared pools of these types, best first. `context` describes a parameter that has no description."""
    names, index, handicaps = _pool_index()
    similarity = index @ vectors([leaf.meaning])[0]
    if not leaf.description:
        similarity = 0.85 * similarity + 0.3 * (index @ vectors([f"{leaf.label}: {context}"])[0])
    scores: dict[str, float] = {}
    for name, score in zip(names, (similarity + handicaps).tolist(), strict=True):
        if pool_type(name) in types:
            scores[name] = max(scores.get(name, -1), round(score, 3))
    said = words(leaf.meaning)
    for name in scores:
        # A pool whose own noun the description uses is meant, even where it is the second of two.
        noun = re.sub(r"_(name|title|text)$", "", name).replace("_", " ")
        scores[name] += 0.1 * (re.search(rf"\b{noun}s?\b", said) is not None)
    best = max(scores.values())
    ranked = sorted(scores, key=lambda name: -scores[name])[:3]
    return [name for name in ranked if scores[name] >= max(_NEAR_ENOUGH, best - _AS_GOOD)]
