"""Tree attention for a GPU: FlexAttention with a block mask that is built without a dense one."""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask, flex_attention
from torch.nn.functional import pad

from calltune.attention import Attend, Layer
from calltune.training.tree import Tree

BLOCK = 128
_SHORTEST = 4096


def compiled_length(tokens: int) -> int:
    """The kernel is compiled once for each power of two. The blocks that pad a tree to it are empty, and skipped."""
    return max(_SHORTEST, 1 << (tokens - 1).bit_length())


def block_mask(ends: Tensor, depths: Tensor, length: int, window: int | None) -> BlockMask:
    """Built on the tensors' device without waiting for it, so that a CUDA graph can hold it."""
    end, depth = (pad(values.int(), (0, length - len(values))) for values in (ends, depths))
    (first_end, last_end), (shallowest, deepest) = (x.view(-1, BLOCK).aminmax(dim=1) for x in (end, depth))
    key = torch.arange(length // BLOCK, device=end.device)
    query, reach = key[:, None], window or length
    some = (key <= query) & (last_end > query * BLOCK) & (shallowest[:, None] - deepest < reach)
    full = (key < query) & (first_end >= (query + 1) * BLOCK) & (deepest[:, None] - shallowest < reach)
    limit = depth + reach

    def sees(batch: Tensor, head: Tensor, i: Tensor, j: Tensor) -> Tensor:
        return (j <= i) & (i < end[j]) & (depth[i] < limit[j])

    def listed(blocks: Tensor) -> tuple[Tensor, Tensor]:
        indices = (~blocks).int().contiguous().argsort(dim=1, stable=True)
        return blocks.sum(1).int()[None, None], indices.int()[None, None]

    partial = some & ~full
    by_query, by_key = (*listed(partial), *listed(full)), (*listed(partial.T), *listed(full.T))
    return BlockMask((length, length), *by_query, *by_key, (BLOCK, BLOCK), sees)


@cache
def _kernel() -> Callable[..., Tensor]:
    # Past its limit, Dynamo would run FlexAttention uncompiled, with dense scores.
    torch._dynamo.config.recompile_limit = max(64, torch._dynamo.config.recompile_limit)
    return torch.compile(flex_attention, dynamic=False)


@cache
def _softcap(cap: float) -> Callable[..., Tensor]:
    return lambda score, batch, head, i, j: torch.tanh(score / cap) * cap


def flex_for(tree: Tree) -> Attend:
    return FlexAttention(torch.from_numpy(tree.ends), torch.from_numpy(tree.depths))


class FlexAttention:
    def __init__(self, ends: Tensor, depths: Tensor) -> None:
        self._nodes = ends, depths
        self._masks: dict[int | None, BlockMask] = {}

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
        tokens, length = query.shape[1], compiled_length(query.shape[1])
        if layer.window not in self._masks:
            ends, depths = (values.to(query.device) for values in self._nodes)
            self._masks[layer.window] = block_mask(ends, depths, length, layer.window)
        # Padded in the model's own layout, tokens first, where that is one plain copy and slicing it off is none.
        padded = (pad(x.transpose(0, 1), (0, 0, 0, 0, 0, length - tokens)).contiguous() for x in (query, key, value))
        output = _kernel()(
            *(x.transpose(0, 1)[None] for x in padded),
            score_mod=_softcap(layer.softcap) if layer.softcap else None,
            block_mask=self._masks[layer.window],
            scale=layer.scale,
            enable_gqa=True,
        )
        return output[0].transpose(0, 1)[:tokens]
