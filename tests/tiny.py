"""Tiny models with random weights, and random token sequences that share prefixes."""

import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModelForCausalLM

VOCABULARY = 96
_SLIDING = {"sliding_window": 9, "layer_types": ["sliding_attention", "full_attention"]}
ARCHITECTURES = {
    "llama": {},
    "qwen2": {"use_sliding_window": True, **_SLIDING},
    "qwen3": {},
    "mistral": {"sliding_window": 9},
    "gemma2": {"attn_logit_softcapping": 0.5, "final_logit_softcapping": 2.0, "query_pre_attn_scalar": 4, **_SLIDING},
    "gemma3_text": _SLIDING,
}
NOT_TREES = {
    "lfm2": {"layer_types": ["conv", "full_attention"]},
    "mamba": {"state_size": 4},
    "qwen3_next": {
        "layer_types": ["linear_attention", "full_attention"],
        "mlp_only_layers": [0, 1],
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 2,
    },
}


def tiny(architecture, vocabulary=VOCABULARY, head_dim=8):
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 4, "num_key_value_heads": 2}
    shape |= {"head_dim": head_dim, "num_hidden_layers": 2, "vocab_size": vocabulary, "initializer_range": 0.2}
    tokens = {"pad_token_id": 2, "bos_token_id": 1, "eos_token_id": 2}
    config = AutoConfig.for_model(architecture, **shape, **tokens, **(ARCHITECTURES | NOT_TREES)[architecture])
    # Only eager attention applies Gemma 2's cap.
    return AutoModelForCausalLM.from_config(config, attn_implementation="eager")


def with_lora(model, targets="all-linear"):
    """With an adapter that is not zero, as after some training."""
    torch.manual_seed(1)
    model = get_peft_model(model, LoraConfig(r=4, lora_alpha=8, target_modules=targets, task_type="CAUSAL_LM"))
    for name, parameter in model.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(parameter, std=0.05)
    return model


def branching(seed, count=7, longest=70):
    """Sequences that fork from each other at random depths. Some repeat, or start another."""
    rng = np.random.default_rng(seed)
    sequences = [rng.integers(3, VOCABULARY, longest)]
    while len(sequences) < count:
        parent = sequences[rng.integers(len(sequences))]
        stem = parent[: rng.choice([0, len(parent), rng.integers(len(parent))], p=[0.15, 0.15, 0.7])]
        sequence = np.concatenate([stem, rng.integers(3, VOCABULARY, rng.choice([0, 5, longest // 2]))])
        sequences += [sequence] * (len(sequence) > 3)
    return [sequence.astype(np.int32) for sequence in sequences]
