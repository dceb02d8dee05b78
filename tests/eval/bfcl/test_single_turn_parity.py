"""Our verdict is the official checker's, on right and damaged answers to every single-turn entry."""

import json
from collections import Counter

import pytest

from calltune.conversation import Call
from calltune.eval.bfcl.categories import COMPOUND, IRRELEVANCE, LIVE, RELEVANCE, SIMPLE
from calltune.eval.bfcl.suite import load_bfcl
from calltune.inference.model import Reply
from calltune.parsing import format_reply


def pick(option, which):
    """A value from an accepted one, whose dictionaries hold lists of accepted values in turn."""
    if isinstance(option, list):
        return [pick(item, which) for item in option]
    if not isinstance(option, dict):
        return option
    chosen = {key: (each or [""])[which] if isinstance(each, list) else each for key, each in option.items()}
    return {key: pick(value, which) for key, value in chosen.items() if value != ""}


def as_source(value, declared, java):
    kind, item = declared.get("type"), declared.get("items", {})
    if isinstance(value, str):
        return value if "description" in declared else json.dumps(value)
    if isinstance(value, list):
        items = ", ".join(as_source(each, {"type": item.get("type")}, java) for each in value)
        if not java:
            return f"[{items}]"
        return f"new ArrayList<>(Arrays.asList({items}))" if kind == "ArrayList" else f"new Object[]{{{items}}}"
    if isinstance(value, dict) and java:
        puts = " ".join(f'put("{key}", {json.dumps(each)});' for key, each in value.items())
        return f"new HashMap<String, Object>() {{{{ {puts} }}}}"
    return json.dumps(value) + ({"long": "L", "float": "f"} if java else {"Bigint": "n"}).get(kind, "")


def damaged_values(value):
    yield from (None, "", [value])
    if isinstance(value, bool):
        yield from (not value, int(value), str(value).lower())
    elif isinstance(value, int | float):
        yield from (value + 1, -value, float(value), int(value), str(value), bool(value))
    elif isinstance(value, str):
        # The official reader keeps the quotes of a Java array's strings, and so accepts only unquoted ones.
        yield value.replace('"', "")
        yield from (value.upper(), f" -{value}.", value.replace("'", '"'), f"'{value}'", value + "x", value + "\t", 7)
    elif isinstance(value, list):
        yield from ([], value[::-1], value[1:], value + value[:1], json.dumps(value))
        for first in damaged_values(value[0]) if value else ():
            yield [first, *value[1:]]
    elif isinstance(value, dict):
        yield from ({}, value | {"surplus": 1}, json.dumps(value))
        for key in list(value)[:3]:
            yield {other: each for other, each in value.items() if other != key}
            yield from (value | {key: each} for each in damaged_values(value[key]))


def answers(entry, truth, category):
    """The right answer first, then other accepted ones and damaged ones."""
    declared = {function["name"]: function["parameters"]["properties"] for function in entry["function"]}

    def written(name, arguments):
        if category not in ("simple_java", "simple_javascript"):
            return Call(name, arguments)
        java = category == "simple_java"
        return Call(name, {key: as_source(each, declared[name].get(key, {}), java) for key, each in arguments.items()})

    accepted = [next(iter(call.items())) for call in truth]
    filled = [
        (name, {key: [o for o in each if o != ""] for key, each in options.items()}) for name, options in accepted
    ]
    right = [written(name, pick(options, 0)) for name, options in filled]
    yield right
    yield [written(name, pick(options, -1)) for name, options in accepted]
    yield [Call(name, pick(options, 0)) for name, options in accepted]
    yield from (right[::-1], right[1:] + right[:1], right[1:], right + right[:1], right[:1] * len(right))
    for index in {0, len(right) - 1}:
        call, (_, options) = right[index], accepted[index]
        changed = [Call(name, call.arguments) for name in (call.name.upper(), call.name.replace(".", "_"), *declared)]
        changed += [Call(call.name, {key: "1"} | call.arguments) for key in ("surplus", *declared[call.name])]
        for key, each in options.items():
            changed.append(Call(call.name, {other: value for other, value in call.arguments.items() if other != key}))
            values = [pick(option, -1) for option in each]
            values += damaged_values(values[0]) if values else ()
            values = [written(call.name, {key: value}).arguments[key] for value in values]
            values += damaged_values(call.arguments[key]) if key in call.arguments else ([], {}, 0, False)
            changed += [Call(call.name, call.arguments | {key: value}) for value in values]
        yield from ([*right[:index], each, *right[index + 1 :]] for each in changed)


@pytest.mark.parametrize("category", [*SIMPLE, *COMPOUND, *LIVE])
def test_no_verdict_differs_from_the_official_checker(category, release, official):
    entries, truths = release.entries(category), release.answers(category)
    language = official.language.get(category, official.python)
    tally, differing = Counter(), []
    for entry, case in zip(entries, load_bfcl(category).cases, strict=True):
        truth, solved = truths[entry["id"]], False
        for text, calls in {format_reply("", calls): calls for calls in answers(entry, truth, category)}.items():
            decoded = [{call.name: call.arguments} for call in calls]
            try:
                valid = official.single_turn(entry["function"], decoded, truth, language, category, "model")["valid"]
            except (AttributeError, TypeError):
                # The official checker fails on a few ill-typed lists. Such an answer is wrong.
                valid = False
            tally[valid] += 1
            solved |= valid
            if case.judge(Reply(text)).correct != valid:
                differing.append((entry["id"], text, valid))
        tally["solved"] += solved
    assert not differing, f"{len(differing)} differ, such as {differing[:3]}"
    assert tally["solved"] >= 0.98 * len(entries)
    assert tally[False] > 10 * len(entries)


@pytest.mark.parametrize("category", [*IRRELEVANCE, RELEVANCE])
def test_relevance_is_only_whether_a_call_can_be_read(category, release):
    is_empty = release.module("utils").is_empty_output
    outputs = {"No.": [], "": [], "<tool_call>{bad": None, format_reply("", [Call("anything", {})]): [{"anything": {}}]}
    for case in load_bfcl(category).cases:
        for text, decoded in outputs.items():
            assert case.judge(Reply(text)).correct == (is_empty(decoded) != (category == RELEVANCE))
