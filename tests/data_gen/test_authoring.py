import re
from contextlib import suppress
from random import Random

import pytest
from odd_tools import TEXT, WHOLE, tool

from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.actions import distinct_actions
from calltune.data_gen.authoring import author
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.followers import with_followers
from calltune.data_gen.from_seeds import template_from
from calltune.data_gen.leaves import leaves_of
from calltune.data_gen.noise import roughen
from calltune.data_gen.phrasebook import Phrasebook
from calltune.data_gen.pools import Said
from calltune.data_gen.speaker import Speaker, Unsuitable
from calltune.data_gen.values import pool_from_schema
from calltune.data_gen.verifier import fault
from calltune.tools import Tool

FERRY = Tool(
    **tool("book_ferry", "Book a ferry.", ["port"], port=TEXT, seats=WHOLE, cabin={"type": "boolean"}, note=TEXT)
)


def row(request, *calls):
    return Conversation((Message("user", request), Message("assistant", calls=calls)), (FERRY,))


@pytest.mark.parametrize(
    ("request_text", "arguments", "template"),
    [
        ("ferry to OBAN for two", {"port": "Oban", "seats": 2}, "ferry to {port} for {seats}"),
        ("Pier 7 (north), 7 seats", {"port": "Pier 7", "seats": 7}, r"{port} \(north\), {seats} seats"),
        ("to Oban, with a bed", {"port": "Oban", "cabin": True}, "to {port}, with a bed{cabin=true}"),
        ("to the Granite City", {"port": "Aberdeen"}, None),
        ("two seats", {"seats": 2}, None),
    ],
)
def test_a_seed_becomes_a_template_if_it_spells_out_its_strings(request_text, arguments, template):
    assert template_from(FERRY, request_text, arguments) == template


def test_a_seeds_wording_is_said_with_other_values():
    (book,) = author([FERRY], [row("get me across the water to Oban", Call("book_ferry", {"port": "Oban"}))])
    speaker, rng = Speaker(book, general_wording()), Random(0)
    said = [speaker.utter(book.requests["seeds"][0], rng) for _ in range(30)]
    assert all(one.text.startswith(f"get me across the water to {one.arguments['port']}") for one in said)
    assert len({one.arguments["port"] for one in said}) > 5


def test_a_description_is_cut_to_its_job_unless_the_rest_tells_two_tools_apart():
    tools = [
        Tool("move_crate", "Moves or relabels a crate, including its contents."),
        Tool("list_shelves", "List the shelves."),
        Tool("list_shelf_loads", "List the shelves, including loads."),
    ]
    assert distinct_actions(tools) == [
        ["move a crate", "move the crate"],
        ["list the shelves", "list shelves"],
        ["list the shelves, including loads", "list shelf loads"],
    ]


def test_returning_goods_is_not_reading():
    tools = [Tool("return_shoes", "Return some shoes."), Tool("shoe_sizes", "Returns all sizes.")]
    assert [actions[0] for actions in distinct_actions(tools)] == ["return some shoes", "get all sizes"]


@pytest.mark.parametrize(
    ("name", "parameter", "pool"),
    [
        ("empty_folder", "path", "directory_path"),
        ("print_file", "path", "file_path"),
        ("invite_guest", "guest_email", "email"),
        ("list_sales", "sold_after", "iso_datetime"),
    ],
)
def test_names_alone_choose_a_pool(name, parameter, pool):
    bare = Tool(**tool(name, **{parameter: TEXT}))
    assert pool_from_schema(bare, leaves_of(bare)[parameter]).pools[0] == pool


def test_noise_leaves_values_alone_and_adds_no_second_courtesy():
    for seed in range(200):
        text = roughen(
            ["please ship with label ", "Fragile Goods", " with code ", "Zx.9", ""], Random(seed), 1, True, True
        )
        assert "Fragile Goods" in text and "Zx.9" in text
        assert text.count("please") <= 1


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ([Call("book_ferry", {"port": "Oban"})], None),
        ([Call("book_ferry", {"port": "Oban", "seats": 12})], None),
        ([Call("book_ferry", {"port": "Oban", "seats": 3})], "ungrounded_value"),
        ([Call("book_ferry", {"port": "Mull"})], "ungrounded_value"),
        ([Call("book_ferry", {"seats": 12})], "invalid_call"),
        ([Call("book_train", {})], "unknown_tool"),
        ([Call("book_ferry", {"port": "Oban"})] * 2, "repeated_call"),
        ([], "empty_turn"),
    ],
)
def test_the_verifier_names_a_rows_fault(calls, reason):
    assert fault(row("a dozen seats to Oban", *calls), [Said(12, "a dozen")]) == reason


