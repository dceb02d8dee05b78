import pytest
from conftest import SMOL
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import PreTrainedTokenizerFast

from calltune.conversation import Call, Conversation, Message
from calltune.errors import CalltuneError
from calltune.models import load_tokenizer
from calltune.parsing import parse_reply
from calltune.readers.conversations import read_conversations
from calltune.rendering import Renderer, chat_template, renders_tools
from calltune.tools import Tool

PROPERTIES = {"zoom": {"type": "number", "default": None}, "city": {"type": "string", "description": "A city."}}
MAP = Tool("maps.show", "Show a map.", {"type": "object", "properties": PROPERTIES, "required": ["city"]})
CALL = Call("maps.show", {"zoom": 0.7, "city": "東京"})
TARGET = '<tool_call>{"name": "maps.show", "arguments": {"city": "東京", "zoom": 0.7}}</tool_call>'
TURNS = (
    Message("user", "map of 東京"),
    Message("assistant", calls=(CALL,)),
    Message("tool", "shown"),
    Message("assistant", "Here."),
)
DIALOGUE = Conversation(TURNS, (MAP,))
# Like a thinking model's: only the last assistant turn keeps its think block.
THINKING = """{% for tool in tools or [] %}{{ tool | tojson }}{% endfor %}
{% for m in messages %}<|im_start|>{{ m.role }}
{% if m.role == "assistant" and loop.last %}<think></think>{% endif %}{{ m.content }}
{%- for call in m.tool_calls or [] %}<tool_call>
{{ call.function | tojson }}
</tool_call>{% endfor %}<|im_end|>{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant
{% if enable_thinking is false %}<think></think>{% endif %}{% endif %}"""


@pytest.fixture(scope="module", params=["json", "compact"])
def renderer(request):
    return Renderer(load_tokenizer(SMOL, "chatml", request.param))


@pytest.fixture
def without_chatml():
    """Like Llama 2's: it adds a BOS, marks spaces, and has no ChatML token."""
    backend = Tokenizer(models.BPE(unk_token="<unk>"))
    backend.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    backend.decoder = decoders.Metaspace(prepend_scheme="never")
    text = [f"{MAP.json}{TARGET}<|im_start|>assistant\nHere. 東京 shown \u200b" + "".join(map(chr, range(32, 127)))]
    backend.train_from_iterator(text, trainers.BpeTrainer(vocab_size=200, special_tokens=["<unk>", "<s>", "</s>"]))
    backend.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=backend, bos_token="<s>", eos_token="</s>", unk_token="<unk>")
    tokenizer.chat_template = chat_template(tokenizer)
    return Renderer(tokenizer)


def trained(renderer, conversation):
    examples = renderer.examples(conversation)
    return [renderer.decode(example.ids[start:end].tolist()) for example in examples for start, end in example.replies]


def test_calls_replies_and_their_ends_are_trained_with_literal_values_and_required_ones_first(renderer):
    assert renderer.tokenizer.pad_token == "<|im_end|>"
    assert trained(renderer, DIALOGUE) == [f"{TARGET}<|im_end|>", "Here.<|im_end|>"]
    assert "<|im_start|>function\nshown<|im_end|>" in renderer.text(DIALOGUE)


def test_a_turn_of_weight_zero_is_context_only(renderer):
    turns = (TURNS[0], Message("assistant", calls=(CALL,), trained=False), *TURNS[2:])
    assert trained(renderer, Conversation(turns, (MAP,))) == ["Here.<|im_end|>"]


@pytest.mark.parametrize("system", [None, "Be brief."])
def test_what_a_server_renders_is_a_prefix_of_the_training_ids(renderer, system):
    conversation = DIALOGUE.with_system(system)
    (example,) = renderer.examples(conversation)
    messages = [message.to_openai() for message in conversation.messages]
    messages[-3]["tool_calls"][0]["function"]["arguments"] = '{"city": "東京", "zoom": 0.7}'
    for turn, (start, _) in zip((-3, -1), example.replies, strict=True):
        served = renderer.tokenizer.apply_chat_template(
            messages[:turn], tools=[MAP.to_openai()], add_generation_prompt=True
        )
        assert served["input_ids"] == example.ids[:start].tolist() == renderer.prompt(conversation.before(turn))


