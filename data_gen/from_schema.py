"""A first phrasebook for a tool, from its schema alone."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from calltune.data_gen.bundled import english
from calltune.data_gen.leaves import Field, leaves_of, variants
from calltune.data_gen.nearest import verb_class
from calltune.data_gen.phrasebook import Chain, Phrasebook, Pool
from calltune.data_gen.templates import escape, one_of, slot
from calltune.data_gen.values import pool_from_schema
from calltune.embedding import first_sentence, words
from calltune.tools import Tool

# A parameter with such a word has a role that only its own name tells: "in Paris" could be either end of a trip.
_ROLES = re.compile(
    r"\b(from|to|start|end|min|max|old|new|source|src|dest|destination|origin|target|before|after|since|until|first"
    r"|last|base|head|parent|departure|arrival|return|exclude|created|updated|due|expir\w*)\b"
)
_DIRECTIONS = {"from": "from source origin src departure", "to": "to destination dest target arrival"}
_IDENTIFIERS = {"name": "(called|named)", "title": "(called|titled|named)", "path": "at", "url": "at"}
_LONGEST_ACTION = 16


def drafts(tools: Sequence[Tool]) -> list[Phrasebook]:
    """Wording that would fit two of the tools is left out."""
    users = Counter(action for tool in tools for action in _actions(tool))
    return [_draft(tool, [one for one in _actions(tool) if users[one] == 1] or [f"use {tool.name}"]) for tool in tools]


def _draft(tool: Tool, actions: list[str]) -> Phrasebook:
    values = {key: pool_from_schema(tool, leaf) for key, leaf in leaves_of(tool).items()}
    uses = Counter(name for pool in values.values() for name in pool.pools)
    requests: list[str] = []
    clauses: dict[str, list[str]] = {}
    shapes = variants(tool)
    for fields in shapes:
        worded = {str(field.path[0]): _clauses(field, values, uses) for field in fields}
        # `{...}` knows the schema's own required list only, and not what an alternative adds.
        simple = len(shapes) == 1 and all(field.path[0] in tool.required for field in fields if field.required)
        rest = "{...}" if simple else _joined(fields, [one_of(group) for group in worded.values()])
        clauses = worded if simple else clauses
        for action in actions:
            requests += _frames(escape(action), rest)
            requests += (f"{inline}{rest}" for inline in _inlined(action, fields) if simple)
    required = [field for field in shapes[0] if field.required and any(leaf.required for leaf in field.leaves())]
    return Phrasebook(
        tool=tool,
        values=values,
        requests={"schema": list(dict.fromkeys(requests))},
        clauses=clauses,
        vague=list(_vague(actions, required, clauses)),
        ask={
            str(field.path[0]): [f"What {field.label} should I use?", f"What is the {field.label}?"]
            for field in required
        },
        **_result(tool),
    )


def _actions(tool: Tool) -> list[str]:
    """The tool's job as commands: one from its description, one from its name."""
    actions = []
    sentence = re.sub(r" ?\([^)]*\)|`", "", first_sentence(tool.description)).rstrip(".:")
    sentence = re.sub(
        r"^(this (tool|function|endpoint)( will)?|use (this( tool)?|it) to|(a )?tool to) ", "", sentence, flags=re.I
    )
    if len(sentence.split()) > _LONGEST_ACTION:
        sentence = re.split(r"[,;:]| - | (?:including|with|using|so|which|that) ", sentence)[0]
    verb, _, rest = sentence.partition(" ")
    if rest and len(sentence.split()) <= _LONGEST_ACTION and verb_class(verb := verb.lower()):
        known = {word for verbs in english().verbs.values() for word in verbs}
        verb = next(form for form in (verb, verb.removesuffix("s"), verb.removesuffix("es")) if form in known)
        rest = re.sub(r"\b(the|a)( current| authenticated)? user's", "my", rest)
        rest = re.sub(r"\b(a|an|the) (?:specified|given|specific|particular|provided) ", "the ", rest)
        actions.append(f"{'get' if verb == 'return' else verb} {rest}")
    name = words(tool.name).split()
    at = next((index for index, word in enumerate(name) if verb_class(word) and not word.endswith("s")), None)
    if at is None:
        actions.append(f"get the {' '.join(name) or tool.name}")
    else:
        actions.append(" ".join([name[at], *(name[at + 1 :] or name[:at])]))
    return list(dict.fromkeys(actions))


