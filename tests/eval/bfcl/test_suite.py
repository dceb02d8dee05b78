import zipfile

import pytest
from scripted import ScriptedModel, call_text, saying

from calltune.conversation import Call
from calltune.errors import CalltuneError
from calltune.eval.bfcl.backends import Services
from calltune.eval.bfcl.categories import CATEGORIES, COMPOUND, LIVE, SIMPLE, categories_of, official_figures
from calltune.eval.bfcl.release import VERSION, open_release
from calltune.eval.bfcl.suite import load_bfcl
from calltune.eval.running import evaluate, score
from calltune.eval.statistics import rate
from calltune.inference.model import Decoding
from calltune.parsing import format_reply


def test_a_sample_of_everything_has_every_category_and_says_what_was_not_run():
    summary = evaluate(saying("No."), load_bfcl(limit=40), Decoding()).summary
    assert (summary.count, tuple(summary.categories), summary.not_run) == (40, CATEGORIES, ("web_search", "memory"))
    assert {name: figure.accuracy for name, figure in summary.official.items() if figure.accuracy} == {"irrelevance": 1}


def test_summary_figures_use_the_official_weights():
    rates = dict.fromkeys((*SIMPLE, *COMPOUND, *LIVE), rate([False]))
    rates |= dict.fromkeys(("simple_java", "parallel", "live_simple"), rate([True]))
    figures = official_figures(rates, dict.fromkeys(LIVE, 10) | {"live_simple": 70})
    expected = {"simple": 1 / 3, "non_live": (1 / 3 + 1) / 4, "live": 0.7}
    assert {name: figure.accuracy for name, figure in figures.items()} == pytest.approx(expected)


def test_malformed_output_is_an_official_abstention_but_no_strict_one():
    result = score({"irrelevance_0": "<tool_call>{bad", "irrelevance_1": "No."}, load_bfcl("irrelevance"))
    assert (result.summary.abstention, result.summary.strict_abstention) == (1, 0.5)
    assert (result.cases[0].correct, result.cases[0].error) == (True, "malformed")


def test_prompts_have_the_official_descriptions_and_json_schema_types(release):
    for category in SIMPLE:
        loaded = release.module("utils").load_dataset_entry(category)
        for entry, case in zip(loaded, load_bfcl(category).cases, strict=True):
            assert case.prompt.tools[0].description == entry["function"][0]["description"]
            assert case.prompt.tools[0].parameters["type"] == "object"


def test_the_answer_shown_for_a_case_is_an_accepted_one():
    suite = load_bfcl("simple_python,parallel")
    assert score({case.id: format_reply("", case.expected) for case in suite.cases}, suite).summary.accuracy > 0.99


def test_category_names_ignore_case_and_a_wrong_one_gets_a_suggestion():
    assert categories_of(" Parallel, simple,") == [*SIMPLE, "parallel"]
    with pytest.raises(CalltuneError, match="Did you mean simple_python"):
        categories_of("simple_pyton")


def test_dialogues_are_batched_and_their_saved_outputs_score_the_same():
    suite = load_bfcl("multi_turn_base", limit=6)
    solutions = {case.id: case.expected for case in suite.cases}

    def hasty(prompt):
        done, calls = len(prompt.calls), solutions[prompt.place]
        return format_reply("", calls[done : done + 1]) if prompt.messages[-1].role == "user" else "Done."

    model = ScriptedModel(hasty)
    result = evaluate(model, suite, Decoding())
    assert len(model.batches[0]) == 6
    assert model.batches[1][0].messages[-1].role == "tool"
    assert score({case.id: case.output for case in result.cases}, suite).cases == result.cases


def test_a_model_that_never_stops_calling_fails_at_the_official_step_limit():
    model = saying(call_text("no_such_tool"))
    (case,) = evaluate(model, load_bfcl("multi_turn_base", limit=1), Decoding()).cases
    assert (case.error, case.invented, len(model.batches)) == ("step_limit", ("invented_tool",), 21)


@pytest.mark.parametrize(
    "call",
    [
        Call("len('abc') or add", {"a": 1, "b": 2}),
        Call("__init__", {}),
        Call("power", {"base": 7, "exponent": 10**6}),
        Call("multiply", {"a": "ab", "b": 10**6}),
    ],
)
def test_a_service_runs_only_its_public_methods_on_bearable_arguments(call, release):
    services = Services({"id": "maths", "involved_classes": ["MathAPI"]}, release)
    assert services.execute(call).failed
    assert "8" in services.execute(Call("power", {"base": 2, "exponent": 3})).text


def test_a_named_folder_may_be_the_package_or_hold_it(release, tmp_path):
    assert open_release(release.package) == open_release(release.package.parent) == release
    with pytest.raises(CalltuneError, match="no bfcl_eval package"):
        open_release(tmp_path)


def test_a_wheel_with_another_hash_is_refused_and_not_cached(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / f"bfcl_eval-{VERSION}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("bfcl_eval/__init__.py", "")
    settings = {"XDG_CACHE_HOME": tmp_path, "PIP_FIND_LINKS": tmp_path, "PIP_NO_INDEX": 1}
    for name, value in (settings | {"UV_FIND_LINKS": tmp_path, "UV_OFFLINE": 1}).items():
        monkeypatch.setenv(name, str(value))
    with pytest.raises(CalltuneError, match=r"(?i)hash.*--bfcl-folder"):
        open_release()
    assert not (tmp_path / "calltune" / "bfcl" / VERSION).exists()
