"""A chat in the terminal. Answers go to standard output; calls, results and questions to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout

from calltune.agent.chat import Chat
from calltune.agent.loop import Ending
from calltune.console import notice, printable, stderr
from calltune.conversation import Call, Message
from calltune.files import dumps

NEW = "/new"
_ENDINGS: dict[Ending | None, str] = {
    "step_limit": "the model reached the step limit. Raise --max-steps, or ask for less.",
    "repeat": "the model kept making the same call.",
    "malformed": "the model's call could not be read.",
    "cut_off": "the reply reached the token limit. Raise --max-tokens.",
    "prompt_too_long": f"the conversation does not fit the model's context. Type {NEW}, or --select fewer tools.",
}


def confirmer() -> Callable[[Call], bool] | None:
    """None unless a person can both see the question and answer it."""
    return _confirm if sys.stdin.isatty() and sys.stderr.isatty() else None


def show(message: Message) -> None:
    if message.calls and message.content:
        notice(message.content)
    for call in message.calls:
        notice(f"-> {_described(call)}")
    if message.role != "assistant":
        # Indented, so that a result cannot pass for a call or a question.
        notice("<- " + "\n   ".join(message.content.splitlines()))


def answer(chat: Chat, request: str, as_json: bool = False) -> bool:
    """Prints the answer to one request, or why there is none. Returns whether there is one."""
    # What a user's function prints is no answer.
    with redirect_stdout(sys.stderr):
        episode = chat.ask(request)
    if as_json:
        row = json.loads(episode.conversation.to_json())
        print(dumps({"answer": episode.answer, "ending": episode.ending, "steps": len(episode.steps), **row}))
    elif episode.answer is not None:
        print(printable(episode.answer), flush=True)
    if episode.answer is None:
        notice(f"No answer: {_ENDINGS[episode.ending]}")
    return episode.answer is not None


def converse(chat: Chat) -> None:
    """Answers each line of standard input."""
    if sys.stdin.isatty():
        notice(f"Type a request. {NEW} forgets the conversation, and Ctrl-D ends it.")
    for request in _requests():
        if request.lower() == NEW:
            chat.history = ()
        elif request:
            answer(chat, request)


def _requests() -> Iterator[str]:
    while line := _read("> " if sys.stdin.isatty() else ""):
        yield line.removeprefix("\ufeff").strip()


def _confirm(call: Call) -> bool:
    return _read(f"Run {_described(call)}? [y/N] ").strip().lower() in ("y", "yes")


def _read(prompt: str) -> str:
    stderr.print(prompt, end="")
    return sys.stdin.readline()


def _described(call: Call) -> str:
    """Whole, with every character that could hide or reorder others spelled out."""
    text = f"{call.name} {dumps(call.arguments)}"
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
