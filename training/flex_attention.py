"""Tree attention for a GPU: FlexAttention with a block mask that is built without a dense one."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask, flex_attention

from calltune.attention import Layer
from calltune.training.tree import Tree

BLOCK = 128
_SHORTEST = 2048


def compiled_length(tokens: int) -> int:
    """The kernel is compiled once for each power of two. The blocks that pad a tree to it are empty, and skipped."""
    return max(_SHORTEST, 1 << (tokens - 1).bit_length())


def block_mask(tree: Tree, length: int, window: int | None, device: torch.device) -> BlockMask:
    ends, depths = (np.pad(values, (0, length - len(tree))) for values in (tree.ends, tree.depths))
    block_ends, block_depths = ends.reshape(-1, BLOCK), depths.reshape(-1, BLOCK)
    query, key = np.ogrid[: length // BLOCK, : length // BLOCK]
    some = (key <= query) & (block_ends.max(1)[key] > query * BLOCK)
    full = (key < query) & (block_ends.min(1)[key] >= (query + 1) * BLOCK)
    reach = window or length
    some &= block_depths.min(1)[query] - block_depths.max(1)[key] < reach
    full &= block_depths.max(1)[query] - block_depths.min(1)[key] < reach
    end, depth, limit = (torch.as_tensor(values, device=device) for values in (ends, depths, depths + reach))

    def sees(batch: Tensor, head: Tensor, i: Tensor, j: Tensor) -> Tensor:
        return (j <= i) & (i < end[j]) & (depth[i] < limit[j])

    def listed(blocks: Any) -> tuple[Tensor, Tensor]:
        counts, indices = blocks.sum(1), np.argsort(~blocks, axis=1, kind="stable")
        as_tensor = partial(torch.as_tensor, dtype=torch.int32, device=device)
        return as_tensor(counts)[None, None], as_tensor(indices)[None, None]

    return BlockMask.from_kv_blocks(*listed(some & ~full), *listed(full), BLOCK_SIZE=BLOCK, mask_mod=sees)


@cache
def _kernel() -> Callable[..., Tensor]:
    # Past its limit, Dynamo would run FlexAttention uncompiled, with dense scores.
    torch._dynamo.config.recompile_limit = max(64, torch._dynamo.config.recompile_limit)
    return torch.compile(flex_attention, dynamic=False)


@cache
def _softcap(cap: float) -> Callable[..., Tensor]:
    return lambda score, batch, head, i, j: torch.tanh(score / cap) * cap


class FlexAttention:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._masks: dict[int | None, BlockMask] = {}

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
        tokens, length = len(self._tree), compiled_length(len(self._tree))
        if layer.window not in self._masks:
            self._masks[layer.window] = block_mask(self._tree, length, layer.window, query.device)
        output = _kernel()(
            *(torch.nn.functional.pad(x, (0, 0, 0, length - tokens)).contiguous()[None] for x in (query, key, value)),
            score_mod=_softcap(layer.softcap) if layer.softcap else None,
            block_mask=self._masks[layer.window],
            scale=layer.scale,
            enable_gqa=True,
        )
        return output[0, :, :tokens].transpose(0, 1)
