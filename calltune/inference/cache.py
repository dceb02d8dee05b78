"""Keys and values for a batch: one copy of the prefix that all rows share, and a slot for each row's own tokens."""

from collections.abc import Sequence

import torch
from torch import Tensor

from calltune.attention import Attend, Layer
from calltune.prefixes import round_up

# Each new shape costs a CPU kernel a compile, so key counts come in multiples of this.
_STEP = 32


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
            (heads, _, width), key_heads = query.shape, len(key)
            own = self._room(layer.index, length, key)[:, first : first + rows, :, :length]
            own[0][row, :, positions], own[1][row, :, positions] = key.transpose(0, 1), value.transpose(0, 1)
            if layer.window not in biases:
                # Without a window the whole prefix is visible, and only a row's own keys need a mask.
                distance = grid[:, :, None] - torch.arange(-self.shared if layer.window else 0, length, device=device)
                hidden = (distance < 0) | (distance >= layer.window) if layer.window else distance < 0
                biases[layer.window] = query.new_zeros(hidden.shape).masked_fill_(hidden, -torch.inf)[:, :, None]
            bias = biases[layer.window]

            queries = query.new_zeros(rows, widest, heads, width)
            queries[row, column] = query.transpose(0, 1) * layer.scale
            queries = queries.view(rows, widest, key_heads, -1, width).transpose(1, 2).flatten(2, 3)
            scores = (queries @ own[0].mT).transpose(0, 1)
            if self.shared:
                prefix_keys, prefix_values = self._prefix[layer.index]
                on_prefix = queries.transpose(0, 1).flatten(1, 2) @ prefix_keys.mT
                scores = torch.cat([on_prefix.unflatten(1, (rows, -1)), scores], -1)
            scores = layer.capped(scores)
            scores.unflatten(2, (widest, -1))[..., -bias.shape[-1] :] += bias
            weights = scores.softmax(-1)
            output = weights[..., self.shared :].transpose(0, 1) @ own[1]
            if self.shared:
                output += (
                    (weights[..., : self.shared].flatten(1, 2) @ prefix_values).unflatten(1, (rows, -1)).transpose(0, 1)
                )
            return output.unflatten(2, (widest, -1))[row, :, column].flatten(1, 2).to(dtype)

        return positions + self.shared, attend

    def _room(self, layer: int, length: int, key: Tensor) -> Tensor:
        own = self._own.get(layer)
        if own is None or own.shape[3] < length:
            grown = key.new_zeros(2, self._slots, len(key), round_up(length * 5 // 4, _STEP), key.shape[2])
            if own is not None:
                grown[:, :, :, : own.shape[3]] = own
            own = self._own[layer] = grown
        return own
