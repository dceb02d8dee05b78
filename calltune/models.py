"""Loads a model or adapter onto the device, in the number format that the device is fast at."""

import ctypes
import platform
import sys
import warnings
from importlib import import_module
from logging import getLogger
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from peft import PeftModel, get_peft_model_state_dict, load_peft_weights
from transformers import AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig
from transformers.utils import logging

from calltune.adapters import base_of
from calltune.errors import CalltuneError, first_line
from calltune.hub import cached_revision, hub_file, optional_file
from calltune.rendering import Listing, chat_template, is_ours, renders_tools

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def choose_dtype(name: str = "auto") -> torch.dtype:
    if name != "auto":
        return getattr(torch, name)
    if torch.cuda.is_available():
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    # Without these instructions bf16 is emulated, and several times slower than fp32.
    features = torch.cpu.get_capabilities()
    return torch.bfloat16 if features.get("avx512_bf16") or features.get("amx_bf16") else torch.float32


def processes() -> Any:
    """accelerate's view of this process, its device, and any others that were launched with it."""
    return PartialState(cpu=not torch.cuda.is_available())


def keep_freed_memory() -> None:
    """glibc hands each large tensor back to the kernel, and the next step pays to fault its pages in again."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL("libc.so.6")
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)


def _import_bitsandbytes_offline() -> None:
    """peft imports it, and on a CPU that import asks the Hub for a kernel that calltune would not use."""
    getLogger("bitsandbytes.backends.cpu.ops").setLevel("ERROR")
    kernels = sys.modules.get("kernels")
    sys.modules["kernels"] = None  # type: ignore[assignment]
    try:
        import_module("bitsandbytes")
    finally:
        del sys.modules["kernels"]
        sys.modules.update({"kernels": kernels} if kernels else {})


def load_tokenizer(source: str, template: str = "auto", listing: Listing = "json") -> Any:
    """With the chat template that `template` names. `auto` keeps one that handles tools, and else takes calltune's."""
    if not optional_file(source, "tokenizer_config.json"):
        source = base_of(source) or source
    hub_file(source, "tokenizer_config.json")
    tokenizer = AutoTokenizer.from_pretrained(source, revision=cached_revision(source))
    if template != "chatml" and (is_ours(tokenizer.chat_template) or renders_tools(tokenizer)):
        return tokenizer
    if template == "native":
        cause = "the model's own chat template does not list tools and write calls as <tool_call> JSON"
        raise CalltuneError(cause, "Use `template: chatml`.", place=source)
    tokenizer.chat_template = chat_template(tokenizer, listing)
    return tokenizer


def load_model(source: str, dtype: str = "auto", *, quantize: bool = False, trainable: bool = False) -> Any:
    """A causal language model, inside a `PeftModel` if `source` is an adapter."""
    logging.disable_progress_bar()
    _import_bitsandbytes_offline()
    base = base_of(source)
    name = base or source
    hub_file(name, "config.json")
    number_format, device = choose_dtype(dtype), processes().device
    options: dict[str, Any] = {"dtype": number_format, "device_map": {"": "cpu" if device.type == "cpu" else device}}
    # On a GPU, transformers would otherwise fetch kernels from the Hub and run them, and fail without a network.
    options |= {"revision": cached_revision(name), "use_kernels": False}
    if quantize:
        options["quantization_config"] = BitsAndBytesConfig(
            load_in_4bit=True,
            bnb_4bit_quant_type="nf4",
            bnb_4bit_use_double_quant=True,
            bnb_4bit_compute_dtype=number_format,
        )
    try:
        # An adapter records this name, and must find its base from any working directory.
        model = AutoModelForCausalLM.from_pretrained(
            str(Path(name).resolve()) if Path(name).is_dir() else name, **options
        )
    except (OSError, ValueError) as error:
        cause = f"it does not load as a causal language model ({first_line(error)})"
        raise CalltuneError(cause, "Name a text-generation model.", place=name) from error
    for module in model.modules():
        if hasattr(module, "support_avx512bf16_for_cpu"):
            # One forward pass in eval mode would repack the weights, and later steps would lose their gradients.
            module.support_avx512bf16_for_cpu = False
    if device.type == "cpu":
        keep_freed_memory()
    return _with_adapter(model, source, trainable) if base else model


def _with_adapter(base: Any, source: str, trainable: bool) -> Any:
    cause, fix = (
        "the adapter's weights do not fit its base model",
        "Check base_model_name_or_path in adapter_config.json.",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            model = PeftModel.from_pretrained(base, source, is_trainable=trainable)
    except (RuntimeError, ValueError) as error:
        raise CalltuneError(cause, fix, place=source) from error
    stored = {name for name in load_peft_weights(source, device="cpu") if "lora_" in name}
    wanted = {name for name in get_peft_model_state_dict(model, save_embedding_layers=False) if "lora_" in name}
    if stored != wanted:
        raise CalltuneError(f"{cause}, for example {min(stored ^ wanted)}", fix, place=source)
    return model


def context_length(model: Any) -> int:
    return getattr(model.config.get_text_config(), "max_position_embeddings", None) or 2**20


def free_memory(device: torch.device) -> int:
    if device.type == "cuda":
        reusable = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return torch.cuda.mem_get_info(device)[0] + reusable
    import psutil

    return psutil.virtual_memory().available
