"""Replays the decoder's passes as CUDA graphs. On a small tree, a fast GPU otherwise waits for Python."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from calltune.console import notice
from calltune.errors import first_line
from calltune.training.flex_attention import FlexAttention
from calltune.training.tree import Tree

# Trees are padded to a multiple of this, and each length is recorded once.
STEP = 256
# A longer tree keeps any card busy.
_LONGEST = 4096


class Recorder:
    def __init__(self, decoder: Any, budget: int) -> None:
        self._decoder = decoder
        # A recording keeps its memory, beside that of any longer pass.
        self._longest = min(_LONGEST, budget // 2)
        self._pool = torch.cuda.graph_pool_handle()
        self.recordings: dict[int, _Recording] = {}

    def hidden_states(self, tree: Tree) -> Tensor | None:
        """None if the pass is not one to replay. Its backward pass must run before the next call."""
        if len(tree) > self._longest or not torch.is_grad_enabled():
            return None
        nodes = torch.from_numpy(np.stack([tree.tokens, tree.depths, tree.ends])).to(self._decoder.device)
        if len(tree) not in self.recordings:
            if len(tree) > max(self.recordings, default=0):
                # Shorter recordings fit into the memory of a longer one, but not the reverse.
                self.recordings, self._pool = {}, torch.cuda.graph_pool_handle()
            try:
                self.recordings[len(tree)] = _Recording(self._decoder, nodes, self._pool, check=not self.recordings)
            except RuntimeError as error:
                notice(f"Training without CUDA graphs, which is slower on a fast card ({first_line(error)}).")
                self.recordings, self._longest = {}, 0
                return None
        recording = self.recordings[len(tree)]
        recording.nodes.copy_(nodes)
        return _Replay.apply(recording, *recording.parameters)


class _Recording:
    """The forward and the backward pass for trees of one length. Each replay reads and writes the same tensors."""

    def __init__(self, decoder: Any, nodes: Tensor, pool: Any, check: bool) -> None:
        trained = {name: parameter for name, parameter in decoder.named_parameters() if parameter.requires_grad}
        self.nodes, self.parameters = nodes, list(trained.values())

        def forward() -> tuple[Tensor, Callable[[Tensor], Tensor]]:
            # New leaves on the same memory: autograd ties a leaf to the stream that it was first used on.
            leaves = {name: parameter.detach().requires_grad_() for name, parameter in trained.items()}
            tokens, depths, ends = nodes
            inputs = {"input_ids": tokens[None], "position_ids": depths[None], "attend": FlexAttention(ends, depths)}
            hidden = torch.func.functional_call(decoder, leaves, (), inputs | {"use_cache": False})[0]

            def backward(grad: Tensor) -> Tensor:
                grads = torch.autograd.grad(hidden, list(leaves.values()), grad)
                return torch.cat([one.flatten() for one in grads])

            return hidden.detach(), backward

        # Compiling and allocating work space cannot be recorded, so one pass comes first.
        hidden, backward = forward()
        backward(hidden)
        if check:
            _refuse_waiting(forward)
        self.forward, self.backward = torch.cuda.CUDAGraph(), torch.cuda.CUDAGraph()
        self.hidden_grad = torch.empty_like(hidden)
        with torch.cuda.graph(self.forward, pool):
            self.hidden, backward = forward()
        with torch.cuda.graph(self.backward, pool):
            self.grads = backward(self.hidden_grad)


def _refuse_waiting(forward: Callable[[], object]) -> None:
    """Raises if the model reads a result back from the card, as a router of experts does."""
    with warnings.catch_warnings(action="ignore"):
        torch.cuda.set_sync_debug_mode("error")
    try:
        forward()
    finally:
        torch.cuda.set_sync_debug_mode("default")


class _Replay(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, recording: _Recording, *parameters: Tensor) -> Tensor:
        ctx.recording = recording
        recording.forward.replay()
        return recording.hidden.clone()

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        recording = ctx.recording
        recording.hidden_grad.copy_(grad)
        recording.backward.replay()
        # A copy, since autograd may keep these as the parameters' gradients through the next replay.
        return None, *torch._utils._unflatten_dense_tensors(recording.grads.clone(), recording.parameters)
