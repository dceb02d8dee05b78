import json
import shutil
from random import Random

import pytest
from scripted import asking, saying

from calltune.config import DataConfig, load_config
from calltune.conversation import Call, Message, Pair
from calltune.data_gen.authoring import author
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.scenes import Cast, varied_scenes
from calltune.data_gen.selecting import selector_for
from calltune.data_gen.speaker import Speaker
from calltune.errors import CalltuneError
from calltune.eval.results import load_result
from calltune.files import write_lines
from calltune.inference.model import Decoding, replies
from calltune.inference.opening import open_model
from calltune.pipeline import run
from calltune.readers.conversations import read_conversations
from calltune.readers.tools import read_tools
from calltune.retrieval import Selector, WithSelector, measure, read_selector, select_tools
from calltune.runs import result_path
from calltune.tools import Tool
from calltune.tuning import sft

NAMED = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
THINGS = ("invoice", "playlist", "recipe", "flight", "purchase_order", "alarm", "photo", "contact")
TOOLS = tuple(
    Tool(f"{verb}_{thing}", f"{verb.title()} the {thing.replace('_', ' ')}.", NAMED)
    for thing in THINGS
    for verb in ("get", "create", "delete")
)
SELECTOR = Selector(20, 3, TOOLS)
QUICK = [
    *("sft.max_steps=2", "sft.rows_per_step=2", "dpo.max_steps=1", "dpo.rows_per_step=2", "dpo.mine=2"),
    *("eval.max_tokens=4", "eval.limit=3", "eval.validation_rows=2", "eval.curve_rows=2", "dtype=float32"),
]


def names(tools):
    return [tool.name for tool in tools]


def calling(name, value="x"):
    return Message("assistant", calls=(Call(name, {"name": value}),))


def row(request, name, value="x"):
    return asking(request, *TOOLS).then(calling(name, value))


def test_a_list_within_the_limit_is_left_as_it_is():
    assert SELECTOR.select(TOOLS[:20], "delete my alarm") == TOOLS[:20]


def test_the_likely_tools_come_in_name_order_however_they_were_given():
    chosen = SELECTOR.select(TOOLS, "how do I cook lasagne?")
    assert names(chosen) == ["create_recipe", "delete_recipe", "get_recipe"]
    assert SELECTOR.select(TOOLS[::-1], "how do I cook lasagne?") == chosen


def test_initials_of_words_in_the_tools_names_are_understood():
    assert "delete_purchase_order" in names(SELECTOR.select(TOOLS, "delete PO 4471"))


def test_examples_find_a_tool_that_its_description_does_not():
    tools, request = (*TOOLS, Tool("zq", "Runs zq.")), "will it rain tomorrow?"
    assert "zq" in names(Selector(20, 1, examples={"zq": ["what is the weather like"]}).select(tools, request))
    assert "zq" not in names(Selector(20, 1).select(tools, request))


@pytest.mark.parametrize("request_", ["", "   ", "12/34", "東京の天気", "word " * 20_000], ids=range(5))
def test_any_request_gets_a_full_list(request_):
    assert len(SELECTOR.select(TOOLS, request_)) == 3


def test_a_called_tool_stays_listed_when_the_subject_changes():
    talk = row("delete my alarm", "delete_alarm").then(Message("tool", "ok"), Message("user", "book a plane to Lima"))
    assert names(SELECTOR.narrow(talk).tools) == ["create_flight", "delete_alarm", "delete_flight", "get_flight"]


def test_the_answer_to_a_question_keeps_the_tools_of_the_request():
    talk = asking("delete a playlist", *TOOLS).then(Message("assistant", "Which one?"), Message("user", "Summer"))
    assert "delete_playlist" in names(SELECTOR.narrow(talk).tools)


def test_a_pair_keeps_the_tools_of_both_replies():
    pair = Pair(asking("how do I cook lasagne?", *TOOLS), (calling("get_alarm"),), (calling("get_photo"),))
    assert {"get_alarm", "get_photo", "get_recipe"} <= set(names(SELECTOR.narrow(pair).prompt.tools))


def test_a_wrapped_model_sees_the_short_list_and_the_user_is_told_once(capsys):
    inner = saying("hello")
    model = WithSelector(inner, SELECTOR)
    for _ in range(2):
        replies(model, [asking("show my photos", *TOOLS), asking("hi", *TOOLS[:5])], Decoding())
    assert [len(prompt.tools) for prompt in inner.batches[0]] == [3, 5]
    assert capsys.readouterr().err.count("Of 24 tools") == 1


