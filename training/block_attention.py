"""Tree attention for a CPU: each block of queries meets only the keys that it can see, in dense products."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from calltune.attention import Layer
from calltune.prefixes import round_up
from calltune.training.tree import Tree

# Every new tensor shape costs oneDNN a compile, so queries and keys come in multiples of this.
BLOCK = 128
# Attention weights are kept for the backward pass up to this many a layer, and beyond that computed again.
_KEPT_WEIGHTS = 2**24


@dataclass(frozen=True)
class _Block:
    keys: Tensor
    # Added to the scores of the last keys. All queries of the block see the keys before those.
    bias: Tensor


class BlockAttention:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._blocks: dict[int | None, list[_Block]] = {}

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
        if layer.window not in self._blocks:
            starts = range(0, len(self._tree), BLOCK)
            self._blocks[layer.window] = [_block(self._tree, start, layer.window, query) for start in starts]
        if key.dtype != torch.float32 and not layer.softcap:
            # Softmax ignores a shift common to all keys, and 16-bit scores are too coarse with Qwen2's large one.
            key = key - key.detach().mean(dim=1, keepdim=True)
        with torch.autocast(query.device.type, enabled=False):
            return _Attention.apply(query, key, value, self._blocks[layer.window], layer)


def _block(tree: Tree, start: int, window: int | None, like: Tensor) -> _Block:
    queries = np.arange(start, start + BLOCK)
    keys = np.flatnonzero(tree.ends[: start + BLOCK] > start)
    visible = tree.visible(queries, keys, window)
    used = visible.any(axis=0)
    keys, visible = keys[used], visible[:, used]
    padding = round_up(len(keys), BLOCK) - len(keys)
    keys, visible = np.pad(keys, (0, padding)), np.pad(visible, ((0, 0), (0, padding)))
    hidden = torch.from_numpy(~visible[:, int(visible.all(axis=0).argmin()) :]).to(like.device)
    return _Block(torch.from_numpy(keys).to(like.device), like.new_zeros(hidden.shape).masked_fill_(hidden, -torch.inf))


def _by_block(x: Tensor, key_heads: int) -> Tensor:
    """(heads, tokens, width) to (blocks, key heads, group * BLOCK, width): heads that share keys are stacked."""
    heads, tokens, width = x.shape
    grouped = x.reshape(key_heads, heads // key_heads, tokens // BLOCK, BLOCK, width).permute(2, 0, 1, 3, 4)
    return grouped.reshape(tokens // BLOCK, key_heads, -1, width).contiguous()


def _by_token(x: Tensor) -> Tensor:
    """From the layout of `_by_block` to (tokens, heads, width)."""
    blocks, key_heads, _, width = x.shape
    return x.view(blocks, key_heads, -1, BLOCK, width).permute(0, 3, 1, 2, 4).reshape(blocks * BLOCK, -1, width)


def _weights(queries: Tensor, keys: Tensor, block: _Block, layer: Layer) -> Tensor:
    scores = layer.capped(queries @ keys.mT)
    scores.view(-1, BLOCK, scores.shape[-1])[..., -block.bias.shape[1] :] += block.bias
    return scores.softmax(-1)


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, query: Tensor, key: Tensor, value: Tensor, blocks: list[_Block], layer: Layer) -> Tensor:
        queries, key, value = _by_block(query * layer.scale, len(key)), key.contiguous(), value.contiguous()
        output, kept, room = torch.empty_like(queries), [], _KEPT_WEIGHTS * any(ctx.needs_input_grad)
        for index, block in enumerate(blocks):
            weights = _weights(queries[index], key.index_select(1, block.keys), block, layer)
            torch.bmm(weights, value.index_select(1, block.keys), out=output[index])
            if (room := room - weights.numel()) >= 0:
                kept.append(weights)
        ctx.save_for_backward(queries, key, value, *kept)
        ctx.blocks, ctx.layer = blocks, layer
        return _by_token(output)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, Tensor, Tensor, None, None]:
        queries, key, value, *kept = ctx.saved_tensors
        layer, grads = ctx.layer, _by_block(grad.transpose(0, 1), len(key))
        query_grad = torch.empty_like(queries)
        # A prefix's keys collect a term from every block, which is too many for a 16-bit sum.
        key_grad, value_grad = (torch.zeros_like(x, dtype=torch.float32) for x in (key, value))
        for index, block in enumerate(ctx.blocks):
            keys, values = key.index_select(1, block.keys), value.index_select(1, block.keys)
            weights = kept[index] if index < len(kept) else _weights(queries[index], keys, block, layer)
            score_grad = torch._softmax_backward_data(grads[index] @ values.mT, weights, -1, weights.dtype)
            if layer.softcap:
                score_grad *= 1 - torch.tanh(queries[index] @ keys.mT / layer.softcap).square()
            torch.bmm(score_grad, keys, out=query_grad[index])
            key_grad.index_add_(1, block.keys, (score_grad.mT @ queries[index]).float())
            value_grad.index_add_(1, block.keys, (weights.mT @ grads[index]).float())
        query_grad = _by_token(query_grad.mul_(layer.scale)).transpose(0, 1)
        return query_grad, key_grad.to(key.dtype), value_grad.to(value.dtype), None, None
