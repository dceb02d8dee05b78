"""Batched decoding over a shared prefix. Finished rows leave the batch, and waiting rows take their slots."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
import torch
from torch import Tensor

from calltune.attention import head_shape, own_attention
from calltune.errors import CalltuneError
from calltune.inference.cache import Cache
from calltune.inference.drafting import Drafter, Table
from calltune.inference.rows import Row
from calltune.models import free_memory
from calltune.packing import PackedWeights
from calltune.prefixes import Ids, common_length

_PREFILL_CHUNK = 128
# Drafts are looked up in this many of a prompt's last tokens, which hold the request.
_DRAFT_SOURCE = 512
_LONGEST_DRAFT = 8


class Engine:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._packed = PackedWeights(model)
        on_cpu = model.device.type == "cpu"
        self._most_rows, self._prefill_tokens = (48, 1024) if on_cpu else (256, 8192)
        # Up to about this many tokens, a forward pass costs little more than reading the weights.
        self._cheap_tokens = 96 if on_cpu else 512
        self._prefix: tuple[Ids, dict[int, Tensor]] = np.zeros(0, np.int32), {}
        self._agreed: Table = {}

    def run(self, rows: Sequence[Row]) -> Iterator[Row]:
        """Yields each row when it has stopped."""
        first = rows[0].prompt
        shared = min(min(common_length(first, row.prompt), len(row.prompt) - 1) for row in rows)
        slots = self._slots(rows, shared)
        cache = Cache(self._prefilled(first[:shared]), slots)
        # Longest first, so that neighbours are alike in length and the peak of memory comes at once.
        waiting = deque(sorted(rows, key=lambda row: -len(row.prompt)))
        active: list[Row] = []
        drafters: dict[Row, Drafter] = {}
        while waiting or active:
            if waiting and len(active) <= slots * 3 // 4:
                admitted = [waiting.popleft() for _ in range(min(len(waiting), slots - len(active)))]
                for row in admitted:
                    row.started = time.perf_counter()
                    drafters[row] = Drafter(self._agreed, row.prompt[-_DRAFT_SOURCE:].tolist())
                self._prefill(cache, len(active), [row.prompt[shared:-1] for row in admitted])
                active += admitted
            self._decode(cache, active, drafters)
            for slot in reversed(range(len(active))):
                if (row := active[slot]).stop:
                    last = active.pop()
                    if last is not row:
                        cache.move(len(active), slot, len(last.prompt) + len(last.tokens) - 1 - shared)
                        active[slot] = last
                    drafters.pop(row).finish()
                    yield row

    def _slots(self, rows: Sequence[Row], shared: int) -> int:
        _, key_heads, width = head_shape(self._model)
        per_token = 2 * self._model.config.get_text_config().num_hidden_layers * key_heads * width
        longest = max(len(row.prompt) + row.max_tokens for row in rows) - shared
        fits = free_memory(self._model.device) // 3 // (per_token * longest * torch.float32.itemsize)
        return max(1, min(len(rows), self._most_rows, fits))

    @torch.inference_mode()
    def _prefilled(self, ids: Ids) -> dict[int, Tensor]:
        """The last prefix is kept, so the next turn of a chat pays only for what is new."""
        known, stored = self._prefix
        kept = common_length(known, ids)
        cache = Cache({layer: both[:, :, :kept] for layer, both in stored.items()}, 1)
        self._prefill(cache, 0, [ids[kept:]])
        self._prefix = ids, cache.as_prefix(len(ids) - kept)
        return self._prefix[1]

    def _prefill(self, cache: Cache, first: int, prompts: Sequence[Ids]) -> None:
        done = 0
        while done < len(prompts):
            longest = len(prompts[done])
            pack = prompts[done : done + self._prefill_tokens // max(1, min(longest, _PREFILL_CHUNK))]
            chunk = max(_PREFILL_CHUNK, min(512, self._prefill_tokens // len(pack)))
            for start in range(0, longest, chunk):
                pieces = [prompt[start : start + chunk].tolist() for prompt in pack if len(prompt) > start]
                self._forward(cache, first + done, [start] * len(pieces), pieces, logits=False)
            done += len(pack)

    @torch.inference_mode()
    def _decode(self, cache: Cache, rows: Sequence[Row], drafters: dict[Row, Drafter]) -> None:
        limit = min(_LONGEST_DRAFT, self._cheap_tokens // len(rows))
        bold = len(rows) * _LONGEST_DRAFT <= self._cheap_tokens // 2
        pieces = [
            [
                row.tokens[-1] if row.tokens else int(row.prompt[-1]),
                *drafters[row].draft(min(limit, row.max_tokens - len(row.tokens) - 1), bold),
            ]
            for row in rows
        ]
        starts = [len(row.prompt) + len(row.tokens) - 1 - cache.shared for row in rows]
        logits = self._forward(cache, 0, starts, pieces, logits=True)
        highest, indices = logits.max(-1)
        if not highest.isfinite().all():
            raise CalltuneError(
                "the model's output is not a number", "Its weights are broken, or it needs dtype float32."
            )
        best, offset = indices.tolist(), 0
        for row, piece in zip(rows, pieces, strict=True):
            for position, drafted in enumerate([*piece[1:], None], offset):
                token = best[position] if row.greedy else row.choose(logits[position])
                row.add(token)
                drafters[row].extend([token])
                if row.stop or token != drafted:
                    break
            offset += len(piece)

    @torch.inference_mode()
    def _forward(self, cache: Cache, first: int, starts: list[int], pieces: list[list[int]], logits: bool) -> Tensor:
        device = self._model.device
        positions, attend = cache.step(first, starts, [len(piece) for piece in pieces], device)
        ids = torch.tensor([list(chain.from_iterable(pieces))], device=device)
        with own_attention(self._model), self._packed.used():
            module = self._model if logits else self._model.base_model
            return module(input_ids=ids, position_ids=positions[None], use_cache=False, attend=attend)[0][0]
