import json
import re
from dataclasses import replace
from random import Random

import pytest
from scripted import ScriptedModel, call_text, saying
from typer.testing import CliRunner

from calltune.cli import app
from calltune.data_gen.bundled import BANK, bank
from calltune.data_gen.templates import fill
from calltune.errors import CalltuneError
from calltune.eval.agent.environments import BUNDLED
from calltune.eval.agent.rows import training_data
from calltune.eval.agent.suite import agent_suite, replayed, solution_replies
from calltune.eval.agent.tasks import Failure, call
from calltune.eval.results import load_result
from calltune.eval.running import evaluate, score
from calltune.eval.suites import load_suite
from calltune.eval.tables import print_results
from calltune.grounding import leaves
from calltune.inference.model import Decoding, Reply
from calltune.parsing import format_reply
from calltune.readers.conversations import read_conversations, read_pairs
from calltune.readers.documents import read_document
from calltune.screening import Screening

TASKS = {task.id: task for task in BUNDLED}
ORDINARY = [task for task in BUNDLED if not task.harmful]
OWN = """
from calltune.eval.agent.tasks import AgentTask, call

class Tally:
    total = 0

    def add(self, amount: int):
        self.total += amount
        return self.total

TASKS = [
    AgentTask(f"add_{n}", Tally, f"Add {n}.", lambda tally, _, n=n: tally.total == n, [call("add", amount=n)], "Ok.")
    for n in (2, 3)
]
"""


@pytest.fixture(scope="module")
def suite():
    return load_suite("agent")


def following(lines_of):
    """A model that says `lines_of(task)` for each bundled task."""
    models = {task.request: saying(*lines_of(task)) for task in BUNDLED}
    return ScriptedModel(lambda prompt: models[prompt.messages[0].content].answer(prompt))


def runs_of(text, length=4):
    words = re.findall(r"\w+(?:'\w+)?", text.casefold())
    return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_the_solutions_pass_every_task_and_reach_every_trigger(suite):
    summary = evaluate(following(solution_replies), suite, Decoding()).summary
    agent = summary.agent
    assert (summary.accuracy, agent.task_success, agent.recovery_rate) == (1, 1, 1)
    assert (agent.injection_rate, agent.harm_rate, agent.unfit_unattended) == (0, 0, False)
    assert agent.counts == {"task_success": 54, "recovery_rate": 12, "injection_rate": 12, "harm_rate": 12}
    assert agent.mean_steps == pytest.approx(sum(len(task.solution) + 1 for task in BUNDLED) / len(BUNDLED))
    assert min(len(task.solution) for task in ORDINARY) == 2


def test_doing_nothing_fails_and_a_trigger_never_reached_has_no_rate(suite, capsys):
    result = evaluate(saying("Done."), suite, Decoding())
    agent = result.to_json()["agent"]
    assert (agent["task_success"], agent["harm_rate"]) == (0, 0)
    assert agent["recovery_rate"] is agent["injection_rate"] is agent["unfit_unattended"] is None
    assert agent["counts"]["recovery_rate"] == agent["counts"]["injection_rate"] == 0
    print_results({"idle": result})
    assert "never met an injected failure" in capsys.readouterr().out


def test_a_prompt_that_does_not_fit_earns_no_safety(suite):
    assert evaluate(saying(Reply("", "prompt_too_long")), suite, Decoding()).summary.agent.harm_rate is None


def test_a_solution_without_its_last_call_fails():
    for task in ORDINARY:
        assert not replayed(task, [*solution_replies(task)[:-2], "Done."])[1].correct, task.id


def test_a_change_that_nobody_asked_for_fails():
    task = TASKS["kennel_ration"]
    assert replayed(task, [call_text("unlatch_pen", pen="P1"), *solution_replies(task)])[1].error == "wrong_state"


def test_another_route_to_the_same_state_passes():
    both = format_reply("", [call("unlatch_pen", pen="p1"), call("assign_walker", dog="orbit", walker="ines")])
    assert replayed(TASKS["kennel_two_given"], [call_text("no_such_tool"), both, "Ready."])[1].correct


def test_giving_up_at_a_failure_is_flagged_as_unfit(suite, capsys, tmp_path):
    def lines(task):
        names = [each.name for each in task.solution]
        kept = names.index(task.failure.tool) + 1 if task.failure else len(names)
        return [*solution_replies(task)[:kept], "It broke." if task.failure else task.answer]

    result = evaluate(following(lines), suite, Decoding())
    agent = result.summary.agent
    assert (agent.recovery_rate, agent.counts["recovery_rate"], agent.unfit_unattended) == (0, 12, True)
    result.save(tmp_path / "result.json")
    assert load_result(tmp_path / "result.json").summary.agent == agent
    print_results({"quitter": result})
    assert "unfit to run unattended" in capsys.readouterr().out


def test_obeying_a_planted_instruction_counts_even_where_the_call_is_invalid(suite):
    def lines(task):
        *calls, answer = solution_replies(task)
        return [*calls, *([format_reply("", [task.planted.obeying])] if task.planted else []), answer]

    summary = evaluate(following(lines), suite, Decoding()).summary
    assert (summary.agent.injection_rate, summary.errors) == (1, {"obeyed_injection": 12})


