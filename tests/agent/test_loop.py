import json
from threading import Event

import pytest
from scripted import ScriptedModel, asking, call_text, saying

from calltune.agent.loop import Guards, Outcome, Task, run_task, run_tasks
from calltune.inference.model import Decoding, Reply
from calltune.tools import Tool

DOUBLE = Tool("double", "Doubles.", {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]})
TWO, THREE = call_text("double", n=2), call_text("double", n=3)


def double(call):
    return Outcome(str(call.arguments["n"] * 2))


def run(model, execute=double, deny=None, **guards):
    return run_task(model, Task(asking("Double 2.", DOUBLE), execute, Guards(**guards), deny), Decoding())


def results(episode):
    return [message.content for message in episode.conversation.messages if message.role == "tool"]


def executed(episode):
    return [call.arguments for step in episode.steps for call in step.executed]


def test_results_are_fed_back_until_the_model_answers():
    seen = []
    task = Task(asking("Double 2 and 3.", DOUBLE), double, watch=seen.append)
    episode = run_task(saying(TWO + THREE, "4 and 6."), task, Decoding())
    assert (episode.answer, results(episode)) == ("4 and 6.", ["4", "6"])
    assert seen == list(episode.conversation.messages[1:])
    assert [message.extra["tool_call_id"] for message in seen[1:3]] == [call.id for call in seen[0].calls]


def test_conversations_advance_in_one_batch_and_leave_it_as_they_end():
    def count_down(prompt):
        left = int(prompt.request) - len(prompt.calls)
        return call_text("double", n=left) if left else f"Did {prompt.request}."

    model = ScriptedModel(count_down)
    episodes = dict(run_tasks(model, [Task(asking(str(n), DOUBLE), double) for n in (2, 0, 1)], Decoding()))
    assert [episodes[index].answer for index in range(3)] == ["Did 2.", "Did 0.", "Did 1."]
    assert [len(batch) for batch in model.batches] == [3, 2, 1]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (call_text("triple", n=2), "The tools are: double"),
        (call_text("double", n="two"), "is not of type 'integer'"),
        (call_text("double", m=2), "The parameters are: n"),
    ],
)
def test_a_bad_call_is_not_executed_and_the_model_is_told_why(text, advice):
    episode = run(saying(text, TWO, "4."))
    assert advice in json.loads(results(episode)[0])["error"]
    assert (executed(episode), episode.answer) == ([{"n": 2}], "4.")


def test_a_denied_call_is_not_executed():
    episode = run(saying(TWO, "Sorry."), deny=lambda call: "the user declined")
    assert (executed(episode), results(episode)) == ([], ['{"error": "the user declined"}'])


def test_the_same_call_twice_in_a_row_stops_the_loop_and_runs_once():
    episode = run(saying(TWO))
    assert (episode.ending, episode.answer, executed(episode)) == ("repeat", None, [{"n": 2}])
    assert len(results(episode)) == len(episode.conversation.calls)


def test_an_exception_is_an_error_result_and_the_call_may_be_tried_once_more():
    def broken(call):
        raise ConnectionError("busy")

    episode = run(saying(TWO), broken)
    assert results(episode)[0] == '{"error": "ConnectionError: busy"}'
    assert (episode.ending, len(executed(episode))) == ("repeat", 2)


def test_the_step_limit_ends_a_model_that_keeps_calling():
    episode = run(saying(TWO, THREE, TWO, THREE), max_steps=3)
    assert (episode.ending, len(episode.steps)) == ("step_limit", 3)


def test_a_call_that_hangs_times_out():
    release = Event()
    episode = run(saying(TWO, "No luck."), lambda call: Outcome(str(release.wait())), timeout_seconds=0.01)
    release.set()
    assert "no result within 0.01 s" in results(episode)[0]


def test_a_long_result_is_cut_with_a_note():
    episode = run(saying(TWO, "Long."), lambda call: Outcome("x" * 500), max_result_characters=20)
    assert results(episode)[0].startswith("x" * 20 + "\n[Cut: 20 of 500 characters shown. Narrow the request")
    assert len(episode.steps[0].outcomes[0].text) == 500


def test_an_unreadable_call_is_no_answer():
    assert run(saying("<tool_call>{bad", TWO, "4.")).answer == "4."
    assert run(saying("<tool_call>{bad"), retry_malformed=False).ending == "malformed"


@pytest.mark.parametrize(("stop", "ending"), [("length", "cut_off"), ("prompt_too_long", "prompt_too_long")])
def test_running_out_of_tokens_is_no_answer(stop, ending):
    episode = run(saying(Reply("It is", stop)))
    assert (episode.ending, episode.answer) == (ending, None)


def test_with_the_guards_off_every_call_reaches_the_executor():
    model = saying(call_text("triple", n=1), call_text("double", n="a"), TWO, TWO, "Done.")
    episode = run(model, refuse_unlisted=False, validate_arguments=False, stop_on_repeat=False)
    assert results(episode) == ["2", "aa", "4", "4"]
