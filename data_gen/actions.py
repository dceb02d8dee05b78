"""A tool's job as commands in English, from its name and description."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from calltune.data_gen.leaves import Field
from calltune.data_gen.nearest import action_of, base_verb, verb_class
from calltune.data_gen.templates import escape, one_of, slot
from calltune.embedding import first_sentence, words
from calltune.tools import Tool

# A parameter with such a word has a role that only its own name tells: "in Paris" could be either end of a trip.
ROLES = re.compile(
    r"\b(from|to|start|end|min|max|old|new|source|src|dest|destination|origin|target|before|after|since|until|first"
    r"|last|base|head|parent|departure|arrival|return|exclude|created|updated|due|expir\w*)\b"
)
_LINKS = "by|from|to|in|into|on|with|for|of|at|about|as|using|via|and|or"
_PREAMBLE = re.compile(r"^(this (tool|function|endpoint)( will)?|use (this( tool)?|it) to|(a )?tool to) ", re.I)
# Where a description turns from the job to details that nobody would say.
_ASIDE = re.compile(
    r"[;:]| - |, (?:showing|and) |(?<!ed),? (?:including|with|using|so|and returns?|as an?|in a single) "
)
_LOOKUP_KEY = re.compile(r" (by|from|using|with) ((its|their|the|an?) )?(\w+ )?(id|ID|name|title|path)$")
_LONGEST = 16
_VAGUE_NOUNS = ("work", "item", "thing", "object", "entry")
# "A song, an album or an artist".
_ALTERNATIVES = re.compile(r"\b(?:(?:an?|the) )?[\w-]+(?:, (?:an? )?[\w-]+)*,? or (?:an? )?[\w-]+")
# What stands for the values in a description, and in no request.
_PLACEHOLDER = re.compile(
    r" (?:for|in|at) an? (?:given )?(?:place|location|city|date|time)(?: and (?:date|time|place))?$"
)


def distinct_actions(tools: Sequence[Tool]) -> list[list[str]]:
    """For each tool, the commands that fit no other. The last comes from its name, where that is one of them."""
    sentences = [_described(tool) for tool in tools]
    candidates = []
    for at, (tool, sentence) in enumerate(zip(tools, sentences, strict=True)):
        short = _shortened(sentence)
        if any(other.startswith(short) for other in sentences[:at] + sentences[at + 1 :]):
            short = sentence
        described = [short] if 1 < len(short.split()) <= _LONGEST else []
        candidates.append(list(dict.fromkeys([*described, named_action(tool)])))
    users = Counter(action for actions in candidates for action in actions)
    return [
        [action for action in actions if users[action] == 1] or [f"use {tool.name}"]
        for tool, actions in zip(tools, candidates, strict=True)
    ]


def named_action(tool: Tool) -> str:
    name = words(tool.name).split() or [tool.name]
    at = next((index for index, word in enumerate(name) if base_verb(word) == word), None)
    verb, thing = ("get", name) if at is None else (name[at], name[at + 1 :] or name[:at])
    thing = ["my", "profile"] if thing == ["me"] else thing
    head = re.split(rf"\b(?:{_LINKS}|all|any\w*|every\w*|my|me|an?|the|up|out|off)\b", " ".join(thing))[0].strip()
    if at is not None and (not head or re.search(r"[^su]s$", head)):
        return " ".join([verb, *thing])
    article = "the" if verb_class(verb) not in ("create", "book", "send") else "an" if head[0] in "aeio" else "a"
    return " ".join([verb, article, *thing])


def _described(tool: Tool) -> str:
    """The description's first sentence, if it can be said as a command."""
    sentence = _PREAMBLE.sub("", re.sub(r" ?\([^)]*\)|`", "", first_sentence(tool.description)).rstrip(".:"))
    first, _, rest = sentence.partition(" ")
    if not rest or not (verb := base_verb(first.lower())):
        # A heading, such as "Price Estimates".
        return f"get the {sentence.lower()}" if sentence.istitle() and action_of(tool) == "read" else ""
    rest = re.sub(r"\b(the|a)( current| authenticated)? user's", "my", rest)
    rest = re.sub(r"\b(a|an|the) (?:specified|given|specific|particular|provided) ", "the ", rest)
    return f"get {rest}" if verb == "return" and action_of(tool) != "return" else f"{verb} {rest}"


