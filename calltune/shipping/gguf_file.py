"""Writes a model as GGUF, and refuses one that it might get wrong. llama.cpp's own converter is in no package."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import gguf
import torch
from gguf import GGMLQuantizationType as Format
from torch import Tensor

from calltune.errors import CalltuneError
from calltune.rendering import Renderer

Precision = Literal["f16", "q8_0"]
_ELSEWHERE = "Export it with --format merged, and convert that with llama.cpp's convert_hf_to_gguf.py."

_ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "qwen2": gguf.MODEL_ARCH.QWEN2, "qwen3": gguf.MODEL_ARCH.QWEN3}
_FORMATS = {
    "f16": (Format.F16, gguf.LlamaFileType.MOSTLY_F16),
    "q8_0": (Format.Q8_0, gguf.LlamaFileType.MOSTLY_Q8_0),
}
_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|%s| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
# llama.cpp knows each way of splitting text by a name. The key is the steps, and whether a whole word skips the merges.
_SPLITTERS = {
    (("each digit", "gpt-2"), False): "smollm",
    (("gpt-2",), False): "gpt-2",
    ((_WORDS % r"\p{N}",), False): "qwen2",
    ((_WORDS % r"\p{N}{1,3}",), True): "llama-bpe",
}


def check_convertible(config: Any, tokenizer: Any) -> None:
    """Refuses a model that llama.cpp would run, or tokenize, differently from transformers."""
    if config.model_type not in _ARCHITECTURES:
        known = ", ".join(_ARCHITECTURES)
        raise CalltuneError(f"GGUF export knows the architectures {known}, and this is {config.model_type}", _ELSEWHERE)
    unusual = {
        f"the activation {config.hidden_act}": config.hidden_act != "silu",
        "sliding-window attention": "sliding_attention" in (getattr(config, "layer_types", None) or ()),
        f"{_rope_type(config)} position scaling": _rope_type(config) not in ("default", "linear", "llama3"),
        "attention biases in Qwen3": config.model_type == "qwen3" and config.attention_bias,
    }
    for feature, present in unusual.items():
        if present:
            raise CalltuneError(f"GGUF export does not cover {feature}", _ELSEWHERE)
    _splitter(json.loads(tokenizer.backend_tokenizer.to_str()))


def write_gguf(model: Any, tokenizer: Any, path: Path, precision: Precision) -> None:
    """One file with the weights, the tokenizer and its chat template."""
    architecture = _ARCHITECTURES[model.config.model_type]
    number_format, file_type = _FORMATS[precision]
    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture], use_temp_file=True)
    writer.add_file_type(file_type)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    # llama-server's default for requests that name no temperature. Greedy decoding is what was evaluated.
    writer.add_sampling_temp(0.0)
    _add_shape(writer, model.config)
    _add_tokenizer(writer, tokenizer, model.config.vocab_size)
    for tensor_name, tensor in _tensors(model, architecture):
        stored = Format.F32 if tensor.ndim == 1 else number_format
        if tensor.shape[-1] % gguf.GGML_QUANT_SIZES[stored][0]:
            stored = Format.F16
        writer.add_tensor(tensor_name, gguf.quantize(tensor.float().cpu().numpy(), stored), raw_dtype=stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _rope_type(config: Any) -> str:
    return config.rope_parameters["rope_type"]


def _head_size(config: Any) -> int:
    return getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads


def _add_shape(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_vocab_size(config.vocab_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    if _rope_type(config) == "linear":
        writer.add_rope_scaling_type(gguf.RopeScalingType.LINEAR)
        writer.add_rope_scaling_factor(config.rope_parameters["factor"])


def _tensors(model: Any, architecture: gguf.MODEL_ARCH) -> Iterator[tuple[str, Tensor]]:
    config, size = model.config, _head_size(model.config)
    names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    # A tied output matrix is listed once, and llama.cpp then reuses the embeddings too.
    for source, parameter in model.named_parameters():
        name, tensor = names.get_name(source, try_suffixes=(".weight", ".bias")), parameter.detach()
        if name is None:
            raise CalltuneError(f"GGUF has no place for the tensor {source}", _ELSEWHERE)
        if architecture == gguf.MODEL_ARCH.LLAMA and (".attn_q." in name or ".attn_k." in name):
            # transformers rotates the two halves of a head against each other; llama.cpp's Llama rotates neighbours.
            tensor = tensor.unflatten(0, (-1, 2, size // 2)).transpose(1, 2).flatten(0, 2)
        yield name, tensor
    if _rope_type(config) == "llama3":
        unscaled = config.rope_parameters["rope_theta"] ** -(torch.arange(0, size, 2) / size)
        yield "rope_freqs.weight", unscaled / model.model.rotary_emb.inv_freq.float().cpu()


def _add_tokenizer(writer: gguf.GGUFWriter, tokenizer: Any, size: int) -> None:
    stored = json.loads(tokenizer.backend_tokenizer.to_str())
    tokens = {index: (text, gguf.TokenType.NORMAL) for text, index in stored["model"]["vocab"].items()}
    for token in stored["added_tokens"]:
        kind = gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        tokens[token["id"]] = token["content"], kind
    # Embedding matrices are often padded past the last token.
    texts, kinds = zip(*(tokens.get(i, (f"[PAD{i}]", gguf.TokenType.UNUSED)) for i in range(size)), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitter(stored))
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    writer.add_token_merges([" ".join(pair) for pair in stored["model"]["merges"]])
    writer.add_eos_token_id(Renderer(tokenizer).end_id)
    if tokenizer.bos_token_id is not None:
        writer.add_bos_token_id(tokenizer.bos_token_id)
    writer.add_add_bos_token(tokenizer("a")["input_ids"][0] == tokenizer.bos_token_id)
    writer.add_chat_template(tokenizer.chat_template)


def _splitter(stored: dict[str, Any]) -> str:
    splitter, model = stored["pre_tokenizer"] or {}, stored["model"]
    steps = splitter.get("pretokenizers", [splitter])
    key = tuple(filter(None, map(_step, steps))), bool(model.get("ignore_merges"))
    # llama.cpp never normalises. NFC changes only decomposed accents, and its own converter lets that pass too.
    plain = (stored["normalizer"] or {"type": "NFC"})["type"] == "NFC"
    if model["type"] != "BPE" or steps[-1].get("type") != "ByteLevel" or not plain or key not in _SPLITTERS:
        raise CalltuneError("GGUF export knows only the tokenizers of GPT-2, SmolLM, Llama 3 and Qwen", _ELSEWHERE)
    return _SPLITTERS[key]


def _step(step: dict[str, Any]) -> str:
    """What a step of a pre-tokenizer splits at; empty if it splits nothing."""
    match step:
        case {"type": "Digits", "individual_digits": True}:
            return "each digit"
        case {"type": "ByteLevel", "add_prefix_space": False, "use_regex": splits}:
            return "gpt-2" if splits else ""
        case {"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated", "invert": False}:
            return pattern
    return "unknown"
