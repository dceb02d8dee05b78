"""The template language of phrasebooks. docs/phrasebooks.md describes it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

REST = "..."
_TOKEN = re.compile(r"\\(.)|\{((?:\\.|[^{}\\])+)\}|([][()|])|([^][(){}|\\]+)|(.)", re.DOTALL)
_CLOSERS = {"(": ")", "[": "]"}
_DEEPEST = 20


@dataclass(frozen=True, slots=True)
class Slot:
    """`{name}`, or with `fixed`, `{name=fixed}`."""

    name: str
    fixed: str | None = None

    @property
    def sets(self) -> bool:
        return self.name != REST and not self.name.startswith("~")


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Nodes", ...]


Nodes = tuple[str | Slot | Choice, ...]


def escape(text: str) -> str:
    return re.sub(r"[][(){}|\\]", r"\\\g<0>", text)


def slot(name: str, fixed: str | None = None) -> str:
    escaped = re.sub(r"[{}=\\]", r"\\\g<0>", name)
    return f"{{{escaped}}}" if fixed is None else f"{{{escaped}={escape(fixed)}}}"


def one_of(options: list[str]) -> str:
    distinct = list(dict.fromkeys(options))
    return distinct[0] if len(distinct) == 1 else f"({'|'.join(distinct)})"


@lru_cache(maxsize=65536)
def parse(template: str) -> Nodes:
    """Raises ValueError on unbalanced brackets."""
    stack: list[tuple[str, list[list[str | Slot | Choice]]]] = [("", [[]])]
    for match in _TOKEN.finditer(template):
        escaped, inside, bracket, text, stray = match.groups()
        opener, options = stack[-1]
        if escaped or text:
            options[-1].append(escaped or text)
        elif inside:
            options[-1].append(_slot_from(inside))
        elif bracket in _CLOSERS and len(stack) <= _DEEPEST:
            stack.append((bracket, [[]]))
        elif bracket == "|" and opener:
            options.append([])
        elif opener and bracket == _CLOSERS[opener]:
            stack.pop()
            choice = Choice(tuple(map(tuple, options)))
            optional = Choice(((choice,) if len(options) > 1 else choice.options[0], ()))
            stack[-1][1][-1].append(optional if opener == "[" else choice)
        else:
            raise ValueError(f"stray '{bracket or stray}' in \"{template}\" (a backslash before it makes it text)")
    if len(stack) > 1:
        raise ValueError(f"'{stack[-1][0]}' is never closed in \"{template}\"")
    return tuple(stack[0][1][0])


def _slot_from(inside: str) -> Slot:
    # The name ends at the first "=" that no backslash escapes.
    at = next((match.start() for match in re.finditer(r"(?s)\\.|=", inside) if match[0] == "="), None)
    parts = [inside] if at is None else [inside[:at], inside[at + 1 :]]
    return Slot(*(re.sub(r"(?s)\\(.)", r"\1", part) for part in parts))


def unparse(nodes: Nodes) -> str:
    parts = []
    for node in nodes:
        if isinstance(node, str):
            parts.append(escape(node))
        elif isinstance(node, Slot):
            parts.append(slot(node.name, node.fixed) if node.sets else f"{{{node.name}}}")
        elif len(node.options) == 2 and not node.options[1]:
            parts.append(f"[{unparse(node.options[0])}]")
        else:
            parts.append(f"({'|'.join(map(unparse, node.options))})")
    return "".join(parts)


def expand(nodes: Nodes, rng: Random) -> list[str | Slot]:
    """Makes every choice, and leaves text and slots."""
    flat: list[str | Slot] = []
    for node in nodes:
        if isinstance(node, Choice):
            flat += expand(node.options[int(rng.random() * len(node.options))], rng)
        else:
            flat.append(node)
    return flat


def fill(template: str, rng: Random, say: Callable[[Slot], str]) -> str:
    return "".join(node if isinstance(node, str) else say(node) for node in expand(parse(template), rng))


def slots(nodes: Nodes) -> Iterator[Slot]:
    for node in nodes:
        if isinstance(node, Slot):
            yield node
        elif isinstance(node, Choice):
            for option in node.options:
                yield from slots(option)


def always_set(nodes: Nodes) -> set[str]:
    """The top-level names, and `...`, that every expansion has."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, Slot):
            names |= {node.name, node.name.split(".")[0]}
        elif isinstance(node, Choice):
            names |= set.intersection(*map(always_set, node.options))
    return names


def rewrite(nodes: Nodes, change: Callable[[Slot], Nodes | None]) -> Nodes | None:
    """Replaces each slot. Where `change` gives None, the option around the slot goes; None if nothing is left."""
    result: list[str | Slot | Choice] = []
    for node in nodes:
        if isinstance(node, Choice):
            options = [kept for option in node.options if (kept := rewrite(option, change)) is not None]
            new = None if not options else options[0] if len(options) == 1 else (Choice(tuple(options)),)
        else:
            new = change(node) if isinstance(node, Slot) else (node,)
        if new is None:
            return None
        result += new
    return tuple(result)
