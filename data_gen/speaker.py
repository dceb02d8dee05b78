"""Expands one phrasebook into requests, each with the arguments that it gives."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal

from calltune.data_gen.leaves import Field, Path, assemble, field_at, leaves_of
from calltune.data_gen.phrasebook import Phrasebook, Wording
from calltune.data_gen.pools import Draw, Said, as_declared, drawer, say, shared
from calltune.data_gen.templates import REST, Slot, expand, parse, slots
from calltune.data_gen.values import pool_from_schema
from calltune.errors import CalltuneError
from calltune.grounding import in_words, leaves
from calltune.tools import Arguments

Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = ("train", "validation", "test")
# How often each source of templates is drawn, among those that a phrasebook has. Any other counts 1.
_SOURCE_WEIGHTS = {"seeds": 1.5, "schema": 0.5}
_MOST_COUNTED = 36
_MANY_OPTIONAL, _SECOND_DRAW, _SURVEYED = 3, 0.5, 90
# How often a clause comes before the request, and a name is typed in lower case among capitals.
_FRONTED, _LOWERED = 0.12, 0.12
_LIMITS = {
    "pattern",
    "minLength",
    "maxLength",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
}
_EXTRA_CLAUSES = (0, 0, 0, 1, 1, 1, 1, 2, 2, 3)
_LEADING = re.compile(r"(at|on|in|by|for|around|after|before|from|until|within) ", re.IGNORECASE)
_CAN_OPEN = re.compile(r"\(?(in|at|on|for|near|around|using|via)\b")
_TRAILING = re.compile(r"\b(at|on|in|by|for|around|from) $", re.IGNORECASE)
_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W_]+)*")
_TRIES = 12
# A request with this many values takes one more at most, and gives them in order.
_CROWDED = 4
# In a chain's templates, what the slots of its first call start with.
_FIRST = "first."


class Unsuitable(Exception):
    """This draw cannot give the row that was asked for. The sampler draws again."""


@dataclass
class Utterance:
    # Fixed words and values in turn: noise may touch the even parts only.
    parts: list[str] = field(default_factory=lambda: [""])
    values: dict[Path, Any] = field(default_factory=dict)
    # Each plain value with the words that give it; none where the template's own words do.
    evidence: list[Said] = field(default_factory=list)
    origin: str = ""
    lower_case: bool = False

    @property
    def text(self) -> str:
        return "".join(self.parts)

    @property
    def arguments(self) -> Arguments:
        return assemble(self.values)


def any_of(options: Sequence[Any], rng: Random) -> Any:
    if not options:
        raise Unsuitable
    return rng.choice(options)


def framed(frames: list[str], rng: Random, **inner: Utterance) -> Utterance:
    """The utterances in the slots of one of the frames. It has the origin of the first."""
    whole = Utterance(origin=next(iter(inner.values())).origin)
    pieces = say(any_of(frames, rng), rng, **{name: f"\0{name}\0" for name in inner}).split("\0")
    for number, piece in enumerate(pieces):
        parts = inner[piece].parts if number % 2 else [piece]
        before = whole.parts.pop()
        whole.parts += [(before.rstrip(".?!") if number % 2 == 0 else before) + parts[0], *parts[1:]]
    for utterance in inner.values():
        whole.values |= utterance.values
        whole.evidence += utterance.evidence
    return whole


def origin_of(source: str, template: str) -> str:
    return f"{source}:{zlib.crc32(template.encode()):08x}"


def held_out(templates: Iterable[Any], source: str = "") -> dict[Split, list[Any]]:
    """Sets a tenth aside for validation and a tenth for test. Seeds are too precious for the generated test."""
    ranked = sorted(templates, key=lambda template: zlib.crc32(str(template).encode()))
    share = (len(ranked) + 5) // 10
    test = 0 if source == "seeds" else share
    return {"validation": ranked[:share], "test": ranked[share : share + test], "train": ranked[share + test :]}


class Speaker:
    def __init__(self, book: Phrasebook, wording: Wording, whole: bool = False) -> None:
        """With `whole`, the tool itself belongs to one split, which may use all of its templates."""
        self.book, self.tool, self._wording, self._whole = book, book.tool, wording, whole
        self._fields: dict[str, Field] = {}
        self._draws: dict[str, Draw] = {}
        self._splits: dict[tuple[str, ...], dict[Split, list[str]]] = {}

    def check(self, others: Sequence["Speaker"] = ()) -> None:
        """Raises if a slot, a key or a pool names something that does not exist. Chains start at `others`."""
        book, by_name = self.book, {other.tool.name: other for other in others}
        try:
            for key in book.values:
                self._drawer(self.leaves.get(key) or self.field(key))
            for name in (*book.clauses, *book.ask, *(name for chain in book.after for name in chain.feeds)):
                self.field(name)
            for template in (*book.templates(), *book.near_misses):
                for slot in slots(parse(template)):
                    self._check_slot(slot)
            for text in leaves(book.result):
                if pool := re.fullmatch(r"\{~(.+)\}", str(text)):
                    shared(pool[1])
            # A chain whose first tool was not selected is never used.
            for chain in (chain for chain in book.after if chain.tool in by_name):
                for slot in (slot for template in chain.requests for slot in slots(parse(template))):
                    owner = by_name[chain.tool] if slot.name.startswith(_FIRST) else self
                    owner._check_slot(Slot(slot.name.removeprefix(_FIRST), slot.fixed))
        except ValueError as error:
            place = f"the phrasebook of {self.tool.name}"
            raise CalltuneError(str(error), "docs/phrasebooks.md shows the layout.", place=place) from error

    def _check_slot(self, slot: Slot) -> None:
        if slot.name.startswith("~"):
            shared(slot.name[1:])
        elif slot.fixed is not None:
            _fixed(self.field(slot.name), slot.fixed)
        elif slot.sets:
            self._drawer(self.field(slot.name))

    def field(self, slot: str) -> Field:
        if slot not in self._fields:
            if (found := field_at(self.tool, slot)) is None:
                raise ValueError(f"the tool has no parameter '{slot}'")
            self._fields[slot] = found
        return self._fields[slot]

    @cached_property
    def leaves(self) -> dict[str, Field]:
        return leaves_of(self.tool)

    def templates(self, templates: Sequence[str], split: Split, source: str = "") -> list[str]:
        if self._whole:
            return list(templates)
        if (key := (source, *templates)) not in self._splits:
            self._splits[key] = held_out(dict.fromkeys(templates), source)
        return self._splits[key][split]

    def pick(self, templates: Sequence[str], split: Split, rng: Random) -> str:
        return any_of(self.templates(templates, split), rng)

    def request(
        self, split: Split, rng: Random, lower_case: bool = False, given: dict[str, Said] | None = None
    ) -> Utterance:
        utterance = self._any_request(split, rng, lower_case, given)
        if len(self.tool.properties) - len(self.tool.required) < _MANY_OPTIONAL or rng.random() >= _SECOND_DRAW:
            return utterance
        # Templates favour a few of the optional parameters, and a model would hardly learn the others.
        return min(utterance, self._any_request(split, rng, lower_case, given), key=self._rarest_use)

    def _rarest_use(self, utterance: Utterance) -> int:
        return min((self._uses[path[0]] for path in utterance.values), default=_SURVEYED // 3)

    @cached_property
    def _uses(self) -> Counter[str | int]:
        uses, rng = Counter[str | int](), Random(0)
        for _ in range(_SURVEYED):
            with suppress(Unsuitable):
                uses.update({path[0] for path in self._any_request("train", rng, False, None).values})
        return uses

    def _any_request(self, split: Split, rng: Random, lower_case: bool, given: dict[str, Said] | None) -> Utterance:
        sources = self._sources[split]
        if not sources:
            raise Unsuitable
        weights = [_SOURCE_WEIGHTS.get(source, 1) * min(len(group), _MOST_COUNTED) ** 0.5 for source, group in sources]
        source, templates = rng.choices(sources, weights)[0]
        return self.utter(rng.choice(templates), rng, Utterance(lower_case=lower_case), source=source, given=given)

    @cached_property
    def _sources(self) -> dict[Split, list[tuple[str, list[str]]]]:
        groups = self.book.requests.items()
        return {
            split: [(source, usable) for source, group in groups if (usable := self.templates(group, split, source))]
            for split in SPLITS
        }

    def utter(
        self,
        template: str,
        rng: Random,
        utterance: Utterance | None = None,
        *,
        source: str = "written",
        given: dict[str, Said] | None = None,
        first: "tuple[Speaker, Utterance] | None" = None,
    ) -> Utterance:
        """`given` holds values to use, by their name under `values`. `first` takes a chain's `first.` slots."""
        utterance = utterance or Utterance()
        utterance.origin = utterance.origin or origin_of(f"{source}:{self.tool.name}", template)
        nodes = expand(parse(template), rng)
        said = [slot.name for slot in nodes if isinstance(slot, Slot) and slot.sets]
        own = [name for name in said if not (first and name.startswith(_FIRST))]
        rest = self._rest(own, utterance, rng) if Slot(REST) in nodes else []
        if rest and not utterance.text and rng.random() < _FRONTED and _CAN_OPEN.match(rest[-1]):
            self.utter(rest.pop() + rng.choice((", ", ", ", " ")), rng, utterance, given=given)
            if isinstance(nodes[0], str):
                nodes[0] = re.sub(r"^[A-Z](?=[a-z])", lambda capital: capital[0].lower(), nodes[0])
        for node, after in zip(nodes, [*nodes[1:], ""], strict=False):
            if isinstance(node, str):
                utterance.parts[-1] += node
            elif node.name == REST:
                for clause in rest:
                    self.utter(f" {clause}", rng, utterance, given=given)
            elif not node.sets:
                _append(utterance, shared(node.name[1:])(rng).text)
            elif first and node.name.startswith(_FIRST):
                speaker, opening = first
                # The value is the first call's, and its words are part of this request.
                opening.parts = utterance.parts
                speaker._set(Slot(node.name.removeprefix(_FIRST), node.fixed), opening, rng, {})
            else:
                self._set(node, utterance, rng, given or {}, after if isinstance(after, str) else "")
        return utterance

    def draw(self, leaf: Field, rng: Random, avoid: Sequence[Said] = (), lower_case: bool = False) -> Said:
        """One plain value that fits the leaf's schema, and if possible is none of `avoid`."""
        draw, limited = self._drawer(leaf), not _LIMITS.isdisjoint(leaf.schema)
        for attempt in range(_TRIES):
            said = as_declared(draw(rng), leaf)
            if limited and not self.tool.validator.evolve(schema=leaf.schema).is_valid(said.value):
                continue
            if attempt >= _TRIES // 2 or all(said.value != other.value for other in avoid):
                plain = said.value == said.text and not (limited or leaf.options) and _NAME.fullmatch(said.text)
                # People who type in lower case type names so too. Codes such as "EUR" keep their case.
                lower = lower_case and plain and not said.text.isupper() and not re.search("[a-z][A-Z]", said.text)
                return Said(said.text.lower(), said.text.lower()) if lower else said
        raise Unsuitable

    def _drawer(self, leaf: Field) -> Draw:
        if leaf.key not in self._draws:
            pool = self.book.values.get(leaf.key) or pool_from_schema(self.tool, leaf)
            self._draws[leaf.key] = drawer(pool, self._wording.language == "en")
        return self._draws[leaf.key]

    def _rest(self, said: list[str], utterance: Utterance, rng: Random) -> list[str]:
        """Clauses for the required parameters that no slot in `said` sets, and for a few optional ones."""
        taken = {path[0] for path in utterance.values} | {self.field(name).path[0] for name in said}
        free = [name for name, clauses in self.book.clauses.items() if clauses and name not in taken]
        optional = [name for name in free if name not in self.tool.required]
        names = [name for name in free if name in self.tool.required]
        room = max(1, _CROWDED - len(taken) - len(names))
        names += rng.sample(optional, min(len(optional), room, rng.choice(_EXTRA_CLAUSES)))
        if len(names) < _CROWDED and rng.random() < 0.5:
            rng.shuffle(names)
        else:
            names.sort(key=free.index)
        return [rng.choice(self.book.clauses[name]) for name in names]

    def _set(self, slot: Slot, utterance: Utterance, rng: Random, given: dict[str, Said], after: str = "") -> None:
        leaf = self.field(slot.name)
        if leaf.path in utterance.values:
            raise Unsuitable
        if slot.fixed is not None:
            utterance.values[leaf.path] = value = _fixed(leaf, slot.fixed)
            utterance.evidence += [Said(item, "") for item in (value if isinstance(value, list) else [value])]
            return
        items = [given[leaf.key]] if leaf.key in given else []
        for _ in range(0 if items else _count(leaf, rng)):
            # Two numbers may well be equal, but two names in one request hardly are.
            avoid = items if leaf.type != "string" else [*utterance.evidence, *items]
            items.append(self.draw(leaf, rng, avoid, utterance.lower_case or rng.random() < _LOWERED))
        # Nobody writes "$ten" or "fivekg".
        if re.search(r"[$€£#=]$", utterance.parts[-1]) or re.match(r"[\w%°]", after):
            items = [_in_digits(item) for item in items]
        value = [item.value for item in items] if leaf.depth else items[0].value
        for _ in range(leaf.depth - 1):
            value = [value]
        utterance.values[leaf.path] = value
        utterance.evidence += items
        *most, last = (item.text for item in items)
        joint = f" {self._wording.conjunction} " if len(most) < 2 or rng.random() < 0.7 else ", "
        _append(utterance, f"{', '.join(most)}{joint}{last}" if most else last)


