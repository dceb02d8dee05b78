"""MCP servers named in an `mcpServers` config, and synchronous sessions with them through the official SDK."""

import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.readers.documents import read_document
from calltune.tools import Arguments

# The SDK takes about a second to import, and every tool file is checked for being a server config.
if TYPE_CHECKING:
    from anyio.from_thread import BlockingPortal
    from mcp import Client

Value = TypeVar("Value")

TIMEOUT = 60.0
MAX_PAGES = 1000
_MAX_EVENT = 64 * 2**20
_VARIABLE = re.compile(r"\$\{(?:env:)?(?P<name>\w+)(?::-(?P<default>[^}]*))?\}")
_FIX = 'Write {"mcpServers": {"NAME": {"command": "...", "args": [...]}}}, or give a "url".'


@dataclass(frozen=True, slots=True)
class Server:
    """A command to start, or the URL of a running server. The fields that may hold a key stay out of `repr`."""

    name: str
    place: str
    command: str = ""
    args: tuple[str, ...] = field(default=(), repr=False)
    env: dict[str, str] = field(default_factory=dict, repr=False)
    cwd: str | None = None
    url: str = field(default="", repr=False)
    headers: dict[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True, slots=True)
class ToolResult:
    text: str
    is_error: bool = False


def is_server_config(document: Any) -> bool:
    # VS Code writes `servers`, which in OpenAPI is a list.
    return isinstance(document, dict) and ("mcpServers" in document or isinstance(document.get("servers"), dict))


def read_servers(path: Path) -> list[Server]:
    return parse_servers(read_document(path), str(path))


def parse_servers(document: Any, place: str = "") -> list[Server]:
    """The servers that are not disabled, with `${VARIABLE}` filled in from the environment."""
    entries = document.get("mcpServers", document.get("servers")) if isinstance(document, dict) else None
    if not isinstance(entries, dict) or not entries:
        raise CalltuneError("it names no MCP server", _FIX, place=place)
    return [
        _server(name, entry, f"{place}, server '{name}'")
        for name, entry in entries.items()
        if not (isinstance(entry, dict) and entry.get("disabled") is True)
    ]


def _server(name: str, entry: Any, place: str) -> Server:
    def text(value: Any) -> str:
        def variable(match: re.Match[str]) -> str:
            if (found := os.environ.get(match["name"], match["default"])) is None:
                raise CalltuneError(f"the environment variable {match['name']} is not set", "Export it.", place=place)
            return found

        return _VARIABLE.sub(variable, value if isinstance(value, str) else dumps(value))

    if not isinstance(entry, dict):
        raise CalltuneError("the entry is not an object", _FIX, place=place)
    command, url = entry.get("command") or "", entry.get("url") or entry.get("serverUrl") or entry.get("httpUrl") or ""
    args, env, headers = entry.get("args") or [], entry.get("env") or {}, entry.get("headers") or {}
    if bool(command) == bool(url) or not isinstance(command or url, str):
        raise CalltuneError("it needs either a `command` or a `url`, as text", _FIX, place=place)
    if not (isinstance(args, list) and isinstance(env, dict) and isinstance(headers, dict)):
        raise CalltuneError("`args` must be a list, and `env` and `headers` objects", _FIX, place=place)
    if entry.get("type") == "sse":
        raise CalltuneError("the old SSE transport is not read", "Give the streamable HTTP URL.", place=place)
    if url and not text(url).lower().startswith(("http://", "https://")):
        raise CalltuneError("the `url` is not HTTP", "Start it with http:// or https://.", place=place)
    env, headers = ({key: text(value) for key, value in mapping.items()} for mapping in (env, headers))
    if not all(text.isascii() and text.isprintable() for pair in headers.items() for text in pair):
        raise CalltuneError("a header holds a line break or a character outside ASCII", "Remove it.", place=place)
    cwd = text(entry["cwd"]) if entry.get("cwd") else None
    return Server(name, place, text(command), tuple(map(text, args)), env, cwd, text(url), headers)


