"""What a suite is made of, and what scoring gives."""

from collections.abc import Callable
from dataclasses import dataclass

from calltune.conversation import Call, Conversation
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


@dataclass(frozen=True)
class Case:
    id: str
    category: str
    prompt: Conversation
    # Empty where no call is due. In a BFCL suite, one of the accepted answers. None where any call will do.
    expected: tuple[Call, ...] | None
    judge: Callable[[Reply], Verdict]
