"""Folds an adapter into its base model's weights, and checks that the result predicts what the adapter does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from peft import PeftModel
from torch import Tensor
from transformers import AutoConfig, AutoModelForCausalLM

from calltune.adapters import base_of, read_notes
from calltune.errors import CalltuneError, first_line
from calltune.hub import hub_file
from calltune.models import load_model

# Up to this many parameters the sum is made in 32 bits, and so rounded only once. Past it, memory matters more.
_WIDE_LIMIT = 2e9
# In nats a token. Rounding to 16 bits stays well below it.
_TOLERANCE = 0.05
_POSITIONS = 64


@dataclass(frozen=True)
class Drift:
    """How far the merged model's predictions lie from the adapter's, on one prompt."""

    divergence: float
    largest_logit_gap: float


def base_config(source: str) -> Any:
    base = base_of(source) or source
    hub_file(base, "config.json")
    try:
        return AutoConfig.from_pretrained(base)
    except (OSError, ValueError) as error:
        cause = f"its config.json does not load ({first_line(error)})"
        raise CalltuneError(cause, "Name a text-generation model.", place=base) from error


def merge(source: str, probe: Sequence[int], stored: torch.dtype) -> tuple[Any, Drift]:
    """A plain model whose parameters are in `stored`. `probe` is the ids of the prompt that it is checked on."""
    model = load_model(source, _working_format(source), quantize=read_notes(source).quantized).eval()
    before = _logits(model, probe)
    adapted = isinstance(model, PeftModel)
    if getattr(model, "hf_quantizer", None):
        # A QLoRA adapter learned to correct the 4-bit weights, so it is added to those and not to the originals.
        model = (model.unload() if adapted else model).dequantize()
        model = PeftModel.from_pretrained(model, source) if adapted else model
    if adapted:
        model = model.merge_and_unload().eval()
    working = model.dtype
    for parameter in model.parameters():
        parameter.data = parameter.data.to(stored).to(working)
    drift = _drift(before, _logits(model, probe))
    if not drift.divergence <= _TOLERANCE:
        cause = f"the merged weights predict differently from the original (KL divergence {drift.divergence:.3g})"
        raise CalltuneError(cause, "Serve it as it is, without merging.", place=source)
    # `model.to` would round the rotary frequencies too.
    for parameter in model.parameters():
        parameter.data = parameter.data.to(stored)
    return model, drift


def _working_format(source: str) -> str:
    try:
        with torch.device("meta"):
            size = AutoModelForCausalLM.from_config(base_config(source)).num_parameters()
    except ValueError as error:
        raise CalltuneError("it is no causal language model", "Name a text-generation model.", place=source) from error
    return "float32" if size <= _WIDE_LIMIT else "bfloat16"


@torch.no_grad()
def _logits(model: Any, ids: Sequence[int]) -> Tensor:
    return model(torch.tensor([ids], device=model.device), use_cache=False).logits[0, -_POSITIONS:].float().cpu()


def _drift(before: Tensor, after: Tensor) -> Drift:
    expected, found = before.log_softmax(-1), after.log_softmax(-1)
    divergence = torch.nn.functional.kl_div(found, expected, log_target=True, reduction="batchmean")
    return Drift(max(divergence.item(), 0.0), (before - after).abs().max().item())
