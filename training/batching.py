"""The order of rows within an epoch, and the size of a forward pass."""

import random
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from torch.utils.data import Sampler

from calltune.models import free_memory

# A CPU gains nothing from larger passes, which fall out of its caches.
_CPU_BUDGET = 3584
_GPU_BUDGET = 32768


class GroupedSampler(Sampler[int]):
    """Shuffles rows in runs that share a tool list, so that a step holds few lists and each list recurs all epoch.

    A list that has most of the rows is spread evenly instead: every step pays for its prefix anyway, and so every
    step can see the same mix of it and the others.
    """

    def __init__(self, groups: Sequence[Hashable], rows_per_step: int, seed: int) -> None:
        self._members: dict[Hashable, list[int]] = defaultdict(list)
        for row, group in enumerate(groups):
            self._members[group].append(row)
        self._count, self._run, self._seed, self._epoch = len(groups), max(1, rows_per_step // 2), seed, 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        rng = random.Random(f"{self._seed} {self._epoch}")
        runs = []
        for members in self._members.values():
            rows = rng.sample(members, len(members))
            size = 1 if 2 * len(rows) > self._count else self._run
            runs += [rows[start : start + size] for start in range(0, len(rows), size)]
        rng.shuffle(runs)
        return (row for run in runs for row in run)


def token_budget(model: Any, checkpointing: bool) -> int:
    """How many tokens' activations fit in half of the free memory."""
    config = model.config.get_text_config()
    inner = getattr(config, "intermediate_size", None) or 4 * config.hidden_size
    layer = (14 * config.hidden_size + 4 * inner) * model.dtype.itemsize
    stored = config.hidden_size * model.dtype.itemsize if checkpointing else layer
    fits = free_memory(model.device) // 2 // (stored * config.num_hidden_layers + 2 * layer)
    return max(256, min(fits, _CPU_BUDGET if model.device.type == "cpu" else _GPU_BUDGET))
