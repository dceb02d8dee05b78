"""From a conversations file or a suite's name to a suite of cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from calltune.console import notice
from calltune.conversation import Conversation
from calltune.errors import CalltuneError
from calltune.eval.cases import Case, Suite, stratified
from calltune.eval.scoring import judge
from calltune.readers.conversations import read_conversations
from calltune.tools import Tool


def load_suite(
    source: str,
    tools: Sequence[Tool] | None = None,
    limit: int | None = None,
    seed: int = 0,
    *,
    bfcl_folder: Path | None = None,
    fallback_tools: Sequence[Tool] = (),
) -> Suite:
    """`source` is a conversations file, `bfcl`, `bfcl:CATEGORY,...`, `agent` or `agent:module:attribute`.

    `limit` takes a seeded, stratified sample. `fallback_tools` serve a file that gets no tools from its rows or from
    `tools`.
    """
    head, _, rest = source.partition(":")
    if head.lower() == "bfcl":
        from calltune.eval.bfcl.suite import load_bfcl

        if tools:
            raise CalltuneError("BFCL's cases bring their own tools", "Leave out --tools.")
        return load_bfcl(rest, limit, seed, bfcl_folder)
    if bfcl_folder:
        raise CalltuneError("a BFCL folder serves only a BFCL suite", "Use --suite bfcl, or leave out --bfcl-folder.")
    if head.lower() == "agent":
        from calltune.eval.agent.suite import agent_suite, load_tasks

        if tools:
            raise CalltuneError("the agent suite's tasks bring their own tools", "Leave out --tools.")
        return agent_suite(load_tasks(rest), source, limit, seed)
    rows = list(read_conversations(source, tuple(tools or ())))
    if not any(row.tools for row in rows):
        rows = [replace(row, tools=tuple(fallback_tools)) for row in rows]
    return suite_of(rows, source, limit, seed)


def suite_of(rows: Sequence[Conversation], name: str, limit: int | None = None, seed: int = 0) -> Suite:
    """Each row's last assistant turn is its answer, and its zero-based position is its id."""
    cases = [_case(str(index), row) for index, row in enumerate(rows)]
    if not cases:
        raise CalltuneError("the suite has no rows", "Give at least one conversation.", place=name)
    if not any(row.tools for row in rows):
        raise CalltuneError("no row lists any tools", "Give their definitions with --tools.", place=name)
    if unlisted := [case for case in cases if not all(case.prompt.tool(call.name) for call in case.expected or ())]:
        notice(f"{len(unlisted)} answers call a tool that their row does not list, first {unlisted[0].prompt.place}.")
    categories = [case.category for case in cases]
    sample = tuple(cases[index] for index in stratified(categories, limit, seed))
    return Suite(name, sample, generated=any(row.generated for row in rows), sizes=dict(Counter(categories)))


def _case(id: str, row: Conversation) -> Case:
    turn = row.last_reply or 0
    if not turn:
        fix = "End each row with the assistant turn that answers it."
        raise CalltuneError("no assistant turn follows a request", fix, place=row.place)
    prompt, expected = row.before(turn), row.messages[turn].calls
    if any(call.unreadable is not None for call in expected):
        raise CalltuneError("the answer's arguments are not a JSON object", "Correct the row.", place=row.place)
    category = row.kind or ("call" if expected else "no_call")
    return Case(id, category, prompt, expected, partial(judge, expected=expected, tools=row.tools, prompt=prompt))
