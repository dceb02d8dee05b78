import json
import re
from functools import cache
from random import Random

import pytest
from chat_server import Raw, completion
from num2words import num2words
from typer.testing import CliRunner

from calltune.agent.loop import Outcome
from calltune.cli import app
from calltune.config import DataConfig, TeacherConfig
from calltune.data_gen.authoring import author
from calltune.data_gen.bundled import bank, general_wording
from calltune.data_gen.from_seeds import with_examples
from calltune.data_gen.phrasebook import Phrasebook, Spoken, read_phrasebooks, read_wording, write_phrasebooks
from calltune.data_gen.sampler import Sampler
from calltune.data_gen.scenes import Cast
from calltune.data_gen.speaker import Speaker
from calltune.data_gen.teacher.client import Teacher
from calltune.data_gen.teacher.language import language_of
from calltune.data_gen.teacher.teaching import teach
from calltune.data_gen.teacher.values import with_values
from calltune.data_gen.verifier import fault
from calltune.errors import CalltuneError
from calltune.eval.scoring import judge
from calltune.readers.definitions import parse_tool
from calltune.tools import Tool

CITY = {"type": "string", "description": "Name of the city."}
DAYS = {"type": "integer", "minimum": 2, "maximum": 10, "description": "Number of days."}
MINUTES = {"type": "integer", "minimum": 2, "maximum": 90, "description": "Length in minutes."}
WEATHER = Tool(
    "get_weather",
    "Get the weather forecast for a city.",
    {"type": "object", "properties": {"city": CITY, "days": DAYS}, "required": ["city"]},
)
TIMER = Tool(
    "set_timer",
    "Start a countdown timer.",
    {"type": "object", "properties": {"minutes": MINUTES}, "required": ["minutes"]},
)
REQUEST = "Write what a person"


@cache
def drafts():
    return author([parse_tool(tool.to_openai()) for tool in (WEATHER, TIMER)], [])


def taught(server, books=None, executor=None, **settings):
    config = TeacherConfig(**{"model": server.url, "requests_per_tool": 4, "general_phrases": 3} | settings)
    return teach(books or drafts(), config, 0, lambda *given: judge(*given).correct, executor)


def rows_from(result, count=150):
    wording = result.wording or general_wording()
    speakers = [Speaker(book, wording) for book in result.books]
    for speaker in speakers:
        speaker.check()
    return list(Sampler(DataConfig(noise=0), wording, 0).rows(Cast(speakers, []), "train", count, "train"))


def test_a_teacher_adds_to_every_part_of_a_phrasebook(server):
    result = taught(server, requests_per_tool=13)
    weather, before = result.books[0], drafts()[0]
    assert result.wording is None and weather.requests["schema"] == before.requests["schema"]
    assert all("show the forecast" in template and "{city}" in template for template in weather.requests["teacher"])
    assert weather.values["city"].values == [*before.values["city"].values, "Bath", "Leeds"]
    assert "over {days} days" in weather.clauses["days"]
    assert weather.vague[-1].endswith("show the forecast")
    assert weather.ask["city"][-1] == "Which one do you mean?"
    assert weather.near_misses[-1] == "Where can I buy a good umbrella?"
    assert weather.errors[-1] == "The service is not available."
    assert weather.result == {"city": "{city}", "code": "QX-771"}
    assert weather.answers == ["That is done, and the reference is {code}."]
    assert result.statistics["requests"] == len(server.requests)
    assert json.loads(json.dumps(result.statistics))["rejections"]["values"] == {"format": 2}
    assert any(row.origin.startswith("teacher:") for row in rows_from(result))


@pytest.mark.parametrize(
    ("instruction", "spoil", "reason"),
    [
        (REQUEST, lambda text: f"Here is one:\n{text}", "format"),
        (REQUEST, lambda text: completion(text, "length"), "format"),
        (REQUEST, lambda text: f"{text} at [time]", "format"),
        (REQUEST, lambda text: "Please do it", "value_missing"),
        (REQUEST, lambda text: f"{text}. I repeat: {text}", "value_repeated"),
        (REQUEST, lambda text: f"{text} for 365 people", "stray_number"),
        (REQUEST, lambda text: f"{text} with set_timer", "names_the_tool"),
        ("Choose", lambda answer: {"tool": "none"}, "round_trip_tool"),
        ("Choose", lambda answer: "[" * 5000, "round_trip_tool"),
        ("Write the arguments", lambda answer: {"minutes": answer["minutes"] % 80 + 3}, "round_trip_arguments"),
    ],
)
def test_a_faulty_request_is_rejected_and_the_tool_keeps_its_other_wording(server, capsys, instruction, spoil, reason):
    server.answer.faults[instruction] = spoil
    result = taught(server, drafts()[1:], requests_per_tool=2)
    assert result.statistics["rejections"]["requests"] == {reason: 2}
    assert result.books[0].requests == drafts()[1].requests
    assert result.statistics["tools_without_requests"] == ["set_timer"]
    assert "no usable request for set_timer" in capsys.readouterr().err