def _frames(action: str, rest: str) -> list[str]:
    return [
        f"{action}{rest}",
        f"(can|could) you {action}{rest}?",
        f"I (need|want|would like) to {action}{rest}",
        f"(please|now|next,|go ahead and) {action}{rest}",
    ]


def _inlined(action: str, fields: Sequence[Field]) -> Iterator[str]:
    """Commands that name a value where the action has its noun: "cancel order {order_id}"."""
    plain = [
        field for field in fields if not field.fields and field.type in ("string", "integer") and not field.options
    ]
    text, everything = (
        re.sub(r" (by|from|using|with) (its|their|the|an?) (\w+ )?(id|ID|name|title|path)$", "", action),
        {},
    )
    for field in sorted(plain, key=lambda field: not field.required):
        value = slot(field.slot)
        nouns = _nouns(field, action)
        listed = r"(?:(?:an?|the) )?\w+(?:, (?:an? )?\w+)*,? or (?:an? )?\w+"
        for noun in nouns:
            mention = re.compile(rf"\b(?:(?:an?|the|one of my|my) )?(?:new |existing )?{re.escape(noun)}s?\b")
            found = mention.search(text, len(text.split()[0]))
            if not found or _ROLES.search(field.label):
                continue
            group = next((m for m in re.finditer(rf"\b{listed}", text) if m.start() < found.end() <= m.end()), found)
            span = max(group.start(), len(text.split()[0]) + 1), group.end()
            forms = [f"[the ]{escape(noun)} {value}"]
            if field.type == "string" and not re.search(r"\b(id|number|sha|code)$", field.label):
                forms += [f"(the|my) {value} {escape(noun)}", f"the {escape(noun)} (called|named) {value}", value]
            everything.setdefault(span, []).extend(forms)
    if not everything:
        return
    for share in (everything, dict(list(everything.items())[:1])):
        pieces, position = [], 0
        for (start, end), forms in sorted(share.items()):
            if start >= position:
                pieces, position = [*pieces, escape(text[position:start]), one_of(forms)], end
        command = "".join([*pieces, escape(text[position:])])
        yield from (
            command,
            f"(can you|I want to|please|I'd like to) {command}",
            f"(I need to|would you|let's) {command}",
        )


def _nouns(field: Field, action: str) -> list[str]:
    """What the value names: "order" for order_id, "song" and "album" for "Title of the song or album"."""
    noun = re.sub(r" ?\b(id|name|title|number|path|slug)$", "", field.label)
    if noun:
        return [noun]
    described = re.match(r"(?:the )?\w+ of (?:the|an?) (\w+)(?: or (\w+))?", field.description, re.IGNORECASE)
    nouns = [word for word in described.groups() if word and word in action] if described else []
    # Otherwise it names the action's object.
    objects = re.match(
        r"\w+ (?:up |for )?(?:an?|the) (\w+(?:, \w+)*(?: or \w+)?)(?: (?:by|from|to|in|on|with)\b|$)", action
    )
    return nouns or (re.split(", | or ", objects[1]) if objects and field.required else [])


