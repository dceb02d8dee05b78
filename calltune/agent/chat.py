"""A conversation with a model on real tools, and who may run what in it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from calltune.agent.executors import Toolbox
from calltune.agent.loop import Episode, Guards, Task, run_task
from calltune.conversation import Call, Conversation, Message
from calltune.errors import CalltuneError
from calltune.inference.model import Decoding, Model


@dataclass(frozen=True)
class Permissions:
    """A tool runs if it is read-only, allowed by name, or confirmed. With no `confirm`, nobody is there to answer."""

    toolbox: Toolbox
    allow: Collection[str] = ()
    confirm: Callable[[Call], bool] | None = None

    def __post_init__(self) -> None:
        names = [tool.name for tool in self.toolbox.tools]
        if unknown := [name for name in self.allow if name not in names]:
            raise CalltuneError(f"there is no tool '{unknown[0]}' to allow", f"The tools are: {', '.join(names)}.")

    def deny(self, call: Call) -> str | None:
        if call.name in self.allow or any(tool.name == call.name and tool.read_only for tool in self.toolbox.tools):
            return None
        if self.confirm is None:
            return f"not run: nobody is there to confirm it. The user can allow it with --allow {call.name}"
        return None if self.confirm(call) else "not run: the user declined it"


@dataclass
class Chat:
    """Each request goes through the agent loop, after the earlier ones. A server needs `Decoding()`, unconstrained."""

    model: Model
    permissions: Permissions
    decoding: Decoding = field(default_factory=lambda: Decoding(constrained=True))
    guards: Guards = field(default_factory=Guards)
    watch: Callable[[Message], None] | None = None
    history: tuple[Message, ...] = ()

    def ask(self, request: str) -> Episode:
        toolbox = self.permissions.toolbox
        conversation = Conversation((*self.history, Message("user", request)), toolbox.tools)
        task = Task(conversation, toolbox.execute, self.guards, self.permissions.deny, self.watch)
        episode = run_task(self.model, task, self.decoding)
        self.history = episode.conversation.messages
        return episode
