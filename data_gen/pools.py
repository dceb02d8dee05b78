"""Draws values from pools, each with a way to say it."""

import datetime
from collections.abc import Callable
from decimal import Decimal
from functools import cache, partial
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from faker import Faker

from calltune.data_gen.bundled import shared_pools
from calltune.data_gen.leaves import Field
from calltune.data_gen.phrasebook import Pool, Spoken
from calltune.data_gen.regex_strings import matching
from calltune.data_gen.templates import Slot, fill, parse, slots
from calltune.files import dumps
from calltune.grounding import in_words

_MONTHS = "January February March April May June July August September October November December"
_FIRST_DAY, _DAYS = datetime.date(2023, 1, 1), 2400


class Said(NamedTuple):
    value: Any
    text: str


Draw = Callable[[Random], Said]


def drawer(pool: Pool, english: bool = True) -> Draw:
    """Raises ValueError if the pool is empty, or names something that does not exist."""
    sources: list[tuple[Draw, float]] = [(shared(name, english), 1.0) for name in pool.pools]
    if pool.values:
        # A short list beside open-ended sources would come up so often that a model learns it by heart.
        sources.append((partial(_listed, pool.values, english), min(1.0, 0.05 + len(pool.values) / 100)))
    if pool.patterns:
        for template in pool.patterns:
            for slot in slots(parse(template)):
                shared(slot.name.removeprefix("~"), english)
        sources.append((partial(_pattern, pool.patterns), min(1.5, 0.4 + len(pool.patterns) / 10)))
    if pool.range:
        sources.append((partial(_number, min(pool.range), max(pool.range), pool.step, english), 1.0))
    if regex := pool.regex:
        sources.append((lambda rng: _verbatim(matching(regex, rng)), 1.0))
    if pool.format:
        sources.append((partial(_moment, pool.format, english), 1.0))
    if pool.faker:
        if not callable(getattr(_faker(), pool.faker, None)):
            raise ValueError(f"Faker has no method '{pool.faker}'")
        sources.append((partial(_faked, pool.faker), 0.7))
    if not sources:
        raise ValueError("the pool has no values")
    draws, totals = [draw for draw, _ in sources], list(accumulate(weight for _, weight in sources))
    draw = draws[0] if len(draws) == 1 else lambda rng: rng.choices(draws, cum_weights=totals)[0](rng)
    return (lambda rng: _without_lead(draw(rng), pool.outside)) if pool.outside else draw


def _without_lead(said: Said, leads: list[str]) -> Said:
    lead, _, rest = said.text.partition(" ")
    return Said(rest, said.text) if said.value == said.text and rest and lead in leads else said


@cache
def shared(name: str, english: bool = True) -> Draw:
    if name not in shared_pools():
        raise ValueError(f"there is no shared pool '{name}'")
    return drawer(shared_pools()[name], english)


def say(template: str, rng: Random, **texts: str) -> str:
    """Expands a template whose slots are shared pools, or the given texts."""

    def text(slot: Slot) -> str:
        return shared(slot.name[1:])(rng).text if slot.name.startswith("~") else texts[slot.name]

    return fill(template, rng, text)


def as_declared(said: Said, leaf: Field) -> Said:
    """A number drawn for a string parameter is passed as it was said."""
    if leaf.schema.get("type") and leaf.type == "string" and type(said.value) in (int, float):
        return Said(str(said.value), str(said.value))
    return said


def _verbatim(text: str) -> Said:
    return Said(text, text)


def _listed(values: list[Any], english: bool, rng: Random) -> Said:
    value = rng.choice(values)
    if isinstance(value, Spoken):
        return Said(value.value, rng.choice(value.say))
    return _verbatim(value) if isinstance(value, str) else _said_number(value, english, rng)


def _pattern(patterns: list[str], rng: Random) -> Said:
    return _verbatim(" ".join(say(rng.choice(patterns), rng).split(" ")).strip())


def _number(low: float, high: float, step: float, english: bool, rng: Random) -> Said:
    first, size = Decimal(str(low)), Decimal(str(step))
    value = first + size * rng.randint(0, int((Decimal(str(high)) - first) / size))
    return _said_number(int(value) if value == int(value) else float(value), english, rng)


def _said_number(value: Any, english: bool, rng: Random) -> Said:
    if english and type(value) is int and 0 <= value < 100 and rng.random() < (0.4 if value <= 12 else 0.1):
        return Said(value, in_words(value))
    if english and type(value) is int and value >= 10_000 and rng.random() < 0.2:
        return Said(value, f"{value:,}")
    return Said(value, dumps(value))


def _moment(kind: str, english: bool, rng: Random) -> Said:
    day = _FIRST_DAY + datetime.timedelta(rng.randrange(_DAYS))
    month, hour, minute = _MONTHS.split()[day.month - 1], rng.randrange(6, 23), rng.choice((0, 0, 0, 15, 30, 30, 45))
    ordinal = f"{day.day}{'th' if 10 < day.day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"
    clock, twelve, half = f"{hour:02}:{minute:02}", (hour - 1) % 12 + 1, "am" if hour < 12 else "pm"
    short = f"{twelve}:{minute:02}" if minute else str(twelve)
    dates = [day.isoformat(), f"{month} {day.day}, {day.year}", f"{day.day} {month} {day.year}"]
    dates += [f"{month} {ordinal} {day.year}", f"{month[:3]} {day.day} {day.year}"]
    times = [clock, f"{short}{half}", f"{short} {half}", f"{twelve}:{minute:02} {half.upper()}"]
    date, time = (rng.choice(forms) if english else forms[0] for forms in (dates, times))
    if kind == "date":
        return Said(day.isoformat(), date)
    if kind == "time":
        return Said(clock, time)
    return Said(f"{day.isoformat()}T{clock}:00", f"{date} at {time}" if english else f"{date} {time}")


@cache
def _faker() -> Any:
    return Faker("en_US", use_weighting=False).factories[0]


def _faked(method: str, rng: Random) -> Said:
    _faker().random = rng
    value = getattr(_faker(), method)()
    return Said(value, dumps(value)) if isinstance(value, int | float) else _verbatim(str(value))
