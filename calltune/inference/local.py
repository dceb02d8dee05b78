"""A model that runs in this process."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from peft import PeftModel
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig

from calltune.attention import obstacle
from calltune.conversation import Conversation
from calltune.inference.engine import Engine
from calltune.inference.grammar import Constraint, Grammars
from calltune.inference.model import Decoding, Reply
from calltune.inference.rows import Row
from calltune.layers import streamline
from calltune.models import context_length
from calltune.prefixes import common_length
from calltune.rendering import Renderer

# Rows get a batch of their own when sharing their tool list saves this many tokens, which repays the smaller batch.
_WORTH_A_BATCH = 6000
_SHORT_PROMPT = 768
_PLAIN_BATCH = 8


class LocalModel:
    """It keeps keys and values between calls, so make a new one after the weights change."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        streamline(model)
        self.model = model.get_base_model() if isinstance(model, PeftModel) else model
        self.model.eval()
        self.renderer = Renderer(tokenizer)
        ends = self.model.generation_config.eos_token_id
        self._stop_ids = self.renderer.stop_ids | set(np.ravel(ends or []).tolist())
        self._engine = None if obstacle(self.model) else Engine(self.model)

    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        groups: dict[object, list[Row]] = defaultdict(list)
        for index, prompt in enumerate(prompts):
            ids = np.array(self.renderer.prompt(prompt), dtype=np.int32)
            room = context_length(self.model) - len(ids)
            if room < 1:
                yield index, Reply("", "prompt_too_long", len(ids))
                continue
            limit = min(decoding.max_tokens, room)
            row = Row(index, ids, limit, self._stop_ids, decoding.temperature, decoding.seed)
            row.constraint = self._constraint(prompt, decoding)
            groups[prompt.tools].append(row)
        for rows in _batches(list(groups.values())):
            for row in self._engine.run(rows) if self._engine else self._plain(rows):
                text, seconds = self.renderer.decode(row.tokens), time.perf_counter() - row.started
                yield row.index, Reply(text, row.stop or "length", len(row.prompt), len(row.tokens), seconds)

    @cached_property
    def _grammars(self) -> Grammars:
        return Grammars(self.renderer)

    def _constraint(self, prompt: Conversation, decoding: Decoding) -> Constraint | None:
        if decoding.schema:
            return self._grammars.for_json(decoding.schema)
        return self._grammars.for_calls(prompt.tools) if decoding.constrained else None

    def _plain(self, rows: Sequence[Row]) -> Iterator[Row]:
        """transformers' own loop, for architectures whose state is more than keys and values."""
        for start in range(0, len(rows), _PLAIN_BATCH):
            yield from self._plain_batch(rows[start : start + _PLAIN_BATCH])

    def _plain_batch(self, rows: Sequence[Row]) -> Sequence[Row]:
        end = self.renderer.end_id

        def decide(_: Tensor, scores: Tensor) -> Tensor:
            forced = torch.full_like(scores, -torch.inf)
            for slot, row in enumerate(rows):
                if not row.stop:
                    row.add(row.choose(scores[slot]))
                forced[slot, end if row.stop else row.tokens[-1]] = 0
            return forced

        prompts = [torch.from_numpy(row.prompt).long() for row in rows]
        ids = pad_sequence(prompts, batch_first=True, padding_value=-1, padding_side="left").to(self.model.device)
        limit = max(row.max_tokens for row in rows)
        config = GenerationConfig(
            do_sample=False, repetition_penalty=1.0, max_new_tokens=limit, eos_token_id=end, pad_token_id=end
        )
        for row in rows:
            row.started = time.perf_counter()
        self.model.generate(ids.clamp(min=0), config, attention_mask=(ids >= 0).long(), logits_processor=[decide])
        return rows


def _batches(groups: list[list[Row]]) -> list[list[Row]]:
    batches, rest = [], []
    for rows in groups:
        if (len(rows) - 1) * common_length(rows[0].prompt, rows[-1].prompt) >= _WORTH_A_BATCH:
            batches.append(rows)
        else:
            rest += rows
    # Every row of a batch pays for the longest, so rows of very different lengths are kept apart.
    tiers: dict[int, list[Row]] = defaultdict(list)
    for row in rest:
        tiers[(len(row.prompt) // _SHORT_PROMPT).bit_length()].append(row)
    return [*batches, *tiers.values()]
