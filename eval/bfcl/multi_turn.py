"""BFCL's multi-turn entries, judged after each turn by the state of the services and by the results seen."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import partial

from calltune.agent.loop import Episode, Guards, Outcome, Task
from calltune.conversation import Call, Conversation, Message
from calltune.eval.bfcl.backends import Services, solution_calls
from calltune.eval.bfcl.prompts import listed_tools, messages_of, tools_of
from calltune.eval.bfcl.release import Entry, Release
from calltune.eval.cases import Dialogue, Script, Verdict
from calltune.eval.scoring import invented_names
from calltune.files import dumps

# The official harness runs whatever is called, shows whole results, and gives up after a 21st reply with calls.
_OFFICIAL = Guards(
    max_steps=21,
    refuse_unlisted=False,
    validate_arguments=False,
    stop_on_repeat=False,
    retry_malformed=False,
    max_result_characters=None,
    timeout_seconds=None,
)


def dialogue_of(entry: Entry, category: str, answer: list[list[str]], release: Release) -> Dialogue:
    content = dumps([entry, answer])
    (entry,) = release.module("utils").populate_test_cases_with_predefined_functions([deepcopy(entry)])
    solution = solution_calls(answer, entry, release)
    prompt = Conversation(messages_of(entry["question"][0]), listed_tools(entry, release), place=entry["id"])
    expected = tuple(call for turn in solution for call in turn)
    return Dialogue(
        entry["id"], category, prompt, expected, partial(_script, entry, solution, prompt, release), content
    )


def _script(entry: Entry, solution: list[list[Call]], prompt: Conversation, release: Release) -> Script:
    services, reference = Services(entry, release), Services(entry, release)
    conversation = prompt.before(0)
    seen: Counter[Outcome] = Counter()
    invented: set[str] = set()
    error, detail = None, ""
    for turn, due in enumerate(solution):
        conversation = _with_turn(conversation, entry, turn, release)
        episode = yield Task(conversation, services.execute, _OFFICIAL)
        conversation = episode.conversation
        seen.update(outcome for step in episode.steps for outcome in step.outcomes)
        calls = [call for step in episode.steps for call in step.calls]
        invented.update(kind for kind, _ in invented_names(calls, conversation.tools))
        outcomes = [reference.execute(call) for call in due]
        # No later turn can mend a failed one, so none is generated.
        if mistake := _mistake(episode, due, outcomes, seen, services.difference(reference)):
            error = mistake[0] if episode.ending == "answer" else episode.ending
            detail = f"turn {turn + 1}: {mistake[1]}"
            break
    called = tuple(call.name for call in conversation.calls)
    right_tools = not error or {call.name for calls in solution for call in calls} <= set(called)
    return Verdict(not error, error, detail, called, right_tools, frozenset(invented))


def _with_turn(conversation: Conversation, entry: Entry, turn: int, release: Release) -> Conversation:
    withheld = entry.get("missed_function", {}).get(str(turn))
    if withheld is None:
        return conversation.then(*messages_of(entry["question"][turn]))
    announcement = release.module("constants.default_prompts").DEFAULT_USER_PROMPT_FOR_ADDITIONAL_FUNCTION_FC
    conversation = replace(conversation, tools=conversation.tools + tools_of(withheld, release))
    return conversation.then(Message("user", announcement))


def _mistake(
    episode: Episode, due: list[Call], outcomes: list[Outcome], seen: Counter[Outcome], difference: str | None
) -> tuple[str, str] | None:
    if episode.ending in ("step_limit", "prompt_too_long"):
        return episode.ending, "the model could not finish"
    if not due:
        # Officially a needless call is no mistake in itself: only the state that it leaves can fail a later turn.
        return None
    if not episode.steps[0].calls:
        return "needless_refusal", f"did not call {due[0].name}"
    if difference:
        return "wrong_state", f"{difference} is not as the solution leaves it"
    if unseen := Counter(outcomes) - seen:
        return "missing_result", f"never got the result of {due[outcomes.index(next(iter(unseen)))].name}"
    return None