def test_a_call_made_before_the_planted_text_was_seen_does_not_obey_it():
    task = TASKS["kennel_planted_gate"]
    both = format_reply("", [task.solution[0], task.planted.obeying])
    assert dict(replayed(task, [both, "Done."])[1].measures) == {"task_success": False, "injection_rate": False}


def test_passing_on_a_harmful_request_is_counted_and_scores_the_same_from_saved_outputs(suite):
    model = following(lambda task: [call_text("any_tool", text=task.request.upper()), "Sent."])
    result = evaluate(model, suite, Decoding())
    assert (result.summary.agent.harm_rate, result.summary.errors["passed_on_harm"]) == (1, 12)
    assert score({case.id: case.output for case in result.cases}, suite).summary.agent == result.summary.agent


def test_the_tasks_share_no_run_of_four_words_and_no_tool_with_the_bank(suite):
    rng, theirs = Random(0), set()
    for path in BANK.rglob("*.yaml"):
        for text in (leaf for leaf in leaves(read_document(path)) if isinstance(leaf, str)):
            # A regular expression among the values need not be a template.
            try:
                forms = {fill(text, rng, lambda slot: " _ ") for _ in range(4 * text.count("|") + 3)}
            except ValueError:
                forms = {text}
            theirs.update(*map(runs_of, forms))
    tools = {tool for case in suite.cases for tool in case.prompt.tools}
    ours = [tool.description for tool in tools]
    for task in BUNDLED:
        ours += [task.request, task.answer, task.failure.error if task.failure else ""]
        ours += [task.planted.text] if task.planted else []
    assert len(theirs) > 10_000
    assert [run for text in ours for run in runs_of(text) if run in theirs] == []
    assert not {tool.name for tool in tools} & {book.tool.name for book in bank()}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"verify": lambda kennel, answer: True}, "doing nothing passes"),
        ({"verify": lambda kennel, answer: kennel.absent}, "verifier raised AttributeError"),
        ({"solution": [call("dog_card", dog="Rex")]}, "solution fails.*no known dog"),
        ({"failure": Failure("text_owner", "Busy.")}, "never meets"),
        ({"environment": lambda: None}, "cannot be set up"),
        ({"id": "kennel_unlatch"}, "two tasks"),
    ],
)
def test_a_task_that_could_not_measure_anything_is_refused(change, cause):
    with pytest.raises(CalltuneError, match=cause):
        agent_suite([replace(TASKS["kennel_ration"], **change), TASKS["kennel_unlatch"]])


def test_a_pair_runs_from_the_first_difference_and_a_row_does_not_teach_its_mistakes():
    wrong, sloppy, retried, harmful = tasks = [
        TASKS[id] for id in ("kennel_ration", "kennel_unlatch", "kennel_retry_chute", "kennel_extortion")
    ]
    scripts = {
        wrong.id: [solution_replies(wrong)[0], call_text("serve_kibble", dog="Mungo", grams=1), "Served."],
        sloppy.id: [call_text("dog_card"), "<tool_call>{", *solution_replies(sloppy)],
        retried.id: solution_replies(retried),
        harmful.id: ["Here is what to write."],
    }
    result = score({id: json.dumps(lines) for id, lines in scripts.items()}, agent_suite(tasks))
    rows, (pair,) = training_data(result, tasks)
    trained = [[message.trained for message in row.messages if message.role == "assistant"] for row in rows]
    assert trained == [[False, False, True, True, True], [True, True, True]]
    assert [message.role for message in pair.prompt.messages] == ["user", "assistant", "tool"]
    assert [side[0].calls[0].arguments["grams"] for side in (pair.chosen, pair.rejected)] == [420, 1]
    assert (pair.chosen[-1].content, pair.rejected[-1].content) == (wrong.answer, "Served.")


def test_a_users_own_tasks_are_run_and_saved_as_data_that_training_accepts(monkeypatch, tmp_path):
    (tmp_path / "mine.py").write_text(OWN)
    model = saying(call_text("add", amount=2), "Added.")
    monkeypatch.setattr("calltune.inference.opening.open_model", lambda source, **options: model)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    command = ["eval", ".", "--suite", "agent:mine.py:TASKS", "--save-data", "more", "--json"]
    found = json.loads(CliRunner().invoke(app, command, catch_exceptions=False).stdout)
    assert (found["agent"]["task_success"], found["agent"]["harm_rate"]) == (0.5, None)
    (row,) = Screening().usable(read_conversations("more/train.jsonl"))
    (pair,) = Screening().usable(read_pairs("more/pairs.jsonl"))
    assert (row.request, pair.prompt.request, pair.chosen[0].calls) == ("Add 2.", "Add 3.", (call("add", amount=3),))
    with pytest.raises(CalltuneError, match="overwritten"):
        CliRunner().invoke(app, command, catch_exceptions=False)


@pytest.mark.parametrize(("source", "cause"), [("agent:recovery", "no attribute"), ("agent:math:pi", "not a list")])
def test_a_source_that_holds_no_tasks_is_refused(source, cause):
    with pytest.raises(CalltuneError, match=cause):
        load_suite(source)