def described(name, description, required=(), **parameters):
    properties = {key: {"type": "string", "description": text} for key, text in parameters.items()}
    return Tool(name, description, {"type": "object", "properties": properties, "required": list(required)})


def requests(tools, seeds=(), count=400):
    speaker, rng, said = Speaker(author(tools, seeds)[0], general_wording()), Random(0), []
    while len(said) < count:
        with suppress(Unsuitable):
            said.append(speaker.request("train", rng))
    return said


WHEN = "The date or time, in the user's own words."


def test_values_follow_the_seeds_in_leaving_out_a_preposition():
    tools = [described(name, f"{name.title()} the lawn.", ["when"], when=WHEN) for name in ("mow", "water")]
    turns = Message("user", "water it at dusk"), Message("assistant", calls=(Call("water", {"when": "dusk"}),))
    alone, seeded = (
        {one.arguments["when"].split()[0] for one in requests(tools, seeds)}
        for seeds in ([], [Conversation(turns, tuple(tools))])
    )
    assert {"at", "in"} <= alone
    assert "in" in seeded and "at" not in seeded


def test_a_country_can_follow_its_city_where_the_phrase_ends():
    bakeries = described("find_bakeries", "Find bakeries.", city="A city.", country="A country.")
    templates = ["fresh bread in {city}?", "the {city} bakeries"]
    book = with_followers(Phrasebook(tool=bakeries, values={"city": "city", "country": "country"}, requests=templates))
    speaker, rng = Speaker(book, general_wording()), Random(0)
    said = [speaker.utter(template, rng) for template in book.requests["written"] for _ in range(40)]
    both = [one for one in said if len(one.arguments) == 2]
    assert any(one.text == "fresh bread in {city}, {country}?".format(**one.arguments) for one in both)
    assert not any(one.text.endswith("bakeries") for one in both)


def test_a_request_names_one_of_the_things_that_a_description_lists():
    texts = [one.text for one in requests([Tool("hire_wheels", "Book a bicycle, scooter or pram.")])]
    assert all(any(thing in text for text in texts) for thing in ("bicycle", "scooter", "pram"))
    assert not any("scooter or pram" in text for text in texts)


def test_a_borrowed_request_never_names_an_option_without_its_label():
    beach, which = TEXT | {"description": "Beach or harbour."}, TEXT | {"enum": ["high", "low"]}
    tides = Tool(**tool("get_tides", "Tide times at a beach.", ["beach"], beach=beach, which=which))
    borrowed = [one for one in requests([tides]) if one.origin.startswith("bank")]
    assert borrowed
    assert not any(re.search(r"\b(high|low)\b", " ".join(one.parts[::2])) for one in borrowed)


def test_noise_never_turns_one_parameters_name_into_anothers():
    def texts(names):
        return " ".join(
            roughen(["list it at the price ", "9", ""], Random(seed), 1, True, True, names) for seed in range(40)
        )

    assert "cost" in texts({"price"})
    assert "cost" not in texts({"price", "cost"})


def test_a_count_with_no_stated_maximum_is_at_times_long_and_is_in_digits_beside_a_sign():
    tip = Tool(**tool("tip_driver", stars=WHOLE | {"description": "Stars to give."}, capped=WHOLE | {"maximum": 5}))
    speaker, rng = Speaker(Phrasebook(tool=tip), general_wording()), Random(0)
    said = [speaker.utter("#{stars} and {capped}x", rng) for _ in range(300)]
    assert all(one.text == "#{stars} and {capped}x".format(**one.arguments) for one in said)
    assert max(one.arguments["stars"] for one in said) > 20
    assert max(one.arguments["capped"] for one in said) == 5
