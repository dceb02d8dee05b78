"""The one reader of tools: files, folders, MCP servers and Python objects."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.mcp_servers import connect, is_server_config, parse_servers
from calltune.readers.definitions import has_schema, parse_tool, unwrapped
from calltune.readers.documents import YAML_SUFFIXES, read_document, read_rows
from calltune.readers.keywords import UNCHECKED
from calltune.readers.openapi import is_openapi, operations
from calltune.readers.rows import files_in
from calltune.readers.values import decoded, first_key
from calltune.tools import Tool

__all__ = ["ToolSource", "definitions_in", "parse_tool", "read_tools"]

ToolSource = str | Path | Iterable[Any]
Found = Iterator[tuple[str, Any]]

MAX_TOTAL_SIZE = 30_000_000
_LINES = (".jsonl", ".ndjson")
_AS_ROWS = object()
_WRAPPERS = ("tools", "functions", "functionDeclarations", "function_declarations")
_BUILT_IN = re.compile(r"google_?(search|maps).*|code_?execution|url_?context|file_?search|retrieval", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"([\w.]+|.+\.py):[A-Za-z_][\w.]*")
_FIX = "docs/inputs.md shows the layouts that are read."


def read_tools(source: ToolSource, select: Sequence[str] = ()) -> tuple[Tool, ...]:
    """The tools in a file, folder, mcpServers config or `module:attribute`, or among Python objects.

    `select` keeps those that match one of its names or shell patterns, in any letter case.
    """
    names: list[str] = []

    def wanted(name: str) -> bool:
        names.append(name)
        return not select or any(_matches(name, pattern) for pattern in select)

    origin = str(source) if isinstance(source, str | Path) else ""
    tools: dict[str, tuple[str, Tool]] = {}
    size = 0
    for place, found in _found(source, wanted):
        name = found.name if isinstance(found, Tool) else unwrapped(found).get("name")
        if isinstance(name, str) and not wanted(name):
            continue
        tool = found if isinstance(found, Tool) else parse_tool(found, place)
        try:
            size += len(tool.json) * (tool.name not in tools)
        except (TypeError, ValueError) as error:
            raise CalltuneError(f"tool '{tool.name}': {error}", "Use only JSON's types.", place=place) from error
        first_place, first = tools.setdefault(tool.name, (place, tool))
        if first != tool:
            cause = f"'{tool.name}' is also the name of a different tool ({first_place})"
            raise CalltuneError(cause, "Rename or remove one.", place=place)
        if size > MAX_TOTAL_SIZE:
            cause = f"the tools are longer than {MAX_TOTAL_SIZE:,} characters together"
            raise CalltuneError(cause, "Choose some with --select.", place=origin)
    if not names:
        raise CalltuneError("there are no tools in it", _FIX, place=origin)
    for pattern in select:
        if not any(_matches(name, pattern) for name in tools):
            close = get_close_matches(pattern, set(names), cutoff=0)
            raise CalltuneError(f"no tool matches '{pattern}'", f"The closest are {', '.join(close)}.", place=origin)
    if doubtful := [name for name, (_, tool) in tools.items() if f'"{UNCHECKED}' in tool.json]:
        notice(f"Some keywords of {', '.join(doubtful[:5])} cannot be checked; `calltune tools` lists them all.")
    return tuple(tool for _, tool in tools.values())


def definitions_in(value: Any, place: str, wanted: Callable[[str], bool] = lambda name: True) -> Found:
    """Each tool definition in a document or among Python objects, after its place. It starts no server."""
    if isinstance(value, Tool):
        yield place, value
    elif callable(value):
        from calltune.readers.functions import definition_of

        yield place, definition_of(value)
    elif isinstance(value, list | tuple):
        for number, item in enumerate(value, 1):
            where = f"{place}, tool {number}".removeprefix(", ")
            yield from definitions_in(decoded(item, "the tool", where), where, wanted)
    elif is_openapi(value):
        yield from operations(value, place, wanted)
    elif isinstance(value, dict):
        yield from _in_object(value, place, wanted)
    else:
        raise CalltuneError(f"{str(value)[:60]!r} is not a tool definition", _FIX, place=place)


def _in_object(value: dict[str, Any], place: str, wanted: Callable[[str], bool]) -> Found:
    kind = value.get("type")
    if keys := [key for key in _WRAPPERS if value.get(key) is not None]:
        for key in keys:
            yield from definitions_in(decoded(value[key], f"`{key}`", place) or [], place, wanted)
    elif has_schema(value) and "name" in unwrapped(value):
        yield place, value
    elif keys := [key for key, item in value.items() if _holds_tools(item, "name" in value)]:
        for key in keys:
            yield from definitions_in(value[key], f"{place}, {key}".removeprefix(", "), wanted)
    elif isinstance(kind, str) and kind not in ("function", "object") and not value.get("description"):
        notice(f"{place}: left out '{value.get('name', kind)}', a provider's built-in tool with no schema")
    elif value and all(map(_BUILT_IN.fullmatch, value)):
        notice(f"{place}: left out '{', '.join(value)}', a provider's built-in tool with no schema")
    elif isinstance(unwrapped(value).get("name"), str) or has_schema(value):
        yield place, value
    elif isinstance(value.get("title"), str) and "properties" in value:
        schema = {key: item for key, item in value.items() if key not in ("title", "description")}
        yield place, {"name": value["title"], "description": value.get("description"), "parameters": schema}
    elif value and all(callable(item) or _is_unnamed_tool(item) for item in value.values()):
        for name, item in value.items():
            yield from definitions_in(item if callable(item) else {"name": name} | item, place, wanted)
    else:
        raise CalltuneError("this is no tool: it has no name", _FIX, place=place)


def _holds_tools(value: Any, in_named: bool) -> bool:
    """Whether a list of tools lies somewhere in `value`. In a named object, one with no schemas may be parameters."""
    if isinstance(value, dict):
        return first_key(value, _WRAPPERS) is not None or any(_holds_tools(item, in_named) for item in value.values())
    items = (unwrapped(item) for item in value if isinstance(item, dict)) if isinstance(value, list) else ()
    return any(
        first_key(item, _WRAPPERS) is not None
        or ("name" in item and (has_schema(item) or ("description" in item and not in_named)))
        for item in items
    )


def _is_unnamed_tool(value: Any) -> bool:
    return isinstance(value, dict) and (has_schema(value) or "description" in unwrapped(value))


def _found(source: ToolSource, wanted: Callable[[str], bool]) -> Found:
    if not isinstance(source, str | Path):
        is_one = isinstance(source, dict) or callable(source)
        yield from definitions_in(source if is_one else list(source), "", wanted)
    elif Path(source).is_dir():
        for path in files_in(Path(source), (".json", *_LINES, *YAML_SUFFIXES)):
            yield from _in_file(path, wanted)
    elif not Path(source).exists() and _ATTRIBUTE.fullmatch(str(source)):
        from calltune.readers.functions import import_attribute

        yield from definitions_in(import_attribute(str(source)), str(source), wanted)
    elif str(source).endswith(".py"):
        raise CalltuneError("a Python file needs an attribute", f"Name one as {source}:TOOLS.", place=source)
    elif "://" in str(source):
        fix = "Download the file, or name an MCP server in an mcpServers config."
        raise CalltuneError("tools are not fetched from a URL", fix, place=source)
    else:
        yield from _in_file(Path(source), wanted, start_servers=True)


def _in_file(path: Path, wanted: Callable[[str], bool], start_servers: bool = False) -> Found:
    try:
        document = _AS_ROWS if path.suffix.lower() in _LINES else read_document(path)
    except CalltuneError as error:
        # BFCL names its files .json, and has one value a line.
        if getattr(error.__cause__, "msg", "") != "Extra data":
            raise
        document = _AS_ROWS
    if document is _AS_ROWS:
        for place, row in read_rows(path):
            yield from definitions_in(row, place, wanted)
    elif not is_server_config(document):
        yield from definitions_in([] if document is None else document, str(path), wanted)
    elif not start_servers:
        fix = "Name this file itself, or move it out of the folder."
        raise CalltuneError("a server config found in a folder is not run", fix, place=path)
    else:
        for server in parse_servers(document, str(path)):
            with connect(server) as session:
                listed = session.definitions()
            yield from definitions_in(listed, server.place, wanted)


def _matches(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name.lower(), pattern.lower())
