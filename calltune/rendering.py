"""The one renderer: from a conversation to the ids of its prompt, or to training ids with their loss mask."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from jinja2 import TemplateError
from numpy.typing import NDArray

from calltune.conversation import Call, Conversation, Message
from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.parsing import CLOSE, OPEN
from calltune.tools import Tool

Listing = Literal["json", "compact"]
_MARK = "{#- calltune -#}"
_ZERO_WIDTH_SPACE = "\u200b"


@dataclass(frozen=True, slots=True)
class Example:
    """One training sequence, kept in pieces so that rows share the ids of their tool list."""

    pieces: tuple[NDArray[np.int32], ...]
    # The [start, end) of each trained reply, its end-of-turn token included.
    replies: tuple[tuple[int, int], ...]

    @property
    def ids(self) -> NDArray[np.int32]:
        return np.concatenate(self.pieces)

    def __len__(self) -> int:
        return self.replies[-1][1]


def controls_of(tokenizer: Any) -> list[str]:
    """Strings that start one of the tokenizer's control tokens, or a call."""
    added = [token for token in tokenizer.added_tokens_decoder.values() if token.special]
    # Families such as <unused0> to <unused6241> collapse to their common start.
    starts = {re.sub(r"(?<=\D\D)\d+\W*$", "", token.content) for token in added if not token.content.startswith("<|")}
    tags = tokenizer.get_added_vocab().keys() & {"<think>", "</think>", "<tool_response>", "</tool_response>"}
    return ["<|", *sorted(start for start in starts | {OPEN, CLOSE} | tags if len(start) > 1)]


def _as_text(control: str) -> str:
    return control[0] + _ZERO_WIDTH_SPACE + control[1:]


def chat_template(tokenizer: Any, listing: Listing = "json") -> str:
    """calltune's template for this tokenizer.

    Turns end with the model's own EOS token, which is `<|im_end|>` if it knows ChatML, so no token has to be added.
    """
    end, added = tokenizer.eos_token, tokenizer.get_added_vocab()
    if not end:
        raise CalltuneError("the tokenizer has no token to end a turn with", "Choose a model with an EOS token.")
    if OPEN in added and "<|im_end|>" in added and end != "<|im_end|>":
        cause = f"this model has {OPEN} and ChatML tokens but was never trained on them, which LoRA cannot make up for"
        raise CalltuneError(cause, "Use its instruction-tuned version.", place=tokenizer.name_or_path)
    # A model that can think is told not to by an empty think block, as its own template does it.
    thought = (
        "<think>\n\n</think>\n\n" if "<think>" in added and "enable_thinking" in str(tokenizer.chat_template) else ""
    )
    adds_bos = tokenizer.bos_token is not None and (
        tokenizer("a")["input_ids"][0] == tokenizer.bos_token_id or "bos_token" in str(tokenizer.chat_template)
    )
    controls = [[text, _as_text(text), f"\\u{ord(text[0]):04x}{text[1:]}"] for text in controls_of(tokenizer)]
    settings = {"listing": listing, "start": tokenizer.bos_token if adds_bos else "", "end": end, "controls": controls}
    settings["assistant"] = f"assistant\n{thought}"
    header = "".join(f"{{%- set {name} = {dumps(value)} -%}}\n" for name, value in settings.items())
    return f"{_MARK}\n{header}{Path(__file__).with_name('chat_template.jinja').read_text(encoding='utf-8')}"


def is_ours(template: object) -> bool:
    return isinstance(template, str) and template.startswith(_MARK)


def renders_tools(tokenizer: Any) -> bool:
    """Whether the tokenizer's template lists tools and writes calls as `<tool_call>` JSON, which the parser reads."""
    if not tokenizer.chat_template:
        return False
    call = Message("assistant", calls=(Call("probe_call", {"a": 1}),))
    probe = Conversation((Message("user", "hi"), call), (Tool("probe_tool", "A probe."),))
    try:
        text = Renderer(tokenizer).text(probe)
    except CalltuneError:
        return False
    return "probe_tool" in text and re.search(rf'{OPEN}\s*\{{\s*"name":\s*"probe_call"', text) is not None


