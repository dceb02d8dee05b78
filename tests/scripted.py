"""A model that answers from a script, and short ways to write its lines."""

from calltune.conversation import Call, Conversation, Message
from calltune.inference.model import Reply
from calltune.parsing import format_reply


class ScriptedModel:
    """`answer` maps a prompt to text or a Reply. Each batch is answered last prompt first, as real ones may be."""

    def __init__(self, answer):
        self.answer, self.batches = answer, []

    def generate(self, prompts, decoding):
        self.batches.append(list(prompts))
        for index in reversed(range(len(prompts))):
            reply = self.answer(prompts[index])
            yield index, Reply(reply) if isinstance(reply, str) else reply


def saying(*lines):
    """Says the lines in order in each conversation, then repeats the last."""

    def answer(prompt):
        turn = sum(message.role == "assistant" for message in prompt.messages)
        return lines[min(turn, len(lines) - 1)]

    return ScriptedModel(answer)


def call_text(name, /, **arguments):
    return format_reply("", [Call(name, arguments)])


def asking(request, *tools):
    return Conversation((Message("user", request),), tools)
