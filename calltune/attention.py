"""Lets training and generation supply their own attention to a stock transformers model."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from torch import Tensor
from transformers import AttentionInterface

_NAME = "calltune"


@dataclass(frozen=True)
class Layer:
    index: int
    scale: float
    # A token sees keys fewer than this many positions back.
    window: int | None
    softcap: float | None

    def capped(self, scores: Tensor) -> Tensor:
        return torch.tanh(scores / self.softcap) * self.softcap if self.softcap else scores


class Attend(Protocol):
    def __call__(self, query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
        """From (heads, tokens, width) inputs to (tokens, heads, width). Grouped keys have fewer heads."""
        ...


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, mask: None, *, attend: Attend, **options: Any
) -> tuple[Tensor, None]:
    scale = options.get("scaling") or query.shape[-1] ** -0.5
    window = options.get("sliding_window", _configured_window(module))
    layer = Layer(module.layer_idx, scale, window, options.get("softcap"))
    return attend(query[0].to(value.dtype), key[0].to(value.dtype), value[0], layer)[None], None


def _configured_window(module: Any) -> int | None:
    kinds = getattr(module.config, "layer_types", None)
    slides = not kinds or kinds[module.layer_idx] == "sliding_attention"
    return (getattr(module.config, "sliding_window", None) or None) if slides else None


# With no mask function under the same name, transformers builds no mask.
AttentionInterface.register(_NAME, _attention)


@contextmanager
def own_attention(model: Any) -> Iterator[None]:
    """Inside, the model takes one flat row of tokens, and an `attend` argument that says what each may see."""
    config = model.config.get_text_config()
    before, config._attn_implementation = config._attn_implementation, _NAME
    try:
        yield
    finally:
        config._attn_implementation = before


def head_shape(model: Any) -> tuple[int, int, int]:
    """Query heads, key heads, and the width of each."""
    config = model.config.get_text_config()
    heads = config.num_attention_heads
    key_heads = getattr(config, "num_key_value_heads", None) or heads
    return heads, key_heads, getattr(config, "head_dim", None) or config.hidden_size // heads


def obstacle(model: Any) -> str | None:
    """Why sharing prefixes would give this model wrong results; None if its tokens meet only in plain attention."""
    config = model.config.get_text_config()
    if other := set(getattr(config, "layer_types", None) or ()) - {"full_attention", "sliding_attention"}:
        return f"it has {' and '.join(sorted(other))} layers"
    if any(isinstance(module, torch.nn.Conv1d) for module in model.modules()):
        return "it has convolutional or recurrent layers"
    if any(name.endswith(".sinks") for name, _ in model.named_parameters()):
        return "its attention has sinks"
    if getattr(config, "attention_dropout", 0):
        return "its attention has dropout"
    layers = []

    def attend(query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
        layers.append(layer.index)
        return value.new_zeros(query.shape[1], query.shape[0], key.shape[2])

    ids = torch.arange(2, device=model.device)[None]
    try:
        with torch.no_grad(), own_attention(model):
            model(input_ids=ids, position_ids=ids, use_cache=False, logits_to_keep=ids[0], attend=attend)
    except (TypeError, AttributeError, RuntimeError, KeyError, ValueError):
        return "its attention cannot be replaced"
    return None if layers == list(range(config.num_hidden_layers)) else "not all of its layers use plain attention"