def test_only_a_call_that_came_back_right_is_executed_and_a_failure_rejects_it(server):
    executed = []

    def execute(call):
        executed.append(call.name)
        return Outcome("no such timer", failed=True)

    server.answer.faults["Write the arguments"] = lambda answer: {"city": "Elsewhere"} if "city" in answer else answer
    result = taught(server, executor=execute)
    assert result.statistics["rejections"]["requests"] == {"execution": 4, "round_trip_arguments": 4}
    assert set(executed) == {"set_timer"}


def test_wording_that_would_give_a_wrong_label_is_rejected(server):
    server.answer.faults = {
        REQUEST: lambda text: text if " in " in text else f"{text} in Paris",
        "Write a request": lambda text: "show the forecast in Bath",
        "You are the assistant": lambda text: f"{text} It is 31 degrees.",
    }
    result = taught(server, drafts()[:1])
    reasons = {part: list(result.statistics["rejections"][part]) for part in ("vague", "near_misses", "answers")}
    assert reasons == {"vague": ["value_present"], "near_misses": ["served"], "answers": ["ungrounded"]}
    assert result.books[0].vague == drafts()[0].vague and result.books[0].answers == drafts()[0].answers


def test_in_italian_every_turn_of_every_row_is_italian(server, tmp_path):
    seeded = with_examples(drafts()[0], [("Che tempo fa a Pisa?", {"city": "Pisa"})], "seeds", english=False)
    result = taught(server, [seeded, drafts()[1]], language="IT", requests_per_tool=8)
    assert list(result.books[0].requests) == ["seeds", "teacher"]
    assert {"Pisa", "Lucca"} <= set(result.books[0].values["city"].values)
    assert result.statistics["rejections"]["values"] == {"language": 1}
    assert (result.wording.language, result.wording.conjunction) == ("it", "e")
    write_phrasebooks(tmp_path / "books", result.books, result.wording)
    assert read_phrasebooks(tmp_path / "books") == result.books and read_wording(tmp_path / "books") == result.wording
    rows = rows_from(result, 300)
    assert {"single", "off_topic", "missing_value", "result_answer", "follow_up"} <= {row.kind for row in rows}
    said = {word for row in rows for m in row.messages if m.role != "tool" for word in m.content.split()}
    assert said & {"the", "for", "with", "what", "please", "can't", "weather", "timer", "two", "five"} == set()


def test_no_pool_of_the_bank_keeps_an_english_way_to_say_a_value(server):
    books = with_values(Teacher(TeacherConfig(model=server.url, language="it"), 0), bank()[::25])
    for book in books:
        speaker = Speaker(book, general_wording().model_copy(update={"language": "it"}))
        for key, leaf in speaker.leaves.items():
            spoken = [form for entry in book.values[key].values if isinstance(entry, Spoken) for form in entry.say[:-1]]
            assert all("italiano" in form for form in spoken)
            said = speaker.draw(leaf, Random(0))
            assert said.text in (said.value, json.dumps(said.value), *spoken) or said.text[:1].isdigit()


def test_a_teacher_that_answers_in_english_fails_clearly_for_italian(server):
    server.answer.faults[REQUEST] = lambda text: f"Please start the countdown of {text.split()[-2]} minutes for me"
    with pytest.raises(CalltuneError, match=r"no usable Italian request for set_timer \(rejections: language 4\)"):
        taught(server, drafts()[1:], language="it")


def test_translations_that_come_back_as_something_else_are_not_used(server):
    server.answer.faults["You translate Italian"] = lambda text: "Bananas ripen quickly in autumn."
    with pytest.raises(CalltuneError, match="could not translate"):
        taught(server, language="it")


def test_frames_whose_slots_the_teacher_loses_are_left_bare(server):
    server.answer.faults["You translate English"] = lambda text: text.partition(" {")[0]
    wording = taught(server, language="it").wording
    assert (wording.questions, wording.joiners, wording.injections) == (["{question}"], ["{first} e {second}"], [])


def test_dialogues_have_several_steps_and_distinct_origins(server):
    dialogues = taught(server, dialogues=3).dialogues
    assert len({dialogue.origin for dialogue in dialogues}) == 3
    for dialogue in dialogues:
        assert [message.role for message in dialogue.messages] == ["user", "assistant", "tool", "assistant"] * 2
        assert dialogue.kind == "dialogue" and fault(dialogue) is None


