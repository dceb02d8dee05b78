"""Weights in oneDNN's own layout, with which a CPU multiplies a few rows two or three times as fast."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from calltune.models import free_memory

# The number of rows that the layout is chosen for. Any other works too.
_USUAL_ROWS = 128


class PackedWeights:
    """Copies for passes without gradients, where memory allows. Outside `used`, the model is as it was."""

    def __init__(self, model: Any) -> None:
        linears = [module for name, module in model.named_modules() if "lora_" not in name and _suits(module)]
        fits = sum(linear.weight.nbytes for linear in linears) < free_memory(model.device) // 3
        self._forwards = {
            linear: partial(
                _product, torch.ops.mkldnn._reorder_linear_weight(linear.weight.data, _USUAL_ROWS), linear.bias
            )
            for linear in (linears if fits else ())
        }

    @contextmanager
    def used(self) -> Iterator[None]:
        for linear, forward in self._forwards.items():
            vars(linear)["forward"] = forward
        try:
            yield
        finally:
            for linear in self._forwards:
                del vars(linear)["forward"]


def _suits(module: nn.Module) -> bool:
    if type(module) is not nn.Linear or "forward" in vars(module) or not module.weight.is_cpu:
        return False
    needed = {torch.float32: "avx2", torch.bfloat16: "avx512_bf16"}.get(module.weight.dtype, "")
    return bool(torch.cpu.get_capabilities().get(needed)) and torch.backends.mkldnn.is_available()


def _product(weight: Tensor, bias: Tensor | None, x: Tensor) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")
