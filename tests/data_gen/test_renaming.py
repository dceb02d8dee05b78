from random import Random

import pytest
from odd_tools import TEXT, tool

from calltune.conversation import Call
from calltune.data_gen.bundled import bank
from calltune.data_gen.renaming import masked, reworded
from calltune.embedding import words
from calltune.tools import Tool


@pytest.mark.parametrize("rename", [masked, reworded])
def test_renamed_tools_keep_their_schemas_and_stay_apart(rename):
    rng, tools = Random(0), [book.tool for book in bank()]
    for start in range(0, len(tools), 10):
        listed = tools[start : start + 10]
        names = rename(listed, rng)
        assert len({new.tool for new in names.values()}) == len(listed)
        for old in listed:
            new = names[old.name].of_tool(old)
            assert list(new.properties.values()) == list(old.properties.values())
            call = names[old.name].of_call(Call(old.name, dict.fromkeys(old.required)))
            assert (call.name, list(call.arguments)) == (new.name, list(new.required))


def test_reworded_names_vary_and_come_from_the_tools_own_words():
    described = {"type": "string", "description": "The pier that the ferry leaves from."}
    ferry = Tool("next_boat", "List the coming ferry sailings.", {"type": "object", "properties": {"start": described}})
    found = [reworded([ferry], Random(seed))["next_boat"] for seed in range(60)]
    assert len({names.tool for names in found}) > 10
    assert {"start", "pier_start", "pierFerry"} <= {names.parameters["start"] for names in found}
    used = {word for names in found for word in words(names.tool).split()}
    assert used == {"next", "boat", "list", "coming", "ferry", "sailings"}


def test_a_parameter_without_a_description_keeps_its_name():
    greet = Tool(**tool("greet", "Greet someone warmly.", ["who"], who=TEXT))
    assert masked([greet], Random(0))["greet"].of_tool(greet).required == greet.required
