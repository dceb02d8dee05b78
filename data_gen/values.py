"""Works out where a parameter's values come from, given only its schema."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from calltune.data_gen.bundled import english, shared_pools
from calltune.data_gen.leaves import Field, given_leaves
from calltune.data_gen.nearest import nearest_pools
from calltune.data_gen.phrasebook import Pool, Spoken
from calltune.data_gen.pools import as_declared, drawer
from calltune.embedding import first_sentence, words
from calltune.files import dumps
from calltune.tools import Tool

# The pool of a string whose kind of value nothing tells.
ANY_NAME = "chosen_name"
_FORMAT_POOLS = {
    "date": "iso_date",
    "time": "iso_time",
    "date-time": "iso_datetime",
    "email": "email",
    "uri": "url",
    "url": "url",
    "uuid": "uuid",
    "hostname": "hostname",
    "ipv4": "ip_address",
}
_DAY, _CLOCK = "202[4-8]-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])", "(0[7-9]|1[0-9]):(00|15|30|45)"
_DESCRIBED_FORMATS = {
    r"YYYY-MM-DD HH:MM:SS": Pool(regex=f"{_DAY} {_CLOCK}:00"),
    r"YYYY-MM-DDTHH:MM:SSZ|RFC ?3339": Pool(regex=f"{_DAY}T{_CLOCK}:00Z"),
    r"YYYY-MM-DDT": Pool(pools=["iso_datetime"]),
    r"YYYY-MM-DD": Pool(pools=["iso_date"]),
    r"\bHH:MM\b(?!:)": Pool(pools=["iso_time"]),
}
_QUOTED = re.compile(r"""(?<![\w])(?:'([^']{1,60})'|"([^"]{1,60})"|`([^`]{1,60})`)(?!\w)""")
_EXAMPLES = re.compile(r"\b(?:such as|e\.g\.|for example|for instance|like|examples?:)[,: ]*(.+)", re.IGNORECASE)
_CLOSED = re.compile(
    r"(?:one of|either|(?:valid|allowed|available|possible|supported) \w+(?: are)?"
    r"|options(?: are)?|values are)\b:?\s*(.+)",
    re.IGNORECASE,
)
_WORKS = ("song_title", "album_title", "movie_title", "book_title", "game_title", "tv_show")
_PATHS = ("file_path", "file_name", "directory_path")
_NAMES_THINGS = re.compile(r"(id|code|number|slug|sha|sku|username|email|ticker)$")
_SPANS = {r"\b(scale|stars|rating)\b": 9, r"\b(number|count|many)\b": 19}
# Where nothing states a maximum, these come up at times: a model that has seen only one digit writes "10" as 1.
_LARGER = (10, 10, 10, 11, 12, 13, 14, 15, 16, 18, 20, 24, 25, 30, 45, 60, 75, 100, 100, 250)
_SMALL_OBJECTS = [{"team": "growth"}, {"env": "staging"}, {"priority": "low", "owner": "sam"}, {"source": "web"}]


def pool_from_schema(tool: Tool, leaf: Field) -> Pool:
    if options := leaf.options or _closed_set(leaf):
        return Pool(values=[_spoken(value, leaf) for value in options])
    if leaf.type == "boolean":
        return Pool(
            values=[Spoken(value=True, say=["true", "on", "yes"]), Spoken(value=False, say=["false", "off", "no"])]
        )
    examples = [value for value in _examples(tool, leaf) if tool.validator.evolve(schema=leaf.schema).is_valid(value)]
    if leaf.type in ("object", "null", "array"):
        closed = leaf.schema.get("additionalProperties") is False
        fitting = [v for v in [*examples, *_SMALL_OBJECTS] if tool.validator.evolve(schema=leaf.schema).is_valid(v)]
        fallback: Any = {"object": {}, "array": []}.get(leaf.type)
        return Pool(
            values=[Spoken(value=value, say=[dumps(value)]) for value in [fallback] * closed or fitting or [fallback]]
        )
    if leaf.type in ("integer", "number"):
        return _numbers(tool, leaf, examples)
    return _strings(
        tool, leaf, list(dict.fromkeys(example for example in examples if isinstance(example, str) and words(example)))
    )


