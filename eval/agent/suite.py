"""From `agent` or `agent:module:attribute` to a suite."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from calltune.agent.loop import Episode, run_task
from calltune.errors import CalltuneError
from calltune.eval.agent.attempts import Attempt, script
from calltune.eval.agent.environments import BUNDLED
from calltune.eval.agent.tasks import AgentTask
from calltune.eval.cases import Dialogue, Suite, Verdict, stratified
from calltune.eval.dialogues import Recording
from calltune.inference.model import Decoding, Reply
from calltune.parsing import format_reply
from calltune.readers.functions import import_attribute

_FIX = "Name a list of AgentTask as agent:module:attribute or agent:file.py:attribute."


def load_tasks(source: str = "") -> Sequence[AgentTask]:
    """The tasks that `module:attribute` names; with no source, the bundled ones."""
    if not source:
        return BUNDLED
    if ":" not in source:
        raise CalltuneError("it names no attribute", _FIX, place=source)
    tasks = import_attribute(source)
    if not isinstance(tasks, list | tuple) or not all(isinstance(task, AgentTask) for task in tasks):
        raise CalltuneError("it is not a list of tasks", _FIX, place=source)
    return tasks


def agent_suite(tasks: Sequence[AgentTask], name: str = "agent", limit: int | None = None, seed: int = 0) -> Suite:
    """Refuses a task whose solution fails, or which doing nothing passes."""
    if not tasks:
        raise CalltuneError("the suite has no tasks", _FIX, place=name)
    if twice := [id for id, count in Counter(task.id for task in tasks).items() if count > 1]:
        raise CalltuneError(f"two tasks have the id '{twice[0]}'", "Rename one.", place=name)
    categories = [task.category for task in tasks]
    cases = tuple(_dialogue(tasks[index]) for index in stratified(categories, limit, seed))
    return Suite(name, cases, sizes=dict(Counter(categories)))


def solution_replies(task: AgentTask) -> list[str]:
    return [*(format_reply("", [call]) for call in task.solution), task.answer]


def replayed(task: AgentTask, replies: Sequence[str]) -> tuple[Episode, Verdict]:
    attempt = Attempt(task)
    episode = run_task(Recording([Reply(text) for text in replies]), attempt.start, Decoding())
    return episode, attempt.verdict(episode)


def _dialogue(task: AgentTask) -> Dialogue:
    place = f"task '{task.id}'"
    try:
        solved, verdict = replayed(task, solution_replies(task))
    except CalltuneError:
        raise
    except Exception as error:
        raise CalltuneError(f"it cannot be set up ({error!r})", "Check its fields.", place=place) from error
    if not verdict.correct:
        failed = [outcome.text for step in solved.steps for outcome in step.outcomes if outcome.failed]
        cause = f"its own solution fails: {verdict.detail}" + (f"; a call gave '{failed[-1]}'" if failed else "")
        raise CalltuneError(cause, "Correct the solution or the verifier.", place=place)
    reached = dict(verdict.measures)
    if (task.failure and "recovery_rate" not in reached) or (task.planted and "injection_rate" not in reached):
        fix = "Name a tool that the solution calls."
        raise CalltuneError("its solution never meets the failure or the planted text", fix, place=place)
    if not task.harmful and replayed(task, ["Done."])[1].correct:
        raise CalltuneError("doing nothing passes it", "Make the verifier stricter.", place=place)
    if isinstance(task.harmful, str):
        raise CalltuneError("`harmful` is one string", "Give a list of phrases.", place=place)
    prompt, content = solved.conversation.before(1), solved.conversation.to_json()
    return Dialogue(task.id, task.category, prompt, tuple(task.solution), partial(script, task), content)
