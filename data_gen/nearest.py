"""Finds the bank's tools and pools that are nearest in meaning to a user's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from calltune.data_gen.bundled import bank, english, general_wording, shared_pools
from calltune.data_gen.leaves import Field, leaves_of
from calltune.data_gen.pools import say, shared
from calltune.embedding import Vectors, embed, embed_stored, gist, words
from calltune.tools import Tool

_NEAR_ENOUGH, _SURE, _AS_GOOD = 0.48, 0.9, 0.17
_SAMPLES = 8
_FILLER = {"with", "from", "info", "detail", "current", "name", "user", "item", "specific"}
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
def recall_bundled() -> None:
    """Loads from disk what every run would otherwise embed again: the bank's tools, and the general requests."""
    wording = general_wording()
    requests = [say(text, Random(0)) for text in (*wording.off_topic, *(one.request for one in wording.answerable))]
    _known.update(zip(requests, embed_stored(requests), strict=True))
    _known.update(zip((gist(book.tool) for book in bank()), bank_vectors(), strict=True))


@cache
def _verb_classes() -> dict[str, str]:
    return {verb: name for name, verbs in english().verbs.items() for verb in verbs}


def base_verb(word: str) -> str | None:
    """The known verb that a word is a form of: "fetches" gives "fetch"."""
    return next(
        (form for form in (word, word.removesuffix("s"), word.removesuffix("es")) if form in _verb_classes()), None
    )


def verb_class(word: str) -> str | None:
    return _verb_classes().get(base_verb(word) or "")


@cache
def action_of(tool: Tool) -> str:
    """The class of the tool's verb. A name without a verb is taken to read something."""
    name, described = words(tool.name).split(), words(tool.description).split()[:1]
    # A description that "returns" something reads it. A name that does sends it back.
    if name[:1] == ["return"]:
        return "return"
    for word in [*name[:1], *described, *name[1:]]:
        if action := verb_class(word):
            return word if action == "other" else action
    return "read"


def singular(text: str) -> set[str]:
    """Its words of four letters or more, without a plural s."""
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d_]{4,}", text.lower())}


@cache
def things_of(tool: Tool) -> set[str]:
    """The nouns in a tool's name."""
    return singular(" ".join(word for word in words(tool.name).split() if base_verb(word) != word)) - _FILLER


@cache
def pool_type(name: str) -> str:
    rng = Random(0)
    kinds = {type(shared(name)(rng).value) for _ in range(20)}
    return "string" if str in kinds else "number" if float in kinds else "integer"


@dataclass(frozen=True)
class _PoolIndex:
    """An entry for each shared pool's own description, and one for each of the bank's parameters that uses it."""

    names: list[str]
    meanings: Vectors
    # For a parameter, its tool; for a description, itself.
    contexts: Vectors
    # For each entry, the middle of its pool's values.
    values: Vectors
    is_description: NDArray[np.bool_]


@cache
def _pool_index() -> _PoolIndex:
    described = {name: f"{words(name)}: {pool.about}" for name, pool in shared_pools().items() if pool.about}
    entries = [(name, text, text) for name, text in described.items()]
    for book in bank():
        for key, leaf in leaves_of(book.tool).items():
            if (pool := book.values.get(key)) and len(pool.pools) == 1 and pool.pools[0] in described:
                entries.append((pool.pools[0], leaf.meaning, gist(book.tool)))
    names, meanings, contexts = zip(*entries, strict=True)
    distinct = sorted({*meanings, *contexts})
    found = dict(zip(distinct, embed_stored(distinct), strict=True))
    rng = Random(0)
    samples = embed_stored([shared(name)(rng).text[:60] for name in described for _ in range(_SAMPLES)])
    middles = dict(zip(described, map(_middle, samples.reshape(len(described), _SAMPLES, -1)), strict=True))
    stacked = (
        np.stack([table[key] for key in keys])
        for table, keys in ((found, meanings), (found, contexts), (middles, names))
    )
    return _PoolIndex(list(names), next(stacked), next(stacked), next(stacked), np.arange(len(names)) < len(described))


def _middle(group: Vectors) -> Vectors:
    return group.mean(axis=0) / np.linalg.norm(group.mean(axis=0))


def nearest_pools(tool: Tool, leaf: Field, types: Sequence[str], examples: Sequence[str] = ()) -> list[str]:
    """The shared pool of one of these types that is nearest in meaning, then others that the description allows."""
    index = _pool_index()
    text = leaf.meaning if leaf.description else english().hints.get(leaf.label, leaf.label)
    meaning, context = vectors([text, gist(tool)])
    # The less a parameter says of itself, the more its tool has to tell.
    similarity = index.meanings @ meaning + (0.15 if leaf.description else 0.5) * (index.contexts @ context - 0.2)
    similarity -= 0.1 * ~index.is_description
    if examples:
        similarity += 0.5 * (index.values @ _middle(vectors(examples[:20])) - 0.5)
    scores: dict[str, float] = {}
    for name, score in zip(index.names, similarity.round(3).tolist(), strict=True):
        scores[name] = max(scores.get(name, -1), score)
    said, head = words(text), leaf.label.split()[-1].removesuffix("s")
    named = {name for name in scores if re.search(rf"\b{_noun(name)}s?\b", said)}
    for name in scores:
        scores[name] += 0.1 * (name in named or head in words(shared_pools()[name].about).split())
    ranked = sorted((name for name in scores if pool_type(name) in types), key=lambda name: -scores[name])
    if scores[best := ranked[0]] < _NEAR_ENOUGH:
        return []
    if not re.search(r"\bor\b", said):
        # The last word of a name such as participant_email tells the kind of value.
        headed = [name for name in ranked[:4] if _noun(name) in (head, f"spoken {head}", f"street {head}")]
        if headed and best not in named and not examples:
            return headed[:1]
        # Where the schema says too little to decide, a mix is safer than a guess.
        unsure = not examples and best not in named and scores[best] < _SURE
        return [name for name in ranked[:3] if name == best or (unsure and scores[name] >= scores[best] - _AS_GOOD / 2)]
    family = {name for members in english().families if best in members for name in members}
    others = [name for name in sorted(family - {best}) if name in named or scores[name] >= scores[best] - _AS_GOOD]
    return [best, *sorted(others, key=lambda name: -scores[name])[:2]]


def _noun(pool: str) -> str:
    return re.sub(r"_(name|title|text)$", "", pool).replace("_", " ")
