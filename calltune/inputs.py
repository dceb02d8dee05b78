"""Reads and checks all that a run is given, before any work starts."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from calltune.config import EXAMPLE, Config
from calltune.console import notice
from calltune.conversation import Conversation, Pair, common_tools, request_key
from calltune.data_gen.leaked_seeds import without_leaked_seeds
from calltune.errors import CalltuneError
from calltune.eval.suites import suite_of
from calltune.files import digest_lines
from calltune.generating import Source, Sources, read_sources
from calltune.readers.conversations import read_conversations, read_pairs
from calltune.readers.tools import ToolSource
from calltune.screening import Screening, listed, requests_of
from calltune.tools import Tool


@dataclass(frozen=True)
class Inputs:
    sources: Sources
    # Whether rows are generated: for the tools, or with none, from the bank.
    generates: bool
    # The user's own rows.
    train: list[Conversation]
    validation: list[Conversation]
    test: list[Conversation]
    pairs: list[Pair]

    @property
    def tools(self) -> tuple[Tool, ...]:
        return self.sources.tools or common_tools(self.train)

    def hashes(self) -> dict[str, str]:
        own: dict[str, Sequence[Conversation | Pair]] = {
            "data": self.train + self.validation,
            "pairs": self.pairs,
            "test": self.test,
        }
        return self.sources.hashes() | {name: digest_lines(row.to_json() for row in rows) for name, rows in own.items()}

    def screening(self) -> Screening:
        return Screening(requests_of(self.test + self.validation))


def read_inputs(
    tools: ToolSource | None,
    seeds: Source | None,
    data: Source | None,
    pairs: Source | None,
    test: Source | None,
    phrasebooks: Source | None,
    select: Sequence[str],
    bank: bool,
    config: Config,
) -> Inputs:
    if bank and (tools or phrasebooks):
        raise CalltuneError("--bank trains on the bank's tools, not yours", "To mix its rows in, set data.bank_share.")
    bank = bank or (config.data.bank_share == 1 and not (tools or phrasebooks))
    if not (tools or phrasebooks or data or bank or seeds):
        tools, seeds, test = EXAMPLE / "tools.json", EXAMPLE / "seeds.csv", test or EXAMPLE / "test.csv"
    sources = read_sources(tools, seeds, phrasebooks, select)
    generates = config.data.count > 0 and (bank or bool(sources.tools))
    if not generates and not data:
        raise CalltuneError("there is nothing to train on", "Raise data.count, or add --data.")
    tested = list(read_conversations(test, sources.tools)) if test else []
    if test:
        suite_of(tested, Path(test).name)
    own = list(read_conversations(data, sources.tools)) if data else []
    inputs = Inputs(sources, generates, own, [], tested, list(read_pairs(pairs, sources.tools)) if pairs else [])
    inputs = _with_held_out(inputs, str(data), config) if data else inputs
    books = tuple(without_leaked_seeds(book, inputs.test + inputs.validation) for book in sources.books)
    return replace(inputs, sources=replace(sources, books=books))


def _with_held_out(inputs: Inputs, place: str, config: Config) -> Inputs:
    """Up to a tenth of the user's usable rows choose the checkpoint. If nothing else can test it, as many more do."""
    screening = inputs.screening()
    usable = [row.to_last_call() for row in screening.usable(inputs.train)]
    by_request = {request_key(row.request): row for row in usable}
    rows = [by_request[key] for key in sorted(by_request, key=lambda key: zlib.crc32(key.encode()))]
    if len(rows) < (1 if inputs.generates else 3):
        reasons = listed(screening.counts()["set_aside"]) or "none set aside"
        cause = f"only {len(rows)} distinct requests can be used ({reasons})"
        raise CalltuneError(cause, "Give more rows, and their tools with --tools.", place=place)
    tenth = len(rows) // 10 if inputs.generates else max(1, len(rows) // 10)
    for_validation = min(tenth, config.eval.validation_rows)
    for_test = 0 if inputs.generates or inputs.test else min(tenth, config.data.held_out)
    # Each set gets a row with a call, even where it is too small for chance to give it one.
    calling = [row for row in rows if row.calls][: 1 + bool(for_test)]
    others = (row for row in rows if row not in calling)
    validation = list(islice(chain(calling[:1], others), for_validation))
    test = list(islice(chain(calling[1:], others), for_test))
    notice(f"Of {len(inputs.train)} rows, {len(validation)} are held out for validation and {len(test)} for testing.")
    held = {row.place for row in validation + test}
    train = [row for row in inputs.train if row.place not in held]
    return replace(inputs, train=train, validation=validation, test=inputs.test or test)