@dataclass(frozen=True, slots=True)
class Session:
    """An open connection. Its event loop runs in a thread of its own, so the methods simply block."""

    server: Server
    portal: "BlockingPortal"
    client: "Client"
    timeout: float

    def definitions(self) -> list[dict[str, Any]]:
        """The tools on every page of `tools/list`, ready for `parse_tool` or `read_tools`."""
        try:
            return self._wait(self._pages, self.timeout)
        except Exception as error:
            cause = f"it did not list its tools: {_reason(error)}"
            raise CalltuneError(cause, "Check the server's log.", place=self.server.place) from error

    def call(self, name: str, arguments: Arguments, timeout: float | None = None) -> ToolResult:
        """Runs a tool. A failure of any kind is a result too, for the model to read."""
        try:
            result = self._wait(lambda: self.client.call_tool(name, arguments), timeout or self.timeout)
        except Exception as error:
            return ToolResult(_reason(error), is_error=True)
        text = "\n".join(map(_block_text, result.content))
        if not text and result.structured_content is not None:
            text = dumps(result.structured_content)
        return ToolResult(text, result.is_error)

    async def _pages(self) -> list[dict[str, Any]]:
        tools, cursor = [], None
        if self.client.server_capabilities.tools is None:
            return []
        for _ in range(MAX_PAGES):
            page = await self.client.list_tools(cursor=cursor)
            tools += [tool.model_dump(mode="json", by_alias=True, exclude_unset=True) for tool in page.tools]
            if not (cursor := page.next_cursor):
                return tools
        raise ValueError(f"the list goes on past {MAX_PAGES:,} pages")

    def _wait(self, start: Callable[[], Awaitable[Value]], timeout: float) -> Value:
        import anyio

        async def limited() -> Value:
            with anyio.move_on_after(timeout):
                return await start()
            raise TimeoutError(f"no answer in {timeout:g} s")

        return self.portal.call(limited)


@contextmanager
def connect(server: Server, timeout: float = TIMEOUT) -> Iterator[Session]:
    """Starts or reaches `server` for the length of the block. An `ExitStack` keeps several open."""
    from anyio.from_thread import start_blocking_portal

    with ExitStack() as stack:
        log = stack.enter_context(TemporaryFile("w+", encoding="utf-8", errors="replace"))
        portal = stack.enter_context(start_blocking_portal())
        connection = portal.wrap_async_context_manager(_client(server, log, timeout))
        try:
            client = connection.__enter__()
        except Exception as error:
            log.seek(0)
            last_words = "".join(f"; it said {line!r}" for line in log.read().strip().splitlines()[-1:])
            fix = "Check that its command runs by itself." if server.command else "Check the URL and the headers."
            cause = f"it did not connect: {_reason(error)}{last_words}"
            raise CalltuneError(cause, fix, place=server.place) from error
        # The block's own exception is kept from the SDK's task groups, which would wrap it in an ExceptionGroup.
        stack.callback(connection.__exit__, None, None, None)
        yield Session(server, portal, client, timeout)


@asynccontextmanager
async def _client(server: Server, log: TextIO, timeout: float) -> AsyncIterator["Client"]:
    import anyio
    import httpx2
    from mcp import Client, StdioServerParameters, stdio_client
    from mcp.client.streamable_http import streamable_http_client

    with anyio.move_on_after(timeout) as scope:
        async with AsyncExitStack() as stack:
            if server.command:
                start = StdioServerParameters(
                    command=server.command, args=list(server.args), env=server.env, cwd=server.cwd
                )
                transport = stdio_client(start, errlog=log)
            else:
                waits = httpx2.Timeout(timeout, read=None)
                http = await stack.enter_async_context(httpx2.AsyncClient(headers=server.headers, timeout=waits))
                transport = streamable_http_client(
                    server.url, http_client=http, max_sse_event_size=_MAX_EVENT, keep_open_on_network_error=True
                )
            client = await stack.enter_async_context(Client(transport))
            scope.deadline = float("inf")
            yield client
            return
    raise TimeoutError(f"no answer in {timeout:g} s")


def _block_text(block: Any) -> str:
    text = getattr(getattr(block, "resource", block), "text", None)
    return text if isinstance(text, str) else f"[{block.type}: {getattr(block, 'uri', 'not shown')}]"


def _reason(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return " ".join(str(error).split())[:500] or type(error).__name__
