import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from calltune.errors import CalltuneError
from calltune.lint import lint
from calltune.readers.tools import parse_tool

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def tool_with(schema, **top):
    return parse_tool({"name": "f", "parameters": {"type": "object", "properties": {"x": schema}, **top}})


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({"type": "STRING", "min_length": "1", "description": None}, {"type": "string", "minLength": 1}),
        ({"type": "float"}, {"type": "number"}),
        ({"type": "any"}, {}),
        ({"type": "List[int], optional"}, {"type": "array", "items": NUMBER}),
        ({"type": "Union[int, str]"}, {"type": ["integer", "string"]}),
        ({"type": "Tuple[int, int]"}, {"type": "array", "items": NUMBER, "minItems": 2, "maxItems": 2}),
        ({"type": "Dict[str, int]"}, {"type": "object", "additionalProperties": NUMBER}),
        ({"type": "string", "enum": ["a"], "nullable": True}, {"type": ["string", "null"], "enum": ["a", None]}),
        ({"minimum": 0, "exclusiveMinimum": True}, {"exclusiveMinimum": 0}),
        ({"items": [TEXT], "additionalItems": False}, {"prefixItems": [TEXT], "items": {"not": {}}}),
        ({"const": None, "default": None}, {"const": None, "default": None}),
        ({"default": {"$ref": "data", "type": "dict"}}, {"default": {"$ref": "data", "type": "dict"}}),
        ({"type": "strnig", "pattern": "("}, {"x-unchecked-type": "strnig", "x-unchecked-pattern": "("}),
        (
            {"allOf": [{"properties": {"a": TEXT}, "required": ["a"]}, {"properties": {"b": TEXT}, "required": ["b"]}]},
            {"properties": {"a": TEXT, "b": TEXT}, "required": ["a", "b"]},
        ),
    ],
)
def test_other_dialects_become_json_schema_2020_12(written, expected):
    assert tool_with(written).properties["x"] == expected


def test_keywords_get_one_order_and_properties_keep_theirs():
    tool = tool_with({"required": ["a"], "properties": {"b": {"title": "B", **TEXT}, "a": TEXT}, "type": "object"})
    assert '{"type": "object", "properties": {"b": {"type": "string", "title": "B"}, "a": ' in tool.json


def test_a_reference_is_inlined_under_the_description_beside_it():
    tool = tool_with({"$ref": "#/definitions/a~1b", "description": "Mine"}, definitions={"a/b": TEXT | {"title": "T"}})
    assert tool.parameters == {"type": "object", "properties": {"x": TEXT | {"title": "T", "description": "Mine"}}}


def test_a_recursive_schema_keeps_its_meaning_and_has_properties_at_the_top():
    node = {"type": "object", "properties": {"n": NUMBER, "next": {"$ref": "#/definitions/Node"}}}
    tool = parse_tool({"name": "f", "parameters": {"$ref": "#/definitions/Node", "definitions": {"Node": node}}})
    assert tool.resolve(tool.properties["next"])["properties"]["n"] == NUMBER
    assert not tool.problems({"next": {"next": {"n": 1}}})
    assert tool.problems({"next": {"next": {"n": "1"}}})


def doubling(count):
    chain = {f"d{n}": {"properties": {key: {"$ref": f"#/$defs/d{n + 1}"} for key in "ab"}} for n in range(count)}
    return chain | {f"d{count}": TEXT}


@pytest.mark.parametrize(
    ("reference", "definitions", "message"),
    [
        ("other.json#/a", {}, "is not fetched"),
        ("#/$defs/gone", {}, "points to nothing"),
        ("#/$defs/a", {"a": {"$ref": "#/$defs/a"}}, "never reaches"),
        ("#/$defs/d0", doubling(25), "longer than"),
        ("#/$defs/d0", doubling(100), "levels deep"),
    ],
)
def test_a_reference_that_cannot_be_inlined_is_refused(reference, definitions, message):
    with pytest.raises(CalltuneError, match=f"tool 'f': .*{message}"):
        tool_with({"$ref": reference}, **{"$defs": definitions})


NAMES = st.sampled_from("abc")
INSTANCES = st.recursive(
    st.sampled_from([None, 0, 1, 5, "", "a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner),
    max_leaves=4,
)
LEAVES = st.sampled_from(
    [True, False, TEXT, NUMBER, {"type": ["object", "null"]}, {"minimum": 1}, {"minimum": 3}, {"enum": [1, "a"]}]
    + [{"required": [name]} for name in "ab"]
)


def schemas(leaves):
    def nested(inner):
        below = inner | st.sampled_from([{"$ref": "#/$defs/p"}, {"$ref": "#/$defs/q"}, {"$ref": "#"}])
        lists = st.lists(inner, min_size=1, max_size=3)
        keywords = {"properties": st.dictionaries(NAMES, below), "items": below, "additionalProperties": inner}
        return st.fixed_dictionaries({}, optional=keywords | {"allOf": lists, "oneOf": lists})

    return st.recursive(leaves, nested, max_leaves=6)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    schemas(LEAVES | st.just({"$ref": "#/$defs/p"})),
    schemas(LEAVES | st.just({"$ref": "#/$defs/q"})),
    schemas(LEAVES),
    st.lists(INSTANCES, min_size=4, max_size=6),
)
def test_normalising_keeps_what_is_valid_and_is_idempotent(schema, p, q, instances):
    written = {"type": "object", "properties": {"x": schema}, "$defs": {"p": p, "q": q}}
    tool = parse_tool({"name": "f", "parameters": written})
    assert parse_tool(tool.to_openai()) == tool
    for value in instances:
        assert Draft202012Validator(written).is_valid({"x": value}) == (not tool.problems({"x": value}))


KEYWORDS = st.sampled_from(
    [
        *("type", "properties", "required", "items", "enum", "pattern", "minimum", "maxLength", "multipleOf", "$ref"),
        *(
            "anyOf",
            "allOf",
            "not",
            "dependencies",
            "patternProperties",
            "nullable",
            "default",
            "examples",
            "description",
        ),
    ]
)
NONSENSE = st.recursive(
    st.sampled_from([None, True, 0, -1, 1.5, "", "(", "#", "string", "object"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYWORDS, inner, max_size=4),
    max_leaves=10,
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(NONSENSE, INSTANCES)
def test_any_schema_is_refused_or_becomes_one_that_a_validator_can_use(schema, value):
    try:
        tool = parse_tool({"name": "f", "parameters": {"properties": {"x": schema}} if value else schema})
    except CalltuneError:
        return
    assert parse_tool(tool.to_openai()) == tool
    assert isinstance(tool.problems({"x": value}), list)
    assert lint([tool])
