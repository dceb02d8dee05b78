"""Turns conversations and pairs into the data sets that the trainers take."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from datasets import Dataset

from calltune.config import SftConfig
from calltune.conversation import Conversation, Pair, prompt_of
from calltune.errors import CalltuneError
from calltune.parsing import OPEN
from calltune.prefixes import common_length
from calltune.rendering import Example, Renderer
from calltune.screening import Screening

# Above this share, rows that are too long point to a wrong setting, not to a few odd rows.
_MOST_TOO_LONG = 0.05
Item = TypeVar("Item")


@dataclass(frozen=True)
class Encoded:
    dataset: Dataset
    # For each row, its tool list.
    groups: list[Hashable]


def encode_rows(
    rows: Sequence[Conversation], renderer: Renderer, limit: int, settings: SftConfig, screening: Screening
) -> Encoded:
    rendered = _fitting([(row, renderer.examples(row)) for row in rows], limit, screening)

    def columns(example: Example) -> dict[str, Any]:
        ids = example.ids
        labels, weights = np.full(len(ids), -100), np.ones(len(ids), dtype=np.float32)
        for start, end in example.replies:
            # The first token decides between a call and text. Unweighted, it is lost among dozens that are easy.
            labels[start:end], weights[start] = ids[start:end], settings.decision_weight
            if settings.text_weight != 1 and OPEN not in renderer.decode(ids[start:end].tolist()):
                weights[start + 1 : end] = settings.text_weight
        return {"input_ids": ids, "labels": labels, "weights": weights}

    examples = [example for _, group in rendered for example in group]
    return Encoded(_lazy(examples, columns), [row.tools for row, group in rendered for _ in group])


def encode_pairs(pairs: Sequence[Pair], renderer: Renderer, limit: int, screening: Screening) -> Encoded:
    def sides(pair: Pair) -> list[Example]:
        # Where a side has several turns, the pair is compared on all that the assistant writes in them.
        both = [renderer.examples(side) for side in pair.sides()]
        if any(len(examples) > 1 for examples in both):
            cause = "a reply of several turns cannot be one sequence in this model's own chat template"
            raise CalltuneError(cause, "Use `template: chatml`, or one turn in each reply.", place=pair.prompt.place)
        return [examples[0] for examples in both]

    def columns(both: list[Example]) -> dict[str, Any]:
        chosen, rejected = both
        start = min(chosen.replies[0][0], rejected.replies[0][0], common_length(chosen.ids, rejected.ids))
        row = {"prompt_ids": chosen.ids[:start], "chosen_ids": chosen.ids[start:], "rejected_ids": rejected.ids[start:]}
        return row | {
            f"{name}_positions": _positions(side) for name, side in zip(("chosen", "rejected"), both, strict=True)
        }

    rendered = _fitting([(pair, sides(pair)) for pair in pairs], limit, screening)
    return Encoded(_lazy([both for _, both in rendered], columns), [pair.prompt.tools for pair, _ in rendered])


def _positions(example: Example) -> np.ndarray:
    return np.concatenate([np.arange(start, end) for start, end in example.replies])


def _fitting(
    rendered: list[tuple[Any, list[Example]]], limit: int, screening: Screening
) -> list[tuple[Any, list[Example]]]:
    """A row is never cut. One that is too long is set aside."""
    lengths = [max(map(len, examples)) for _, examples in rendered]
    long = [row for (row, _), length in zip(rendered, lengths, strict=True) if length > limit]
    if len(long) > _MOST_TOO_LONG * len(rendered):
        cause = (
            f"{len(long)} of {len(rendered)} rows are longer than {limit} tokens, and the longest has {max(lengths)}"
        )
        fix = "List fewer tools in a row, set `listing: compact`, or raise training.max_length if the model allows."
        raise CalltuneError(cause, fix, place=prompt_of(long[0]).place)
    screening.set_aside += [("too_long", row) for row in long]
    return [entry for entry, length in zip(rendered, lengths, strict=True) if length <= limit]


def _lazy(items: Sequence[Item], columns: Callable[[Item], dict[str, Any]]) -> Dataset:
    """Arrow holds only row numbers, so a tool list's ids are stored once however many rows share them."""

    def look_up(batch: dict[str, list[int]]) -> dict[str, list[Any]]:
        rows = [columns(items[index]) for index in batch["row"]]
        return {name: [row[name] for row in rows] for name in rows[0]}

    dataset = Dataset.from_dict({"row": range(len(items))})
    dataset.set_transform(_Unhashed(look_up))
    return dataset


@dataclass(frozen=True)
class _Unhashed:
    """`datasets` pickles a transform to fingerprint it, which here would copy every row."""

    transform: Callable[[Any], Any]

    def __call__(self, batch: Any) -> Any:
        return self.transform(batch)

    def __reduce__(self) -> tuple[Any, ...]:
        return int, (id(self),)
