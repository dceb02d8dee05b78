"""Values from the teacher, and pools that say nothing in English."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from calltune.console import notice
from calltune.data_gen.leaves import Field, leaves_of
from calltune.data_gen.phrasebook import Phrasebook, Pool, Spoken
from calltune.data_gen.pools import Said, drawer
from calltune.data_gen.teacher.assistant import about
from calltune.data_gen.teacher.client import Question, Teacher, object_of
from calltune.data_gen.teacher.translation import translate
from calltune.data_gen.values import pool_from_schema
from calltune.embedding import words
from calltune.files import dumps
from calltune.tools import Tool

_LIST = object_of(values={"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": 40})
_INSTRUCTION = "List realistic, varied values that people would give for a tool's parameter, as JSON."
_SHOT = (
    "Tool: feed_pet. Dispense food from a pet feeder.\nParameter: pet: Name of the pet.\n"
    'Values in English: ["Rex", "Bella"]\nWrite 3 more, as speakers of French would give them.',
    '{"values": ["Minou", "Caramel", "Noisette"]}',
)
_PLAIN_WORD = re.compile(r"(?:^| )[a-z]{2,}(?: |$)")
_PLACEHOLDER = re.compile(r"[\n\0{}<>\[\]]|\.\.\.|^(?:string|value|example)[ _]?\d*$", re.IGNORECASE)
# A pool of names that gives fewer distinct ones in so many draws is a closed set of English words, like the weekdays.
_DRAWS, _OPEN_ENDED = 60, 25
_LONGEST_VALUE, _MOST_VALUES, _MOST_OPTIONS = 200, 24, 24


def with_values(teacher: Teacher, books: Sequence[Phrasebook]) -> list[Phrasebook]:
    free = [(book.tool, leaf) for book in books for leaf in leaves_of(book.tool).values() if _is_free(book.tool, leaf)]
    language, questions = teacher.language, [_question(teacher, tool, leaf) for tool, leaf in free]
    written: dict[tuple[str, str], list[str]] = {}
    for (tool, leaf), answer in zip(free, teacher.ask(questions), strict=True):
        teacher.passes("values", None if answer else "format")
        offered = dict.fromkeys(value.strip() for value in answer["values"]) if answer else ()
        written[tool.name, leaf.key] = [v for v in offered if teacher.keeps("values", _fault(teacher, tool, leaf, v))]
    enums = [leaf.options for book in books for leaf in leaves_of(book.tool).values() if not language.english]
    labels = [words(o) for options in enums if len(options) <= _MOST_OPTIONS for o in options if isinstance(o, str)]
    names = translate(teacher, "options", [label for label in labels if len(label) > 3])
    enriched = []
    for book in books:
        values = dict(book.values)
        for key, leaf in leaves_of(book.tool).items():
            pool, new = values.get(key) or pool_from_schema(book.tool, leaf), written.get((book.tool.name, key))
            if language.english:
                values[key] = pool.model_copy(update={"values": [*pool.values, *(new or ())]})
            else:
                values[key] = _without_english(teacher, book.tool, leaf, pool, new, names)
        enriched.append(book.model_copy(update={"values": values}))
    return enriched


def _question(teacher: Teacher, tool: Tool, leaf: Field) -> Question:
    count = min(max(teacher.config.requests_per_tool, 4), _MOST_VALUES)
    known = [said.value for said in _draws(pool_from_schema(tool, leaf))[:2]]
    name = teacher.language.name
    task = f"Values in English: {dumps(known)}\nWrite {count} more, as speakers of {name} would give them."
    return Question(_INSTRUCTION, f"{about(tool)}\nParameter: {leaf.meaning}\n{task}", [_SHOT], _LIST)


def _is_free(tool: Tool, leaf: Field) -> bool:
    """Whether its schema and description leave a string's form open."""
    if leaf.type != "string" or leaf.options or {"format", "pattern"} & leaf.schema.keys():
        return False
    pools = pool_from_schema(tool, leaf).pools
    return bool(pools) and not pools[0].startswith("iso_")


def _fault(teacher: Teacher, tool: Tool, leaf: Field, value: str) -> str | None:
    if (
        not 0 < len(value) <= _LONGEST_VALUE
        or _PLACEHOLDER.search(value)
        or words(value).rstrip(" 0123456789") == leaf.label
    ):
        return "format"
    if not tool.validator.evolve(schema=leaf.schema).is_valid(value):
        return "schema"
    return "language" if not teacher.language.english and _is_english(teacher, value) else None


def _is_english(teacher: Teacher, value: Any) -> bool:
    """Names and codes belong to no language."""
    return isinstance(value, str) and bool(_PLAIN_WORD.search(value)) and not teacher.language.reads(value)


def _without_english(
    teacher: Teacher, tool: Tool, leaf: Field, pool: Pool, new: list[str] | None, names: dict[str, str]
) -> Pool:
    """`new` holds the teacher's values for a free string, and is None for any other parameter."""
    shared, values = [], [entry.value if isinstance(entry, Spoken) else entry for entry in pool.values]
    for name in pool.pools:
        drawn = _draws(Pool(pools=[name]))
        verbatim = all(said.text in (said.value, dumps(said.value)) for said in drawn) or name.startswith("iso_")
        phrases = sum(bool(_PLAIN_WORD.search(said.text)) for said in drawn)
        # Some names have a small word in them, like Rio de Janeiro.
        worded = phrases > _DRAWS // 10 or len({said.text for said in drawn}) < _OPEN_ENDED
        if verbatim and (new is None or not worded):
            shared.append(name)
        elif not (verbatim and new):
            values += [said.value for said in drawn]
    values += [said.value for said in _draws(Pool(patterns=pool.patterns))] if pool.patterns else []
    if new is not None:
        kept = [*(value for value in values if not _is_english(teacher, value)), *new]
        if kept or shared:
            values = kept
        else:
            notice(f"The teacher gave no {teacher.language.name} values for {tool.name}.{leaf.key}: they stay English.")
    options = [names.get(words(option)) for option in leaf.options if isinstance(option, str)]
    entries: list[Any] = []
    for value in {dumps(value): value for value in values}.values():
        said = names.get(words(value)) if isinstance(value, str) else None
        if said and options.count(said) == 1:
            entries.append(Spoken(value=value, say=[said.rstrip(".").lower(), str(value)]))
        else:
            entries.append(value if isinstance(value, str | int | float) else Spoken(value=value, say=[dumps(value)]))
    return pool.model_copy(update={"pools": shared, "values": entries, "patterns": []})


def _draws(pool: Pool) -> list[Said]:
    draw, rng = drawer(pool, english=False), Random(0)
    return [draw(rng) for _ in range(_DRAWS)]