def test_recall_does_not_see_the_answer():
    rows = [row("how do I cook lasagne?", name) for name in ("get_recipe", "get_alarm")]
    rows += [asking("hi", *TOOLS).then(Message("assistant", "Hello."))]
    found = measure(SELECTOR, rows, lambda prompt: len(prompt.tools))
    assert (found.rows, found.recall, found.tokens_saved) == (2, 0.5, 1 - 3 / 24)


def test_the_saved_selector_holds_nothing_from_seeds(tmp_path):
    seeds = [row(f"vaporise the wake-up Zanzibar{n} forthwith", "delete_alarm", f"Zanzibar{n}") for n in range(5)]
    books = author(TOOLS, seeds)
    assert "vaporise" in "".join(book.model_dump_json() for book in books)
    (selector := selector_for(books, DataConfig())).save(tmp_path)
    text = (tmp_path / "retrieval.json").read_text().lower()
    assert not any(word in text for word in ("vaporise", "zanzibar", "forthwith"))
    assert selector.examples["delete_alarm"]
    assert read_selector(tmp_path) == selector


def test_training_lists_are_bounded_cover_every_tool_and_are_in_serving_order():
    cast = Cast([Speaker(book, general_wording()) for book in author(TOOLS, [])], [])
    scenes = varied_scenes(cast, 480, DataConfig(listed_tools=3), Random(0))
    assert len(scenes) == 30
    assert {tool for scene in scenes for tool in scene.tools} == set(TOOLS)
    assert all(names(scene.tools) == sorted(names(scene.tools)) and len(scene.tools) == 3 for scene in scenes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "not a tool selector"), ('{"format": 1}', "not a tool selector"), ('{"format": 2}', "later calltune")],
)
def test_an_unreadable_selector_is_refused(tmp_path, text, cause):
    (tmp_path / "retrieval.json").write_text(text)
    with pytest.raises(CalltuneError, match=cause):
        select_tools(tmp_path, "hi")


def test_a_model_is_narrowed_only_if_it_has_a_selector_or_is_asked_to(tiny_model, tmp_path):
    def prompt_tokens(source, **options):
        return replies(open_model(source, **options), [asking("show my photos", *TOOLS)], Decoding(1))[0].prompt_tokens

    SELECTOR.save(shutil.copytree(tiny_model, tmp_path / "model"))
    assert prompt_tokens(tmp_path / "model") < prompt_tokens(tiny_model, retrieve=True) < prompt_tokens(tiny_model) / 2
    with pytest.raises(CalltuneError, match="whole tool lists"):
        select_tools(tiny_model, "hi")


def test_own_rows_with_too_many_tools_are_narrowed_and_counted(tiny_model, tmp_path):
    rows = [row(f"show the {thing} x", f"get_{thing}") for thing in THINGS] + [row("lasagne x", "delete_alarm")]
    write_lines(data := tmp_path / "rows.jsonl", (one.to_json() for one in rows))
    config = load_config("smoke", [*QUICK, "training.max_length=600"], model=str(tiny_model))
    outcome = run(tmp_path / "run", data=data, config=config)
    assert "7 of your training rows list more than 20 tools" in outcome.findings[-1]
    assert not (tmp_path / "run" / "sft" / "set_aside.jsonl").exists()
    for model in (tmp_path / "run", sft(tiny_model, data, tmp_path / "alone", config=config)):
        listed = [tool["function"]["name"] for tool in select_tools(model, "show my photos")]
        assert len(listed) == 8
        assert "get_photo" in listed


def test_a_run_on_the_github_server_fits_the_context(data, tiny_model, tmp_path):
    source = data / "schemas" / "mcp_github.json"
    config = load_config("smoke", [*QUICK, "data.count=40", "data.pairs=4"], model=str(tiny_model))
    outcome = run(tmp_path, tools=source, config=config)
    assert len(read_tools(source)) == 117
    assert {len(one.tools) for one in read_conversations(tmp_path / "data" / "train.jsonl")} == {8}
    saved = {path.parent.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("retrieval.json")}
    assert saved == {"data", "sft", "sft/checkpoint-2", "dpo", "dpo/checkpoint-1"}
    results = [load_result(result_path(tmp_path, "generated", name)) for name in ("base", "sft", "dpo")]
    assert all(case.stop != "prompt_too_long" for result in results for case in result.cases)
    assert "recall at 8" in outcome.findings[-1]
    assert json.loads((tmp_path / "data" / "statistics.json").read_bytes())["retrieval"]["tokens_saved"] > 0.8
    assert "merge_pull_request" in [tool["function"]["name"] for tool in select_tools(tmp_path / "sft", "merge PR 7")]
