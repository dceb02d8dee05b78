"""What a causal language model expects of plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from calltune.errors import CalltuneError
from calltune.models import context_length

# Toolformer's weights: a call is for the tokens right after it.
_WEIGHTS = (1.0, 0.8, 0.6, 0.4, 0.2)


@dataclass(frozen=True)
class Odds:
    model: Any
    tokenizer: Any

    def loss(self, context: str, following: str) -> float:
        """The weighted mean loss, in nats, of the first few tokens of `following`."""
        targets = self._ids(following)[: len(_WEIGHTS)]
        ids = self._ids(context, first=True) + targets
        log_probs = self._log_probs(ids, range(len(ids) - len(targets) - 1, len(ids) - 1))
        weights = torch.tensor(_WEIGHTS[: len(targets)])
        return float(-(log_probs[range(len(targets)), targets] * weights).sum() / weights.sum())

    def of_marker(self, prompt: str, pieces: Sequence[str], marker: str) -> list[float]:
        """For each piece of a text that follows `prompt`, the probability that `marker` starts right after it."""
        ids, ends = self._ids(prompt, first=True), []
        for piece in pieces:
            ids += self._ids(piece)
            ends.append(len(ids) - 1)
        return self._log_probs(ids, ends)[:, self._ids(marker)[0]].exp().tolist()

    def _ids(self, text: str, first: bool = False) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=first, split_special_tokens=True, verbose=False)

    @torch.inference_mode()
    def _log_probs(self, ids: list[int], positions: Sequence[int]) -> Tensor:
        if len(ids) > context_length(self.model):
            raise CalltuneError("a passage and its prompt do not fit the model's context", "Split the passage.")
        device = self.model.device
        kept = torch.tensor(list(positions), device=device)
        logits = self.model(input_ids=torch.tensor([ids], device=device), logits_to_keep=kept, use_cache=False).logits
        return logits[0].float().log_softmax(-1).cpu()
