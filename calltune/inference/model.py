"""What evaluation, mining, teachers and the agent loop ask of a model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from calltune.conversation import Conversation
from calltune.tools import Schema

Stop = Literal["end", "length", "prompt_too_long"]


@dataclass(frozen=True)
class Decoding:
    max_tokens: int = 512
    # Zero is greedy.
    temperature: float = 0.0
    seed: int = 0
    # Calls are forced to be valid against their schemas; the model stays free to answer in text.
    constrained: bool = False
    # The whole reply is forced to be JSON of this schema.
    schema: Schema | None = None


@dataclass(frozen=True)
class Reply:
    """Raw text, with any calls in it as `<tool_call>` blocks."""

    text: str
    stop: Stop = "end"
    prompt_tokens: int = 0
    output_tokens: int = 0
    # From the start of work on this prompt to its last token, inside a batch.
    seconds: float = 0.0


class Model(Protocol):
    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        """Each prompt's index and next assistant turn, as soon as it is ready."""
        ...


def replies(model: Model, prompts: Sequence[Conversation], decoding: Decoding) -> list[Reply]:
    """One reply for each prompt, in order."""
    found = dict(model.generate(prompts, decoding))
    return [found[index] for index in range(len(prompts))]
