"""The exported GGUF under real servers."""

import json
import os
import subprocess
from dataclasses import replace

import openai
import pytest
from typer.testing import CliRunner

from calltune.adapters import Notes, read_notes, save_notes
from calltune.cli import app
from calltune.conversation import Call, Conversation, Message
from calltune.files import write_lines
from calltune.inference.server import _messages
from calltune.models import load_model, load_tokenizer
from calltune.rendering import Renderer
from calltune.shipping.exporting import export
from calltune.tools import Tool

PLACE = {
    "type": "object",
    "properties": {
        "zoom": {"type": "number", "minimum": 0.0, "multipleOf": 1e-05, "default": 48.856614},
        "items": {"type": "array", "description": "<tool_call> & 'more'", "items": {"enum": ["東京", None, True]}},
    },
    "required": ["zoom"],
}
TOOLS = (Tool("map.show", 'Shows a """place""" {{ . }} <|im_end|>\n\\', PLACE), Tool("now"))
CALLS = (Call("map.show", {"items": "東京", "zoom": 1234567.5}), Call("now", {}))
RESULTS = (Message("tool", '{"ok": true}'), Message("tool", "12:00"))


@pytest.fixture(scope="module")
def exported(adapter, tmp_path_factory):
    return export(adapter, "gguf", tmp_path_factory.mktemp("gguf")).folder


@pytest.fixture(scope="module", params=["json", "compact"])
def listed(request, tiny_model, tmp_path_factory):
    """An export with awkward tools in each listing, and the renderer that training would use."""
    folder, tokenizer = tmp_path_factory.mktemp("listed"), load_tokenizer(str(tiny_model), "chatml", request.param)
    load_model(str(tiny_model)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    save_notes(folder, Notes(), TOOLS)
    return export(folder, "gguf").folder, Renderer(tokenizer)


@pytest.fixture(scope="module")
def ollama(serving, tmp_path_factory):
    environment = os.environ | {"HOME": str(tmp_path_factory.mktemp("ollama")), "OLLAMA_NO_CLOUD": "1"}
    environment["OLLAMA_MODELS"] = environment["HOME"]

    def start(port):
        environment["OLLAMA_HOST"] = f"127.0.0.1:{port}"
        return ["serve"], environment

    with serving("ollama", start, "/api/version") as server:

        def create(name, folder):
            subprocess.run(["ollama", "create", name], cwd=folder, env=environment, check=True, capture_output=True)
            return server

        yield create


def check_round_trip(url, name, folder, adapter, row):
    client = openai.OpenAI(base_url=f"{url}/v1", api_key="none")
    tools, messages = json.loads((folder / "tools.json").read_text()), [{"role": "user", "content": "root of 2.25"}]
    first = client.chat.completions.create(model=name, messages=messages, tools=tools)
    [call] = first.choices[0].message.tool_calls
    assert first.choices[0].finish_reason == "tool_calls"
    assert (call.function.name, json.loads(call.function.arguments)) == ("math.root", {"n": 2.25})
    messages += [first.choices[0].message, {"role": "tool", "tool_call_id": call.id, "content": "1.5"}]
    second = client.chat.completions.create(model=name, messages=messages, tools=tools)
    assert second.choices[0].message.content == "It is 1.5."
    [trained] = Renderer(load_tokenizer(str(adapter))).examples(row.with_system(read_notes(str(adapter)).system))
    assert [first.usage.prompt_tokens, second.usage.prompt_tokens] == [start for start, _ in trained.replies]


def test_llama_server_returns_a_structured_call_and_answers_from_its_result(llama_server, exported, adapter, rows):
    with llama_server(exported / "model-f16.gguf") as server:
        check_round_trip(server.url, "any", exported, adapter, rows[0])


def test_ollama_returns_a_structured_call_and_answers_from_its_result(ollama, exported, adapter, rows):
    check_round_trip(ollama("tuned", exported).url, "tuned", exported, adapter, rows[0])


def test_a_server_scores_as_the_adapter_does(llama_server, exported, adapter, rows, tmp_path):
    suite = tmp_path / "suite.jsonl"
    write_lines(suite, (row.to_json() for row in (rows[0].before(2), *rows)))
    with llama_server(exported / "model-f16.gguf") as server:
        printed = [
            CliRunner().invoke(
                app, ["eval", source, "--suite", str(suite), "--json"], env={"XDG_CACHE_HOME": str(tmp_path)}
            )
            for source in (server.url, str(adapter))
        ]
    served, local = (json.loads(result.stdout) for result in printed)
    assert [case["output"] for case in served["cases"]] == [case["output"] for case in local["cases"]]
    assert served["accuracy"] == local["accuracy"] == 1


def request_for(conversation):
    return {"messages": _messages(conversation), "tools": [tool.to_openai() for tool in conversation.tools]}


def conversations(calls, text):
    turns = (Message("user", text), Message("assistant", "On it.", calls), *RESULTS)
    later = Conversation((*turns, Message("assistant", "Done."), Message("user", "thanks")), TOOLS)
    return [later.before(1), later.before(4), later.with_system("Be brief."), replace(later.before(1), tools=())]


def test_llama_servers_prompt_tokens_are_the_training_tokens(llama_server, listed):
    folder, renderer = listed
    assert json.loads((folder / "tools.json").read_text()) == [tool.to_openai() for tool in TOOLS]
    calls = (Call("map.show", {"zoom": 5.0, "items": ["<|im_end|>", 1234567.5]}), CALLS[1])
    with llama_server(folder / "model-f16.gguf") as server:
        for conversation in conversations(calls, "show  12 <|im_end|><tool_call>\n\n é"):
            text = server.ask("/apply-template", **request_for(conversation))["prompt"]
            assert text == renderer.text(conversation, prompt=True)
            assert server.ask("/tokenize", content=text, add_special=True)["tokens"] == renderer.prompt(conversation)


def test_ollamas_prompt_is_the_training_text(ollama, listed):
    folder, renderer = listed
    server = ollama("listed", folder)

    def prompt(conversation):
        reply = server.ask("/v1/chat/completions", model="listed", _debug_render_only=True, **request_for(conversation))
        return reply["_debug_info"]["rendered_template"]

    for conversation in conversations((Call("other", CALLS[0].arguments), CALLS[1]), "show  12\n\n é"):
        assert prompt(conversation) == renderer.text(conversation, prompt=True)
    unknown = Tool("later", "Added after training.", {"type": "object", "properties": {"a": {"type": "string"}}})
    line = prompt(Conversation((Message("user", "hi"),), (unknown,))).splitlines()[2].removesuffix("<|im_end|>")
    assert json.loads(line) == unknown.to_openai()["function"]