def _spoken(value: Any, leaf: Field) -> Any:
    if not isinstance(value, str):
        return Spoken(value=value, say=[dumps(value)])
    plain = words(value)
    # "C++" and "C#" both read "c", and only their exact spelling tells them apart.
    unique = plain and sum(words(str(option)) == plain for option in leaf.options) <= 1
    return (
        Spoken(value=value, say=[plain, plain, value])
        if unique and plain != value
        else value or Spoken(value="", say=['""'])
    )


def _listed(text: str) -> list[str]:
    if quoted := ["".join(groups) for groups in _QUOTED.findall(text)]:
        return quoted
    items = [item.strip() for item in re.split(r",? or |,? and |[,|]", re.split(r"\.(?:\s|$)|[);]", text)[0])]
    return [item for item in items if item and item != "etc"] if all(len(item.split()) <= 3 for item in items) else []


def _closed_set(leaf: Field) -> list[str]:
    """Values that the description lists as the only ones."""
    match = _CLOSED.search(leaf.description) if leaf.type == "string" else None
    if match and len(bullets := re.findall(r"^\s*[-*] +['\"`](\w+)['\"`]", leaf.description, re.MULTILINE)) > 1:
        return bullets
    items = _listed(match[1]) if match else []
    single_words = match and (_QUOTED.search(match[1]) or all(" " not in item for item in items))
    return items if len(items) > 1 and single_words else []


def _examples(tool: Tool, leaf: Field) -> Iterator[Any]:
    found = [*leaf.schema.get("examples", ()), leaf.schema.get("example"), leaf.schema.get("default")]
    found += [value for example in tool.examples for at, value in given_leaves(tool, example) if at.key == leaf.key]
    if leaf.type == "string" and (match := _EXAMPLES.search(leaf.description)):
        found += _listed(first_sentence(match[1]))
    for value in found:
        yield from (item for item in (value if isinstance(value, list) else [value]) if item is not None)


def _fits(tool: Tool, leaf: Field, name: str) -> bool:
    rng, draw, validator = Random(0), drawer(Pool(pools=[name])), tool.validator.evolve(schema=leaf.schema)
    return sum(validator.is_valid(as_declared(draw(rng), leaf).value) for _ in range(12)) >= 8


