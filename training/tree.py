"""Lays sequences out as a prefix tree: each distinct prefix once, in depth-first order."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from calltune.prefixes import Ids, common_length, prefix_order, round_up

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Tree:
    """Token `i` sees token `j` exactly when `j <= i < ends[j]`. Padding tokens see only themselves."""

    tokens: Indices
    depths: Indices
    ends: Indices
    # For each sequence, the node of each of its tokens.
    paths: list[Indices]

    def __len__(self) -> int:
        return len(self.tokens)

    def visible(self, queries: Indices, keys: Indices, window: int | None = None) -> NDArray[np.bool_]:
        seen = (keys <= queries[:, None]) & (queries[:, None] < self.ends[keys])
        return seen & (self.depths[queries, None] - self.depths[keys] < window) if window else seen


def build_tree(sequences: Sequence[Ids], multiple: int = 1) -> Tree:
    paths: dict[int, Indices] = {}
    previous, path, size = np.zeros(0, np.int32), np.zeros(0, np.int64), 0
    for index in prefix_order(sequences):
        sequence = sequences[index]
        shared = common_length(previous, sequence)
        path = paths[index] = np.concatenate([path[:shared], np.arange(size, size + len(sequence) - shared)])
        previous, size = sequence, size + len(sequence) - shared
    padded = round_up(size, multiple)
    tokens, depths, ends = np.zeros(padded, np.int64), np.zeros(padded, np.int64), np.arange(1, padded + 1)
    for index, path in paths.items():
        tokens[path], depths[path], ends[path] = sequences[index], np.arange(len(path)), path[-1] + 1
    return Tree(tokens, depths, ends, [paths[index] for index in range(len(sequences))])


def split_by_budget(rows: Sequence[Sequence[Ids]], budget: int, share: bool = True) -> list[list[int]]:
    """Groups rows into forward passes of at most `budget` tokens. A row stays whole, whatever its size."""
    passes: list[list[int]] = []
    size, longest, count = 0, 0, 0
    for index in prefix_order([row[0] for row in rows]):
        first, *rest = row = rows[index]
        if share:
            alone = len(first) + sum(len(other) - common_length(first, other) for other in rest)
            grown = size + alone - (common_length(rows[passes[-1][-1]][0], first) if passes else 0)
            # A new pass would repeat the prefix, so where that alone fills the budget, a quarter more may follow.
            fits = bool(passes) and grown <= max(budget, 1.25 * len(rows[passes[-1][0]][0]))
        else:
            alone, grown = 0, max(longest, *map(len, row)) * (count + len(row))
            fits = bool(passes) and grown <= budget
        if not fits:
            passes.append([])
            grown, longest, count = alone, 0, 0
        passes[-1].append(index)
        size, longest, count = grown, max(longest, *map(len, row)), count + len(row)
    return passes
