"""The rows, models and tokenizers that both sides get."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.authoring import author
from calltune.data_gen.bundled import bank, general_wording
from calltune.data_gen.speaker import Speaker, Unsuitable
from calltune.readers.tools import read_tools
from calltune.rendering import chat_template

_QWEN3 = {"model_type": "qwen3", "vocab_size": 151936, "num_hidden_layers": 28, "head_dim": 128}
_QWEN3 |= {"num_attention_heads": 16, "num_key_value_heads": 8}
# From each model's config.json.
SHAPES: dict[str, dict[str, Any]] = {
    "smollm2-135m": {"model_type": "llama", "vocab_size": 49152, "num_hidden_layers": 30, "hidden_size": 576}
    | {"intermediate_size": 1536, "num_attention_heads": 9, "num_key_value_heads": 3},
    "qwen3-0.6b": _QWEN3 | {"hidden_size": 1024, "intermediate_size": 3072},
    "qwen3-1.7b": _QWEN3 | {"hidden_size": 2048, "intermediate_size": 6144},
}


@dataclass(frozen=True)
class Setup:
    tools: Path | None = None
    model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    shape: str | None = None


def shared_rows(setup: Setup, count: int, tools: int | None = None) -> list[Conversation]:
    """Single calls on one tool list: the setup's, or this many of the bank's tools."""
    books = author(read_tools(setup.tools), ()) if setup.tools and not tools else Random(0).sample(bank(), tools or 7)
    speakers, rng = [Speaker(book, general_wording()) for book in books], Random(0)
    return [_row(speakers, rng) for _ in range(count)]


def distinct_rows(count: int) -> list[Conversation]:
    """Single calls, each on three tools of its own."""
    speakers, rng = [Speaker(book, general_wording()) for book in bank()], Random(0)
    firsts = rng.sample(speakers, len(speakers))
    return [_row([firsts[number % len(firsts)], *rng.sample(speakers, 2)], rng) for number in range(count)]


def _row(speakers: list[Speaker], rng: Random) -> Conversation:
    speaker = rng.choice(speakers)
    try:
        utterance = speaker.request("train", rng)
    except Unsuitable:
        return _row(speakers, rng)
    turns = Message("user", utterance.text), Message("assistant", calls=(Call(speaker.tool.name, utterance.arguments),))
    return Conversation(turns, tuple(speaker.tool for speaker in speakers))


def tokenizer_for(setup: Setup) -> Any:
    """With tools listed as JSON. Random weights get synthetic ids, from a tokenizer trained here on the bank."""
    from tokenizers import ByteLevelBPETokenizer
    from transformers import PreTrainedTokenizerFast

    from calltune.models import load_tokenizer

    if not setup.shape:
        return load_tokenizer(setup.model, "chatml")
    trained = ByteLevelBPETokenizer()
    texts = (book.model_dump_json(indent=1) for book in bank())
    trained.train_from_iterator(texts, 8000, show_progress=False, special_tokens=["<|im_start|>", "<|im_end|>"])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=trained, eos_token="<|im_end|>", pad_token="<|im_end|>")
    tokenizer.chat_template = chat_template(tokenizer)
    return tokenizer


def model_for(setup: Setup, dtype: str, ours: bool) -> Any:
    """The peer loads the model as a script of its own would."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    from calltune.models import choose_dtype, keep_freed_memory, load_model

    device = "cuda" if torch.cuda.is_available() else "cpu"
    if not setup.shape:
        if ours:
            return load_model(setup.model, dtype)
        return AutoModelForCausalLM.from_pretrained(setup.model, dtype=choose_dtype(dtype)).to(device)
    if ours:
        keep_freed_memory()
    torch.manual_seed(0)
    config = AutoConfig.for_model(**SHAPES[setup.shape], tie_word_embeddings=True, max_position_embeddings=32768)
    with torch.device(device):
        return AutoModelForCausalLM.from_config(config, dtype=choose_dtype(dtype))
