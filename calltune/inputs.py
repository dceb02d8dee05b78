"""Reads and checks all that a run is given, before any work starts."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from calltune.config import EXAMPLE
from calltune.conversation import Conversation, Pair, request_key
from calltune.errors import CalltuneError
from calltune.eval.suites import suite_of
from calltune.files import digest_lines
from calltune.generating import Source, Sources, read_sources
from calltune.readers.conversations import read_conversations, read_pairs
from calltune.readers.tools import ToolSource
from calltune.screening import Screening, listed, requests_of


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

    def hashes(self) -> dict[str, str]:
        own: dict[str, Sequence[Conversation | Pair]] = {
            "data": self.train + self.validation,
            "pairs": self.pairs,
            "test": self.test,
        }
        return self.sources.hashes() | {name: digest_lines(row.to_json() for row in rows) for name, rows in own.items()}

    def screening(self) -> Screening:
        return Screening(requests_of(self.test))


def read_inputs(
    tools: ToolSource | None,
    seeds: Source | None,
    data: Source | None,
    pairs: Source | None,
    test: Source | None,
    phrasebooks: Source | None,
    select: Sequence[str],
    bank: bool,
    count: int,
) -> Inputs:
    if bank and (tools or phrasebooks):
        raise CalltuneError("--bank trains on the bank's tools, not yours", "To mix its rows in, set data.bank_share.")
    if not (tools or phrasebooks or data or bank or seeds):
        tools, seeds, test = EXAMPLE / "tools.json", EXAMPLE / "seeds.csv", test or EXAMPLE / "test.csv"
    sources = read_sources(tools, seeds, phrasebooks, select)
    generates = count > 0 and (bank or bool(sources.tools))
    if not generates and not data:
        raise CalltuneError("there is nothing to train on", "Raise data.count, or add --data.")
    tested = list(read_conversations(test, sources.tools)) if test else []
    if test:
        suite_of(tested, Path(test).name)
    own = list(read_conversations(data, sources.tools)) if data else []
    inputs = Inputs(sources, generates, own, [], tested, list(read_pairs(pairs, sources.tools)) if pairs else [])
    return _with_held_out(inputs, str(data)) if data else inputs


def _with_held_out(inputs: Inputs, place: str) -> Inputs:
    """A tenth of the user's usable rows choose the checkpoint. If nothing else can test it, another tenth does."""
    screening = inputs.screening()
    usable = screening.usable(inputs.train)
    requests = sorted({request_key(row.request) for row in usable}, key=lambda key: zlib.crc32(key.encode()))
    if len(requests) < (1 if inputs.generates else 3):
        reasons = listed(screening.counts()["set_aside"]) or "none set aside"
        cause = f"only {len(requests)} distinct requests can be used ({reasons})"
        raise CalltuneError(cause, "Give more rows, and their tools with --tools.", place=place)
    share = len(requests) // 10 if inputs.generates else max(1, len(requests) // 10)
    for_test = share if not inputs.generates and not inputs.test else 0
    validation, test = (
        [row for row in usable if request_key(row.request) in keys]
        for keys in (set(requests[:share]), set(requests[share : share + for_test]))
    )
    held = {id(row) for row in validation + test}
    return replace(
        inputs,
        train=[row for row in inputs.train if id(row) not in held],
        validation=validation,
        test=inputs.test or test,
    )
