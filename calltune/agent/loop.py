"""The one agent loop: generate, validate, execute, feed the results back, until the model answers in text."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from threading import Thread
from typing import Literal

from calltune.conversation import Call, Conversation, Message
from calltune.files import dumps
from calltune.inference.model import Decoding, Model, Reply
from calltune.parsing import parse_reply

Ending = Literal["answer", "step_limit", "repeat", "malformed", "cut_off", "prompt_too_long"]


@dataclass(frozen=True)
class Outcome:
    """What a call gave. A failure reaches the model as `{"error": text}`."""

    text: str
    failed: bool = False


# An exception that it raises becomes a failed outcome.
Executor = Callable[[Call], Outcome]


@dataclass(frozen=True)
class Guards:
    # Replies generated for one request.
    max_steps: int = 10
    refuse_unlisted: bool = True
    validate_arguments: bool = True
    # Stop, without executing them, when a reply has the same calls as the one before. A call that was executed and
    # failed may be tried once more, since the failure may have been a passing one.
    stop_on_repeat: bool = True
    # Tell the model that its reply was unreadable and let it try again, instead of stopping.
    retry_malformed: bool = True
    max_result_characters: int | None = 4000
    # For each call. With None, executors run on the caller's thread.
    timeout_seconds: float | None = 60


@dataclass(frozen=True)
class Task:
    """A conversation that awaits the assistant, and the means to run its tools."""

    conversation: Conversation
    execute: Executor
    guards: Guards = Guards()
    # Why a valid call may not run, or None if it may. Asked outside the time-out, so it can wait for a person.
    deny: Callable[[Call], str | None] | None = None
    # Told of each message as it joins the conversation.
    watch: Callable[[Message], None] | None = None


@dataclass(frozen=True)
class Step:
    reply: Reply
    calls: tuple[Call, ...] = ()
    # One for each call, uncut.
    outcomes: tuple[Outcome, ...] = ()
    # The calls that passed the guards and reached the executor.
    executed: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Episode:
    """Every call in `conversation` has its result, so a next user turn can follow whatever the ending."""

    conversation: Conversation
    steps: tuple[Step, ...] = ()
    # None only while the loop runs.
    ending: Ending | None = None

    @property
    def answer(self) -> str | None:
        return self.conversation.messages[-1].content if self.ending == "answer" else None


def run_task(model: Model, task: Task, decoding: Decoding) -> Episode:
    return dict(run_tasks(model, [task], decoding))[0]


def run_tasks(model: Model, tasks: Sequence[Task], decoding: Decoding) -> Iterator[tuple[int, Episode]]:
    """Each task's index and episode, as it ends. Tasks advance in lock step, so that generation is batched."""
    running = {index: Episode(task.conversation) for index, task in enumerate(tasks)}
    while running:
        indices = list(running)
        for position, reply in model.generate([running[index].conversation for index in indices], decoding):
            index = indices[position]
            running[index] = _advance(tasks[index], running[index], reply)
            if running[index].ending:
                yield index, running.pop(index)


def _advance(task: Task, episode: Episode, reply: Reply) -> Episode:
    if reply.stop == "prompt_too_long":
        return replace(episode, steps=(*episode.steps, Step(reply)), ending="prompt_too_long")
    parsed, step = parse_reply(reply.text), Step(reply)
    ending: Ending | None = None
    conversation = episode.conversation
    if parsed.calls:
        calls = tuple(
            replace(call, id=f"call_{number}") for number, call in enumerate(parsed.calls, len(conversation.calls))
        )
        if task.guards.stop_on_repeat and _is_repeat(calls, episode.steps):
            ending = "repeat"
        conversation = _add(task, conversation, Message("assistant", parsed.content, calls))
        step = Step(reply, calls)
        for call in calls:
            refusal = "the same call was just made" if ending else _refusal(task, call)
            outcome = Outcome(refusal, failed=True) if refusal else _execute(task, call)
            step = Step(reply, calls, (*step.outcomes, outcome), step.executed if refusal else (*step.executed, call))
            conversation = _add(task, conversation, _result(outcome, task.guards, call))
    else:
        conversation = _add(task, conversation, replace(parsed.message, trained=not parsed.malformed))
        if reply.stop == "length":
            ending = "cut_off"
        elif not parsed.malformed:
            ending = "answer"
        elif task.guards.retry_malformed:
            # A user turn, since servers refuse a result that answers no call.
            complaint = dumps({"error": f"the call is unreadable: {parsed.malformed}. Write it again."})
            conversation = _add(task, conversation, Message("user", complaint))
        else:
            ending = "malformed"
    steps = (*episode.steps, step)
    return Episode(conversation, steps, ending or ("step_limit" if len(steps) >= task.guards.max_steps else None))


def _add(task: Task, conversation: Conversation, message: Message) -> Conversation:
    if task.watch:
        task.watch(message)
    return conversation.then(message)


def _is_repeat(calls: tuple[Call, ...], steps: tuple[Step, ...]) -> bool:
    if not steps or steps[-1].calls != calls:
        return False
    last = steps[-1]
    failed = any(outcome.failed for call, outcome in zip(calls, last.outcomes, strict=True) if call in last.executed)
    return not failed or (len(steps) > 1 and steps[-2].calls == calls)


def _refusal(task: Task, call: Call) -> str | None:
    tool = task.conversation.tool(call.name)
    if tool is None and task.guards.refuse_unlisted:
        names = ", ".join(tool.name for tool in task.conversation.tools)
        return f"there is no tool '{call.name}'. The tools are: {names}"
    if tool and task.guards.validate_arguments and (problems := tool.problems(call.arguments)):
        return f"invalid arguments: {'; '.join(problems)}. The parameters are: {', '.join(tool.properties) or 'none'}"
    return task.deny(call) if task.deny else None


def _execute(task: Task, call: Call) -> Outcome:
    future: Future[Outcome] = Future()

    def work() -> None:
        try:
            future.set_result(task.execute(call))
        except (Exception, SystemExit) as error:
            future.set_result(Outcome(f"{type(error).__name__}: {error}", failed=True))

    seconds = task.guards.timeout_seconds
    if seconds is None:
        work()
    else:
        # A thread cannot be stopped, only left behind; as a daemon it does not keep the program alive.
        Thread(target=work, daemon=True).start()
        if not wait([future], seconds).done:
            return Outcome(f"no result within {seconds:g} s; the call may still take effect", failed=True)
    return future.result()


def _result(outcome: Outcome, guards: Guards, call: Call) -> Message:
    text, limit = outcome.text, guards.max_result_characters
    if limit is not None and len(text) > limit:
        advice = "Narrow the request, with a filter, a range or a limit, to see the rest."
        text = f"{text[:limit]}\n[Cut: {limit} of {len(text)} characters shown. {advice}]"
    content = dumps({"error": text}) if outcome.failed else text
    return Message("tool", content, extra={"tool_call_id": call.id, "name": call.name})
