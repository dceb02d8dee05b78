"""A first phrasebook for a tool, from its schema alone."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from calltune.data_gen.actions import ROLES, as_template, distinct_actions, named_action, with_values_inline
from calltune.data_gen.bundled import english
from calltune.data_gen.leaves import Field, leaves_of, variants
from calltune.data_gen.nearest import action_of, base_verb
from calltune.data_gen.phrasebook import Chain, Phrasebook, Pool
from calltune.data_gen.templates import Slot, escape, one_of, parse, rewrite, slot, unparse
from calltune.data_gen.values import pool_from_schema
from calltune.embedding import words
from calltune.tools import Tool

# Values that are sentences themselves. Quotation marks show where they end.
_FREE_TEXT = re.compile(r"\b(text|content|body|message|summary|description|comment|note|prompt)$")
_MEASURE = re.compile(
    r"(?!num|max|min|total|n )(\w+?)(?: in)? (kg|grams|lbs|km|miles|meters|cm|mm|ms|seconds|minutes|hours|days|percent)"
)
_COUNTED = re.compile(r"(?:the )?(max\w* )?number of (?:\w+ )??(\w+s|people)\b", re.IGNORECASE)
# A schema does not say what a tool returns. These stand in, by the class of its verb, each with its replies.
_RESULTS = {
    "read": (
        {"id": "{~numeric_id}", "status": "ok", "updated": "{~iso_date}"},
        ["Here it is: record {id}, last updated {updated}.", "Found record {id}."],
    ),
    "compute": ({"result": "{~positive_decimal}"}, ["The result is {result}.", "That comes to {result}."]),
}
_DONE = (
    {"status": "ok", "reference": "{~booking_code}"},
    ["Done. The reference is {reference}.", "That went through, as {reference}."],
)


def drafts(tools: Sequence[Tool]) -> list[Phrasebook]:
    verbs = Counter(map(action_of, tools))
    return [
        _draft(tool, actions, verbs[action_of(tool)] > 1)
        for tool, actions in zip(tools, distinct_actions(tools), strict=True)
    ]


def _draft(tool: Tool, actions: list[str], verb_is_shared: bool) -> Phrasebook:
    values = {key: pool_from_schema(tool, leaf) for key, leaf in leaves_of(tool).items()}
    requests: list[str] = []
    clauses: dict[str, list[str]] = {}
    shapes = variants(tool)
    for fields in shapes:
        worded = {str(field.path[0]): _clauses(tool, field, values) for field in fields}
        commands = [as_template(action) for action in actions]
        # `{...}` knows the schema's own required list only, and not what an alternative adds.
        if len(shapes) == 1 and all(field.path[0] in tool.required for field in fields if field.required):
            clauses, rest = worded, "{...}"
            inline = [template for one in actions for template in with_values_inline(one, fields, verb_is_shared)]
            # Where a required value has a place in the sentence, hardly anyone would give it as an afterthought.
            commands = commands[-1:] if inline and tool.required else commands
            commands += [*inline, *_modified(actions[-1], fields, values)]
        else:
            rest = _joined(fields, [one_of(group) for group in worded.values()])
        requests += (framed for command in commands for framed in _frames(command + rest))
        requests += (wish + rest for command in commands for wish in _wishes(command, action_of(tool)))
    required = [field for field in shapes[0] if field.required and any(leaf.required for leaf in field.leaves())]
    result, answers = _RESULTS.get(action_of(tool), _DONE)
    return Phrasebook(
        tool=tool,
        values=values,
        requests={"schema": list(dict.fromkeys(requests))},
        clauses=clauses,
        vague=list(_vague(actions, required, clauses)),
        ask={str(field.path[0]): _questions(field) for field in required},
        result=result,
        answers=answers,
    )


def _frames(command: str) -> list[str]:
    return [
        command,
        f"(can|could|would) you {command}?",
        f"(I need|I want|I would like|I'd like) to {command}",
        f"(please|please|now|let's|go ahead and) {command}",
    ]


def _wishes(command: str, action: str) -> list[str]:
    """The command's object, asked for in other words. One that may be a bare value says too little without its verb."""
    thing = re.match(r"\w+ (?:up |for )?((?:the|an?|my) .+|\(a\|.+)", command)
    return [wish.replace("{thing}", thing[1]) for wish in english().wishes.get(action, ())] if thing else []


