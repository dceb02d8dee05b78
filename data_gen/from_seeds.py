"""Turns example requests into templates, and takes their parts and values for recombination."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from calltune.data_gen.bundled import english as english_wording
from calltune.data_gen.leaves import Field, given_leaves
from calltune.data_gen.phrasebook import Phrasebook, Pool
from calltune.data_gen.templates import Choice, Nodes, Slot, parse, slots, unparse
from calltune.embedding import words
from calltune.files import dumps
from calltune.grounding import in_words
from calltune.tools import Arguments, Tool

Example = tuple[str, Arguments]
_LEAD_IN = re.compile(
    r" (?:out of|close to|that (?:serves|has|says)|in|at|on|for|by|from|near|around|with|using|via|about|off|of"
    r"|serving|called|named|titled|under|within|before|after)(?: the| an?| my)? $",
    re.IGNORECASE,
)
# After a clause comes the end, punctuation or another clause. Anything else is the value's: "on my X playlist".
_BOUNDARY = re.compile(
    r"\s*(?:$|[,.?!;]| (?:in|at|on|for|by|from|near|with|using|that|and|out|please)\b)", re.IGNORECASE
)


def template_from(tool: Tool, request: str, arguments: Arguments) -> str | None:
    """The request with a slot for each value. None if it does not spell out a free string."""
    nodes = _nodes(tool, request, arguments)
    return None if nodes is None else unparse(nodes)


def with_examples(book: Phrasebook, examples: Sequence[Example], source: str, english: bool = True) -> Phrasebook:
    """Adds a template for each example. In English its optional parts become optional, and clauses for the others."""
    templates, values = list(book.requests.get(source, ())), dict(book.values)
    clauses = {name: list(group) for name, group in book.clauses.items()}
    seen: dict[str, dict[Any, None]] = {}
    for request, arguments in examples:
        if (nodes := _nodes(book.tool, " ".join(request.split()), arguments)) is None:
            continue
        if english:
            nodes, found = _loosened(book, nodes)
            for name, clause in found if clauses else ():
                clauses.setdefault(name, []).append(clause)
        templates.append(unparse(nodes))
        for leaf, value in given_leaves(book.tool, arguments):
            for item in value if isinstance(value, list) and leaf.depth == 1 else [value]:
                if not leaf.options and type(item) in (str, int, float) and item != "":
                    seen.setdefault(leaf.key, {})[item] = None
    for key, items in seen.items():
        pool = values.get(key, Pool())
        values[key] = pool.model_copy(update={"values": [*pool.values, *(v for v in items if v not in pool.values)]})
    requests = book.requests | ({source: list(dict.fromkeys(templates))} if templates else {})
    return book.model_copy(update={"requests": requests, "values": values, "clauses": clauses})


def with_conventions(books: Sequence[Phrasebook], examples: Mapping[str, Sequence[Example]]) -> list[Phrasebook]:
    """If the examples say "at noon" and pass "noon", so do all parameters that draw from the same pools."""
    outside: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for book in books:
        for request, arguments in examples.get(book.tool.name, ()):
            for leaf, value in given_leaves(book.tool, arguments):
                if isinstance(value, str) and value.strip() and (pool := book.values.get(leaf.key)) and pool.pools:
                    leads = outside[tuple(pool.pools)]
                    leads.subtract(value.lower().split()[:1])
                    leads.update(re.findall(rf"\b(at|on|in|by|for|around) {re.escape(value.lower())}", request.lower()))

    def following(pool: Pool) -> Pool:
        spoken = any(name.startswith("spoken_") for name in pool.pools)
        return pool.model_copy(update={"outside": sorted(+outside[tuple(pool.pools)])}) if spoken else pool

    return [
        book.model_copy(update={"values": {key: following(pool) for key, pool in book.values.items()}})
        for book in books
    ]


def _spellings(value: Any, leaf: Field) -> str:
    if isinstance(value, list):
        return r"(?:,? and |, ?| & | )".join(f"(?:{_spellings(item, leaf)})" for item in value) or "(?!)"
    if isinstance(value, str):
        forms = [value, words(value)] if leaf.options else [value]
    elif type(value) in (int, float):
        whole = value == int(value) and abs(value) < 1e9
        spoken = [str(int(value)), f"{int(value):,}", in_words(int(value))] if whole else []
        forms = [dumps(value), *spoken, *(form.replace("-", " ") for form in spoken[2:])]
    else:
        forms = []
    return "|".join(re.escape(form) for form in forms if form.strip()) or "(?!)"


def _nodes(tool: Tool, request: str, arguments: Arguments) -> Nodes | None:
    if tool.problems(arguments):
        return None
    spans: list[tuple[int, int, Slot]] = []
    implied = []
    # Longest first, so that the 7 of a party of seven is not found inside "at 7 pm".
    for leaf, value in sorted(given_leaves(tool, arguments), key=lambda pair: -len(str(pair[1]))):
        # Scripts without spaces have no word boundaries.
        pattern = rf"(?<![A-Za-z0-9À-ɏ])(?:{_spellings(value, leaf)})(?![A-Za-z0-9À-ɏ])"
        exact, loose = (re.finditer(pattern, request, flags) for flags in (0, re.IGNORECASE))
        free = (m for m in [*exact, *loose] if all(m.end() <= start or end <= m.start() for start, end, _ in spans))
        if match := next(free, None):
            spans.append((match.start(), match.end(), Slot(leaf.slot)))
        elif leaf.options or leaf.type != "string":
            implied.append(Slot(leaf.slot, value if isinstance(value, str) else dumps(value)))
        elif value != leaf.schema.get("default", ...):
            return None
    nodes: list[str | Slot] = []
    position = 0
    for start, end, slot in sorted(spans, key=lambda span: span[0]):
        nodes += [request[position:start], slot]
        position = end
    return (*nodes, request[position:], *implied)


def _loosened(book: Phrasebook, nodes: Nodes) -> tuple[Nodes, list[tuple[str, str]]]:
    loose: list[str | Slot | Choice] = []
    clauses = []
    used = {slot.name for slot in slots(nodes)}
    for node, after in zip(nodes, [*nodes[1:], ""], strict=True):
        if not isinstance(node, Slot) or node.fixed is not None or node.name not in book.tool.properties:
            loose.append(node)
            continue
        before = str(loose[-1])
        lead = _LEAD_IN.search(before)
        optional = node.name not in book.tool.required
        kin = [Slot(name) for name in _kin(book, node.name) if optional and name not in used]
        # Only a bare preposition fits a value of another kind.
        swapped = Choice(((node,),) * (len(kin) + 1) + tuple((other,) for other in kin)) if kin and lead else node
        if lead and isinstance(after, str) and _BOUNDARY.match(after):
            clauses.append((node.name, unparse((lead[0].lstrip().lower(), node))))
            if optional and len(before.split()) + len(loose) > 3:
                loose[-1:] = [before[: lead.start()], Choice(((lead[0], swapped),) * 3 + ((),))]
                continue
        loose.append(swapped)
    end = max(index for index, node in enumerate(loose) if isinstance(node, str))
    text = str(loose[end])
    body = text.rstrip(".?! ")
    # More clauses may follow a single sentence.
    if book.clauses and not re.search(r"[.?!] ", unparse(nodes).rstrip()):
        loose[end : end + 1] = [body, *parse("[{...}]"), text[len(body) :]]
    return tuple(loose), clauses


def _kin(book: Phrasebook, name: str) -> list[str]:
    """Other optional parameters whose values are of the same family, but which a reader can tell apart."""
    pools = {key: set(pool.pools) for key, pool in book.values.items() if key in book.tool.properties}
    own = pools.get(name, set())
    family = {member for members in english_wording().families[:2] if own & set(members) for member in members}
    return [
        other
        for other, theirs in pools.items()
        if other != name and other not in book.tool.required and theirs & family and not theirs & own
    ]