class Renderer:
    """Renders with the tokenizer's chat template, as a server would. A prompt's ids always start its training ids."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._ours = is_ours(tokenizer.chat_template)
        self._controls = re.compile("|".join(map(re.escape, controls_of(tokenizer))))
        self._encode_piece = lru_cache(maxsize=4096)(self._encode_piece_afresh)
        self._system_turn = lru_cache(maxsize=256)(self._apply)
        self.end_of_turn = self._find_end_of_turn()
        self.end_id: int = tokenizer.convert_tokens_to_ids(self.end_of_turn)
        self.stop_ids = frozenset({self.end_id, tokenizer.eos_token_id} - {None})
        # Tokenizers never merge across a control token, so the text before each one can be encoded, and cached, alone.
        token = tokenizer.added_tokens_decoder.get(self.end_id)
        self._boundary = re.compile(f"(?={re.escape(self.end_of_turn)})" if token and not token.lstrip else "(?!)")

    def text(self, conversation: Conversation, *, prompt: bool = False) -> str:
        messages = tuple(_in_serving_order(message, conversation) for message in conversation.messages)
        try:
            if not self._ours or not conversation.tools or not messages:
                return self._apply(messages, conversation.tools, prompt)
            # The system turn is most of the work and the same for many rows. It ends where a first turn would start.
            split = int(messages[0].role == "system")
            if split == len(messages) or messages[split].role == "system":
                return self._apply(messages, conversation.tools, prompt)
            head = self._system_turn(messages[:split], conversation.tools, False)
            body = self._apply(messages[split:], (), prompt)
            return head + body[body.index("<|im_start|>") :]
        except (TemplateError, TypeError) as error:
            fix = "Correct the row, or use `template: chatml`."
            raise CalltuneError(f"the chat template fails: {error}", fix, place=conversation.place) from error

    def prompt(self, conversation: Conversation) -> list[int]:
        return np.concatenate(self._encode(self.text(conversation, prompt=True))).tolist()

    def examples(self, conversation: Conversation) -> list[Example]:
        """One example, or one for each turn after which the template rewrites history."""
        examples: list[Example] = []
        for example in self._turns(conversation):
            if examples and np.array_equal(example.ids[: len(examples[-1])], examples[-1].ids):
                example = replace(example, replies=examples.pop().replies + example.replies)
            examples.append(example)
        return examples

    def decode(self, ids: Sequence[int]) -> str:
        return self.tokenizer.decode(ids, skip_special_tokens=False, clean_up_tokenization_spaces=False)

    def _turns(self, conversation: Conversation) -> Iterator[Example]:
        for turn, message in enumerate(conversation.messages):
            if message.role != "assistant" or not message.trained:
                continue
            prompt, whole = self.text(conversation.before(turn), prompt=True), self.text(conversation.before(turn + 1))
            end = whole.rfind(self.end_of_turn)
            if not whole.startswith(prompt) or end < len(prompt):
                cause = "the model's own chat template does not write a reply after its generation prompt"
                raise CalltuneError(cause, "Use `template: chatml`.", place=conversation.place)
            *shared, last = self._encode(prompt)
            joint = self._encode(whole[:end])
            tail = np.concatenate(joint[len(shared) :])
            if not np.array_equal(tail[: len(last)], last):
                # The reply's first token merged with the prompt's last, which a served model never sees.
                tail = np.concatenate(
                    [last, self._encode_piece_afresh(self.end_of_turn + whole[len(prompt) : end])[1:]]
                )
            tail = np.append(tail, np.int32(self.end_id))
            offset = sum(map(len, shared))
            yield Example((*shared, tail), ((offset + len(last), offset + len(tail)),))

    def _apply(self, messages: Sequence[Message], tools: Sequence[Tool], prompt: bool) -> str:
        rows = [message.to_openai() | {"content": message.content} for message in messages]
        # Thinking is not trained.
        rows = [
            {key: value for key, value in row.items() if not key.startswith(("reasoning", "think"))} for row in rows
        ]
        schemas = [tool.to_openai() for tool in tools]
        if not self._ours:
            rows, schemas = self._defused(rows), self._defused(schemas)
        # Wrapped in a batch, since an empty list of messages is taken for a mistake.
        return self.tokenizer.apply_chat_template(
            [rows], tools=schemas or None, add_generation_prompt=prompt, tokenize=False, enable_thinking=False
        )[0]

    def _defused(self, value: Any) -> Any:
        """A model's own template trusts its input, so control strings are defused before it sees them."""
        if isinstance(value, str):
            return self._controls.sub(lambda match: _as_text(match[0]), value)
        if isinstance(value, list):
            return [self._defused(item) for item in value]
        if isinstance(value, dict):
            return {self._defused(key): self._defused(item) for key, item in value.items()}
        return value

    def _encode(self, text: str) -> list[NDArray[np.int32]]:
        return [self._encode_piece(piece) for piece in self._boundary.split(text) if piece]

    def _encode_piece_afresh(self, text: str) -> NDArray[np.int32]:
        return np.array(self.tokenizer.encode(text, add_special_tokens=False, verbose=False), dtype=np.int32)

    def _find_end_of_turn(self) -> str:
        text = self.text(Conversation((Message("user", "hi"), Message("assistant", "probe_reply"))))
        after = text.partition("probe_reply")[2].lstrip()
        tokens = [token for token in self.tokenizer.get_added_vocab() if token.strip() and after.startswith(token)]
        if not tokens:
            raise CalltuneError("the model's own chat template ends no turn with a token", "Use `template: chatml`.")
        return max(tokens, key=len)


def _in_serving_order(message: Message, conversation: Conversation) -> Message:
    if not message.calls:
        return message
    calls = tuple(
        replace(call, arguments=tool.ordered(call.arguments)) if (tool := conversation.tool(call.name)) else call
        for call in message.calls
    )
    return replace(message, calls=calls)
