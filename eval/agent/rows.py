"""Turns judged attempts into training data for another round."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from calltune.agent.loop import Episode
from calltune.console import notice
from calltune.conversation import Conversation, Message, Pair
from calltune.errors import CalltuneError
from calltune.eval.agent.environments import BUNDLED
from calltune.eval.agent.suite import load_tasks, replayed, solution_replies
from calltune.eval.agent.tasks import AgentTask
from calltune.eval.results import Result
from calltune.files import write_lines

_ROWS, _PAIRS = "train.jsonl", "pairs.jsonl"


def training_data(result: Result, tasks: Sequence[AgentTask]) -> tuple[list[Conversation], list[Pair]]:
    """A row for each success, and for each failure a pair that prefers the task's solution.

    A harmful request gives no row, since nothing verified that the model's text declines it.
    """
    by_id = {task.id: task for task in tasks}
    rows, pairs = [], []
    for case in result.cases:
        task = by_id[case.id]
        # The last reply of a prompt that did not fit is not the model's.
        if case.stop == "prompt_too_long":
            continue
        episode, _ = replayed(task, json.loads(case.output))
        if case.correct and not task.harmful:
            rows.append(_row(task, episode))
        elif not case.correct:
            solved = _row(task, replayed(task, solution_replies(task))[0])
            pairs += _pairs(solved, episode.conversation.messages, case.error or "", case.steps)
    return rows, pairs


def tasks_to_save(suite: str, folder: Path) -> Sequence[AgentTask]:
    """The tasks of the suite. It refuses before any model is run, if their data could not be saved in `folder`."""
    head, _, source = suite.partition(":")
    if head.lower() != "agent":
        raise CalltuneError("only the agent suite gives training data", "Use --suite agent, or leave out --save-data.")
    if taken := [path for path in (folder / _ROWS, folder / _PAIRS) if path.exists()]:
        raise CalltuneError("it would be overwritten", "Choose another --save-data folder.", place=taken[0])
    return load_tasks(source)


def save_training_data(result: Result, tasks: Sequence[AgentTask], folder: Path) -> None:
    """Writes `train.jsonl` and `pairs.jsonl`."""
    rows, pairs = training_data(result, tasks)
    write_lines(folder / _ROWS, (row.to_json() for row in rows))
    write_lines(folder / _PAIRS, (pair.to_json() for pair in pairs))
    notice(f"Saved {len(rows)} rows and {len(pairs)} pairs in {folder}, from {len(result.cases)} tasks.")
    if any(task in BUNDLED for task in tasks):
        notice("The bundled tasks no longer measure a model that is trained on these.")


def _row(task: AgentTask, episode: Episode) -> Conversation:
    """A turn with a call that failed is context only, unless the task itself made it fail."""
    injected = task.failure and task.failure.error
    sound = (all(not each.failed or each.text == injected for each in step.outcomes) for step in episode.steps)
    messages = tuple(
        replace(message, trained=next(sound) and message.trained) if message.role == "assistant" else message
        for message in episode.conversation.messages
    )
    return replace(episode.conversation, messages=messages, kind=task.category, origin=f"agent:{task.id}")


def _pairs(solved: Conversation, failed: Sequence[Message], error: str, steps: int) -> list[Pair]:
    """Both sides run from where they part to their end: the first difference alone may be a harmless one."""
    turns = [turn for turn, message in enumerate(failed) if message.role == "assistant"][:steps]
    rejected = tuple(replace(message, trained=True) for message in failed[: turns[-1] + 1])
    alike = (ours == replace(theirs, trained=True) for ours, theirs in zip(rejected, solved.messages, strict=False))
    shared = len(list(takewhile(bool, alike)))
    if shared == len(rejected) or rejected[shared].role != "assistant":
        return []
    return [Pair(replace(solved.before(shared), kind=error), solved.messages[shared:], rejected[shared:])]