def _shortened(sentence: str) -> str:
    """People ask for one thing: "move or rename files" becomes "move files"."""
    short = _PLACEHOLDER.sub("", re.sub(r"^(\w+) or \w+ ", r"\1 ", sentence))
    ends = [match.start() for match in _ASIDE.finditer(short)]
    if len(short.split()) > _LONGEST:
        ends += [match.start() for match in re.finditer(r",| (?:which|that) ", short)]
    for match in re.finditer(r" or (?:\w+ly )?(\w+) (?:an?|the) ", short):
        ends += [match.start()] if verb_class(match[1]) else []
    return short[: min((end for end in ends if len(short[:end].split()) > 2), default=None)]


def as_template(action: str) -> str:
    """A request names one of the things that a description lists."""

    def one(listed: re.Match[str]) -> str:
        article, _, rest = listed[0].partition(" ")
        if article not in ("a", "an", "the"):
            return listed[0]
        things = [re.sub("^an? ", "", thing) for thing in re.split(r",? or |, ", rest)]
        return f"(a|a|the|this) {one_of([thing for thing in things if thing != 'other'])}"

    return _ALTERNATIVES.sub(one, escape(action))


def with_values_inline(action: str, fields: Sequence[Field], verb_is_shared: bool) -> Iterator[str]:
    """Templates that name a value where the action has its noun: "cancel order {order_id}"."""
    text = _LOOKUP_KEY.sub("", action)
    start = len(text.split()[0]) + 1
    mentions: dict[tuple[int, int], list[str]] = {}
    for field in sorted(fields, key=lambda field: not field.required):
        # Any other number counts things, and does not name one.
        names_a_thing = field.type == "string" or (field.type == "integer" and field.label.endswith(("id", "number")))
        if field.fields or field.options or not names_a_thing or ROLES.search(field.label):
            continue
        if action.endswith(f" by {field.label}"):
            yield f"{escape(action)} {slot(field.slot)}"
        for noun in _nouns(field, action):
            if not (found := _mention(noun).search(text, start)):
                continue
            # "A song or album" gives way as a whole to the value.
            choices = _ALTERNATIVES.finditer(text)
            whole = next((match for match in choices if match.start() < found.end() <= match.end()), found)
            span = max(whole.start(), start), whole.end()
            thing, value = escape(f"{found['kind'] or ''}{noun}"), slot(field.slot)
            if whole is found and not re.match(rf",|$| (?:{_LINKS}|details|status|info)\b", text[span[1] :]):
                continue
            free_standing = span[0] == start or found["article"] or re.search(rf"\b(?:{_LINKS}) $", text[: span[0]])
            forms = [f"[the ]{thing} {value}" if free_standing else f"{thing} {value}"]
            if free_standing and field.type == "string" and not re.search(r"\b(id|number|sha|code)$", field.label):
                forms += [f"(the|the|my) {value} {thing}", f"(the|a) {thing} (called|named) {value}"]
                # With its noun gone, "create X" could be any tool's request.
                forms += [] if verb_is_shared and span == (start, len(text)) else [value]
            mentions.setdefault(span, []).extend(forms)
    for chosen in (list(mentions), list(mentions)[:1]) if mentions else ():
        template, position = "", 0
        for begin, end in sorted(chosen):
            if begin >= position:
                template, position = template + as_template(text[position:begin]) + one_of(mentions[begin, end]), end
        yield template + as_template(text[position:])


def _mention(noun: str) -> re.Pattern[str]:
    kind = rf"(?P<kind>(?!(?:{_LINKS}) )\w+ )??"
    return re.compile(rf"\b(?:(?P<article>an?|the|one of my|my) (?:new |existing )?{kind})?{re.escape(noun)}s?\b")


def _nouns(field: Field, action: str) -> list[str]:
    """What the value names: "order" for order_id, "song" and "album" for "Title of the song or album"."""
    if noun := re.sub(r" ?\b(id|name|title|number|path|slug)$", "", field.label):
        # In "find a user by email", the email is no stand-in for the user.
        return [] if re.search(rf"\bby\b.*\b{re.escape(noun)}\b", action) else [noun]
    described = re.match(r"(?:the )?\w+ of (?:the|an?) (\w+)(?: or (\w+))?", field.description, re.IGNORECASE)
    nouns = [word for word in described.groups() if word and word in action] if described else []
    # Otherwise it names the action's object, unless that is only a part of the thing, or the place to look in.
    objects = re.match(
        r"(?!search|browse)\w+ (?:up |for )?(?:an?|the) (\w+(?:, \w+)*(?: or \w+)?)(?: (?:by|from|to|in|on|with)\b|$)",
        action,
    )
    return nouns or (
        re.split(", | or ", objects[1])
        if objects and field.required and (not described or described[1] in _VAGUE_NOUNS)
        else []
    )
