"""Scores tools for a request, by meaning and by shared words."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from calltune.embedding import Vectors, embed, gist, words
from calltune.tools import Tool

Scores = NDArray[np.float64]
_LEXICAL_WEIGHT, _NAME_REPEATS = 0.5, 3
# BM25's usual constants.
_K1, _B = 1.2, 0.75


class Index:
    """A list of tools, each with example requests, made ready for many requests."""

    def __init__(self, tools: Sequence[Tool], examples: Sequence[Sequence[str]]) -> None:
        self._vectors = [_embedded((*_summaries(tool), *own)) for tool, own in zip(tools, examples, strict=True)]
        middles = np.stack([group.mean(axis=0) for group in self._vectors])
        self._middles = middles / np.linalg.norm(middles, axis=1, keepdims=True)
        self._counts = [Counter(_stems(_document(tool))) for tool in tools]
        self._vocabulary = {stem for counts in self._counts for stem in counts}
        lengths = np.array([counts.total() for counts in self._counts])
        self._damping = _K1 * (1 - _B + _B * lengths / max(lengths.mean(), 1))
        self._initials = _initials(tools)

    def scores(self, request: str) -> Scores:
        """One for each tool. They are standardised, so those of two requests can be compared."""
        text = re.sub(r"\b([A-Z]{2})s?\b", lambda match: self._initials.get(match[1].lower(), match[0]), request)
        (vector,) = _embedded((_without_values(text),))
        meaning = np.array([(group @ vector).max() for group in self._vectors]) + self._middles @ vector
        return _standardised(meaning) + _LEXICAL_WEIGHT * _standardised(self._bm25(text))

    def _bm25(self, text: str) -> Scores:
        total = np.zeros(len(self._counts))
        for stem in sorted(self._vocabulary.intersection(_stems(text))):
            uses = np.array([counts[stem] for counts in self._counts])
            holders = np.count_nonzero(uses)
            total += np.log1p((len(uses) - holders + 0.5) / (holders + 0.5)) * uses / (uses + self._damping)
        return total


@lru_cache(maxsize=8192)
def _embedded(texts: tuple[str, ...]) -> Vectors:
    return embed(texts)


def _summaries(tool: Tool) -> list[str]:
    """A required enum often chooses among several jobs, so each of its values is a text of its own."""
    name = words(tool.name)
    jobs = [option for key in tool.required for option in tool.properties.get(key, {}).get("enum", ())]
    return [name, gist(tool), tool.description or name, *(f"{name} {words(str(job))}" for job in jobs)]


def _document(tool: Tool) -> str:
    parameters = (
        f"{name} {schema.get('description', '')} {' '.join(map(str, schema.get('enum', ())))}"
        for name, schema in tool.properties.items()
    )
    return " ".join([*[tool.name] * _NAME_REPEATS, tool.description, *parameters])


def _stems(text: str) -> list[str]:
    return [re.sub(r"(ing|ed|es|s|e)$", "", word)[:5] if len(word) > 3 else word for word in words(text).split()]


def _initials(tools: Sequence[Tool]) -> dict[str, str]:
    """People shorten what a toolset keeps naming: "PR" stands for the commonest word pair with those initials."""
    pairs = Counter(pair for tool in tools for pair in pairwise(words(tool.name).split()))
    return {a[0] + b[0]: f"{a} {b}" for (a, b), count in reversed(pairs.most_common()) if count > 1}


def _without_values(text: str) -> str:
    """Numbers, ids and paths say nothing of the job, and pull an embedding far away from it."""
    return re.sub(r"[!-~]+", lambda match: "" if re.search(r"[\d/]", match[0]) else match[0], text).strip() or text


def _standardised(scores: Scores) -> Scores:
    return (scores - scores.mean()) / (scores.std() + 1e-9)
