"""BFCL's way of comparing arguments, as a mode of the scorer. Each oddity here is needed for the official verdict.

An expected call's arguments are lists of accepted values, and so are the entries of an accepted dictionary.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from calltune.eval.bfcl.release import Entry, Release
from calltune.eval.matching import Faults
from calltune.eval.scoring import Rules
from calltune.tools import Arguments, Tool

# Among the accepted values, it means that the argument may be left out.
OPTIONAL = ""
_IGNORED = str.maketrans("'", '"', " ,./-_*^")
_PYTHON_TYPES = {"integer": int, "float": float, "boolean": bool, "dict": dict}
_PYTHON_TYPES |= {"string": str, "any": str, "array": list, "tuple": list}
# The official reader of JavaScript arrays takes time exponential in their number. No answer comes near this.
_MOST_BRACKETS = 16


@dataclass(frozen=True)
class Language:
    types: Mapping[str, type]
    # Java and JavaScript arguments are source text. This reads one, given its declared type and its items' type.
    read_source: Callable[[str, str, str | None], Any] | None = None


def language_of(category: str, release: Release) -> Language:
    short = {"simple_java": "java", "simple_javascript": "js"}.get(category)
    if short is None:
        return Language(_PYTHON_TYPES)
    types = getattr(release.module("constants.type_mappings"), f"{short.upper()}_TYPE_CONVERSION")
    reader = f"{short}_type_converter"
    return Language(types, getattr(release.module(f"eval_checker.ast_eval.type_convertor.{reader}"), reader))


def bfcl_rules(functions: list[Entry], language: Language) -> Rules:
    """`functions` are an entry's definitions as stored, with BFCL's own type names."""
    declared = {function["name"]: function["parameters"] for function in functions}
    return Rules(partial(_compare, declared, language), greedy_pairing=True, credit_broken_output=True)


def one_answer(accepted: Mapping[str, Any], required: list[str]) -> Arguments:
    """The first accepted value of each argument that cannot be left out."""
    return {
        name: _plain(next((option for option in _listed(options) if option != OPTIONAL), OPTIONAL))
        for name, options in accepted.items()
        if name in required or OPTIONAL not in _listed(options)
    }


def _plain(option: Any) -> Any:
    if isinstance(option, list):
        return [_plain(item) for item in option]
    nested = isinstance(option, dict) and all(isinstance(options, list) for options in option.values())
    return one_answer(option, []) if nested else option


def _compare(declared: Entry, language: Language, given: Arguments, accepted: Arguments, tool: Tool) -> Faults:
    properties, required = declared[tool.name]["properties"], declared[tool.name]["required"]
    due = [*required, *(name for name, options in accepted.items() if OPTIONAL not in options)]
    faults: Faults = {name: "missing_parameter" for name in due if name not in given}
    for name, value in given.items():
        known = name in properties and name in accepted
        faults[name] = _fault(value, accepted[name], properties[name], language) if known else "invented_value"
    return faults


def _fault(value: Any, accepted: list[Any], declared: Entry, language: Language) -> str | None:
    item_name = declared.get("items", {}).get("type") if language.types[declared["type"]] is list else None
    kind, item_kind = language.types[declared["type"]], language.types[item_name] if item_name else None
    try:
        if language.read_source:
            if not isinstance(value, str) or (kind is list and value.count("[") > _MOST_BRACKETS):
                return "wrong_type"
            value = language.read_source(value, declared["type"], item_name)
        elif kind is float and type(value) is int:
            value = float(value)
    except (ValueError, OverflowError, NotImplementedError):
        return "wrong_type"
    if not _has_type(value, kind, accepted):
        return "wrong_type"
    if item_kind and type(value) is list and not any(_items_have_type(value, item_kind, each) for each in accepted):
        return "wrong_type"
    if _answer_type(accepted) not in (None, kind):
        # An answer of another type than the declared one names a variable, and gets no leniency.
        right = value in accepted
    else:
        right = any(_matches(value, option, records=item_kind is dict) for option in accepted)
    return None if right else "wrong_value"


def _answer_type(accepted: list[Any]) -> type | None:
    return next((type(option) for option in accepted if option != OPTIONAL), None)


def _has_type(value: Any, kind: type, accepted: list[Any]) -> bool:
    return type(value) in (kind, _answer_type(accepted))


def _items_have_type(items: list[Any], kind: type, option: Any) -> bool:
    return not isinstance(option, list) or all(_has_type(item, kind, option) for item in items)


def _matches(value: Any, option: Any, *, records: bool) -> bool:
    if isinstance(value, dict):
        return _record_matches(value, option)
    if not isinstance(value, list):
        return _loose(value) == _loose(option)
    same = _record_matches if records else lambda item, wanted: _loose(item) == _loose(wanted)
    # The optional mark has no items, so it accepts an empty list.
    return len(value) == len(_listed(option)) and all(map(same, value, _listed(option)))


def _record_matches(record: Any, accepted: Any) -> bool:
    return (
        isinstance(record, dict)
        and isinstance(accepted, dict)
        and all(_loose(value) in map(_loose, _listed(accepted.get(key, []))) for key, value in record.items())
        and all(key in record or _is_optional(options) for key, options in accepted.items())
    )


def _is_optional(options: Any) -> bool:
    # A few answers hold a bare string in place of a list, and every string contains the empty mark.
    return isinstance(options, str) or OPTIONAL in _listed(options)


def _listed(options: Any) -> list[Any]:
    return list(options) if isinstance(options, list | str) else [options]


def _loose(value: Any) -> Any:
    return value.translate(_IGNORED).lower() if isinstance(value, str) else value
