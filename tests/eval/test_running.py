import json
from dataclasses import replace

import pytest
from scripted import ScriptedModel, call_text

from calltune.errors import CalltuneError
from calltune.eval.results import load_result
from calltune.eval.running import evaluate, score
from calltune.eval.suites import suite_of
from calltune.eval.tables import print_results
from calltune.inference.model import Decoding, Reply

LINES = {
    "Light the hall.": call_text("lamp_on", room="Hall"),
    "Light the attic.": call_text("lamp_on", room="attic", watts=9),
    "Light the porch.": call_text("lamp_off", room="porch"),
    "Sing.": "I cannot.",
    "Make tea.": "<tool_call>{bad",
}


def middling():
    return ScriptedModel(lambda prompt: Reply(LINES.get(prompt.request, "No."), "end", 100, 10, 0.5))


@pytest.fixture
def suite(lamp_rows):
    return suite_of(lamp_rows, "lamps")


@pytest.fixture
def killed(suite, tmp_path):
    """The progress file of a run that died after the last two cases, in the middle of a line."""

    def answer(prompt):
        if prompt.request.startswith("Light"):
            raise KeyboardInterrupt
        return middling().answer(prompt)

    path = tmp_path / "progress.jsonl"
    with pytest.raises(KeyboardInterrupt):
        evaluate(ScriptedModel(answer), suite, Decoding(), progress_file=path, model_key="a")
    path.write_bytes(path.read_bytes() + '\n{"key": "é'.encode()[:-1])
    return path


def test_a_call_where_none_is_due_is_a_hallucination_though_it_invents_nothing(suite):
    model = ScriptedModel(lambda prompt: Reply(call_text("lamp_on", room="tea") if "tea" in prompt.request else "No."))
    summary = evaluate(model, suite, Decoding()).summary
    assert (summary.hallucination_rate, summary.needless_call_rate, summary.invented_value_rate) == (1 / 5, 1 / 5, 0)


def test_the_summary_counts_what_the_model_did(suite):
    summary = evaluate(middling(), suite, Decoding()).summary
    assert (summary.accuracy, summary.call_accuracy, summary.tool_accuracy) == (2 / 5, 1 / 3, 2 / 3)
    assert (summary.abstention, summary.hallucination_rate, summary.invented_tool_rate) == (1 / 2, 1 / 5, 0)
    assert summary.errors == {"invented_parameter": 1, "wrong_tool": 1, "malformed": 1}
    assert summary.confusion == {
        "lamp_on": {"lamp_on": 2, "lamp_off": 1},
        "(no call)": {"(no call)": 1, "(unreadable)": 1},
    }
    assert (summary.tools["lamp_on"].count, summary.parameters["lamp_on.room"].accuracy) == (3, 1)
    assert (summary.mean_prompt_tokens, summary.mean_output_tokens, summary.median_seconds) == (100, 10, 0.5)


def test_a_killed_run_resumes_to_the_same_result(suite, killed):
    model = middling()
    result = evaluate(model, suite, Decoding(), progress_file=killed, model_key="a")
    assert [len(batch) for batch in model.batches] == [3]
    assert result == evaluate(middling(), suite, Decoding())
    assert not killed.exists()


@pytest.mark.parametrize("change", ["model", "decoding", "tools"])
def test_stale_progress_is_never_reused(change, lamp_rows, killed):
    rows = [replace(row, tools=row.tools[:1]) for row in lamp_rows] if change == "tools" else lamp_rows
    model, decoding = middling(), Decoding(constrained=change == "decoding")
    evaluate(model, suite_of(rows, "lamps"), decoding, progress_file=killed, model_key="ab"[change == "model"])
    assert len(model.batches[0]) == 5


def test_scoring_covers_only_the_ids_given(suite):
    found = score({"0": LINES["Light the hall."]}, suite).to_json()
    assert (found["accuracy"], found["abstention"], found["median_seconds"]) == (1, None, None)
    assert (found["categories"]["call"]["count"], len(found["cases"])) == (1, 1)
    with pytest.raises(CalltuneError, match="no case has the id '5'"):
        score({"5": "Hi."}, suite)


def test_a_saved_result_reads_back_the_same(suite, tmp_path):
    result, path = evaluate(middling(), suite, Decoding(max_tokens=9)), tmp_path / "result.json"
    result.save(path)
    assert load_result(path) == result
    path.write_text(json.dumps(result.to_json() | {"format_version": 99}))
    with pytest.raises(CalltuneError, match="format 1"):
        load_result(path)


def test_the_table_shows_intervals_and_caveats_and_keeps_names_as_text(lamp_rows, capsys):
    rows = [replace(row, kind="[/bold]\x1b[2J", origin="schema:lamp") for row in lamp_rows]
    suite = suite_of(rows, "lamps")
    free, forced = (evaluate(middling(), suite, Decoding(constrained=flag)) for flag in (False, True))
    print_results({"[red]base": free, "sft": forced})
    shown = capsys.readouterr().out
    for text in ("[red]base", "sft (constrained)", "40.0% [12, 77]", "[/bold]\\x1b[2J", "Scored on generated rows"):
        assert text in shown
