import json

import pytest
import torch
from conftest import SMOL
from tiny import ARCHITECTURES, branching, tiny, with_lora

from calltune.conversation import Conversation, Message
from calltune.inference.engine import Engine
from calltune.inference.grammar import Grammars
from calltune.inference.local import LocalModel
from calltune.inference.model import Decoding, replies
from calltune.inference.opening import open_model
from calltune.inference.rows import Row
from calltune.models import load_tokenizer
from calltune.parsing import parse_reply
from calltune.rendering import Renderer
from calltune.tools import Tool

NUMBER = {"type": "integer", "minimum": 1, "maximum": 9}
LAMP = Tool(
    "lamp.set",
    "Set a lamp.",
    {"type": "object", "properties": {"level": NUMBER, "room": {"enum": ["hall", "den"]}}, "required": ["room"]},
)


def ask(text, tools=(LAMP,)):
    return Conversation((Message("user", text),), tools)


def plain(model, ids, limit, end=2):
    output = model.generate(
        torch.tensor([list(ids)]).long(), max_new_tokens=limit, do_sample=False, eos_token_id=end, pad_token_id=0
    )
    return [token for token in output[0, len(ids) :].tolist() if token != end]


@pytest.mark.parametrize("shared", [0, 40])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_greedy_tokens_equal_plain_generate(architecture, shared):
    model = tiny(architecture).eval()
    prompts = [[*range(3, 3 + shared), *ids] for ids in branching(shared, 9, 150)]
    rows = [Row(at, torch.tensor(ids).int().numpy(), 4 + 5 * at, {2}) for at, ids in enumerate(prompts)]
    engine = Engine(model)
    engine._most_rows = 4
    assert sorted(row.index for row in engine.run(rows)) == list(range(9))
    assert [row.tokens for row in rows] == [
        plain(model, ids, row.max_tokens) for ids, row in zip(prompts, rows, strict=True)
    ]


def test_a_kept_prefix_serves_the_next_prompt_as_far_as_it_fits():
    model = tiny("llama").eval()
    engine = Engine(model)
    for ids in branching(3, 6):
        (row,) = engine.run([Row(0, ids, 12, {2})])
        assert row.tokens == plain(model, ids, 12)


@pytest.mark.parametrize("architecture", ["llama", "lfm2"])
def test_an_adapter_gives_the_text_of_plain_peft(architecture):
    tokenizer = load_tokenizer(SMOL)
    model = with_lora(tiny(architecture, len(tokenizer))).eval()
    renderer, prompts = Renderer(tokenizer), [ask("dim the den"), ask("hi", ()), ask("is the hall lamp on or off now")]
    expected = [renderer.decode(plain(model, renderer.prompt(prompt), 6)) for prompt in prompts]
    assert [reply.text for reply in replies(LocalModel(model, tokenizer), prompts, Decoding(6))] == expected


def test_too_long_a_prompt_and_a_cut_reply_say_so(tiny_model):
    found = replies(open_model(tiny_model), [ask("word " * 9000), ask("hi")], Decoding(3))
    assert [(reply.stop, reply.output_tokens) for reply in found] == [("prompt_too_long", 0), ("length", 3)]


def test_samples_depend_on_the_seed_alone(tiny_model):
    model = open_model(tiny_model, dtype="float32")
    first, again, other = (replies(model, [ask("hi")] * 2, Decoding(6, 1.0, seed)) for seed in (1, 1, 2))
    assert [reply.text for reply in first] == [reply.text for reply in again]
    assert len({reply.text for reply in first + other}) == 4


@pytest.mark.parametrize("tags_are_tokens", [False, True])
def test_under_constraints_even_random_choices_make_valid_calls_and_text_stays_free(tags_are_tokens):
    tokenizer = load_tokenizer(SMOL)
    tokenizer.add_tokens(["<tool_call>", "</tool_call>"] * tags_are_tokens)
    renderer, tools = Renderer(tokenizer), (LAMP, Tool("ping"))
    grammars, called = Grammars(renderer), set()
    for seed in range(12):
        row = Row(0, None, 200, {2}, 1.0, seed, grammars.for_calls(tools))
        for token in tokenizer.encode("Sure, any <b>text</b>.\n<tool_call>"):
            assert row.constraint.mask(torch.zeros(len(tokenizer)))[token] == 0
            row.add(token)
        while "</tool_call>" not in renderer.decode(row.tokens):
            row.add(row.choose(torch.zeros(len(tokenizer))))
        (call,) = parse_reply(renderer.decode(row.tokens)).calls
        assert not next(tool for tool in tools if tool.name == call.name).problems(call.arguments)
        assert row.constraint.mask(torch.zeros(len(tokenizer)))[2] == 0
        called.add(call.name)
    assert called == {"lamp.set", "ping"}


def test_a_schema_forces_the_whole_reply(tiny_model):
    schema = {"type": "object", "properties": {"n": NUMBER}, "required": ["n"], "additionalProperties": False}
    (reply,) = replies(open_model(tiny_model), [ask("hi", ())], Decoding(30, schema=schema))
    assert reply.stop == "end"
    assert json.loads(reply.text)["n"] in range(1, 10)


def test_every_public_schema_becomes_a_grammar(data):
    from calltune.readers.tools import read_tools

    grammars = Grammars(Renderer(load_tokenizer(SMOL)))
    for path in sorted((data / "schemas").iterdir()):
        assert grammars.for_calls(read_tools(path)).mask(torch.zeros(49152)).isfinite().any(), path.name


def test_decoding_leaves_no_copy_of_the_weights_in_the_model():
    model, ids = with_lora(tiny("qwen2")).eval(), branching(0)[0]
    (row,) = Engine(model.get_base_model()).run([Row(0, ids, 12, {2})])
    assert row.tokens == plain(model.merge_and_unload(), ids, 12)
