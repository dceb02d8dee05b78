"""Leaner forward passes for LoRA and RMSNorm layers: the same arithmetic with fewer passes over memory."""

from functools import partial
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

# The classes whose forward pass is known to be `weight * x / rms(x)`.
_RMS_NORMS = {"LlamaRMSNorm", "MistralRMSNorm", "Qwen2RMSNorm", "Qwen3RMSNorm", "SmolLM3RMSNorm"}


def streamline(model: Any) -> None:
    for module in model.modules():
        if "forward" in vars(module):
            continue
        if isinstance(module, LoraLayer) and isinstance(module.base_layer, nn.Linear):
            module.forward = partial(_lora, module)
        elif type(module).__name__ in _RMS_NORMS:
            module.forward = partial(_rms_norm, module)


def _lora(layer: Any, x: Tensor, **options: Any) -> Tensor:
    name, *others = layer.active_adapters or [None]
    usual = name in layer.lora_A and not (
        options or others or layer.disable_adapters or layer.merged or layer.lora_variant
    )
    if not usual or layer.lora_bias[name] or not isinstance(layer.lora_dropout[name], nn.Identity):
        return type(layer).forward(layer, x, **options)
    flat = x.reshape(-1, x.shape[-1])
    result = layer.base_layer(flat)
    # peft would widen the input to the adapter's fp32. Narrowing the small matrices instead is what autocast does.
    down, up = layer.lora_A[name].weight.to(result.dtype), layer.lora_B[name].weight.to(result.dtype)
    # A quantized layer's result may not be changed in place.
    add = result.addmm_ if type(layer.base_layer) is nn.Linear else result.addmm
    return add(flat.to(result.dtype) @ down.T, up.T, alpha=layer.scaling[name]).view(*x.shape[:-1], -1)


def _rms_norm(norm: Any, x: Tensor) -> Tensor:
    if norm.weight.requires_grad or x.dtype != norm.weight.dtype:
        return type(norm).forward(norm, x)
    if x.device.type != "cpu":
        return nn.functional.rms_norm(x, norm.weight.shape, norm.weight, norm.variance_epsilon)
    return _FrozenRmsNorm.apply(x, norm.weight, norm.variance_epsilon)


class _FrozenRmsNorm(torch.autograd.Function):
    """On a CPU, torch has no fused RMSNorm, and autograd keeps three fp32 copies of its input."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, epsilon: float) -> Tensor:
        wide = x.float()
        inverse = (torch.linalg.vector_norm(wide, dim=-1, keepdim=True).square() / x.shape[-1] + epsilon).rsqrt()
        unit = (wide * inverse).to(x.dtype)
        ctx.save_for_backward(unit, weight, inverse)
        return unit * weight

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None, None]:
        unit, weight, inverse = ctx.saved_tensors
        grad = grad * weight
        along = (grad * unit).sum(-1, keepdim=True) / unit.shape[-1]
        return grad.addcmul_(unit, along, value=-1).mul_(inverse.to(grad.dtype)), None, None