def _modified(action: str, fields: Sequence[Field], values: dict[str, Pool]) -> list[str]:
    """With a value before the action's noun: "book a {cuisine} restaurant"."""
    parts = re.fullmatch(r"(\w+) (the |an? )?(\w+)", action)
    plain = [field for field in fields if not field.depth and field.key in values and not ROLES.search(field.label)]
    before = [slot(field.slot) for field in plain if set(values[field.key].pools[:1]) & set(english().modifiers)]
    article = {"the ": "[the ]", None: ""}.get(parts[2], "a ") if parts else ""
    return [f"{parts[1]} {article}{one_of(before)} {parts[3]}"] if parts and before else []


def _questions(field: Field) -> list[str]:
    labels = " and ".join(dict.fromkeys(leaf.label for leaf in field.leaves() if leaf.required))
    plural = field.depth or " and " in labels
    return [f"What {labels} should I use?", f"What {'are' if plural else 'is'} the {labels}?"]


def _clauses(tool: Tool, field: Field, values: dict[str, Pool]) -> list[str]:
    if field.fields:
        return _object_clauses(tool, field, values)
    label, value = escape(field.label), slot(field.slot)
    if field.type == "boolean" and not field.depth and not field.options:
        return _flag_clauses(field)
    if field.type == "string" and not (field.depth or field.options) and _FREE_TEXT.search(field.label):
        value = f'("{value}"|"{value}"|\'{value}\')'
    if re.search(r".\b(of|to|by|from|after|before|since|until)$", field.label) and field.label not in english().labels:
        return [f"{label} {value}"]
    natural = [clause.replace("{value}", value) for clause in _idioms(tool, field, values)]
    if natural and field.label in ("when", "where", "who"):
        return natural
    verb = "are" if field.depth else "is"
    named = [f"(with|with|using{'|for' * field.label.endswith(' id')}) [the ]{label} {value}"]
    named += [f"(with {label} set to|where the {label} {verb}|and the {label} {verb}|with {label}:|{label}) {value}"]
    if field.type == "string" and not field.depth and not _FREE_TEXT.search(field.label) and " id" not in f" {label}":
        named += [f"(with|using|for) (the|a) {value} {label}"]
    return [*natural * max(1, 4 // len(natural)), one_of(named)] if natural else named


def _flag_clauses(field: Field) -> list[str]:
    on, off = slot(field.slot, "true"), slot(field.slot, "false")
    lead, _, rest = (label := escape(field.label)).partition(" ")
    if label in ("on", "enabled"):
        return [f"(to|and (turn|switch) it) on{on}", f"(to|and (turn|switch) it) off{off}"]
    clauses = [f"with {label} (on|enabled|turned on|set to true){on}", f"with {label} (off|disabled|set to false){off}"]
    if rest and lead in ("include", "with", "has", "show"):
        clauses += [f"(with|including|and include) [the ]{rest}{on}", f"(without|with no|leaving out) {rest}{off}"]
    elif rest and lead == "is":
        clauses += [f"(as|and make it) {rest}{on}", f"(but not|and not) {rest}{off}"]
    elif rest and base_verb(lead) == lead:
        clauses += [f"and {label}{on}", f"(but|and) (don't|do not) {label}{off}"]
    if fact := re.fullmatch(
        r"Whether ((?:the|it) (?:\w+ ){0,2}(?:is|was|has|should)) ([\w ]{3,40})(?:[.,].*)?", field.description
    ):
        clauses += [f"and {fact[1]} {fact[2]}{on}", f"(and|but) {fact[1]} not {fact[2]}{off}"]
    return clauses


def _idioms(tool: Tool, field: Field, values: dict[str, Pool]) -> list[str]:
    """Clauses that do without the parameter's name. Each has {value}."""
    numeric = field.type in ("integer", "number")
    if numeric and (ends := re.search(r"\b(first|last|top) N (\w+)", field.description)):
        return [f"(for|with) (just|only) the {ends[1]} {{value}} {ends[2]}"]
    if numeric and (measure := _MEASURE.fullmatch(field.label)):
        return [f"with (the|{'an' if measure[1][0] in 'aeio' else 'a'}) {measure[1]} of {{value}} {measure[2]}"]
    pools = values[field.key].pools if field.key in values else []
    unique = pools and sum(pools[0] in pool.pools for pool in values.values()) == 1
    if field.label in ("name", "title") and len(field.path) == 1:
        if named_action(tool).startswith(("search", "browse", "query")):
            return ["for {value}"]
        # After "update", "called X" could be the old name or the new one.
        return [] if action_of(tool) == "change" else ["(called|named) {value}"]
    if field.label in english().labels and sum(key.split(".")[-1] == field.path[-1] for key in values) == 1:
        return english().labels[field.label]
    if unique and not ROLES.search(words(field.key)) and pools[0] in english().clauses:
        return english().clauses[pools[0]]
    counted = _COUNTED.match(field.description) if numeric else None
    return [f"{'with (at most|up to)' if counted[1] else '(for|with)'} {{value}} {counted[2]}"] if counted else []


def _object_clauses(tool: Tool, field: Field, values: dict[str, Pool]) -> list[str]:
    parts = [one_of(_clauses(tool, part, values)) for part in field.fields]
    # The object's own name is said too, unless it only wraps all the others.
    alone = all(key.startswith(f"{field.key}.") for key in values)
    lead = "" if alone else f"(with|using) the following {escape(field.label)},"
    if any(part.required for part in field.fields):
        return [(lead + _joined(field.fields, parts)).strip()]
    pairs = zip(parts, [*parts[1:], ""], strict=True)
    return [f"{lead} {part}{f'[ {following}]' if following else ''}".strip() for part, following in pairs]


def _joined(fields: Sequence[Field], clauses: Sequence[str]) -> str:
    """All the required clauses, and about one of the others."""
    blanks = "|" * max(1, sum(not field.required for field in fields) - 1)
    pairs = zip(fields, clauses, strict=True)
    return "".join(f" {clause}" if field.required else f"( {clause}{blanks})" for field, clause in pairs)


def _vague(actions: Sequence[str], required: Sequence[Field], clauses: dict[str, list[str]]) -> Iterator[str]:
    """Only for values that nobody could guess."""
    for missing in required if clauses else ():
        if missing.options or missing.type == "boolean" or "default" in missing.schema:
            continue
        rest = "".join(f" {one_of(clauses[str(field.path[0])])}" for field in required if field is not missing)
        yield from (frame for action in actions for frame in _frames(as_template(action) + rest))


def with_chains(books: Sequence[Phrasebook]) -> list[Phrasebook]:
    """Where a tool needs an id, and another finds that kind of thing without one, the two make a chain."""
    worded = [book for book in books if book.clauses]
    return [
        book.model_copy(update={"after": [*book.after, *_chains(book, worded)]}) if book.clauses else book
        for book in books
    ]


def _chains(book: Phrasebook, books: Sequence[Phrasebook]) -> Iterator[Chain]:
    for name in book.tool.required:
        noun = re.fullmatch(r"(.+) (?:id|number)", words(name))
        finder = noun and next((other for other in books if _finds(other.tool, noun[1], name)), None)
        if not noun or not finder or name not in book.values:
            continue
        needed = "".join(f" {finder.clauses[other][0]}" for other in finder.tool.required or [*finder.clauses][:1])
        renamed = rewrite(parse(needed), lambda own: (Slot(f"first.{own.name}", own.fixed),))
        first = escape(named_action(finder.tool)) + unparse(renamed or ())
        second = f"{escape(named_action(book.tool))} for that {escape(noun[1])}"
        rest = "".join(f" {book.clauses[other][0]}" for other in book.tool.required if other != name)
        request = f"{first}(, then|, and then|. After that,) {second}{rest}"
        yield Chain(tool=finder.tool.name, feeds={name: name}, requests=[request])


def _finds(tool: Tool, noun: str, parameter: str) -> bool:
    return parameter not in tool.properties and bool(
        re.search(rf"\b(find|search|list|lookup) {re.escape(noun)}s?\b", words(tool.name))
    )