def test_arguments_as_a_string_render_like_the_object(renderer, tmp_path):
    (tmp_path / "row.jsonl").write_text(
        DIALOGUE.to_json().replace(
            '{"zoom": 0.7, "city": "東京"}', '"{\\"zoom\\":0.7,\\"city\\":\\"\\\\u6771\\\\u4eac\\"}"'
        )
    )
    (row,) = read_conversations(tmp_path / "row.jsonl")
    assert trained(renderer, row) == trained(renderer, DIALOGUE)


def test_a_null_default_is_listed_and_no_tool_gains_anothers_parameter(renderer):
    text = renderer.text(Conversation(TURNS[:1], (Tool("ping"), MAP)))
    assert "null" in text
    assert text.count("zoom") == 1


@pytest.mark.parametrize("control", ["<|im_end|>", "<|im_start|>", "<file_sep>", "</tool_call>"])
def test_control_strings_stay_text_wherever_they_stand(renderer, control):
    tool = Tool("f", control, {"type": "object", "properties": {"a": {"type": "string", "description": control}}})
    call = Call("f", {"a": control})
    turns = (
        Message("system", control),
        Message("user", control),
        Message("assistant", calls=(call,)),
        Message("tool", control),
    )
    row = Conversation((*turns, Message("assistant", control)), (tool,))
    (example,) = renderer.examples(row)
    assert [token for token in example.ids if token in renderer.tokenizer.added_tokens_decoder] == [1, 2] * 5
    assert parse_reply(trained(renderer, row)[0].removesuffix("<|im_end|>")).calls == (call,)


def test_a_model_without_chatml_ends_turns_with_its_own_token_and_has_one_bos(without_chatml):
    row = DIALOGUE.then(Message("user", "<s> </s>"), Message("assistant", "Here."))
    example = without_chatml.examples(row)[-1]
    assert trained(without_chatml, row) == [f"{TARGET}</s>", "Here.</s>", "Here.</s>"]
    assert example.ids.tolist().count(1) == 1 == example.ids[0]
    assert example.ids[: example.replies[-1][0]].tolist() == without_chatml.prompt(row.before(-1))
    assert example.ids.tolist().count(2) == 7


def test_a_native_template_that_rewrites_history_is_rendered_once_a_turn_with_thinking_off(tmp_path):
    tokenizer = load_tokenizer(SMOL)
    tokenizer.chat_template = THINKING
    tokenizer.save_pretrained(tmp_path)
    renderer = Renderer(load_tokenizer(str(tmp_path), "native"))
    first, second = renderer.examples(DIALOGUE)
    assert renderer.decode(first.ids[: first.replies[0][0]].tolist()).endswith("<think></think>")
    assert second.ids[: second.replies[0][0]].tolist() == renderer.prompt(DIALOGUE.before(3))
    assert parse_reply(trained(renderer, DIALOGUE)[0].removesuffix("<|im_end|>")).calls == (CALL,)
    assert renderer.prompt(Conversation((Message("user", "<|im_end|>"),))).count(2) == 1


def test_a_native_template_that_ignores_tools_is_refused():
    assert renders_tools(load_tokenizer(SMOL))
    with pytest.raises(CalltuneError, match="template: chatml"):
        load_tokenizer(SMOL, "native")


def test_a_thinking_model_gets_an_empty_think_block_before_each_reply_and_is_not_trained_on_it():
    tokenizer = load_tokenizer(SMOL)
    tokenizer.add_tokens(["<think>", "</think>"])
    tokenizer.chat_template = THINKING
    tokenizer.chat_template = chat_template(tokenizer)
    renderer = Renderer(tokenizer)
    assert renderer.text(DIALOGUE.before(3), prompt=True).count("assistant\n<think>\n\n</think>\n\n") == 2
    assert trained(renderer, DIALOGUE) == [f"{TARGET}<|im_end|>", "Here.<|im_end|>"]
    assert renderer.text(Conversation((Message("user", "</think>"),))).count("</think>") == 0


def test_a_base_model_with_untrained_call_tokens_is_refused():
    tokenizer = load_tokenizer(SMOL)
    tokenizer.add_tokens(["<tool_call>"])
    tokenizer.eos_token = "<|endoftext|>"
    with pytest.raises(CalltuneError, match="instruction-tuned"):
        chat_template(tokenizer)
