import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calltune.data_gen.regex_strings import matching
from calltune.data_gen.templates import Slot, escape, expand, fill, parse, slot, unparse

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
texts = st.text("ab é{}[]()|\\=~.\n", max_size=12)
templates = st.recursive(
    texts.map(escape) | st.sampled_from(["{city}", "{unit=km}", "{~noun}", "{...}"]),
    lambda inner: st.lists(inner, min_size=1, max_size=3).flatmap(
        lambda parts: st.sampled_from(["".join(parts), f"[{'|'.join(parts)}]", f"({'|'.join(parts)})"])
    ),
    max_leaves=6,
)
atoms = st.sampled_from(["a", r"\.", ".", r"\d", r"\w", r"\S", r"\D", "[A-F0-9]", "[^a-m]", r"[^\d/]", "[^x]", "[α-ω]"])
repeats = st.sampled_from(["", "?", "+", "*", "{3}", "{2,4}", "+?"])
regexes = st.recursive(
    st.tuples(atoms, repeats).map("".join),
    lambda inner: st.tuples(inner, st.sampled_from(["", "|"]), inner).map(lambda parts: f"({''.join(parts)})"),
    max_leaves=5,
)


def sayings(template):
    return {fill(template, Random(seed), lambda one: f"<{one.name}>") for seed in range(60)}


def test_choices_and_optional_parts_expand_to_every_reading():
    assert sayings("(get|see) [my |the ]{x}") == {f"{v} {a}<x>" for v in ("get", "see") for a in ("", "my ", "the ")}


@pytest.mark.parametrize("template", ["(a", "a]", "a|b", "{}", "{a", "(a]", "a\\", "(" * 50 + ")" * 50])
def test_a_malformed_template_is_refused(template):
    with pytest.raises(ValueError, match=r"stray|never closed"):
        parse(template)


@quick
@given(texts)
def test_escaped_text_says_itself(text):
    assert "".join(expand(parse(escape(text)), Random(0))) == text


@quick
@given(texts.filter(bool), st.none() | texts)
def test_a_slot_keeps_any_name_and_value(name, fixed):
    assert parse(slot(name, fixed)) == (Slot(name, fixed),)


@quick
@given(templates)
def test_writing_a_parsed_template_keeps_what_it_says(template):
    assert sayings(unparse(parse(template))) == sayings(template)


@quick
@given(regexes, st.integers(0, 99))
def test_a_string_matches_its_regex_and_depends_on_the_seed_alone(regex, seed):
    text = matching(regex, Random(seed))
    assert re.fullmatch(regex, text)
    assert text == matching(regex, Random(seed))


def test_a_huge_repeat_stays_short():
    assert len(matching("((a{1000}){1000}){1000}", Random(0))) <= 512
