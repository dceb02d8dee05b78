import csv
from typing import Annotated, Literal

import pytest
from jsonschema import Draft202012Validator
from pydantic import BaseModel, Field

from calltune.errors import CalltuneError
from calltune.readers.tools import parse_tool, read_tools
from calltune.tools import Tool

CITY = {"type": "string", "description": "A city."}
SCHEMA = {"type": "object", "properties": {"city": CITY}, "required": ["city"]}
HEAD = {"name": "weather", "description": "The forecast."}
PLAIN = HEAD | {"parameters": SCHEMA}
WEATHER = Tool("weather", "The forecast.", SCHEMA)


@pytest.mark.parametrize(
    "document",
    [
        [{"type": "function", "function": PLAIN}],
        {"model": "m", "input": "hi", "tools": [{"type": "function", "strict": True} | PLAIN]},
        HEAD | {"input_schema": SCHEMA},
        {"tools": [{"functionDeclarations": [HEAD | {"parameters": SCHEMA | {"type": "OBJECT"}}]}]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [HEAD | {"inputSchema": SCHEMA}]}},
        {"toolConfig": {"tools": [{"toolSpec": HEAD | {"inputSchema": {"json": SCHEMA}}}]}},
        {"id": "simple_0", "function": [HEAD | {"parameters": SCHEMA | {"type": "dict"}}]},
        [HEAD | {"parameters": {"city": CITY | {"type": "str"}}}],
        [HEAD | {"parameters": {"city": CITY | {"required": True}}}],
        [HEAD | {"arguments": [{"name": "city", "type": "string", "desc": "A city."}]}],
        {"name": "server", "description": "A wrapper.", "actions": [PLAIN]},
        {"weather": {"description": "The forecast.", "parameters": SCHEMA}},
        SCHEMA | {"title": "weather", "description": "The forecast."},
    ],
)
def test_every_layout_gives_the_same_tool(write, document):
    assert read_tools(write("tools.json", document)) == (WEATHER,)


def test_a_folder_joins_its_files_and_a_repeated_tool_counts_once(write):
    write("a.yaml", "name: ping\ndescription: Checks the line.")
    write("b/lines.json", '{"name": "one"}\n{"name": "ping", "description": "Checks the line."}')
    assert [tool.name for tool in read_tools(write("c.jsonl", [PLAIN]).parent)] == ["ping", "one", "weather"]


def test_hints_and_examples_are_kept():
    tool = parse_tool(PLAIN | {"annotations": {"readOnlyHint": True}, "input_examples": [{"city": "Oslo"}]})
    assert tool.read_only and tool.examples == ({"city": "Oslo"},)


def test_flat_parameters_may_be_named_like_keywords_and_be_optional():
    flat = {"type": {"type": "str"}, "properties": {"type": "list, optional"}, "n": {"type": "int", "default": 1}}
    tool = parse_tool(HEAD | {"parameters": flat})
    assert (list(tool.properties), tool.required) == (["type", "properties", "n"], ["type"])


def test_a_built_in_tool_is_left_out_with_a_notice(capsys):
    assert read_tools([{"type": "web_search"}, {"googleSearch": {}}, PLAIN]) == (WEATHER,)
    assert "left out 'web_search'" in capsys.readouterr().err


def test_select_takes_names_and_patterns_and_skips_what_it_leaves():
    source = [{"name": "get_a"}, {"name": "Get_b"}, {"name": "bad", "parameters": 5}, PLAIN]
    assert [tool.name for tool in read_tools(source, ["get_*", "weather"])] == ["get_a", "Get_b", "weather"]
    with pytest.raises(CalltuneError, match=r"no tool matches 'wether'. The closest are weather"):
        read_tools(source, ["wether"])


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ([], "no tools"),
        ([PLAIN, {"parameters": SCHEMA}], "tool 2: a tool has no name"),
        ([PLAIN, HEAD], "also the name of a different tool"),
        ([HEAD | {"paramters": SCHEMA}], "'paramters' seems to hold parameters"),
        ([HEAD | {"fields": [{"name": "city", "description": "A city."}]}], "'fields' seems to hold parameters"),
        ([HEAD | {"parameters": {"type": "object", "city": CITY}}], "'city' stands outside"),
        ([HEAD | {"parameters": {"type": "string"}}], "not object"),
        ([HEAD | {"parameters": {"type": "object", "properties": {"city": None}}}], "'city' has no schema"),
    ],
)
def test_a_mistake_is_named_rather_than_losing_parameters(write, document, message):
    with pytest.raises(CalltuneError, match=message):
        read_tools(write("tools.json", document))


