"""A model behind an OpenAI-compatible server."""

import json
import os
import re
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import openai

from calltune.conversation import Call, Conversation
from calltune.errors import CalltuneError
from calltune.files import dumps
from calltune.inference.model import Decoding, Reply
from calltune.parsing import format_reply

_TOO_LONG = re.compile(r"context.(length|size|window)|too many tokens|prompt is too long", re.IGNORECASE)
# Ollama ignores this name for the token limit, and some of OpenAI's models take no other.
_NEW_LIMIT = "max_completion_tokens"
_RETRIES = 5


class ServerModel:
    """The client retries with back-off, and waits as long as a 429 asks."""

    def __init__(
        self, url: str, served_model: str | None = None, api_key_env: str | None = None, concurrency: int = 4
    ) -> None:
        # Only a key that the user named is sent: OPENAI_API_KEY is not for every server.
        self._key = os.environ.get(api_key_env, "").strip() if api_key_env else ""
        if api_key_env and not self._key:
            raise CalltuneError("--api-key-env names no variable that is set", "Give the variable's name, not the key.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise CalltuneError("the key has a character that cannot be sent in a header", "Set the variable again.")
        if re.match(r"https?://[^/]*@", url):
            raise CalltuneError("the server's URL holds credentials", "Pass a key with --api-key-env.")
        self._url = url.rstrip("/") + ("" if re.match(r"https?://[^/]+/.", url) else "/v1")
        self._served_model, self._concurrency = served_model, concurrency
        self._limit_name = "max_tokens"
        account: Any = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.Omit())
        self._client = openai.OpenAI(
            base_url=self._url, api_key=self._key or "none", max_retries=_RETRIES, default_headers=account
        )

    @cached_property
    def name(self) -> str:
        if self._served_model:
            return self._served_model
        with self._explained():
            names = [model.id for model in self._client.with_options(max_retries=1).models.list()]
        if len(names) != 1:
            raise CalltuneError(f"it serves {len(names)} models", "Name one with --served-model.", place=self._url)
        return names[0]

    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        if decoding.constrained:
            raise CalltuneError("a server decodes in its own way", "Leave out --constrained.", place=self._url)
        pool, name = ThreadPoolExecutor(self._concurrency), self.name
        try:
            futures = {
                pool.submit(self._reply, name, prompt, decoding, index): index for index, prompt in enumerate(prompts)
            }
            failure = None
            for future in as_completed(futures):
                # After a failure nothing new starts, but replies that were already paid for still arrive.
                if future.cancelled():
                    continue
                if error := future.exception():
                    failure = failure or error
                    for other in futures:
                        other.cancel()
                else:
                    yield futures[future], future.result()
            if failure:
                raise failure
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _reply(self, name: str, prompt: Conversation, decoding: Decoding, index: int) -> Reply:
        request: dict[str, Any] = {"model": name, "messages": _messages(prompt), "temperature": decoding.temperature}
        limit = self._limit_name
        request |= {limit: decoding.max_tokens, "seed": (decoding.seed + index) % 2**31}
        if prompt.tools:
            request |= {"tools": [tool.to_openai() for tool in prompt.tools], "parallel_tool_calls": True}
        if decoding.schema:
            request["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": decoding.schema},
            }
        started = time.perf_counter()
        with self._explained():
            try:
                response = self._client.chat.completions.create(**request)
            except openai.BadRequestError as error:
                if _TOO_LONG.search(_complaint(error)):
                    return Reply("", "prompt_too_long")
                if limit != _NEW_LIMIT and _NEW_LIMIT in _complaint(error):
                    self._limit_name = _NEW_LIMIT
                    return self._reply(name, prompt, decoding, index)
                raise
            choice, usage = response.choices[0], response.usage
            calls = [_call(call.function.name, call.function.arguments) for call in choice.message.tool_calls or ()]
            text = format_reply(choice.message.content or "", calls)
        read, written = (usage.prompt_tokens, usage.completion_tokens) if usage else (0, 0)
        return Reply(
            text, "length" if choice.finish_reason == "length" else "end", read, written, time.perf_counter() - started
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except openai.OpenAIError as error:
            # Some servers quote the key back in their complaint.
            text = _complaint(error).replace(self._key, "[key]") if self._key else _complaint(error)
            fix = "Check the URL, --served-model and --api-key-env."
            raise CalltuneError(f"the request failed: {text[:500]}", fix, place=self._url) from None
        except (AttributeError, IndexError, TypeError, ValueError):
            raise CalltuneError("the answer is not in OpenAI's format", "Check the URL.", place=self._url) from None


def _complaint(error: openai.OpenAIError) -> str:
    """The client's own message leaves out what a server says anywhere but in `error.message`."""
    return (
        f"status {error.status_code}, {dumps(error.body)}" if isinstance(error, openai.APIStatusError) else str(error)
    )


def _call(name: str, arguments: Any) -> Call:
    try:
        return Call(name, json.loads(arguments or "{}") if isinstance(arguments, str) else arguments)
    except ValueError:
        return Call(name, {}, unreadable=arguments)


def _messages(prompt: Conversation) -> list[dict[str, Any]]:
    """The API wants arguments as text, and each result tied to its call by an id."""
    messages, unanswered = [], deque[str]()
    for turn, message in enumerate(prompt.messages):
        row: dict[str, Any] = {"role": message.role, "content": message.content}
        if message.calls:
            # Nine letters and digits is the strictest form that a server asks for.
            unanswered = deque(f"c{turn:05}{number:03}" for number in range(len(message.calls)))
            row["tool_calls"] = [
                {"id": id_, "type": "function", "function": {"name": call.name, "arguments": dumps(call.arguments)}}
                for id_, call in zip(unanswered, message.calls, strict=True)
            ]
        if message.role == "tool":
            row["tool_call_id"] = unanswered.popleft() if unanswered else f"r{turn:08}"
        messages.append(row)
    return messages
