"""Borrows wording from the bank's nearest tools, where their parameters correspond to the user's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from calltune.data_gen.bundled import bank, english
from calltune.data_gen.leaves import Field, field_at, leaves_of
from calltune.data_gen.nearest import action_of, bank_vectors, pool_type, singular, things_of, vectors
from calltune.data_gen.phrasebook import Phrasebook
from calltune.data_gen.templates import REST, Choice, Nodes, Slot, always_set, parse, rewrite, slot, slots, unparse
from calltune.data_gen.values import ANY_NAME
from calltune.embedding import gist, words
from calltune.tools import Tool

# Cosine similarities. A lender must be this near, and this much nearer than to any other tool with its kind of verb.
_SAME_JOB, _LEAD = 0.6, 0.06
# This near is enough if our tool mentions what the lender is named for, and takes half of its parameters.
_SAME_SUBJECT = 0.5
# How far behind the nearest lender another may be.
_RUNNER_UP = 0.12
_SAME_PARAMETER, _SAME_POOL = 0.72, 0.4
_LENDERS, _LENT_CLAUSES = 4, 4
_SWITCH = {"on": "true", "off": "false"}
_LINKS = "at|on|in|for|by|to|from|with|under|near|around|about|of"
_LINKING = {*_LINKS.split("|"), "a", "an", "the", "my", "and", "is", "called", "named", "using"}
# A value with its preposition, which a request can do without.
_LED_SLOT = re.compile(rf" (?:{_LINKS}) \{{(\w+)\}}(?=$|[]),.?{{]| (?:{_LINKS}) )")


def borrow(books: Sequence[Phrasebook]) -> list[Phrasebook]:
    similarity = (vectors([gist(book.tool) for book in books]) @ bank_vectors().T).round(3)
    actions = np.array([action_of(book.tool) for book in books])
    enriched = []
    for index, book in enumerate(books):
        rivals = similarity[(actions == actions[index]) & (np.arange(len(books)) != index)].max(axis=0, initial=0)
        near = np.flatnonzero(similarity[index] >= np.maximum(_SAME_SUBJECT, rivals + _LEAD))
        scores = {at: similarity[index, at] for at in near if action_of(bank()[at].tool) == actions[index]}
        for at in sorted(scores, key=lambda at: -scores[at])[:_LENDERS]:
            # Any but the nearest must also be about the same thing: whatever it requires, ours must take.
            lender, behind = bank()[at], max(scores.values()) - scores[at]
            close = scores[at] >= _SAME_JOB and behind <= _RUNNER_UP
            matches = _matches(book, lender)
            mostly = 2 * len(matches) >= max(1, len(lender.tool.properties))
            related = close or (mostly and set() < things_of(lender.tool) <= _mentioned(book.tool))
            if (close and not behind) or (related and set(lender.tool.required) <= set(matches)):
                book = _borrowed(book, lender, matches)
        enriched.append(_with_namesakes_clauses(book))
    return enriched


def _mentioned(tool: Tool) -> set[str]:
    return singular(" ".join([gist(tool), *(leaf.description for leaf in leaves_of(tool).values())]))


@cache
def _namesakes() -> dict[tuple[str, str], list[str]]:
    """By a parameter's name and pool, the bank's clauses for it that would fit any tool. Each has {value}."""
    found = defaultdict(list)
    for book in bank():
        for name in (name for name in book.clauses if name in book.values and book.values[name].pools):
            for clause in book.clauses[name]:
                said = words(clause.replace(slot(name), "")).split()
                if clause.count("{") == clause.count(slot(name)) == 1 and set(said) <= {
                    *_LINKING,
                    *words(name).split(),
                }:
                    found[words(name), book.values[name].pools[0]].append(clause.replace(slot(name), "{value}"))
    return found


def _with_namesakes_clauses(book: Phrasebook) -> Phrasebook:
    clauses = dict(book.clauses)
    for name, own in book.clauses.items():
        pools = book.values[name].pools[:1] if name in book.values else []
        shared_pool = sum(pool.pools[:1] == pools for pool in book.values.values()) > 1
        lent = [] if shared_pool or not pools else _namesakes().get((words(name), pools[0]), [])
        clauses[name] = [
            *own,
            *(clause.replace("{value}", slot(name)) for clause in list(dict.fromkeys(lent))[:_LENT_CLAUSES]),
        ]
    return book.model_copy(update={"clauses": clauses})


def _borrowed(book: Phrasebook, lender: Phrasebook, matches: dict[str, list[Field]]) -> Phrasebook:
    if not matches and (book.tool.properties or lender.tool.properties):
        return book
    loan = _Loan(book, lender, matches)
    if not (requests := list(loan.requests())):
        return book
    groups = book.requests | {"bank": [*book.requests.get("bank", ()), *requests]}
    near_misses = [*book.near_misses, *lender.near_misses]
    return book.model_copy(update={"requests": groups, "clauses": loan.clauses(), "near_misses": near_misses})


@dataclass(frozen=True)
class _Loan:
    """The lender's templates, with our parameters in their slots."""

    book: Phrasebook
    lender: Phrasebook
    matches: dict[str, list[Field]]

    def requests(self) -> Iterator[str]:
        book, matches, required = self.book, self.matches, set(self.book.tool.required)
        # A request that happens to name one of these would lack its label.
        foreign = [leaf for leaf in leaves_of(book.tool).values() if all(leaf not in ours for ours in matches.values())]
        options = "|".join(said for leaf in foreign for option in leaf.options if len(said := words(str(option))) > 2)
        for template in self.lender.requests["written"] if book.clauses or not book.tool.properties else ():
            shorter = _LED_SLOT.sub(lambda found: found[0] if found[1] in matches else "", template)
            attempts = ((template, self._ours), (shorter, self._ours), (shorter, self._ours_or_detail))
            if not (nodes := next(filter(None, (rewrite(parse(text), way) for text, way in attempts)), None)):
                continue
            if options and re.search(rf"\b({options})\b", re.sub(r"\{.*?\}", "", unparse(nodes)), re.IGNORECASE):
                continue
            given = always_set(nodes)
            complete = REST in given or required <= given
            if complete or len(required - given) <= 2:
                yield unparse(nodes if complete else _with_rest(nodes))

    def clauses(self) -> dict[str, list[str]]:
        """Our own, and each of the lender's that gives one parameter of ours."""
        clauses = {name: list(group) for name, group in self.book.clauses.items()}
        for clause in (clause for group in self.lender.clauses.values() for clause in group):
            nodes = rewrite(parse(clause), self._ours) or ()
            names = {slot.name for slot in slots(nodes) if slot.sets}
            if len(names) == 1 and (name := names.pop()) in clauses:
                clauses[name].append(unparse(nodes))
        return clauses

    def _ours(self, slot: Slot) -> Nodes | None:
        if slot.name == REST:
            return (slot,)
        if not slot.sets:
            # Scene-setting of a kind that this tool takes as a value would be a value without a label.
            return None if any(slot.name[1:] in _family(pool.pools) for pool in self.book.values.values()) else (slot,)
        theirs = field_at(self.lender.tool, slot.name)
        ours = self.matches.get(theirs.key, []) if theirs else []
        if slot.fixed is not None:
            fixed = (_fixed(leaf, slot.fixed) for leaf in ours)
            return next(((slot,) for slot in fixed if slot), None)
        if ours and _is_switch(ours[0]):
            return (Choice(tuple((word, switched) for word in _SWITCH if (switched := _fixed(ours[0], word)))),)
        options = tuple((Slot(leaf.slot),) for leaf in ours[:1] + ours)
        return None if not ours else options[0] if len(ours) == 1 else (Choice(options),)

    def _ours_or_detail(self, slot: Slot) -> Nodes | None:
        """An optional value that our tool cannot take stays in the request, with no label."""
        if (changed := self._ours(slot)) or slot.name in self.lender.tool.required or slot.fixed is not None:
            return changed
        pools = self.lender.values[slot.name].pools if slot.name in self.lender.values else []
        # Where a parameter's kind of value is a guess, any word might belong to it.
        guessed = any(ANY_NAME in pool.pools for pool in self.book.values.values())
        unlike = len(pools) == 1 and pool_type(pools[0]) == "string" and not guessed
        return self._ours(Slot(f"~{pools[0]}")) if unlike else None


