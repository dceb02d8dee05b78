"""Turns one request into a request for several calls of its tool."""

import re
from random import Random
from typing import Any

from calltune.data_gen.nearest import action_of
from calltune.data_gen.phrasebook import Pool, Wording
from calltune.data_gen.speaker import Speaker, Unsuitable, Utterance, any_of, framed
from calltune.tools import Arguments

_PHRASES = re.compile(r"(query|title|text|topic|content|message|subject)$")
Several = tuple[Utterance, list[Arguments]]


def repeated(speaker: Speaker, utterance: Utterance, wording: Wording, rng: Random) -> Several:
    """The request, and then some of its values changed: "..., and the same in Quito"."""
    first, lower = utterance.arguments, utterance.lower_case
    given = [name for name, value in first.items() if speaker.book.clauses.get(name) and _is_plain(value)]
    names = sorted(rng.sample(given, min(len(given), rng.randint(1, 3))), key=given.index)
    calls = [first]
    for _ in range(rng.choice((1, 1, 2))):
        clauses = " ".join(any_of(speaker.book.clauses[name], rng) for name in names)
        change = speaker.utter(clauses, rng, Utterance(lower_case=lower))
        if not names or any(change.arguments.get(name) == calls[-1][name] for name in names):
            raise Unsuitable
        utterance = framed(wording.repeats, rng, first=utterance, clause=change)
        calls.append(first | change.arguments)
    return utterance, calls


def with_lists(speaker: Speaker, utterance: Utterance, wording: Wording, rng: Random) -> Several:
    """Several values in one place, "in Lima and Quito", or in two places, "for 2 and 5 nights respectively"."""
    first = utterance.arguments
    # Beside a list, nobody could tell which item goes with which value.
    if any(isinstance(value, list) for value in first.values()):
        raise Unsuitable
    # Asked to do something, and not to look or work out, a tool can do it to two things but not in two ways.
    things = [name for name in speaker.tool.required[:1] if isinstance(first.get(name), str)]
    free = list(first) if action_of(speaker.tool) in ("read", "compute") else things
    places = {name: at for name, value in first.items() if (at := _place_for_list(speaker, utterance, name, value))}
    names = [any_of([name for name in free if name in places], rng)]
    if wording.language == "en" and len(places) > 1 and rng.random() < 0.3:
        names.append(any_of([name for name in places if name not in names], rng))
        ending = utterance.parts[-1].rstrip(".?!")
        utterance.parts[-1] = f"{ending}{rng.choice((',', ''))} respectively{utterance.parts[-1][len(ending) :]}"
    calls = [dict(first) for _ in range(rng.choice((2, 2, 2, 3, 3, 4)))]
    for name in names:
        texts = [utterance.parts[places[name]]]
        for arguments in calls[1:]:
            other = speaker.draw(speaker.field(name), rng, utterance.evidence, utterance.lower_case)
            utterance.evidence.append(other)
            arguments[name] = other.value
            texts.append(other.text)
        if any(len(text.split()) > 3 or re.search(r",|&| and ", text) for text in texts):
            raise Unsuitable
        comma = "," * (len(texts) > 2 and rng.random() < 0.5)
        utterance.parts[places[name]] = f"{', '.join(texts[:-1])}{comma} {wording.conjunction} {texts[-1]}"
    return utterance, calls


def _is_plain(value: Any) -> bool:
    return type(value) in (str, int, float)


def _place_for_list(speaker: Speaker, utterance: Utterance, name: str, value: Any) -> int | None:
    """The part that gives this parameter and no other, if several values could stand there."""
    parts = utterance.parts
    texts = [said.text for said in utterance.evidence if said.value == value]
    if not _is_plain(value) or len(texts) != 1 or parts[1::2].count(texts[0]) != 1:
        return None
    at = 2 * parts[1::2].index(texts[0]) + 1
    # Two titles or two queries joined by "and" read as one, and so do the two ends of a range.
    one_phrase = any(map(_PHRASES.search, speaker.book.values.get(name, Pool()).pools))
    beside = re.search(r"(\band |between |, |\S)$", parts[at - 1]) or re.match(r"[^\s.?!,%]| and\b", parts[at + 1])
    return None if one_phrase or beside else at
