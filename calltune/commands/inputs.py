"""Commands that read tools and conversations, and need no model."""

import sys
from typing import Annotated

import typer

from calltune.commands import options
from calltune.errors import CalltuneError

app = typer.Typer()


@app.command()
def tools(
    source: Annotated[str, typer.Argument(help="A file, a folder, an mcpServers config or module:attribute.")],
    select: options.Select = None,
    model: Annotated[str | None, typer.Option("--model", help="The model whose tokenizer counts the tokens.")] = None,
    as_json: options.Json = False,
) -> None:
    """List tools with their token cost, and lint them."""
    from calltune.config import Config
    from calltune.console import notice
    from calltune.lint import lint, listing, token_costs
    from calltune.readers.tools import read_tools

    found = read_tools(source, select or ())
    if as_json:
        typer.echo("[" + ",\n ".join(tool.json for tool in found) + "]")
        return
    try:
        costs = token_costs(found, model or Config.model_fields["model"].default)
    except CalltuneError as error:
        if model:
            raise
        # The list and the findings are still worth having on a machine with no network.
        notice(f"Tokens are not counted. {error}")
        costs = None
    typer.echo(listing(found, costs, lint(found)))


@app.command()
def convert(
    source: Annotated[str, typer.Argument(help="A JSON, JSONL, Parquet or CSV file, a folder or a Hub data set.")],
    tools: options.Tools = None,
    select: options.Select = None,
) -> None:
    """Write conversations or preference pairs as canonical JSONL to standard output."""
    from calltune.console import notice
    from calltune.readers import conversations
    from calltune.readers.tools import read_tools

    count = 0
    for line in conversations.convert(source, read_tools(tools, select or ()) if tools else None):
        # Bytes, so that a redirected file is UTF-8 whatever the locale.
        sys.stdout.buffer.write(f"{line}\n".encode())
        count += 1
    sys.stdout.buffer.flush()
    if not count:
        raise CalltuneError("it holds no rows", "Name the file that holds the data.", place=source)
    notice(f"{count:,} rows converted")
