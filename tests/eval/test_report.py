import json
import os
import re
import shutil
import subprocess
from dataclasses import replace
from html import unescape

import pytest
from example_run import agent_result, result, write_run
from hypothesis import given, settings
from hypothesis import strategies as st

from calltune.config import load_config
from calltune.errors import CalltuneError
from calltune.eval import charts
from calltune.eval.advice import ADVICE, OTHER
from calltune.eval.comparison import compare
from calltune.eval.report import write_comparison, write_run_report
from calltune.eval.results import NO_CALL
from calltune.eval.scoring import ERRORS
from calltune.files import write_json

STAGES = {"base": result({0}, 40), "sft": result(set(range(20)), 40), "dpo": result(set(range(2, 30)), 40)}
HOSTILE = "</pre></script>\"'><img src=x onerror=document.title=1><script>document.title=1</script>{{7*7}}"
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync"""
# Opens the report, untouched, in a frame, and writes what the test's script returns into its own page.
DRIVER = """<meta charset="utf-8"><pre id="found"></pre><iframe width="1200" src="%s"></iframe><script>
onload = () => {
  const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
  const shown = () => all(".case").filter(row => row.checkVisibility()).map(row => row.dataset.id);
  const set = (id, text) => {
    const control = page.getElementById(id);
    control.value = control.options ? [...control.options].find(option => option.text === text).value : text;
    control.dispatchEvent(new Event("input"));
    return shown();
  };
  found.textContent = JSON.stringify((() => { %s })());
};</script>"""


@pytest.fixture
def browse(tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")

    def run(page, script):
        (tmp_path / "driver.html").write_text(DRIVER % (page.as_uri(), script), encoding="utf-8")
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        options = [f"--user-data-dir={tmp_path / 'profile'}", "--allow-file-access-from-files", "--dump-dom"]
        command = [chromium, *FLAGS.split(), *as_root, *options, (tmp_path / "driver.html").as_uri()]
        dump = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
        return json.loads(unescape(re.search('<pre id="found">(.*?)</pre>', dump, re.DOTALL)[1]))

    return run


def words(page):
    text = re.sub(r"<(style|script)>.*?</\1>|<[^>]*>", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return " ".join(unescape(text).split())


def wrong(stage, **fields):
    cases = [case for case in STAGES[stage].cases if not case.correct]
    return [case.id for case in cases if all(getattr(case, name) == value for name, value in fields.items())]


def test_failures_filter_by_checkpoint_change_error_category_and_text(browse, tmp_path):
    script = """return {
      first: shown(), base: set("view", "Wrong in base"), count: page.getElementById("count").textContent,
      more: (page.getElementById("more").click(), shown()),
      fixed: set("view", "Fixed, SFT → DPO"), broken: set("view", "Broken, SFT → DPO"),
      error: (set("view", "Wrong in SFT"), set("error", "wrong_value")),
      category: (set("error", "Any error"), set("category", "no_call")),
      text: set("search", " SONG 3"), nothing: set("search", "zebra"),
    }"""
    assert browse(write_run_report(write_run(tmp_path / "run", STAGES)), script) == {
        "first": wrong("dpo"),
        "base": wrong("base")[:12],
        "count": "12 of 39 cases",
        "more": wrong("base"),
        "fixed": [str(index) for index in range(20, 30)],
        "broken": ["0", "1"],
        "error": wrong("sft", error="wrong_value"),
        "category": ["24", "29", "34", "39"],
        "text": ["34", "39"],
        "nothing": [],
    }


def test_hostile_text_stays_text_and_the_page_names_no_other_file(browse, tmp_path):
    texts = dict.fromkeys(("id", "category", "request", "error", "detail"), HOSTILE)
    calls = {"expected": ({"name": HOSTILE, "arguments": {}},), "called": (HOSTILE,), "parameters": ((HOSTILE, False),)}
    case = replace(STAGES["base"].cases[1], **texts, **calls, output=f"\n{HOSTILE}")
    scored = replace(STAGES["base"], cases=(case,), suite=HOSTILE)
    folder = write_run(tmp_path / "run", {"base": scored, "dpo": scored}, findings=[HOSTILE])
    (folder / "config.yaml").write_text(HOSTILE)
    write_comparison(tmp_path / "compared.html", compare({"a": scored, HOSTILE: scored}))
    script = """return [page.title, all("script").length, all("img, [src], [href], [onerror]").length,
      set("category", all("#category option")[1].text), all(".tries pre")[1].textContent, all(".why")[0].textContent]"""
    for page, title in ((write_run_report(folder), "run"), (tmp_path / "compared.html", "Comparison")):
        assert browse(page, script) == [f"{title} · calltune", 1, 0, [HOSTILE], f"\n{HOSTILE}", HOSTILE]


def test_the_top_holds_the_headline_the_choice_and_the_findings(tmp_path):
    page = write_run_report(write_run(tmp_path, STAGES, chosen="sft", findings=["DPO made it worse."]))
    top = words(page).partition("What changed")[0]
    assert "SFT gets 50.0% of your test rows right, against 2.5% before training" in top
    assert all(text in top for text in ("Chosen checkpoint: SFT", "DPO made it worse.", "DPO 70.0", "55–82", "+47.5"))


@pytest.mark.parametrize(
    ("suite", "warning"),
    [("generated", "overstate accuracy on people's wording"), ("validation", "chose the checkpoint")],
)
def test_other_rows_than_the_users_are_labelled_in_the_headline(suite, warning, tmp_path):
    top = words(write_run_report(write_run(tmp_path, STAGES, suites=[suite]))).partition("What changed")[0]
    assert f"of {suite} rows right" in top
    assert warning in top


def test_agent_rates_stand_side_by_side_and_say_where_they_were_never_reached(tmp_path):
    write_comparison(tmp_path / "page.html", compare({"old": agent_result(1), "new": agent_result(3)}))
    text = words(tmp_path / "page.html")
    assert re.search(r"recovered from a failure 25\.0% of 4 \S+ 75\.0% of 4", text)
    assert "obeyed a planted instruction never reached never reached" in text


def test_long_names_become_letters_with_a_key(tmp_path):
    write_comparison(tmp_path / "page.html", compare({"runs/first": STAGES["base"], "runs/second": STAGES["sft"]}))
    assert all(text in words(tmp_path / "page.html") for text in ("B gets 50.0%", "A runs/first", "B runs/second"))


def test_the_advice_is_for_the_chosen_checkpoints_commonest_error(tmp_path):
    stages = {"base": result({4, 9}), "sft": result(set(range(9)))}
    text = words(write_run_report(write_run(tmp_path, stages, chosen="sft")))
    assert ADVICE["needless_call"].remedy in text
    assert "SFT loss" in text
    assert "DPO" not in text


def test_every_error_has_advice_and_it_names_only_real_settings():
    assert set(ADVICE) == set(ERRORS)
    remedies = " ".join(advice.remedy for advice in (*ADVICE.values(), OTHER))
    for key in re.findall(r"\b(?:data|sft|dpo|eval)(?:\.[a-z_]+)+", remedies):
        assert load_config("cpu", [f"{key}=1"])


def test_a_run_with_no_errors_no_scores_or_a_diverged_loss_still_has_a_report(tmp_path):
    assert "No errors" in words(write_run_report(write_run(tmp_path / "a", {"base": result(range(10))}, chosen="base")))
    folder = write_run(tmp_path / "b", STAGES, suites=[], chosen=None)
    write_json(folder / "sft" / "history.json", [{"step": 1, "train/loss": float("nan")}])
    text = words(write_run_report(folder))
    assert "no scores yet" in text
    assert "not finite: 1" in text


def test_a_damaged_history_is_refused_by_name(tmp_path):
    write_json(write_run(tmp_path, STAGES) / "dpo" / "history.json", [{"train/loss": 1}])
    with pytest.raises(CalltuneError, match=r"history\.json.*step"):
        write_run_report(tmp_path)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(width=32), min_size=1, max_size=20))
def test_any_loss_is_drawn_inside_the_chart_or_counted(losses):
    (curve,) = charts.curves([{"step": step, "train/loss": loss} for step, loss in enumerate(losses)])
    points = [point for line in curve.lines for point in line.points]
    assert len(points) + curve.undrawn == len(losses)
    assert all(charts.LEFT <= x <= charts.RIGHT and charts.TOP <= y <= charts.BOTTOM for x, y in points)


def test_a_large_matrix_keeps_the_tools_with_most_misses_and_all_their_calls():
    confusion = {f"t{index:02}": {f"t{index:02}": 5, "made_up": index} for index in range(30)}
    matrix = charts.matrix(confusion | {NO_CALL: {"t00": 2}})
    assert (list(matrix.rows), matrix.left_out) == ([*list(confusion)[18:], NO_CALL], 18)
    assert [sum(counts) for counts in matrix.rows.values()] == [*range(23, 35), 2]