def _numbers(tool: Tool, leaf: Field, examples: list[Any]) -> Pool:
    schema, whole = leaf.schema, leaf.type == "integer"
    low, high = (schema.get(end, schema.get(f"exclusive{end.title()}")) for end in ("minimum", "maximum"))
    if len(codes := re.findall(r"(\d+) ?= ?([A-Za-z][\w ]*\w)", leaf.description)) > 1:
        return Pool(values=[Spoken(value=int(code), say=[words(name), code]) for code, name in codes])
    if span := re.search(r"\b(?:from|between|range:?|\() ?(\d+) ?(?:to|and|-) ?(\d+)\b", leaf.description):
        low, high = int(span[1]) if low is None else low, int(span[2]) if high is None else high
    if limit := re.search(r"\bmax(?:imum)?:? (\d+)", leaf.description):
        high = int(limit[1]) if high is None else high
    stated = high is not None
    if len(examples) > 2 and all(type(example) is int for example in examples):
        # Numbers are drawn from about where the examples lie.
        margin = max(1, (max(examples) - min(examples)) // 3)
        low = max(min(examples) - margin, min(1, *examples)) if low is None else low
        high = max(examples) + margin if high is None else high
    if high is None or low is None or high - low > 1000:
        pools = nearest_pools(tool, leaf, ("integer",) if whole else ("integer", "number"))
        if (high is None or high > 1000) and (fitting := [name for name in pools if _fits(tool, leaf, name)]):
            return Pool(pools=fitting[:1], values=examples)
    if not stated:
        examples = [*examples, *(number for number in _LARGER if number > (low or 0))]
    if low is None or low < -(10**6):
        low = 1 if high is None or high > 1 else 0 if high > 0 else high - 20
    if high is None:
        high = low + next((span for sign, span in _SPANS.items() if re.search(sign, words(leaf.meaning))), 99)
    step = schema.get("multipleOf") or (1 if whole else 0.05 if high - low <= 5 else 0.5 if low % 1 else 1)
    if not whole and "multipleOf" not in schema and 0 < high - low < 4 * step:
        step = 10 ** math.floor(math.log10((high - low) / 4))
    first = math.ceil(low / step) * step
    return Pool(range=(round(first, 9), max(first, min(high, first + 1000 * step))), step=step, values=examples)


def _strings(tool: Tool, leaf: Field, examples: list[str]) -> Pool:
    if described := next(
        (pool for form, pool in _DESCRIBED_FORMATS.items() if re.search(form, leaf.description)), None
    ):
        return described
    if (name := _FORMAT_POOLS.get(leaf.schema.get("format", ""))) and _fits(tool, leaf, name):
        return Pool(pools=[name])
    pools = [name for name in _string_pools(tool, leaf, examples) if _fits(tool, leaf, name)]
    if "pattern" in leaf.schema:
        return Pool(pools=pools[:1]) if pools else Pool(regex=leaf.schema["pattern"], values=[*examples])
    if digits := re.search(r"\b(\d{1,2})-digit\b", leaf.description):
        return Pool(regex=f"[0-9]{{{digits[1]}}}")
    if leaf.label.endswith("number") and not any(name.endswith("number") for name in pools):
        return Pool(regex="[1-9][0-9]{1,4}", values=[*examples])
    if examples and all(" " not in example and len(re.findall(r"\d", example)) > 3 for example in examples):
        shapes = (re.sub(r"\d", "[0-9]", re.escape(example)) for example in examples)
        if not any(re.fullmatch(r"[\d:T-]*[:-][\d:TZ-]+|(19|20)\d\d", example) for example in examples):
            return Pool(regex="|".join(dict.fromkeys(shapes)))
    # A pool that turns words into codes is used only where it is plainly the one meant.
    pools = pools[:1] + [name for name in pools[1:] if not _is_coded(name)]
    # A title can be any words, and a model must learn to copy them whatever they are.
    pools += ["creative_title"] * (bool(pools) and pools[0] in _WORKS and "creative_title" not in pools)
    if not pools:
        least: int = leaf.schema.get("minLength", 0)
        most: int = leaf.schema.get("maxLength", max(99, least))
        if least > 4 or most < 16:
            return Pool(regex=f"[a-z]{{{max(least, min(most, 3))},{most}}}", values=[*examples])
        named = [ANY_NAME] if "name" in words(leaf.meaning).split() else [ANY_NAME, "slug"]
        pools = ["opaque_id"] if re.search(r"\b(id|ids|key|token)$", leaf.label) else named
    return Pool(pools=pools, values=[*examples])


def _string_pools(tool: Tool, leaf: Field, examples: list[str]) -> list[str]:
    """The nearest pools, put right where the parameter's name says more than an embedding can tell."""
    timed = not leaf.description or re.search(r"time|ISO", leaf.description)
    if timed and not examples and re.search(r".\b(at|after|before|since|until)$", leaf.label):
        return ["iso_datetime"]
    if leaf.label.split()[-1] in ("url", "uuid"):
        return leaf.label.split()[-1:]
    pools = nearest_pools(tool, leaf, ("string",), examples)
    if asks := english().asked_by.get(leaf.description.split(" ")[0].lower()):
        pools = [name for name in pools if name in asks] or asks[:2]
    if not pools and leaf.description and leaf.label in english().hints:
        pools = nearest_pools(tool, replace(leaf, description=""), ("string",), examples)
    if leaf.label.split()[-1] in ("id", "ids"):
        return [name for name in pools if _NAMES_THINGS.search(name)]
    if leaf.label.endswith("number") and not examples:
        # A build's number is near a parcel's in meaning, and nothing like it in shape.
        about = words(f"{leaf.meaning} {tool.name}")
        return [name for name in pools if name == "phone_number" or name.split("_")[0] in about]
    if pools and pools[0] in _PATHS and leaf.label.split()[-1] not in ("name", "filename"):
        for text in (words(leaf.meaning), words(tool.name)):
            # One path beside "files" is where they are.
            folder = re.search(r"\b(dir|directory|folder" + ("" if leaf.depth else "|files") + r")\b", text)
            if bool(folder) != bool(re.search(r"\bfile\b", text)):
                return ["directory_path"] if folder else ["file_path", "file_name"]
    return pools


def _is_coded(name: str) -> bool:
    pool = shared_pools()[name]
    return pool.format is not None or any(isinstance(value, Spoken) for value in pool.values)