def _with_rest(nodes: Nodes) -> Nodes:
    *most, last = nodes
    body = last.rstrip(".?!") if isinstance(last, str) else ""
    return (*most, body, Slot(REST), last[len(body) :]) if isinstance(last, str) else (*nodes, Slot(REST))


def _family(pools: Iterable[str]) -> set[str]:
    own = set(pools)
    return own | {name for family in english().families if own & set(family) for name in family}


def _matches(book: Phrasebook, lender: Phrasebook) -> dict[str, list[Field]]:
    """For each of the lender's parameters, those of ours that can take its place in a sentence, best first."""
    ours, theirs = list(leaves_of(book.tool).values()), list(leaves_of(lender.tool).values())
    if not ours or not theirs:
        return {}
    similarity = (vectors([leaf.meaning for leaf in ours]) @ vectors([leaf.meaning for leaf in theirs]).T).round(3)
    matches: dict[str, list[Field]] = {}
    for leaf, scores in sorted(zip(ours, similarity, strict=True), key=lambda pair: -pair[1].max()):
        own = book.values[leaf.key].pools
        for score, other in sorted(zip(scores, theirs, strict=True), key=lambda pair: -pair[0]):
            pools = lender.values[other.key].pools if other.key in lender.values else []
            shares = bool(set(own) & set(pools)) or _is_switch(leaf)
            related = bool(set(pools) & _family(own)) and not set(pools) & set(english().families[2])
            near = score >= _SAME_PARAMETER or (score >= _SAME_POOL and (shares or related))
            if _kind(leaf) != _kind(other) or not near:
                continue
            # Two parameters may share a place only if their values tell them apart.
            if all(own and not set(own) & set(book.values[rival.key].pools) for rival in matches.get(other.key, ())):
                matches.setdefault(other.key, []).append(leaf)
                break
    return matches


def _is_switch(leaf: Field) -> bool:
    """Whether it turns something on or off, as a boolean or as a choice of those two words."""
    if leaf.type == "boolean":
        return bool(re.search(r"\bon\b.*\boff\b", leaf.description))
    return sorted(map(str, leaf.options)) == sorted(_SWITCH)


def _kind(leaf: Field) -> tuple[str, bool]:
    if _is_switch(leaf):
        return "switch", False
    return "number" if leaf.type == "integer" else leaf.type, bool(leaf.options)


def _fixed(leaf: Field, text: str) -> Slot | None:
    if _is_switch(leaf):
        word = {flag: word for word, flag in _SWITCH.items()}.get(text, text)
        return Slot(leaf.slot, word if leaf.options else _SWITCH[word]) if word in _SWITCH else None
    if leaf.options:
        return next((Slot(leaf.slot, option) for option in leaf.options if words(str(option)) == words(text)), None)
    return Slot(leaf.slot, text) if leaf.type != "string" else None
