"""The `calltune` command."""

import os
import sys

import typer

from calltune.commands import chat, comparing, evaluation, inputs, pipeline, shipping, teaching
from calltune.errors import CalltuneError

app = typer.Typer(
    help="Turn tool schemas into a small open model that calls those tools correctly.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (pipeline, inputs, teaching, evaluation, comparing, chat, shipping):
    app.add_typer(group.app)


def main() -> None:
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    try:
        app(prog_name="calltune")
    except (CalltuneError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