def test_dialogues_use_a_real_executor_where_there_is_one(server):
    [dialogue] = taught(server, executor=lambda call: Outcome('{"real": "QX-771"}'), dialogues=1).dialogues
    assert dialogue.messages[2].content == '{"real": "QX-771"}'


def test_a_dialogue_whose_answer_invents_a_number_is_rejected(server, capsys):
    server.answer.faults["You are the assistant"] = lambda text: f"{text} It costs 4,999.5 pounds."
    result = taught(server, dialogues=1)
    assert result.dialogues == [] and result.statistics["rejections"]["dialogues"] == {"ungrounded_answer": 4}
    assert "Only 0 of 1 dialogues" in capsys.readouterr().err


def test_a_job_that_its_budget_stops_pays_for_nothing_twice(server):
    stops = 0
    while stops < 20:
        before = len(server.requests)
        try:
            result = taught(server, budget=15, dialogues=1)
            break
        except CalltuneError as error:
            assert "budget of 15" in str(error) and len(server.requests) - before == 15
            stops += 1
    paid, again = len(server.requests), taught(server, budget=1, dialogues=1)
    assert stops > 1 and len(server.requests) == paid
    assert again.statistics["requests"] == 0 and again.statistics["cached"] >= paid
    assert (again.books, again.dialogues) == (result.books, result.dialogues)


def test_another_model_at_the_same_address_is_asked_afresh(server):
    taught(server, drafts()[1:], requests_per_tool=1)
    server.models = ["another"]
    assert taught(server, drafts()[1:], requests_per_tool=1).statistics["requests"] > 5


def test_the_key_is_in_no_cache_file_and_no_message(server, cache, monkeypatch, capsys):
    monkeypatch.setenv("TEACHER_KEY", "made-up-key")
    server.answer.faults["Write one"] = lambda text: Raw(401, {"error": "made-up-key has expired"})
    with pytest.raises(CalltuneError, match="has expired") as caught:
        taught(server, api_key_env="TEACHER_KEY")
    files = [path.read_text() for path in cache.rglob("*.json")]
    assert files and set(server.keys) == {"Bearer made-up-key"}
    assert "made-up-key" not in "".join([*files, str(caught.value), *capsys.readouterr()])


def test_a_tool_with_no_wording_at_all_is_an_error(server):
    with pytest.raises(CalltuneError, match="no usable English request for set_timer"):
        taught(server, [Phrasebook(tool=TIMER)])


@pytest.mark.parametrize("code", ["Italian", "", "x y"])
def test_a_language_is_named_by_its_code(code):
    assert language_of("pt-BR").name == "Portuguese (Brazil)"
    with pytest.raises(CalltuneError, match="no language code"):
        language_of(code)


def test_a_neighbouring_language_does_not_pass_for_the_one_asked_for():
    italian = language_of("it")
    assert italian.reads("Non posso farlo.")
    assert not italian.reads("No puedo hacer eso.") and not italian.reads("I can't do that.")


def test_a_number_that_is_said_in_italian_words_becomes_a_slot(server):
    server.answer.faults[REQUEST] = lambda text: re.sub(r"\d+", lambda match: num2words(match[0], lang="it"), text)
    templates = taught(server, drafts()[1:], language="it").books[0].requests["teacher"]
    assert len(templates) == 4 and all(template.endswith("{minutes} minuti") for template in templates)


def test_generate_writes_an_italian_set_with_dialogues_and_without_the_key(server, tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHER_KEY", "made-up-key")
    (tmp_path / "tools.json").write_text(f"[{WEATHER.json}, {TIMER.json}]")
    options = ["--tools", tmp_path / "tools.json", "--out", tmp_path / "out", "--count", 60, "--language", "it"]
    options += ["--teacher", server.url, "--api-key-env", "TEACHER_KEY"]
    for setting in ("requests_per_tool=8", "general_phrases=3", "dialogues=2"):
        options += ["--set", f"teacher.{setting}"]
    options += ["--set", "data.pairs=10", "--set", "data.held_out=10"]
    CliRunner().invoke(app, ["generate", *map(str, options)], catch_exceptions=False)
    written = "".join(path.read_text() for path in (tmp_path / "out").rglob("*.*"))
    assert '"kind": "dialogue"' in written and "previsioni del tempo" in written and "made-up-key" not in written
    pairs = [json.loads(line) for line in (tmp_path / "out" / "pairs.jsonl").read_text().splitlines()]
    replies = [turn["content"] for pair in pairs for turn in pair["chosen"] + pair["rejected"] if turn["content"]]
    assert replies and not any(reply.startswith("I ") for reply in replies)
