"""BFCL's simulated services. A call is a look-up of a public method by name: no text is ever evaluated."""

import ast
import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cache
from typing import Any

from calltune.agent.loop import Outcome
from calltune.conversation import Call
from calltune.eval.bfcl.release import Entry, Release

# The maths service would compute for hours on a large one of these, in C, where no time-out reaches.
_SIZES, _LARGEST = ("exponent", "precision", "decimal_places"), 2000


class Services:
    """The services of one entry, in their initial state."""

    def __init__(self, entry: Entry, release: Release) -> None:
        stateless = release.module("constants.executable_backend_config").STATELESS_CLASSES
        self._services = {name: _service_class(name, release)() for name in entry["involved_classes"]}
        self._methods: dict[str, Callable[..., Any]] = {}
        for name, service in self._services.items():
            if name not in stateless:
                state = deepcopy(entry["initial_config"].get(name, {}))
                service._load_scenario(state, long_context="long_context" in entry["id"])
            self._methods |= {method: getattr(service, method) for method in _signatures(service.__class__)}

    def execute(self, call: Call) -> Outcome:
        if call.name not in self._methods:
            return Outcome(f"there is no tool '{call.name}'", failed=True)
        if _is_ruinous(call):
            return Outcome("the result would be too large", failed=True)
        try:
            result = self._methods[call.name](**deepcopy(call.arguments))
            if isinstance(result, dict):
                with suppress(TypeError, ValueError):
                    result = json.dumps(result)
            return Outcome(str(result))
        except Exception as error:
            return Outcome(str(error), failed=True)

    def difference(self, expected: "Services") -> str | None:
        """The first public attribute that is not as in `expected`."""
        for name, service in expected._services.items():
            for attribute, value in vars(service).items():
                if not attribute.startswith("_") and getattr(self._services[name], attribute) != value:
                    return f"{name}.{attribute}"
        return None


def solution_calls(turns: list[list[str]], entry: Entry, release: Release) -> list[list[Call]]:
    """Reads BFCL's solution, which is written as Python calls on literals."""
    signatures: dict[str, list[str]] = {}
    for name in entry["involved_classes"]:
        signatures |= _signatures(_service_class(name, release))
    return [[_read_call(text, signatures) for text in turn] for turn in turns]


def _read_call(text: str, signatures: dict[str, list[str]]) -> Call:
    node: Any = ast.parse(text.strip(), mode="eval").body
    nodes = dict(zip(signatures[node.func.id], node.args, strict=False)) | {key.arg: key.value for key in node.keywords}
    return Call(node.func.id, {name: ast.literal_eval(value) for name, value in nodes.items()})


def _service_class(name: str, release: Release) -> type:
    modules = release.module("constants.executable_backend_config").CLASS_FILE_PATH_MAPPING
    return getattr(release.module(modules[name]), name)


@cache
def _signatures(service: type) -> dict[str, list[str]]:
    """The parameter names of each public method."""
    methods = inspect.getmembers(service, inspect.isfunction)
    return {name: [*inspect.signature(method).parameters][1:] for name, method in methods if not name.startswith("_")}


def _is_ruinous(call: Call) -> bool:
    repeats_text = call.name == "multiply" and any(isinstance(value, str | list) for value in call.arguments.values())
    sizes = [value for name, value in call.arguments.items() if name in _SIZES or repeats_text]
    for size in sizes:
        with suppress(TypeError, ValueError):
            if abs(int(size)) > _LARGEST:
                return True
    return False
