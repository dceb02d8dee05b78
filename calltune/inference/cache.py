"""Keys and values for a batch: one copy of the prefix that all rows share, and a slot for each row's own tokens."""

from collections.abc import Sequence

import torch
from torch import Tensor

from calltune.attention import Attend, Layer
from calltune.prefixes import round_up

# Each new shape costs a CPU kernel a compile, so key counts come in multiples of this.
_STEP = 32
# Finite, so that a query which sees none of one part's keys gives that part no weight, and not NaN.
_HIDDEN = -1e30


class Cache:
    def __init__(self, prefix: dict[int, Tensor], slots: int) -> None:
        """`prefix` holds each layer's keys and values, as (2, heads, tokens, width)."""
        self._prefix, self._slots = prefix, slots
        self.shared = next(iter(prefix.values())).shape[2] if prefix else 0
        self._own: dict[int, Tensor] = {}

    @torch.inference_mode()
    def move(self, source: int, target: int, length: int) -> None:
        for own in self._own.values():
            own[:, target, :, :length] = own[:, source, :, :length]

    def as_prefix(self, length: int) -> dict[int, Tensor]:
        """The prefix, followed by this many tokens of the first slot."""
        if not length:
            return self._prefix
        own = {layer: stored[:, 0, :, :length] for layer, stored in self._own.items()}
        return {layer: torch.cat([self._prefix.get(layer, new[:, :, :0]), new], 2) for layer, new in own.items()}

    def step(
        self, first: int, starts: Sequence[int], counts: Sequence[int], device: torch.device
    ) -> tuple[Tensor, Attend]:
        """Positions and attention for a flat run of new tokens: `counts[i]` after `starts[i]` in slot `first + i`."""
        rows, widest = len(counts), max(counts)
        length = round_up(max(start + count for start, count in zip(starts, counts, strict=True)), _STEP)
        offsets = torch.arange(widest, device=device)
        grid = torch.tensor(starts, device=device)[:, None] + offsets
        row, column = (offsets < torch.tensor(counts, device=device)[:, None]).nonzero(as_tuple=True)
        positions = grid[row, column]
        biases: dict[int | None, Tensor] = {}

        def attend(query: Tensor, key: Tensor, value: Tensor, layer: Layer) -> Tensor:
            # 16-bit scores cost some models accuracy, and a CPU would copy a 16-bit cache for each product.
            dtype, (query, key, value) = value.dtype, (x.float() for x in (query, key, value))
            key_heads = len(key)
            own = self._room(layer.index, length, key)[:, first : first + rows, :, :length]
            own[0][row, :, positions], own[1][row, :, positions] = key.transpose(0, 1), value.transpose(0, 1)
            # (tokens, key heads, group, width): the query heads that share keys stand together.
            query = query.transpose(0, 1).unflatten(1, (key_heads, -1))
            if layer.window not in biases:
                stacked = grid.repeat_interleave(query.shape[2], 1)
                distance = stacked[:, None, :, None] - torch.arange(length, device=device)
                biases[layer.window] = ((distance < 0) | (distance >= (layer.window or length))) * _HIDDEN
            padded = query.new_zeros(rows, key_heads, widest, *query.shape[2:])
            padded[row, :, column] = query
            found = _attended(padded.flatten(2, 3), own[0], own[1], biases[layer.window], layer)
            output, mass = (x.unflatten(2, (widest, -1))[row, :, column] for x in found)
            if self.shared:
                prefix_output, prefix_mass = self._on_prefix(query, positions, layer)
                output = output.lerp(prefix_output, (prefix_mass - mass).sigmoid())
            return output.flatten(1, 2).to(dtype)

        return positions + self.shared, attend

    def _on_prefix(self, query: Tensor, positions: Tensor, layer: Layer) -> tuple[Tensor, ...]:
        """All rows' queries meet the one copy of the prefix in a single product."""
        (keys, values), bias = self._prefix[layer.index][:, None], None
        if layer.window:
            stacked = positions.repeat_interleave(query.shape[2])
            distance = stacked[:, None] - torch.arange(-self.shared, 0, device=query.device)
            bias = (distance >= layer.window) * _HIDDEN
        found = _attended(query.transpose(0, 1).flatten(1, 2)[None], keys, values, bias, layer)
        return tuple(x[0].unflatten(1, (len(query), -1)).transpose(0, 1) for x in found)

    def _room(self, layer: int, length: int, key: Tensor) -> Tensor:
        own = self._own.get(layer)
        if own is None or own.shape[3] < length:
            grown = key.new_zeros(2, self._slots, len(key), round_up(length * 5 // 4, _STEP), key.shape[2])
            if own is not None:
                grown[:, :, :, : own.shape[3]] = own
            own = self._own[layer] = grown
        return own


def _attended(query: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None, layer: Layer) -> tuple[Tensor, Tensor]:
    """Attention over one part of the keys, and the log of that part's mass, by which two parts are mixed."""
    if query.is_cpu and not layer.softcap:
        output, mass = torch._scaled_dot_product_flash_attention_for_cpu(
            query, keys, values, attn_mask=bias, scale=layer.scale
        )
        return output, mass[..., None]
    scores = layer.capped(query * layer.scale @ keys.mT)
    scores = scores if bias is None else scores.add_(bias)
    weights = scores.softmax(-1)
    return weights @ values, scores.amax(-1, keepdim=True) - weights.amax(-1, keepdim=True).log()