def _clauses(field: Field, values: dict[str, Pool], uses: Counter[str]) -> list[str]:
    if field.fields:
        return _object_clauses(field, values, uses)
    label, value = escape(field.label), slot(field.slot)
    if field.type == "boolean" and not field.depth and not field.options:
        on, off = slot(field.slot, "true"), slot(field.slot, "false")
        return [
            f"with {label} (on|enabled|turned on|set to true){on}",
            f"with {label} (off|disabled|set to false){off}",
        ]
    named = [f"(with|using|for) [the ]{label} {value}", f"(with {label} set to|where the {label} is|{label}) {value}"]
    if re.search(r"\b(of|to|by|from|after|before|since|until)$", field.label):
        return [f"{label} {value}"]
    for preposition, labels in _DIRECTIONS.items():
        if field.label in labels.split() and len(field.path) == 1:
            return [f"{preposition} {value}", f"{preposition} {value}", named[0]]
    if field.label in _IDENTIFIERS and len(field.path) == 1:
        return [f"{_IDENTIFIERS[field.label]} {value}", named[0]]
    pools = values[field.key].pools if field.key in values else []
    if pools and not _ROLES.search(words(field.key)) and uses[pools[0]] == 1 and pools[0] in english().clauses:
        natural = [clause.replace("{value}", value) for clause in english().clauses[pools[0]]]
        return [*natural * (4 // len(natural)), one_of(named)]
    if field.type == "integer" and (
        counted := re.match(r"(?:the )?(?:max\w* )?number of (\w+)", field.description, re.I)
    ):
        return [f"(for|with) {value} {counted[1]}", f"(for|with) {value} {counted[1]}", named[0]]
    return named


def _object_clauses(field: Field, values: dict[str, Pool], uses: Counter[str]) -> list[str]:
    parts = [one_of(_clauses(part, values, uses)) for part in field.fields]
    # The object's own name is said too, unless it only wraps all the others.
    alone = all(key.startswith(f"{field.key}.") for key in values)
    lead = "" if alone else f" (and for|and as|and in) the {escape(field.label)}:"
    if any(part.required for part in field.fields):
        return [(lead + _joined(field.fields, parts)).strip()]
    pairs = zip(parts, [*parts[1:], ""], strict=True)
    return [f"{lead} {part}{f'[ {following}]' if following else ''}".strip() for part, following in pairs]


def _joined(fields: Sequence[Field], clauses: Sequence[str]) -> str:
    blanks = "|" * max(1, sum(not field.required for field in fields) // 2)
    pairs = zip(fields, clauses, strict=True)
    return "".join(f" {clause}" if field.required else f"( {clause}{blanks})" for field, clause in pairs)


def _vague(actions: Sequence[str], required: Sequence[Field], clauses: dict[str, list[str]]) -> Iterator[str]:
    """Only for values that nobody could guess."""
    for missing in required if clauses else ():
        if missing.options or missing.type == "boolean" or "default" in missing.schema:
            continue
        rest = "".join(f" {one_of(clauses[str(field.path[0])])}" for field in required if field is not missing)
        yield from (frame for action in actions for frame in _frames(escape(action), rest))


def _result(tool: Tool) -> dict:
    name = words(tool.name).split()
    reads = any(verb_class(word) == "read" for word in name[:2])
    if reads:
        result = {"id": "{~numeric_id}", "status": "ok", "updated": "{~iso_date}"}
        return {"result": result, "answers": ["Here it is: record {id}, last updated {updated}.", "Found record {id}."]}
    result = {"status": "ok", "reference": "{~booking_code}"}
    return {"result": result, "answers": ["Done. The reference is {reference}.", "That went through, as {reference}."]}


def with_chains(books: Sequence[Phrasebook]) -> list[Phrasebook]:
    """Where a tool needs an id, and another finds that kind of thing without one, the two make a chain."""
    chained = {book.tool.name: book for book in books}
    for book in books:
        for name in book.tool.required:
            noun = re.fullmatch(r"(.+) (?:id|number)", words(name))
            finder = noun and next((other for other in books if _finds(other.tool, noun[1], name)), None)
            if not noun or not finder or name not in book.values or not book.clauses or not finder.clauses:
                continue
            needed = "".join(
                f" {finder.clauses[other][0]}" for other in finder.tool.required if other in finder.clauses
            )
            needed = needed or f" {next(iter(finder.clauses.values()))[0]}"
            first = escape(_actions(finder.tool)[-1]) + re.sub(r"(?<!\\)\{", "{first.", needed)
            rest = "".join(f" {book.clauses[other][0]}" for other in book.tool.required if other != name)
            request = f"{first}(, then|, and then|. After that,) {escape(_actions(book.tool)[-1])} for that {escape(noun[1])}{rest}"
            chain = Chain(tool=finder.tool.name, feeds={name: name}, requests=[request])
            current = chained[book.tool.name]
            chained[book.tool.name] = current.model_copy(update={"after": [*current.after, chain]})
    return list(chained.values())


def _finds(tool: Tool, noun: str, parameter: str) -> bool:
    return parameter not in tool.properties and bool(
        re.search(rf"\b(find|search|list|lookup) {re.escape(noun)}s?\b", words(tool.name))
    )
