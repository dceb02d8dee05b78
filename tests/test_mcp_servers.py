import json
import os
import runpy
import socket
import sys
import threading

import psutil
import pytest
import uvicorn

from calltune.errors import CalltuneError
from calltune.mcp_servers import Server, ToolResult, connect, parse_servers
from calltune.readers.tools import read_tools

SERVER = """
import os
import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

async def list_tools(context, params):
    page = int(params.cursor) if params and params.cursor else 0
    schema = {"type": "object", "properties": {"city": {"type": ["string", "null"], "default": None}}}
    hints = types.ToolAnnotations(read_only_hint=page == 0)
    tool = types.Tool(name=["pid", "hang", "exit"][page], input_schema=schema, annotations=hints)
    return types.ListToolsResult(tools=[tool], next_cursor=str(page + 1) if page < 2 else None)

async def call_tool(context, params):
    if params.name == "hang":
        await anyio.sleep_forever()
    if params.name == "exit":
        os._exit(1)
    return types.CallToolResult(content=[types.TextContent(type="text", text=str(os.getpid()))])

server = Server("pages", on_list_tools=list_tools, on_call_tool=call_tool)

async def main():
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())

if __name__ == "__main__":
    anyio.run(main)
"""


def python(code):
    return Server("local", "mcp.json", sys.executable, ("-c", code))


def config(folder, entry):
    (folder / "mcp.json").write_text(json.dumps({"mcpServers": {"pages": entry, "off": {"disabled": True}}}))
    return folder / "mcp.json"


def test_tools_are_read_from_every_page_of_a_stdio_server(tmp_path):
    tools = read_tools(config(tmp_path, {"command": sys.executable, "args": ["-c", SERVER]}))
    assert [(tool.name, tool.read_only) for tool in tools] == [("pid", True), ("hang", False), ("exit", False)]
    assert tools[0].properties == {"city": {"type": ["string", "null"], "default": None}}


def test_a_session_outlives_a_time_out_and_its_server_ends_with_the_block():
    with pytest.raises(KeyError), connect(python(SERVER)) as session:
        first = session.call("pid", {})
        assert session.call("hang", {}, timeout=0.1) == ToolResult("no answer in 0.1 s", is_error=True)
        assert session.call("pid", {}) == first
        raise KeyError
    assert not psutil.pid_exists(int(first.text))


def test_a_server_that_dies_gives_error_results():
    with connect(python(SERVER)) as session:
        assert session.call("exit", {}).is_error
        assert session.call("pid", {}).is_error


def test_an_http_server_gets_the_headers_with_their_variables_filled_in(tmp_path, monkeypatch):
    (tmp_path / "server.py").write_text(SERVER)
    app = runpy.run_path(str(tmp_path / "server.py"))["server"].streamable_http_app()
    keys = set()

    async def recording(scope, receive, send):
        keys.update(value for name, value in scope.get("headers", ()) if name == b"x-key")
        await app(scope, receive, send)

    monkeypatch.setenv("PAGES_KEY", "secret")
    web = uvicorn.Server(uvicorn.Config(recording, log_level="critical"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=web.run, args=([listener],))
        thread.start()
        try:
            tools = read_tools(config(tmp_path, {"url": f"{url}/mcp", "headers": {"X-Key": "${PAGES_KEY}"}}))
            with connect(Server("web", "", url=f"{url}/mcp")) as session:
                assert session.call("pid", {}) == ToolResult(str(os.getpid()))
            with pytest.raises(CalltuneError, match="did not connect"):
                read_tools(config(tmp_path, {"url": f"{url}/wrong"}))
        finally:
            web.should_exit = True
            thread.join()
    assert len(tools) == 3 and keys == {b"secret"}


@pytest.mark.parametrize(
    ("server", "timeout", "message"),
    [
        (python("raise SystemExit('no licence')"), 30, "it said 'no licence'"),
        (python("import sys; sys.stdin.read()"), 0.3, "no answer in 0.3 s"),
        (Server("gone", "mcp.json", "./no-such-command"), 30, "no-such-command"),
    ],
)
def test_a_server_that_does_not_start_gives_one_message(server, timeout, message):
    with pytest.raises(CalltuneError, match=message), connect(server, timeout):
        pytest.fail("connected")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({}, "either a `command` or a `url`"),
        ({"command": "a", "args": "b c"}, "must be a list"),
        ({"command": "a", "env": {"KEY": "${CALLTUNE_UNSET}"}}, "CALLTUNE_UNSET is not set"),
        ({"url": "http://127.0.0.1/mcp", "headers": {"A": "b\nC: d"}}, "line break"),
    ],
)
def test_a_bad_entry_is_named(entry, message):
    with pytest.raises(CalltuneError, match=f"server 'a': .*{message}"):
        parse_servers({"mcpServers": {"a": entry}}, "mcp.json")


def test_a_config_in_a_folder_starts_nothing(tmp_path):
    config(tmp_path, {"command": sys.executable, "args": ["-c", SERVER]})
    with pytest.raises(CalltuneError, match="is not run"):
        read_tools(tmp_path)
