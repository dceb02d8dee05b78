"""Tools that can be run: Python functions, the tools of MCP servers, and sandboxed code."""

import asyncio
import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import validate_call
from pydantic_core import to_jsonable_python

from calltune.agent.loop import Outcome
from calltune.agent.sandbox import CODE_TOOL, check_sandbox, run_code
from calltune.conversation import Call
from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.mcp_servers import TIMEOUT, Session, connect, read_servers
from calltune.readers.functions import definition_of, import_attribute
from calltune.readers.tools import parse_tool, read_tools
from calltune.tools import Arguments, Tool

Function = TypeVar("Function", bound=Callable[..., Any])
_READ_ONLY = "calltune_read_only"
_FIX = "Name functions as module:attribute or file.py:attribute, or give an mcpServers config with --mcp."


@dataclass(frozen=True)
class Runnable:
    tool: Tool
    run: Callable[[Arguments], Outcome]


@dataclass(frozen=True)
class Toolbox:
    runnables: tuple[Runnable, ...] = ()

    def __post_init__(self) -> None:
        if twice := [name for name, count in Counter(tool.name for tool in self.tools).items() if count > 1]:
            raise CalltuneError(f"two tools are named '{twice[0]}'", "Rename one, or leave out its source.")

    @property
    def tools(self) -> tuple[Tool, ...]:
        return tuple(runnable.tool for runnable in self.runnables)

    def execute(self, call: Call) -> Outcome:
        return next(runnable for runnable in self.runnables if runnable.tool.name == call.name).run(call.arguments)

    def ordered_as(self, trained: Sequence[Tool]) -> "Toolbox":
        """In the order that a model saw in training, with the tools that are new to it last."""
        rank = {tool.name: index for index, tool in enumerate(trained)}
        return Toolbox(tuple(sorted(self.runnables, key=lambda runnable: rank.get(runnable.tool.name, len(rank)))))


def read_only(function: Function) -> Function:
    """A decorator for a function that changes nothing, so that it runs without confirmation."""
    setattr(function, _READ_ONLY, True)
    return function


def function_toolbox(functions: Iterable[Callable[..., Any]]) -> Toolbox:
    """Arguments are converted to the annotated types. A result that is not text reaches the model as JSON."""
    return Toolbox(tuple(map(_of_function, functions)))


@contextmanager
def open_toolbox(
    functions: str | Iterable[Callable[..., Any]] = (),
    *,
    mcp: Path | None = None,
    python: bool = False,
    select: Sequence[str] = (),
    timeout: float = TIMEOUT,
) -> Iterator[Toolbox]:
    """`functions` may be named as `module:attribute`. The servers of `mcp` run for the length of the block."""
    runnables = list(function_toolbox(_imported(functions) if isinstance(functions, str) else functions).runnables)
    if python:
        check_sandbox()
        runnables.append(Runnable(CODE_TOOL, lambda arguments: run_code(arguments["code"])))
    with ExitStack() as stack:
        for server in read_servers(mcp) if mcp else ():
            session = stack.enter_context(connect(server))
            tools = [parse_tool(definition, server.place) for definition in session.definitions()]
            runnables += [Runnable(tool, partial(_call_server, session, tool.name, timeout)) for tool in tools]
        toolbox = Toolbox(tuple(runnables))
        kept = read_tools(toolbox.tools, select) if select else toolbox.tools
        yield Toolbox(tuple(runnable for runnable in runnables if runnable.tool in kept))


def _imported(source: str) -> list[Callable[..., Any]]:
    if Path(source).exists() or ":" not in source:
        raise CalltuneError("it names no functions, and a definition alone cannot be run", _FIX, place=source)
    found = import_attribute(source)
    found = list(found.values()) if isinstance(found, dict) else found
    if not (functions := list(found) if isinstance(found, list | tuple) else [found]):
        raise CalltuneError("there are no functions in it", _FIX, place=source)
    return functions


def _of_function(function: Callable[..., Any]) -> Runnable:
    if not (inspect.isfunction(function) or inspect.ismethod(function)):
        raise CalltuneError(f"{repr(function)[:60]} is not a Python function, so it cannot be run", _FIX)
    tool = replace(parse_tool(definition_of(function)), read_only=getattr(function, _READ_ONLY, False))
    converting = validate_call(function)

    def run(arguments: Arguments) -> Outcome:
        value = converting(**arguments)
        if inspect.iscoroutine(value):
            value = asyncio.run(value)
        return Outcome(value if isinstance(value, str) else dumps(to_jsonable_python(value, fallback=str)))

    return Runnable(tool, run)


def _call_server(session: Session, name: str, timeout: float, arguments: Arguments) -> Outcome:
    result = session.call(name, arguments, timeout)
    return Outcome(result.text, result.is_error)
