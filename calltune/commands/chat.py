"""`chat`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from calltune.commands.options import ApiKeyEnv, Json, ModelSource, Select, ServedModel
from calltune.errors import CalltuneError

app = typer.Typer()


@app.command()
def chat(
    model: ModelSource,
    mcp: Annotated[Path | None, Option(help="An mcpServers config. Its servers are started.")] = None,
    tools: Annotated[str | None, Option(help="Python functions, as module:attribute or file.py:attribute.")] = None,
    python: Annotated[bool, Option("--python", help="Add a tool that runs Python code in a sandbox.")] = False,
    select: Select = None,
    allow: Annotated[list[str] | None, Option(help="Run this tool without asking. Repeatable.")] = None,
    once: Annotated[str | None, Option(help="Answer this request and exit; exit 1 if there is no answer.")] = None,
    system: Annotated[str | None, Option(help="System prompt, in place of the one saved with an adapter.")] = None,
    unconstrained: Annotated[bool, Option("--unconstrained", help="Do not force valid calls.")] = False,
    max_steps: Annotated[int, Option(min=1, help="Most replies for one request.")] = 10,
    max_tokens: Annotated[int, Option(min=1, help="Longest reply, in tokens.")] = 512,
    timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds to wait for each call.")] = 60,
    served_model: ServedModel = None,
    api_key_env: ApiKeyEnv = None,
    as_json: Json = False,
) -> None:
    """Talk to a model while it runs real tools. A tool that is not read-only or sandboxed needs your confirmation."""
    from calltune.agent.chat import Chat, Permissions
    from calltune.agent.executors import open_toolbox
    from calltune.agent.loop import Guards
    from calltune.agent.terminal import answer, confirmer, converse, show
    from calltune.console import notice
    from calltune.inference.model import Decoding
    from calltune.inference.opening import is_url, model_tools, open_model

    if as_json and once is None:
        raise CalltuneError("--json prints the outcome of one request", "Give it with --once.")
    if once is not None and not once.strip():
        raise CalltuneError("the request is empty", "Write it after --once.")
    with open_toolbox(tools or (), mcp=mcp, python=python, select=select or (), timeout=timeout) as toolbox:
        if not toolbox.tools:
            notice("The model has no tools. Give some with --mcp, --tools or --python.")
        permissions = Permissions(toolbox.ordered_as(model_tools(model)), allow or (), confirmer())
        session = Chat(
            open_model(model, served_model=served_model, api_key_env=api_key_env, system=system, retrieve=True),
            permissions,
            Decoding(max_tokens=max_tokens, constrained=not (unconstrained or is_url(model))),
            Guards(max_steps=max_steps, timeout_seconds=timeout),
            show,
        )
        if once is None:
            converse(session)
        elif not answer(session, once, as_json):
            raise typer.Exit(1)
