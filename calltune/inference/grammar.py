"""Constrained decoding, on llguidance: any text is allowed, but a call must fit its tool's schema."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
from torch import Tensor

from calltune.errors import CalltuneError
from calltune.parsing import CLOSE, OPEN
from calltune.rendering import Renderer
from calltune.tools import Schema, Tool, alternatives

# The spacing that training uses. `lenient` passes over keywords that no grammar can express, such as uniqueItems.
_STYLE = {
    "item_separator": ", ",
    "key_separator": ": ",
    "whitespace_flexible": False,
    "coerce_one_of": True,
    "lenient": True,
}


class Constraint:
    """Follows one reply."""

    def __init__(self, matcher: llguidance.LLMatcher) -> None:
        self._matcher = matcher

    def mask(self, logits: Tensor) -> Tensor:
        bits = np.frombuffer(self._matcher.compute_bitmask(), dtype=np.uint8)
        allowed = np.unpackbits(bits, count=len(logits), bitorder="little").astype(bool)
        return logits.masked_fill(~torch.from_numpy(allowed).to(logits.device), -torch.inf)

    def accept(self, token: int) -> None:
        self._matcher.consume_token(token)


class Grammars:
    def __init__(self, renderer: Renderer) -> None:
        self._tokenizer = llguidance.hf.from_tokenizer(renderer.tokenizer, eos_token=renderer.end_id)
        added = renderer.tokenizer.get_added_vocab()
        self._tag_ids = [
            added[tag] for tag in (OPEN, CLOSE) if tag in added and self._tokenizer.is_special_token(added[tag])
        ]
        self._matcher = lru_cache(maxsize=64)(self._compile)

    def for_calls(self, tools: Sequence[Tool]) -> Constraint:
        return Constraint(self._matcher(self._calls_grammar(tools)).deep_copy())

    def for_json(self, schema: Schema) -> Constraint:
        return Constraint(self._matcher(f"start: {_json(schema)}").deep_copy())

    def _calls_grammar(self, tools: Sequence[Tool]) -> str:
        if not tools:
            return f"start: TEXT\nTEXT: /(?s:.*)/ & ~/(?s:.*){OPEN}(?s:.*)/"
        if len(self._tag_ids) == 2:
            opening, close = f"opening: TEXT <[{self._tag_ids[0]}]>", f"<[{self._tag_ids[1]}]>"
        else:
            opening, close = f"opening[lazy]: TEXT {json.dumps(OPEN)}", json.dumps(CLOSE)
        heads = (json.dumps(f'{{"name": {json.dumps(tool.name, ensure_ascii=False)}, "arguments": ') for tool in tools)
        rules = [
            f'start: (opening "\\n"? call "}}" "\\n"? {close})* TEXT',
            opening,
            "TEXT: /(?s:.*)/",
            "call: " + " | ".join(f"{head} arguments{index}" for index, head in enumerate(heads)),
            *(f"arguments{index}: {_json(_closed(tool.parameters, top=True))}" for index, tool in enumerate(tools)),
        ]
        return "\n".join(rules)

    def _compile(self, grammar: str) -> llguidance.LLMatcher:
        matcher = llguidance.LLMatcher(self._tokenizer, grammar, log_level=0)
        if matcher.is_error():
            cause = f"the schemas cannot be made a grammar ({matcher.get_error().splitlines()[0]})"
            raise CalltuneError(cause, "Simplify that schema, or decode without constraints.")
        return matcher


def _json(schema: Schema) -> str:
    return "%json " + json.dumps(schema | {"x-guidance": _STYLE})


def _closed(schema: Any, top: bool = False) -> Any:
    """With required properties first, as in training, and no properties beyond those it declares."""
    if not isinstance(schema, dict):
        return schema
    closed = dict(schema)
    for key in ("anyOf", "oneOf"):
        # Closing an alternative would forbid the properties that its parent declares.
        if key in schema and not schema.get("properties"):
            closed[key] = [_closed(option) for option in schema[key]]
    if "items" in schema:
        closed["items"] = _closed(schema["items"])
    if "$defs" in schema:
        closed["$defs"] = {name: _closed(definition) for name, definition in schema["$defs"].items()}
    if schema.get("properties") or top:
        declared, required = schema.get("properties", {}), schema.get("required", [])
        names = sorted({**declared, **dict.fromkeys(required)}, key=lambda name: name not in required)
        closed["properties"] = {name: _closed(declared.get(name, {})) for name in names}
        if not alternatives(schema):
            closed.setdefault("additionalProperties", False)
    return closed
