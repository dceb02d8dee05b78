"""Has a teacher model enrich phrasebooks, and write dialogues. docs/teachers.md describes the steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from calltune.agent.loop import Executor
from calltune.config import TeacherConfig
from calltune.console import notice
from calltune.conversation import Conversation
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.from_seeds import with_examples
from calltune.data_gen.phrasebook import Phrasebook, Wording
from calltune.data_gen.speaker import Speaker
from calltune.data_gen.teacher.client import Teacher
from calltune.data_gen.teacher.dialogues import dialogues
from calltune.data_gen.teacher.incomplete import clauses, near_misses, questions, vague_requests
from calltune.data_gen.teacher.requests import Example, Judge, RoundTrip, partial_template, sample_calls, worded
from calltune.data_gen.teacher.results import errors, results
from calltune.data_gen.teacher.translation import translated_wording
from calltune.data_gen.teacher.values import with_values
from calltune.errors import CalltuneError

SOURCE = "teacher"


@dataclass(frozen=True)
class Taught:
    books: list[Phrasebook]
    # None for English, where the bundled wording serves.
    wording: Wording | None
    dialogues: list[Conversation]
    statistics: dict[str, Any]


def teach(
    books: Sequence[Phrasebook], config: TeacherConfig, seed: int, judge: Judge, executor: Executor | None = None
) -> Taught:
    """`books` hold English wording, and perhaps seeds. In another language, only the seeds' wording is kept.

    `judge` says whether a reply makes the expected calls. An `executor` really runs the calls that are checked.
    """
    teacher, rng = Teacher(config, seed), Random(f"{seed} teacher")
    english, trip = teacher.language.english, RoundTrip(teacher, [book.tool for book in books], judge, executor)
    notice(f"The teacher is writing {teacher.language.name} wording for {len(books)} tools.")
    books = with_values(teacher, books)
    # The English templates serve to draw arguments in any language: their words are not used.
    speakers = [Speaker(book, general_wording(), whole=True) for book in books]
    calls = [call for speaker in speakers for call in sample_calls(speaker, config.requests_per_tool, rng)]
    written = list({(e.tool, e.text): e for e in worded(teacher, "requests", calls, rng)}.values())
    examples = [e for e, fault in zip(written, trip.faults(written), strict=True) if teacher.keeps("requests", fault)]
    kept = list(books) if english else [_seeds_only(book) for book in books]
    unworded = _unworded(teacher, kept, examples)
    wording = None if english else translated_wording(teacher, books, rng)
    taught = _enriched(trip, kept, speakers, examples, rng)
    talks = dialogues(trip, speakers, rng)
    if len(talks) < config.dialogues:
        notice(f"Only {len(talks)} of {config.dialogues} dialogues passed the checks.")
    return Taught(taught, wording, talks, teacher.statistics | {"tools_without_requests": unworded})


def _seeds_only(book: Phrasebook) -> Phrasebook:
    seeds = {source: templates for source, templates in book.requests.items() if source == "seeds"}
    return Phrasebook(tool=book.tool, values=book.values, requests=seeds)


def _unworded(teacher: Teacher, books: Sequence[Phrasebook], examples: Sequence[Example]) -> list[str]:
    """The tools for which no request passed. Raises if one of them has no other wording."""
    served = {example.tool for example in examples}
    unworded = [book for book in books if book.tool not in served]
    reasons = ", ".join(f"{reason} {count}" for reason, count in teacher.rejected["requests"].items()) or "none"
    if mute := [book.tool.name for book in unworded if not any(book.requests.values())]:
        cause = (
            f"the teacher wrote no usable {teacher.language.name} request for {', '.join(mute)} (rejections: {reasons})"
        )
        raise CalltuneError(cause, "Give seeds in that language, raise teacher.requests_per_tool, or change teacher.")
    names = [book.tool.name for book in unworded]
    if names:
        notice(f"The teacher wrote no usable request for {', '.join(names)}. The other wording is kept.")
    return names


def _enriched(
    trip: RoundTrip, books: Sequence[Phrasebook], speakers: Sequence[Speaker], examples: Sequence[Example], rng: Random
) -> list[Phrasebook]:
    teacher = trip.teacher
    several, few = (-(-teacher.config.requests_per_tool // share) for share in (4, 12))
    own = {tool: [example for example in examples if example.tool == tool] for tool in trip.tools}
    vague = vague_requests(trip, speakers, several, rng)
    asks = questions(teacher, speakers, few)
    phrases = clauses(trip, speakers, [*examples, *vague], few, rng)
    # A teacher that never chose a tool rightly says nothing by not choosing it.
    misses = near_misses(trip, [tool for tool in trip.tools if own[tool]], several)
    simplest = [sorted(group, key=lambda example: len(example.arguments))[: few + 1] for group in own.values()]
    outcomes = results(teacher, [example for group in simplest for example in group])
    failures = errors(teacher, trip.tools, few)
    enriched = []
    for book, speaker in zip(books, speakers, strict=True):
        tool = book.tool
        update = {
            "vague": _joined(book.vague, [t for e in vague if e.tool == tool and (t := partial_template(e))]),
            "ask": _merged(book.ask, asks[tool]),
            # A schema with alternatives has no clauses, since which of them may go together is unknown.
            "clauses": _merged(book.clauses, phrases[tool] if speaker.book.clauses else {}),
            "near_misses": _joined(book.near_misses, misses[tool]),
            "errors": _joined(book.errors, failures[tool]),
            **outcomes.get(tool, {}),
        }
        if chained := [c for other in books for c in other.after if c.tool == tool.name and "result" in update]:
            # Chains read fields of the result that it had.
            fields = {key for chain in chained for key in chain.feeds.values()}
            update["result"] |= {key: value for key, value in (book.result or {}).items() if key in fields}
        pairs = [(example.text, example.arguments) for example in own[tool]]
        worded_book = with_examples(book.model_copy(update=update), pairs, SOURCE, teacher.language.english)
        # Its examples were drawn from these pools, and say nothing new about them.
        enriched.append(worded_book.model_copy(update={"values": book.values}))
    return enriched


def _joined(old: Sequence[str], new: Sequence[str]) -> list[str]:
    return [*old, *(text for text in dict.fromkeys(new) if text not in old)]


def _merged(old: dict[str, list[str]], new: dict[str, list[str]]) -> dict[str, list[str]]:
    return {name: _joined(old.get(name, []), new.get(name, [])) for name in old | new}
