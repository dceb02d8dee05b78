"""What a suite is made of, and what scoring gives."""

import random
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field

from calltune.agent.loop import Episode, Task
from calltune.conversation import Call, Conversation
from calltune.errors import CalltuneError
from calltune.inference.model import Reply


@dataclass(frozen=True)
class Verdict:
    # In a BFCL suite, the official verdict.
    correct: bool
    # The kind of mistake. It can stand beside `correct`: BFCL credits malformed output as an abstention.
    error: str | None = None
    detail: str = ""
    # The names of the tools called; None for output that could not be read.
    called: tuple[str, ...] | None = ()
    right_tools: bool = False
    # Every kind of invention in the reply, whichever mistake `error` names.
    invented: frozenset[str] = frozenset()
    # For each parameter that was due or given in a call of a right tool: "tool.parameter", and whether it was right.
    parameters: tuple[tuple[str, bool], ...] = ()
    # In the agent suite, each rate whose trigger was reached, and whether this case counts towards it.
    measures: tuple[tuple[str, bool], ...] = ()


@dataclass(frozen=True)
class Case:
    """A case that one reply answers."""

    id: str
    category: str
    prompt: Conversation
    # Empty where no call is due. In a BFCL suite, one of the accepted answers. None where any call will do.
    expected: tuple[Call, ...] | None
    judge: Callable[[Reply], Verdict]


# Yields a task for each user turn, is sent the episode that the agent loop made of it, and returns the verdict.
Script = Generator[Task, Episode, Verdict]


@dataclass(frozen=True)
class Dialogue:
    """A case that takes the agent loop. The same replies must give the same verdict, since saved ones are replayed."""

    id: str
    category: str
    # The first turn, and the calls of one right solution.
    prompt: Conversation
    expected: tuple[Call, ...]
    start: Callable[[], Script]
    # Whatever else the replies depend on, such as later turns, so that kept replies are dropped when it changes.
    content: str = ""


@dataclass(frozen=True)
class Suite:
    name: str
    cases: tuple[Case | Dialogue, ...]
    # Whether any row was generated. Scores on such rows flatter a model that was trained on their like.
    generated: bool = False
    bfcl: bool = False
    # The number of cases in each category before sampling.
    sizes: dict[str, int] = field(default_factory=dict)


def stratified(categories: Sequence[str], limit: int | None, seed: int) -> list[int]:
    """The indices of a sample: one of each category, then all in proportion. A larger sample holds a smaller one."""
    if limit is not None and limit < 1:
        raise CalltuneError(f"a sample of {limit} cases is empty", "Give a limit of 1 or more.")
    groups = defaultdict(list)
    for index, category in enumerate(categories):
        groups[category].append(index)
    ranked = []
    for category, indices in groups.items():
        random.Random(f"{seed} {category}").shuffle(indices)
        ranked += [(rank > 0, (rank + 0.5) / len(indices), index) for rank, index in enumerate(indices)]
    return sorted(index for *_, index in sorted(ranked)[:limit])
