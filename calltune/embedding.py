"""Sentence embeddings from all-MiniLM-L6-v2. They run on ONNX Runtime, which starts in a fraction of torch's time."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from calltune.files import atomic, cache_folder, digest
from calltune.hub import hub_file
from calltune.tools import Tool

MODEL = "Xenova/all-MiniLM-L6-v2"
Vectors = NDArray[np.float32]
_BATCH, _WIDTH = 32, 384
# The model was trained on texts of this many tokens. A longer text is compared by its start.
_TOKENS = 128


def words(name: str) -> str:
    """`getUserID` and `get_user_id` both give "get user id"."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.sub(r"[\W_]+", " ", spaced).lower().split())


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[a-z)'\"]{2}[.!?])\s+(?=[A-Z])|\n", text.strip(), maxsplit=1)[0].strip()


def gist(tool: Tool) -> str:
    """The text by which tools are compared."""
    return f"{words(tool.name)}. {first_sentence(tool.description)}"


def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(hub_file(MODEL, "tokenizer.json")))


@cache
def _load() -> tuple[Any, Any]:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    tokenizer = _tokenizer()
    tokenizer.enable_truncation(_TOKENS)
    tokenizer.enable_padding()
    session = onnxruntime.InferenceSession(hub_file(MODEL, "onnx/model.onnx"), providers=["CPUExecutionProvider"])
    return tokenizer, session


def embed(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text, so that a dot product is a cosine similarity."""
    vectors = np.zeros((len(texts), _WIDTH), dtype=np.float32)
    by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    for start in range(0, len(texts), _BATCH):
        tokenizer, session = _load()
        batch = by_length[start : start + _BATCH]
        encodings = tokenizer.encode_batch([texts[index] for index in batch])
        ids = np.array([encoding.ids for encoding in encodings])
        mask = np.array([encoding.attention_mask for encoding in encodings])
        hidden = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)})[0]
        pooled = (hidden * mask[..., None]).sum(axis=1)
        vectors[batch] = pooled / np.linalg.norm(pooled, axis=1, keepdims=True)
    return vectors


@cache
def count_tokens(text: str) -> int:
    """By this model's tokenizer: an estimate for where no language model is loaded."""
    return len(_counter().encode(text, add_special_tokens=False))


@cache
def _counter() -> Any:
    tokenizer = _tokenizer()
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def embed_stored(texts: Sequence[str]) -> Vectors:
    """`embed`, kept on disk: for bundled texts, which are the same on every run."""
    path = cache_folder("embeddings") / f"{digest([MODEL, list(texts)])}.npy"
    if not path.exists():
        with atomic(path) as partial, partial.open("wb") as file:
            np.save(file, embed(texts))
    return np.load(path)
