"""One reply while it is being generated."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

import torch
from torch import Tensor

from calltune.inference.grammar import Constraint
from calltune.inference.model import Stop
from calltune.prefixes import Ids


@dataclass(eq=False)
class Row:
    index: int
    prompt: Ids
    max_tokens: int
    stop_ids: Collection[int]
    temperature: float = 0.0
    seed: int = 0
    constraint: Constraint | None = None
    tokens: list[int] = field(default_factory=list)
    stop: Stop | None = None
    started: float = field(default_factory=time.perf_counter)

    @property
    def greedy(self) -> bool:
        return not self.temperature and self.constraint is None

    def choose(self, logits: Tensor) -> int:
        if self.constraint:
            logits = self.constraint.mask(logits)
        if not self.temperature:
            return int(logits.argmax())
        # Seeded by row and position, so that a sample does not depend on its neighbours in the batch.
        generator = torch.Generator().manual_seed(hash((self.seed, self.index, len(self.tokens))))
        cumulative = (logits.float() / self.temperature).softmax(-1).cumsum(-1)
        return int(torch.searchsorted(cumulative, cumulative[-1] * (1 - torch.rand(1, generator=generator).item())))

    def add(self, token: int) -> None:
        if token in self.stop_ids:
            self.stop = "end"
            return
        self.tokens.append(token)
        if self.constraint:
            self.constraint.accept(token)
        if len(self.tokens) >= self.max_tokens:
            self.stop = "length"
