"""Puts stray words into generated requests, just before training.

Declined requests come from hundreds of tools, and served ones from a few. Without stray words a model learns to decline
any request with a word that it has not seen.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from calltune.conversation import Conversation, Message
from calltune.grounding import grounded, in_words, leaves

_WORD = re.compile(r"(?<![^\s\"(])[A-Za-z]{3,}(?=[.,?!]?(?:\s|$))")
# In these, any word may matter: as the value that is missing, or to the answer.
_LEFT_ALONE = {"missing_value", "ask_then_call", "code", "harmful", "answerable", "small_talk", "seed", "dialogue"}


def with_stray_words(rows: Sequence[Conversation], share: float, seed: int) -> list[Conversation]:
    """`share` is of the words that give no value. The stray ones come from the other generated requests."""
    open_rows = {at: row for at, row in enumerate(rows) if share and row.generated and row.kind not in _LEFT_ALONE}
    vocabulary = sorted({word.lower() for row in open_rows.values() for word in _WORD.findall(row.request)})
    rng = Random(seed)
    return [_strayed(row, vocabulary, share, rng) if at in open_rows else row for at, row in enumerate(rows)]


def _strayed(row: Conversation, vocabulary: list[str], share: float, rng: Random) -> Conversation:
    values = [value for call in row.calls for value in leaves(call.arguments)]
    spellings = [in_words(value) if type(value) is int and abs(value) < 1e9 else str(value) for value in values]
    kept = set(re.findall(r"[a-z]+", " ".join(spellings).lower()))
    said = " ".join(message.content for message in row.messages if message.role != "assistant")
    # A value that is not spelled out may be given by any of the words, so none is taken away.
    replaceable = all(not isinstance(value, bool) and grounded(value, said) for value in values)

    def strayed(word: re.Match[str]) -> str:
        if word[0].lower() in kept or rng.random() >= share:
            return word[0]
        return rng.choice(vocabulary) if replaceable else f"{rng.choice(vocabulary)} {word[0]}"

    def turn(message: Message) -> Message:
        return replace(message, content=_WORD.sub(strayed, message.content)) if message.role == "user" else message

    return replace(row, messages=tuple(map(turn, row.messages)))
