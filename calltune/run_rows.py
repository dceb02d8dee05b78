"""The rows that a run trains and scores on: the user's own, and what its data stage wrote."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from calltune.config import Config
from calltune.conversation import Conversation, Pair
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.dataset import speaker_finder
from calltune.data_gen.pairs import make_pairs
from calltune.eval.cases import Suite
from calltune.eval.scoring import mistake
from calltune.eval.suites import suite_of
from calltune.inference.model import Decoding
from calltune.inputs import Inputs
from calltune.parsing import format_reply
from calltune.readers.conversations import read_conversations, read_pairs
from calltune.retrieval import Selector, read_selector, widened
from calltune.runs import SuiteName


@dataclass
class RunRows:
    """Use it only once the data stage is done."""

    data: Path
    inputs: Inputs
    config: Config
    base: str

    @property
    def headline(self) -> SuiteName:
        return "test" if self.inputs.test else "generated"

    @cached_property
    def selector(self) -> Selector | None:
        return read_selector(self.data) or read_selector(self.base)

    def for_sft(self) -> list[Conversation]:
        return [*self.inputs.train, *self._generated("train")]

    def for_mining(self) -> list[Conversation]:
        return (self._generated("fresh") or self._own_replies())[: self.config.dpo.mine]

    def for_dpo(self, mined: Path) -> list[Pair]:
        files = [path for path in (self.data / "pairs.jsonl", mined) if _has_rows(path)]
        pairs = [*self.inputs.pairs, *(pair for path in files for pair in read_pairs(path))]
        if self.inputs.generates or self.inputs.pairs:
            return pairs
        calling = [row for row in self._own_replies() if row.messages[-1].calls][: self.config.data.pairs]
        wording = general_wording()
        return [*pairs, *make_pairs(calling, speaker_finder((), wording), wording, mistake, Random(self.config.seed))]

    def held_out(self, name: SuiteName) -> list[Conversation]:
        if name == "validation":
            rows = [*self.inputs.validation, *widened(self._generated("validation"), self.selector)]
        else:
            rows = self.inputs.test or widened(self._generated("test"), self.selector)
        return [row.with_system(self.config.system) for row in rows]

    def suite(self, name: SuiteName, limit: int | None) -> Suite:
        return suite_of(self.held_out(name), name, limit, self.config.seed)

    @cached_property
    def decoding(self) -> Decoding:
        """With room for the longest call that is due. A token is hardly ever shorter than two characters of one."""
        rows = [*self.held_out("validation"), *self.held_out(self.headline)]
        longest = max((len(format_reply("", turn.calls)) for row in rows for turn in row.messages), default=0)
        return Decoding(max(self.config.eval.max_tokens, longest // 2))

    def _own_replies(self) -> list[Conversation]:
        """Shuffled, and narrowed, so that a wrong reply is about a tool that the model was shown."""
        rows = [row.to_last_call() for row in self.inputs.screening().usable(self.inputs.train)]
        Random(self.config.seed).shuffle(rows)
        return [self.selector.narrow(row) for row in rows] if self.selector else rows

    def _generated(self, name: str) -> list[Conversation]:
        path = self.data / f"{name}.jsonl"
        return list(read_conversations(path)) if _has_rows(path) else []


def _has_rows(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0
