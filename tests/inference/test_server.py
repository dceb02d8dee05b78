import time
from threading import Barrier, Lock

import pytest
from chat_server import Raw, completion, serving
from scripted import asking

from calltune.conversation import Call, Message
from calltune.errors import CalltuneError
from calltune.inference.model import Decoding, replies
from calltune.inference.server import ServerModel
from calltune.parsing import parse_reply
from calltune.tools import Tool

KEY = "made-up-key-for-tests"
BUSY = Raw(429, {"error": {"message": "slow down"}}, {"Retry-After-Ms": 1})


def echo(request):
    return request["messages"][-1]["content"]


def ask(server, *texts, decoding=None, **options):
    return replies(ServerModel(server.url, **options), [asking(text) for text in texts], decoding or Decoding())


def test_requests_run_side_by_side_but_no_more_than_allowed():
    together, lock, counts = Barrier(3, timeout=30), Lock(), [0]

    def answer(request):
        with lock:
            counts.append(counts[-1] + 1)
        together.wait()
        with lock:
            counts.append(counts[-1] - 1)
        return echo(request)

    with serving(answer) as server:
        assert [reply.text for reply in ask(server, *"abcdefghi", concurrency=3)] == list("abcdefghi")
    assert max(counts) == 3


def test_a_429_is_retried_after_the_wait_that_it_asks_for(monkeypatch):
    waits, script = [], iter([Raw(429, {}, {"Retry-After": 17}), "done"])
    monkeypatch.setattr(time, "sleep", waits.append)
    with serving(lambda request: next(script)) as server:
        assert ask(server, "hi")[0].text == "done"
    assert waits == [17]


def test_the_token_limit_goes_by_the_name_that_the_server_takes():
    refusal = Raw(400, {"error": {"message": "send max_completion_tokens"}})
    with serving(lambda request: refusal if "max_tokens" in request else "fine") as server:
        assert [reply.text for reply in ask(server, "a", "b", decoding=Decoding(9), concurrency=1)] == ["fine"] * 2
    assert [request.get("max_completion_tokens") for request in server.requests] == [None, 9, 9]


def test_a_server_that_stays_busy_is_given_up():
    with serving(lambda request: BUSY) as server, pytest.raises(CalltuneError, match="slow down"):
        ask(server, "hi")
    assert len(server.requests) == 6


def test_replies_that_were_paid_for_arrive_before_a_failure_is_raised():
    together = Barrier(2, timeout=30)

    def answer(request):
        together.wait()
        return Raw(400, {"error": "no"}) if echo(request) == "bad" else "fine"

    got = {}
    with serving(answer) as server, pytest.raises(CalltuneError):
        for index, reply in ServerModel(server.url).generate([asking("bad"), asking("good")], Decoding()):
            got[index] = reply.text
    assert got == {1: "fine"}


def test_a_key_that_the_server_quotes_back_is_hidden(monkeypatch):
    monkeypatch.setenv("TEACHER_KEY", KEY)
    with (
        serving(lambda request: Raw(401, {"error": f"bad key {KEY}"})) as server,
        pytest.raises(CalltuneError) as caught,
    ):
        ask(server, "hi", api_key_env="TEACHER_KEY")
    assert server.keys == [f"Bearer {KEY}"]
    assert KEY not in str(caught.value) and "[key]" in str(caught.value)
    assert caught.value.__cause__ is None and caught.value.__suppress_context__


def test_a_key_with_a_line_end_around_it_works_and_one_with_a_line_end_in_it_is_not_shown(monkeypatch):
    with serving(echo) as server:
        monkeypatch.setenv("TEACHER_KEY", f"{KEY}\r\n")
        ask(server, "hi", api_key_env="TEACHER_KEY")
        monkeypatch.setenv("TEACHER_KEY", f"{KEY}\nmore")
        with pytest.raises(CalltuneError, match="cannot be sent") as caught:
            ask(server, "hi", api_key_env="TEACHER_KEY")
    assert server.keys == [f"Bearer {KEY}"] and KEY not in str(caught.value)


def test_a_key_that_nobody_named_is_not_sent(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with serving(echo) as server:
        ask(server, "hi")
    assert KEY not in server.keys[0]


def test_a_key_given_in_place_of_its_variable_or_in_the_url_is_not_repeated():
    with serving(echo) as server:
        for url, variable in ((server.url, KEY), (server.url.replace("//", f"//me:{KEY}@"), None)):
            with pytest.raises(CalltuneError) as caught:
                ServerModel(url, api_key_env=variable)
            assert KEY not in str(caught.value)


def test_a_server_with_several_models_needs_one_named():
    with serving(echo, models=("a", "b")) as server:
        with pytest.raises(CalltuneError, match="--served-model"):
            ask(server, "hi")
        ask(server, "hi", served_model="b")
    assert [request["model"] for request in server.requests] == ["b"]


def test_a_schema_is_sent_as_the_response_format():
    with serving(echo) as server:
        ask(server, "{}", decoding=Decoding(schema={"type": "object"}))
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == {"type": "object"}


def test_calls_are_read_and_results_are_tied_to_their_calls():
    made = {"id": "x", "type": "function", "function": {"name": "f", "arguments": '{"a": 2}'}}
    earlier = Message("assistant", calls=(Call("f", {"a": 1}),)), Message("tool", "ok")
    with serving(lambda request: completion(tool_calls=[made])) as server:
        [reply] = replies(ServerModel(server.url), [asking("go", Tool("f")).then(*earlier)], Decoding())
    _, call, result = server.requests[0]["messages"]
    assert parse_reply(reply.text).calls == (Call("f", {"a": 2}),)
    assert result["tool_call_id"] == call["tool_calls"][0]["id"]


@pytest.mark.parametrize(
    ("response", "stop"),
    [(completion("cut", "length"), "length"), (Raw(400, {"error": "exceeds the context size"}), "prompt_too_long")],
)
def test_a_limit_is_a_kind_of_reply(response, stop):
    with serving(lambda request: response) as server:
        assert ask(server, "hi")[0].stop == stop


@pytest.mark.parametrize("body", [{}, {"choices": []}, "text", [1]])
def test_an_answer_in_another_format_is_explained(body):
    with serving(lambda request: Raw(200, body)) as server, pytest.raises(CalltuneError, match="OpenAI's format"):
        ask(server, "hi")
