import json
import random

import gguf
import pytest
import torch
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, Qwen2Tokenizer, TokenizersBackend
from transformers.convert_slow_tokenizer import TikTokenConverter

from calltune.errors import CalltuneError
from calltune.models import load_tokenizer
from calltune.shipping.exporting import export
from calltune.shipping.gguf_file import check_convertible

PIECES = [
    "the",
    "Table",
    "I'll",
    "WE'RE",
    " ",
    " ",
    "  ",
    "\n",
    "\n\n",
    "\t",
    "7",
    "2048",
    "東京",
    "é",
    "🙂",
    '{"',
    '":',
    ".",
]
SHAPE = {"hidden_size": 64, "intermediate_size": 80, "num_attention_heads": 4, "num_key_value_heads": 2}
LLAMA_3 = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 32}


def texts(count):
    rng = random.Random(0)
    return ["".join(rng.choices(PIECES, k=30)) for _ in range(count)]


def tokenizer_like(family):
    """Its merges were learned across every boundary, so splitting text in another family's way gives other ids."""
    backend = Tokenizer(models.BPE(ignore_merges=family == "llama3"))
    backend.pre_tokenizer = unsplit = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    trainer = trainers.BpeTrainer(vocab_size=600, initial_alphabet=unsplit.alphabet(), show_progress=False)
    backend.train_from_iterator(texts(200), trainer)
    if family == "qwen":
        learned = json.loads(backend.to_str())["model"]
        return Qwen2Tokenizer(vocab=learned["vocab"], merges=[tuple(pair) for pair in learned["merges"]])
    words = pre_tokenizers.ByteLevel(add_prefix_space=False)
    steps = {
        "gpt2": [words],
        "smollm": [pre_tokenizers.Digits(individual_digits=True), words],
        "llama3": [pre_tokenizers.Split(Regex(TikTokenConverter().pattern), "isolated"), unsplit],
    }
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.Sequence(steps[family]), decoders.ByteLevel()
    starts = {"bos_token": "<|begin_of_text|>", "add_bos_token": True} if family == "llama3" else {}
    return TokenizersBackend(tokenizer_object=backend, eos_token="<|endoftext|>", **starts)


def random_model(folder, architecture, family, **settings):
    tokenizer_like(family).save_pretrained(folder)
    torch.manual_seed(0)
    config = AutoConfig.for_model(architecture, num_hidden_layers=2, vocab_size=640, **SHAPE, **settings)
    model = AutoModelForCausalLM.from_config(config).eval()
    # Biases and norms start as zeros and ones, which would hide a mistake in them.
    for parameter in model.parameters():
        parameter.data += torch.randn_like(parameter) * 0.15
    model.save_pretrained(folder)
    return model


@pytest.mark.parametrize(
    ("architecture", "family", "precision", "settings"),
    [
        ("llama", "smollm", "f16", {"tie_word_embeddings": True}),
        ("llama", "gpt2", "f16", {"attention_bias": True, "rope_parameters": {"rope_type": "linear", "factor": 4.0}}),
        ("llama", "llama3", "f16", {"rope_parameters": {"rope_type": "llama3", "rope_theta": 5e5, **LLAMA_3}}),
        ("qwen2", "qwen", "f16", {}),
        ("qwen3", "qwen", "f16", {"head_dim": 32, "tie_word_embeddings": True}),
        ("qwen3", "qwen", "q8_0", {"head_dim": 32}),
    ],
)
def test_llama_cpp_gives_the_same_ids_and_probabilities(
    architecture, family, precision, settings, llama_server, tmp_path
):
    model, tokenizer = random_model(tmp_path, architecture, family, **settings), load_tokenizer(str(tmp_path))
    weights = export(tmp_path, "gguf", precision=precision).folder / f"model-{precision}.gguf"
    samples = [text + "<|endoftext|>" for text in texts(40)]
    ids = tokenizer(samples)["input_ids"]
    with llama_server(weights) as server:
        assert [server.ask("/tokenize", content=text, add_special=True)["tokens"] for text in samples] == ids
        prompt = ids[0] + ids[1]
        # Only the first token is asked for, and a bias keeps it whole UTF-8, which the server waits for.
        reply = server.ask("/completion", prompt=prompt, n_predict=1, n_probs=20, logit_bias=[["a", 100]])
    found = {token["id"]: token["logprob"] for token in reply["completion_probabilities"][0]["top_logprobs"]}
    expected = model(torch.tensor([prompt])).logits[0, -1].log_softmax(-1).tolist()
    assert len(found) == 20
    assert found == pytest.approx({index: expected[index] for index in found}, abs=0.02 if precision == "f16" else 0.15)


def test_q8_0_quantizes_the_matrices_that_it_can_and_embeds_the_template(tmp_path):
    random_model(tmp_path, "llama", "gpt2")
    reader = gguf.GGUFReader(export(tmp_path, "gguf", precision="q8_0").folder / "model-q8_0.gguf")
    formats = {tensor.name: tensor.tensor_type.name for tensor in reader.tensors}
    assert [formats[f"blk.0.{name}.weight"] for name in ("attn_q", "ffn_down", "ffn_norm")] == ["Q8_0", "F16", "F32"]
    assert reader.fields["tokenizer.chat_template"].contents() == load_tokenizer(str(tmp_path)).chat_template


@pytest.mark.parametrize(
    ("architecture", "settings", "cause"),
    [
        ("gpt2", {}, "this is gpt2"),
        ("llama", {"hidden_act": "gelu"}, "gelu"),
        ("qwen2", {"use_sliding_window": True, "max_window_layers": 0}, "sliding-window"),
        ("qwen3", {"rope_parameters": {"rope_type": "yarn", "factor": 4.0}}, "yarn"),
    ],
)
def test_an_architecture_that_is_not_covered_is_refused(architecture, settings, cause):
    with pytest.raises(CalltuneError, match=f"{cause}.*convert_hf_to_gguf"):
        check_convertible(AutoConfig.for_model(architecture, **settings), tokenizer_like("gpt2"))


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("pre_tokenizer", pre_tokenizers.Metaspace()),
        ("pre_tokenizer", pre_tokenizers.ByteLevel(add_prefix_space=True)),
        ("pre_tokenizer", None),
        ("normalizer", normalizers.Lowercase()),
    ],
)
def test_a_tokenizer_that_is_not_covered_is_refused(part, value):
    tokenizer = tokenizer_like("gpt2")
    setattr(tokenizer.backend_tokenizer, part, value)
    with pytest.raises(CalltuneError, match="only the tokenizers"):
        check_convertible(AutoConfig.for_model("llama"), tokenizer)
