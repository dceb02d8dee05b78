"""Writes a data set: the three splits, preference pairs, phrasebooks and statistics."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any

from calltune.config import Config
from calltune.console import progress
from calltune.conversation import Conversation, Pair
from calltune.data_gen.bundled import bank, code_phrasebook, general_wording
from calltune.data_gen.nearest import recall_bundled
from calltune.data_gen.pairs import Judge, make_pairs
from calltune.data_gen.phrasebook import Phrasebook, Wording, write_phrasebooks
from calltune.data_gen.sampler import Sampler
from calltune.data_gen.scenes import Cast
from calltune.data_gen.speaker import SPLITS, Speaker, Split, held_out
from calltune.data_gen.statistics import Tally, opening_key
from calltune.files import write_json, write_lines
from calltune.tools import Tool

FORMAT = 1
SETS = ("train", "validation", "test", "pairs", "fresh")
OUTPUTS = (*(f"{name}.jsonl" for name in SETS), "statistics.json", "phrasebooks")


@dataclass(frozen=True)
class Material:
    """All that a data set is made from. With no phrasebooks, it is the bank's general set."""

    books: Sequence[Phrasebook] = ()
    # None for the bundled English.
    wording: Wording | None = None
    # Finished rows for the training split: seeds that gave no template, and a teacher's dialogues.
    rows: Sequence[Conversation] = ()


def write_dataset(
    folder: Path, material: Material, config: Config, judge: Judge, notes: dict[str, Any]
) -> dict[str, Any]:
    """Returns the statistics that it writes, which include `notes`."""
    data, wording = config.data, material.wording or general_wording()
    recall_bundled()
    casts = _own_casts(material.books, wording) if material.books else _bank_casts()
    sampler = Sampler(data, wording, config.seed)
    sampler.owners |= {opening_key(row): "train" for row in material.rows}
    counts: dict[str, int] = {}

    def sample(name: str, split: Split, count: int) -> Iterator[Conversation]:
        banked = (
            round(count * data.bank_share) if material.books and name == "train" and wording.language == "en" else 0
        )
        own = sampler.rows(casts[split], split, count - banked, name, general=not material.books)
        general = sampler.rows(_bank_casts()["train"], split, banked, name, general=True) if banked else ()
        return (row.with_system(config.system) for row in chain(own, general))

    def write(name: str, rows: Iterable[Conversation | Pair], total: int) -> None:
        counts[name] = 0

        def lines() -> Iterator[str]:
            with progress() as bar:
                for row in bar.track(rows, total, description=name):
                    counts[name] += 1
                    yield row.to_json()

        write_lines(folder / f"{name}.jsonl", lines())

    tally = Tally([speaker.tool for speaker in casts["train"].own])
    finished = [row.with_system(config.system) for row in material.rows]
    write("train", tally.counting(chain(finished, sample("train", "train", data.count - len(finished)))), data.count)
    held = min(data.held_out, max(10, data.count // 10))
    for split in SPLITS[1:]:
        write(split, sample(split, split, held), held)
    wanted = min(data.pairs, data.count)
    pairs = make_pairs(
        sample("pairs", "train", 2 * wanted),
        speaker_finder(material.books, wording),
        wording,
        judge,
        Random(config.seed),
    )
    made = list(islice(pairs, wanted))
    write("pairs", made, wanted)
    write("fresh", sample("fresh", "train", config.dpo.mine), config.dpo.mine)
    write_phrasebooks(folder / "phrasebooks", material.books, material.wording)
    statistics = {"format": FORMAT, "rows": counts, **tally.summary()}
    statistics["pair_kinds"] = dict(Counter(pair.prompt.kind for pair in made).most_common())
    statistics |= {"rejections": dict(sampler.rejections.most_common()), **notes}
    write_json(folder / "statistics.json", statistics)
    return statistics


def speaker_finder(books: Sequence[Phrasebook], wording: Wording) -> Callable[[Tool], Speaker]:
    """A tool that has no phrasebook, such as a masked one, takes its values from its schema."""
    known = {book.tool: book for book in [*bank(), *books]}
    return cache(lambda tool: Speaker(known.get(tool) or Phrasebook(tool=tool), wording))


def _own_casts(books: Sequence[Phrasebook], wording: Wording) -> dict[Split, Cast]:
    speakers = [Speaker(book, wording) for book in books]
    for speaker in speakers:
        speaker.check(speakers)
    outsiders = [Speaker(book, wording) for book in bank()] if wording.language == "en" else []
    return dict.fromkeys(SPLITS, Cast(speakers, outsiders))


@cache
def _bank_casts() -> dict[Split, Cast]:
    """A general model is judged on tools that it never saw, so the splits share no tool."""
    by_name = {book.tool.name: book for book in bank()}
    books = {split: [by_name[name] for name in names] for split, names in held_out(by_name).items()}
    books["train"] += [code_phrasebook()]
    return {
        split: Cast([Speaker(book, general_wording(), whole=True) for book in books[split]], []) for split in SPLITS
    }
