"""Has a teacher model enrich phrasebooks, and write dialogues."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from calltune.agent.loop import Executor
from calltune.config import TeacherConfig
from calltune.conversation import Call, Conversation
from calltune.data_gen.phrasebook import Phrasebook, Wording
from calltune.inference.model import Reply
from calltune.tools import Tool

Judge = Callable[[Reply, Sequence[Call], Sequence[Tool]], bool]


@dataclass(frozen=True)
class Taught:
    books: list[Phrasebook]
    # None for English, where the bundled wording serves.
    wording: Wording | None
    dialogues: list[Conversation]
    statistics: dict[str, Any]


def teach(
    books: Sequence[Phrasebook], config: TeacherConfig, seed: int, judge: Judge, executor: Executor | None = None
) -> Taught:
    raise NotImplementedError