def _append(utterance: Utterance, text: str) -> None:
    before = utterance.parts[-1]
    # A value such as "at 7 pm" brings its own preposition.
    if text[:1].islower() and _LEADING.match(text):
        before = _TRAILING.sub("", before)
    if re.match("(?!one)[aeio]", text.lower()) and re.search(r"\b[Aa] $", before):
        before = f"{before[:-1]}n "
    if text[:4].lower() == "the ":
        before = re.sub(r"\b[Tt]he $", "", before)
    utterance.parts[-1:] = [before, text, ""]


def _in_digits(said: Said) -> Said:
    return Said(said.value, str(said.value)) if type(said.value) is int and said.text == in_words(said.value) else said


def _count(leaf: Field, rng: Random) -> int:
    if leaf.array is None or leaf.depth > 1:
        return 1
    least = max(leaf.array.get("minItems", 1), 1)
    most = min(leaf.array.get("maxItems", 99), least + (4 if leaf.type in ("number", "integer") else 2))
    return rng.randint(least, max(least, min(most, len(leaf.options) or most)))


def _fixed(leaf: Field, text: str) -> Any:
    if leaf.depth and text.startswith("["):
        return json.loads(text)
    plain = text in leaf.options or (leaf.type == "string" and not leaf.options and not leaf.fields)
    try:
        value = text if plain else json.loads(text)
    except ValueError:
        raise ValueError(f"'{text}' is no value of {leaf.slot}") from None
    return [value] if leaf.depth else value
