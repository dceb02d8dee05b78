"""Asks the teacher, within a budget, and keeps every reply on disk."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry

from calltune.config import TeacherConfig
from calltune.console import progress
from calltune.conversation import Conversation, Message
from calltune.data_gen.teacher.language import language_of
from calltune.errors import CalltuneError
from calltune.files import cache_folder, digest, dumps, write_text
from calltune.inference.model import Decoding, Model, Reply
from calltune.inference.opening import is_url, model_fingerprint, open_model
from calltune.readers.documents import read_document
from calltune.readers.values import DECODER
from calltune.tools import Schema

WRITING, CHECKING = 0.8, 0.0
_LINE_TOKENS, _JSON_TOKENS = 200, 700
_PLACEHOLDER = re.compile(r"\[[^]]*\]|\{[^}]*\}")


@dataclass(frozen=True)
class Question:
    instruction: str
    text: str
    # Worked examples, each a question and its answer. A small model follows these better than any instruction.
    shots: Sequence[tuple[str, str]] = ()
    # Of the answer. With none, the answer is one line of text.
    schema: Schema | None = None

    @property
    def prompt(self) -> Conversation:
        turns = [turn for asked, said in self.shots for turn in (Message("user", asked), Message("assistant", said))]
        return Conversation((Message("system", self.instruction), *turns, Message("user", self.text)))


def object_of(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


class Teacher:
    """It also counts what became of the replies: `accepted[part]`, and `rejected[part][reason]`."""

    def __init__(self, config: TeacherConfig, seed: int) -> None:
        if not config.model:
            raise CalltuneError("no teacher is named", "Pass --teacher with a model's name or a server's URL.")
        self.config, self.seed, self._source = config, seed, config.model
        self.language = language_of(config.language)
        self.made = self.cached = 0
        self.accepted: Counter[str] = Counter()
        self.rejected: dict[str, Counter[str]] = defaultdict(Counter)
        # The answers of worked examples in its language; "" where it could not translate one.
        self.shots: dict[str, str] = {}
        self._asked: Counter[str] = Counter()

    def ask(self, questions: Sequence[Question], temperature: float = WRITING) -> list[Any]:
        """Each answer, or None where it was cut off or is not in the form that was asked for."""
        groups: dict[str, list[int]] = defaultdict(list)
        for index, question in enumerate(questions):
            groups[dumps(question.schema)].append(index)
        answers: list[Any] = [None] * len(questions)
        for indices in groups.values():
            schema = questions[indices[0]].schema
            decoding = Decoding(_JSON_TOKENS if schema else _LINE_TOKENS, temperature, self.seed, schema=schema)
            for position, reply in self._replies([questions[index].prompt for index in indices], decoding):
                if reply.stop == "end":
                    answers[indices[position]] = _value(reply.text, schema) if schema else _line(reply.text)
        return answers

    def keeps(self, part: str, reason: str | None) -> bool:
        """Records the last word on one piece of wording: why it is rejected, or None."""
        self.accepted[part] += reason is None
        return self.passes(part, reason)

    def passes(self, part: str, reason: str | None) -> bool:
        """Records the result of a check that others follow."""
        if reason:
            self.rejected[part][reason] += 1
        return reason is None

    def text_fault(self, text: str | None) -> str | None:
        if text is None or _PLACEHOLDER.search(text):
            return "format"
        return None if self.language.reads(text) else "language"

    @property
    def statistics(self) -> dict[str, Any]:
        rejections = {part: dict(sorted(reasons.items())) for part, reasons in self.rejected.items()}
        return {
            "requests": self.made,
            "cached": self.cached,
            "accepted": dict(+self.accepted),
            "rejections": rejections,
        }

    def _replies(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        missing = []
        for index, prompt in enumerate(prompts):
            key = digest([self._fingerprint, prompt.to_json(), asdict(decoding)])
            # Asking the same thing again is asking for another sample.
            self._asked[key] += decoding.temperature > 0
            path = cache_folder("teacher") / key[:2] / f"{key}-{self._asked[key]}.json"
            if path.is_file():
                self.cached += 1
                yield index, Reply(**read_document(path))
            else:
                missing.append((index, path))
        if paid := missing[: self.config.budget - self.made]:
            # Models seed a sample by its place in the batch, which a later batch would repeat.
            decoding = replace(decoding, seed=int(digest(paid[0][1].name)[:7], 16))
            with progress() as bar:
                task = bar.add_task("Asking the teacher", total=len(paid))
                for position, reply in self._model.generate([prompts[index] for index, _ in paid], decoding):
                    index, path = paid[position]
                    # A server can send half a surrogate pair, which no file takes.
                    reply = Reply(reply.text.encode(errors="replace").decode(), reply.stop)
                    write_text(path, dumps({"text": reply.text, "stop": reply.stop}))
                    self.made += 1
                    bar.advance(task)
                    yield index, reply
        if len(paid) < len(missing):
            fix = "The replies so far are cached: run again to go on, or raise teacher.budget."
            raise CalltuneError(f"the teacher's budget of {self.config.budget} requests is used up", fix)

    @cached_property
    def _model(self) -> Model:
        config = self.config
        return open_model(
            self._source,
            served_model=config.served_model,
            api_key_env=config.api_key_env,
            concurrency=config.concurrency,
        )

    @cached_property
    def _fingerprint(self) -> str:
        # One address may serve another model tomorrow, so a server is known by its model's name too.
        name = getattr(self._model, "name", None) if is_url(self._source) else None
        return model_fingerprint(self._source, name)


def _line(text: str) -> str | None:
    text = _spoken(text)
    if len(text) > 1 and text[0] in '"“«' and text[-1] in '"”»' and text[0] not in text[1:-1]:
        text = text[1:-1].strip()
    elif text.count('"') == 1:
        text = text.removeprefix('"')
    return text if text and "\n" not in text and "\0" not in text else None


def _value(text: str, schema: Schema) -> Any:
    try:
        value = DECODER.decode(_spoken(text))
        dumps(value).encode()
    except (ValueError, RecursionError):
        return None
    return value if Draft202012Validator(schema, registry=Registry()).is_valid(value) else None


def _spoken(text: str) -> str:
    """Without the think block that a reasoning model opens with."""
    return text.rpartition("</think>")[2].strip()
