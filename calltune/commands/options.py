"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Tools = Annotated[
    str | None, Option("--tools", help="Tool definitions: a file, a folder, an mcpServers config or module:attribute.")
]
Select = Annotated[list[str] | None, Option("--select", help="Keep only tools with this name or pattern. Repeatable.")]
Out = Annotated[Path, Option("--out", help="Folder to write to.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
ConfigSource = Annotated[str | None, Option("--config", help="A preset's name or a YAML file.")]
Overrides = Annotated[list[str] | None, Option("--set", help="Override a setting: section.key=value. Repeatable.")]
System = Annotated[str | None, Option("--system", help="System prompt for rows that have none.")]
Wandb = Annotated[str | None, Option("--wandb", help="Log online to ENTITY/PROJECT or PROJECT.")]
ModelSource = Annotated[
    str, Argument(metavar="MODEL", help="A Hub name, a model, adapter or run folder, or a server's URL.")
]
ServedModel = Annotated[str | None, Option("--served-model", help="The model's name on the server.")]
ApiKeyEnv = Annotated[str | None, Option("--api-key-env", help="Environment variable that holds the server's key.")]
