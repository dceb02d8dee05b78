"""Plays dialogue cases through the agent loop, with a model or with saved replies."""

from collections.abc import Iterator, Sequence

from calltune.agent.loop import run_tasks
from calltune.conversation import Conversation
from calltune.eval.cases import Dialogue, Verdict
from calltune.inference.model import Decoding, Model, Reply


def play(model: Model, dialogues: Sequence[Dialogue], decoding: Decoding) -> Iterator[tuple[int, list[Reply], Verdict]]:
    """Each dialogue's index, replies and verdict, as it ends. All take their user turns together."""
    scripts = [dialogue.start() for dialogue in dialogues]
    replies: list[list[Reply]] = [[] for _ in dialogues]
    tasks = {index: next(script) for index, script in enumerate(scripts)}
    while tasks:
        indices = list(tasks)
        for position, episode in run_tasks(model, list(tasks.values()), decoding):
            index = indices[position]
            replies[index] += [step.reply for step in episode.steps]
            try:
                tasks[index] = scripts[index].send(episode)
            except StopIteration as end:
                del tasks[index]
                yield index, replies[index], end.value


def replay(dialogue: Dialogue, replies: Sequence[Reply]) -> Verdict:
    """The verdict on saved replies. Where they run out, the model is taken to have said nothing."""
    ((_, _, verdict),) = play(Recording(replies), [dialogue], Decoding())
    return verdict


class Recording:
    """A model for one conversation, which gives saved replies in order."""

    def __init__(self, replies: Sequence[Reply]) -> None:
        self._replies = iter(replies)

    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        yield 0, next(self._replies, Reply(""))
