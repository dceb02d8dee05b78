"""Log-probabilities of the labelled tokens of some sequences, from one forward pass."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers.modeling_outputs import BaseModelOutputWithPast

from calltune.prefixes import Ids, round_up
from calltune.training.block_attention import BLOCK
from calltune.training.kernels import Kernel
from calltune.training.recording import STEP, Recorder
from calltune.training.tree import Indices, build_tree

# Up to this many logits, holding them all is faster than working through them in chunks.
_WHOLE_LOGITS = 2**27
_CPU_ROWS = 16


@dataclass(frozen=True)
class Labelled:
    ids: Ids
    # The positions of the trained tokens, ascending and above zero.
    positions: Indices

    @property
    def context(self) -> Ids:
        """The tokens that some label depends on. A sequence without labels keeps one."""
        return self.ids[: self.positions.max(initial=1)]


def log_probs(
    model: Any, unwrapped: Any, sequences: Sequence[Labelled], kernel: Kernel | None, recorder: Recorder | None = None
) -> list[Tensor]:
    """With a kernel the sequences form a prefix tree, and the caller holds `own_attention`; without, a padded batch.

    `unwrapped` is the causal language model inside `model`, with TRL's fused head added.
    """
    contexts = [sequence.context for sequence in sequences]
    inputs: dict[str, Any]
    if kernel:
        tree = build_tree(contexts, STEP if recorder else BLOCK)
        paths = tree.paths
        inputs = {"input_ids": torch.from_numpy(tree.tokens)[None], "position_ids": torch.from_numpy(tree.depths)[None]}
    else:
        ids = pad_sequence([torch.tensor(context, dtype=torch.long) for context in contexts], batch_first=True)
        paths = list(np.arange(ids.numel()).reshape(ids.shape))
        # Padding follows each sequence, where a causal model cannot see it.
        inputs = {"input_ids": ids}
    device = unwrapped.device
    inputs = {name: value.to(device) for name, value in inputs.items()} | ({"attend": kernel(tree)} if kernel else {})

    # A prediction that several sequences share, such as the start of both replies of a pair, is made once.
    edges = [np.stack([path[s.positions - 1], s.ids[s.positions]]) for path, s in zip(paths, sequences, strict=True)]
    distinct, edge_of = np.unique(np.concatenate(edges, axis=1), axis=1, return_inverse=True)
    padding = round_up(distinct.shape[1] or 1, BLOCK) - distinct.shape[1]
    sources, targets = torch.from_numpy(np.pad(distinct, ((0, 0), (0, padding)))).to(device)

    def keep_sources(module: Any, arguments: Any, output: Any) -> None:
        output.last_hidden_state = output.last_hidden_state.flatten(0, 1)[sources][None]

    decoder, replayed = unwrapped.base_model, recorder.hidden_states(tree) if recorder else None
    with decoder.register_forward_hook(keep_sources), nullcontext() if replayed is None else _giving(decoder, replayed):
        if len(targets) * unwrapped.config.get_text_config().vocab_size <= _WHOLE_LOGITS:
            logits = model(**inputs, use_cache=False).logits[0]
            values = _TargetLogProbs.apply(logits, targets)
        else:
            values = model(**inputs, shift_labels=targets[None], fused_lm_head=True).log_probs[0]
    return list(values[torch.from_numpy(edge_of.ravel()).to(device)].split([len(s.positions) for s in sequences]))


@contextmanager
def _giving(decoder: Any, hidden: Tensor) -> Iterator[None]:
    """Inside, the decoder returns these states, and the model around it adds only its head."""
    before, decoder.forward = decoder.forward, lambda *_, **__: BaseModelOutputWithPast(last_hidden_state=hidden)
    try:
        yield
    finally:
        decoder.forward = before


class _TargetLogProbs(torch.autograd.Function):
    """Cross-entropy without its three fp32 copies of the logits. A CPU takes a few rows at a time, within its cache."""

    @staticmethod
    def forward(ctx: Any, logits: Tensor, targets: Tensor) -> Tensor:
        ctx.rows = _CPU_ROWS if logits.is_cpu else len(logits)
        ctx.save_for_backward(logits, targets)
        parts = zip(logits.split(ctx.rows), targets.split(ctx.rows), strict=True)
        return torch.cat([part.log_softmax(-1, torch.float32).gather(1, ids[:, None])[:, 0] for part, ids in parts])

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None]:
        logits, targets = ctx.saved_tensors
        result = torch.empty_like(logits)
        for part, ids, scale, out in zip(
            *(x.split(ctx.rows) for x in (logits, targets[:, None], grad[:, None], result)), strict=True
        ):
            out.copy_(part.softmax(-1, torch.float32).mul_(-scale).scatter_add_(1, ids, scale))
        return result, None
