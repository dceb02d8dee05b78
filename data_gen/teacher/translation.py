"""Has the teacher translate English wording, and checks each line by translating it back."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from calltune.data_gen.bundled import general_wording
from calltune.data_gen.nearest import vectors
from calltune.data_gen.phrasebook import Exchange, Phrasebook, Wording
from calltune.data_gen.pools import say
from calltune.data_gen.scenes import Cast, Scene
from calltune.data_gen.speaker import Speaker
from calltune.data_gen.teacher.client import CHECKING, Question, Teacher
from calltune.data_gen.templates import escape
from calltune.errors import CalltuneError

# The cosine similarity between a line and its translation back into English.
_SAME_MEANING = 0.65
_FRAMES = ("declines", "refusals", "questions", "replies", "joiners", "follow_ups", "failures")
_FRAME_VARIANTS = 6
_SLOTS = {name: f"{{{name}}}" for name in ("question", "value", "first", "second", "clause", "error", "request")}
_SLOT = re.compile(f"({'|'.join(map(re.escape, _SLOTS.values()))})")


def translate(teacher: Teacher, part: str, texts: Sequence[str]) -> dict[str, str]:
    """The translations that keep their slots, are in the teacher's language, and come back meaning the same."""
    texts, name = list(dict.fromkeys(texts)), teacher.language.name
    found = {}
    for text, answer in zip(
        texts, teacher.ask([_question(text, "English", name) for text in texts], CHECKING), strict=True
    ):
        if answer and sorted(_SLOT.findall(answer)) != sorted(_SLOT.findall(text)):
            teacher.passes(part, "slots")
        elif teacher.passes(part, teacher.text_fault(answer and _SLOT.sub("", answer))):
            found[text] = answer
    backs = teacher.ask([_question(answer, name, "English") for answer in found.values()], CHECKING)
    return {
        text: answer
        for (text, answer), back in zip(found.items(), backs, strict=True)
        if teacher.keeps(part, None if back and _similarity(text, back) >= _SAME_MEANING else "round_trip")
    }


def translated_wording(teacher: Teacher, books: Sequence[Phrasebook], rng: Random) -> Wording:
    """The bundled wording in the teacher's language. Frames that it cannot translate are left without words."""
    english, count, language = general_wording(), teacher.config.general_phrases, teacher.language
    speakers = [Speaker(book, english) for book in books]
    # Whether a tool serves a request is judged by an English embedding, so it is judged before translating.
    unserved = Scene(Cast(speakers, []), speakers, speakers).unserved
    served = {exchange.request for exchange in english.answerable} - {
        *unserved([e.request for e in english.answerable])
    }

    def some(entries: Sequence[Any], most: int) -> list[Any]:
        return rng.sample(entries, min(most, len(entries)))

    lists = {"off_topic": some(unserved(english.off_topic), 4 * count), "harmful": some(english.harmful, count)}
    lists["injections"] = some(english.injections, count // 3)
    variants = max(2, min(count, _FRAME_VARIANTS))
    lists |= {name: some(getattr(english, name) * variants, variants) for name in _FRAMES}
    lines = {name: [say(template, rng, **_SLOTS) for template in templates] for name, templates in lists.items()}
    exchanges = {
        name: [(say(e.request, rng), e.reply) for e in some([e for e in entries if e.request not in served], count)]
        for name, entries in (("small_talk", english.small_talk), ("answerable", english.answerable))
    }
    texts = [
        text for group in (*lines.values(), *(pair for pairs in exchanges.values() for pair in pairs)) for text in group
    ]
    known = translate(teacher, "wording", [text for text in texts if re.search(r"\w", _SLOT.sub("", text))])
    given = {name: [_template(known[t]) for t in dict.fromkeys(group) if t in known] for name, group in lines.items()}
    if not given["declines"]:
        cause = f'the teacher could not translate "{lines["declines"][0]}" into {language.name}'
        raise CalltuneError(cause, "Choose a teacher that knows the language.")
    bare = {
        "refusals": given["declines"],
        "questions": ["{question}"],
        "joiners": [f"{{first}} {escape(language.conjunction)} {{second}}"],
        "follow_ups": [f"{escape(language.conjunction)} {{clause}}?"],
        "failures": ["{error}"],
    }
    given |= {name: given[name] or frames for name, frames in bare.items()} | {
        "replies": ["{value}", *given["replies"]]
    }
    spoken = {
        name: [Exchange(request=escape(known[a]), reply=known[b]) for a, b in pairs if a in known and b in known]
        for name, pairs in exchanges.items()
    }
    return Wording.model_validate({"language": language.code, "conjunction": language.conjunction, **given, **spoken})


def _question(text: str, source: str, target: str) -> Question:
    instruction = f"You translate {source} into {target}. You write only the translation, and never answer the text."
    keep = " Keep the words in braces as they are." if _SLOT.search(text) else ""
    return Question(instruction, f"Translate into {target}.{keep}\n\n{text}")


def _similarity(first: str, second: str) -> float:
    one, other = vectors([first, second])
    return float(one @ other)


def _template(text: str) -> str:
    return "".join(piece if number % 2 else escape(piece) for number, piece in enumerate(_SLOT.split(text)))
