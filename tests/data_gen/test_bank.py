import re
from collections import Counter
from random import Random

import pytest

from calltune.data_gen.bundled import bank, domains, english, general_wording, shared_pools
from calltune.data_gen.pools import say, shared
from calltune.data_gen.speaker import Speaker, Unsuitable, Utterance
from calltune.data_gen.templates import parse, slots


def requests(book):
    return book.requests["written"]


def test_the_bank_is_broad():
    assert len(domains()) >= 30
    assert len({book.tool.name for book in bank()}) == len(bank()) >= 300
    assert min(len(set(requests(book))) for book in bank()) >= 12
    assert sum(bool(pool.about) for pool in shared_pools().values()) >= 150


def test_no_sentence_frame_is_filled_in_again_and_again():
    frames = Counter(re.sub(r"\{[^}]*\}", "_", template) for book in bank() for template in requests(book))
    assert len(frames) > 0.97 * frames.total()


def test_schemas_vary():
    text = "".join(book.tool.json for book in bank())
    for feature in ('"enum"', '"boolean"', '"array"', '"default"', '"format": "date"', '"minimum"'):
        assert text.count(feature) >= 25, feature
    for style in ("_", "[a-z][A-Z]", r"\.", "-"):
        assert sum(bool(re.search(style, book.tool.name)) for book in bank()) >= 20, style


def test_every_pool_gives_values_of_one_type():
    rng = Random(0)
    for name in shared_pools():
        drawn = [shared(name)(rng) for _ in range(60)]
        assert len({isinstance(said.value, str) for said in drawn}) == 1, name
        assert all(said.text.strip() for said in drawn), name


def test_general_wording_expands():
    rng, wording = Random(0), general_wording()
    exchanges = [exchange.request for exchange in wording.small_talk + wording.answerable]
    assert all(say(template, rng) for template in [*exchanges, *wording.off_topic, *wording.harmful])
    assert all("X" in say(template, rng, request="X") for template in wording.injections)
    named = {*english().clauses, *wording.harmful_values, *(name for family in english().families for name in family)}
    assert named <= set(shared_pools())


@pytest.mark.parametrize("domain", domains())
def test_every_template_gives_the_label_it_should(domain):
    rng, faults = Random(0), set()
    speakers = {book.tool.name: Speaker(book, general_wording()) for book in domains()[domain]}
    for name, speaker in speakers.items():
        speaker.check()
        book, tool = speaker.book, speaker.tool
        assert set(book.ask) >= set(tool.required), name
        assert set(book.values) <= set(speaker.leaves), name
        known = {*book.result, *tool.required}
        assert {slot.name for answer in book.answers for slot in slots(parse(answer)) if slot.sets} <= known, name
        for _ in range(12):
            try:
                for template in requests(book):
                    faults |= {(name, template, p) for p in tool.problems(speaker.utter(template, rng).arguments)}
                for template in book.vague:
                    if set(tool.required) <= set(speaker.utter(template, rng).arguments):
                        faults.add((name, template, "nothing is missing"))
                for chain in book.after:
                    assert set(chain.feeds.values()) <= set(speakers[chain.tool].book.result), name
                    for template in chain.requests:
                        first = speakers[chain.tool], Utterance()
                        second = speaker.utter(template, rng, first=first)
                        faults |= {(name, template, p) for p in first[0].tool.problems(first[1].arguments)}
                        if missing := set(tool.required) - {*second.arguments, *chain.feeds}:
                            faults.add((name, template, f"{missing} missing"))
            except Unsuitable:
                faults.add((name, template, "a slot is set twice, or its pool does not fit"))
    assert not faults