API = """
openapi: 3.0.3
paths:
  /pets/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      summary: Show a pet
      parameters: [{name: id, in: query, schema: {type: string, nullable: true, example: a}}]
    put:
      operationId: savePet
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Base'}}}}
    post:
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Pet'}}}
components:
  parameters:
    id: {name: id, in: path, description: The pet., schema: {type: integer}}
  schemas:
    Base:
      required: [name, created]
      properties:
        name: {type: string}
        created: {type: string, readOnly: true}
        parent: {$ref: '#/components/schemas/Base'}
    Pet:
      oneOf: [{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/Dog'}]
      discriminator: {propertyName: kind, mapping: {dog: '#/components/schemas/Dog'}}
    Cat: {allOf: [{$ref: '#/components/schemas/Pet'}, {properties: {lives: {type: integer}}}]}
    Dog: {properties: {breed: {type: string}}}
"""


def test_openapi_operations_become_tools(write):
    show, add, save = read_tools(write("api.yaml", API))
    assert (show.name, show.description, show.read_only, save.read_only) == (
        "get_pets_by_id",
        "Show a pet",
        True,
        False,
    )
    assert show.properties == {
        "id": {"type": "integer", "description": "The pet."},
        "query_id": {"type": ["string", "null"], "examples": ["a"]},
    }
    assert (list(save.properties), save.required) == (["id", "name", "created", "parent"], ["id", "name"])
    assert save.problems({"id": 1, "name": "Rex", "parent": {"name": 5}})
    assert not add.problems({"id": 1, "body": {"kind": "dog", "breed": "pug"}})
    assert not add.problems({"id": 1, "body": {"kind": "Cat", "lives": 9}})
    assert add.problems({"id": 1, "body": {"kind": "Cat", "lives": "nine"}})


def test_swagger_parameters_carry_their_own_types():
    parameters = [
        {"name": "tags", "in": "query", "type": "array", "items": {"type": "string"}, "collectionFormat": "csv"},
        {"name": "place", "in": "body", "schema": {"$ref": "#/definitions/Place"}},
    ]
    spec = {"swagger": "2.0", "paths": {"/a": {"post": {"parameters": parameters}}}, "definitions": {"Place": SCHEMA}}
    (tool,) = read_tools(spec)
    assert tool.properties == {"tags": {"type": "array", "items": {"type": "string"}}, "city": CITY}


def test_functions_and_models_become_tools():
    class Folder(BaseModel):
        """Makes folders."""

        name: str = Field(description="Its name.")
        children: list["Folder"] = []

    def find(city: str, _id: Annotated[int, Field(ge=1)] = 1, schema: Literal["a", "b"] = "a"):
        """Finds a place.

        Args:
            city: A city.
        """

    function, model = read_tools([find, Folder])
    assert (function.name, function.description, function.required) == ("find", "Finds a place.", ["city"])
    assert function.properties == {
        "city": CITY,
        "_id": {"type": "integer", "minimum": 1, "default": 1},
        "schema": {"type": "string", "enum": ["a", "b"], "default": "a"},
    }
    assert model.description == "Makes folders."
    assert model.problems({"name": "a", "children": [{}]})


MODULE = """
from __future__ import annotations
from pydantic import BaseModel
print("loading")
class Trip(BaseModel):
    stop: Stop
class Stop(BaseModel):
    city: str
def plan(trip: Trip): ...
TOOLS = [plan, Trip]
"""


@pytest.mark.parametrize("source", ["trip_tools:TOOLS", "trip_tools.py:TOOLS"])
def test_a_module_attribute_is_imported_from_the_working_folder(write, monkeypatch, capsys, source):
    monkeypatch.chdir(write("trip_tools.py", MODULE).parent)
    plan, trip = read_tools(source)
    assert plan.properties["trip"]["properties"]["stop"] == trip.properties["stop"]
    assert capsys.readouterr().out == ""
    with pytest.raises(CalltuneError, match="cannot be imported"):
        read_tools(f"{source}_GONE")


def test_public_files_give_their_stated_counts_and_valid_schemas(data):
    with (data / "SOURCES.tsv").open() as file:
        counts = {row["file"]: row["count"] for row in csv.DictReader(file, delimiter="\t")}
    for path in (data / "schemas").iterdir():
        tools = read_tools(path)
        assert len(tools) == int(counts[f"schemas/{path.name}"])
        for tool in tools:
            Draft202012Validator.check_schema(tool.parameters)
            assert parse_tool(tool.to_openai()) == tool
