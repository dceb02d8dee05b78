"""Chooses the tree attention for a device, after checking it against masked SDPA."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from calltune.attention import Attend, Layer, head_shape
from calltune.console import notice
from calltune.errors import first_line
from calltune.training.block_attention import BlockAttention
from calltune.training.flex_attention import BLOCK, flex_for
from calltune.training.tree import Tree, build_tree

Kernel = Callable[[Tree], Attend]


class MaskedAttention:
    """SDPA under a dense mask: slow, and the reference for the others."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._masks: dict[int | None, Tensor] = {}

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
        if layer.window not in self._masks:
            nodes = np.arange(len(self._tree))
            self._masks[layer.window] = torch.from_numpy(self._tree.visible(nodes, nodes, layer.window)).to(
                query.device
            )
        mask = self._masks[layer.window]
        key, value = (x.repeat_interleave(len(query) // len(key), dim=0) for x in (key, value))
        if layer.softcap:
            scores = layer.capped(query @ key.mT * layer.scale).masked_fill(~mask, -torch.inf)
            return (scores.softmax(-1) @ value).transpose(0, 1)
        output = scaled_dot_product_attention(query[None], key[None], value[None], mask, scale=layer.scale)
        return output[0].transpose(0, 1)


def choose_kernel(model: Any) -> Kernel:
    fast: Kernel = flex_for if model.device.type == "cuda" else BlockAttention
    try:
        check_kernel(fast, model)
    except Exception as error:  # A compiler or driver can fail in any way.
        reason = first_line(error)
        notice(f"The fast attention failed its start-up check ({reason}). Using masked SDPA, which is slower.")
        notice("On a GPU, the fast attention and the fused loss need a C compiler and Python's headers.")
        return MaskedAttention
    return fast


def check_kernel(kernel: Kernel, model: Any) -> None:
    """Raises unless the output and gradients match masked SDPA's, on a small tree with the model's head shapes."""
    config = model.config.get_text_config()
    heads, key_heads, width = head_shape(model)
    window = 100 if getattr(config, "sliding_window", None) else None
    layer = Layer(0, width**-0.5, window, getattr(config, "attn_logit_softcapping", None))
    trunk = np.arange(150, dtype=np.int32)
    tree = build_tree([np.append(trunk[:fork], trunk[:40] + fork + 1) for fork in (0, 70, 140, 150)], BLOCK)
    generator = torch.Generator().manual_seed(0)
    *inputs, grad = (
        torch.randn(count, len(tree), width, generator=generator).to(model.device, model.dtype)
        for count in (heads, key_heads, key_heads, heads)
    )

    def run(attend: Attend, dtype: torch.dtype) -> Tensor:
        query, key, value = leaves = [x.detach().to(dtype).requires_grad_() for x in inputs]
        with torch.enable_grad():
            output = attend(query, key, value, layer)
        results = output, *torch.autograd.grad(output, leaves, grad.to(dtype).transpose(0, 1))
        return torch.cat([result.detach().float().flatten() for result in results])

    expected = run(MaskedAttention(tree), torch.float32)
    error = (run(kernel(tree), model.dtype) - expected).norm() / expected.norm()
    if not error < 0.03:
        raise ArithmeticError(f"it differs from masked SDPA by {error:.1%}")
