"""Draws verified rows in the configured mix of kinds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from calltune.config import DataConfig
from calltune.conversation import Conversation, request_key
from calltune.data_gen.kinds import Writer, general_for
from calltune.data_gen.phrasebook import Wording
from calltune.data_gen.scenes import Cast, Scene, varied_scenes
from calltune.data_gen.speaker import Split, Unsuitable
from calltune.data_gen.verifier import fault
from calltune.errors import CalltuneError

# A kind is given up after this many failures in a row, and a repeated request is accepted after this many repeats.
_PATIENCE, _REPEATS = 300, 6


class Sampler:
    def __init__(self, config: DataConfig, wording: Wording, seed: int) -> None:
        self._config, self._wording, self._seed = config, wording, seed
        # The set that each request belongs to. No other may use it.
        self.owners: dict[str, str] = {}
        self.rejections: Counter[str] = Counter()

    def rows(self, cast: Cast, split: Split, count: int, name: str, general: bool = False) -> Iterator[Conversation]:
        """Rows of the set `name`, worded from the templates of `split`. A `general` cast has no main tool list."""
        config, rng = self._config, Random(f"{self._seed} {name} {general}")
        shares = {kind: share for kind, share in config.shares.model_dump().items() if share}
        main = [Scene(cast, cast.own, cast.own)] if len(cast.own) <= config.max_tools and not general else []
        varied_share = (config.varied_lists if split == "train" else 0.0) if main else 1.0
        removed_share = shares.get("tool_removed", 0) / (sum(shares.values()) or 1)
        varied_rows = round(count * min(1, varied_share + removed_share))
        plain = config if split == "train" else config.model_copy(update={"masked_lists": 0})
        varied = varied_scenes(cast, varied_rows, plain, rng, small_lists=general)
        wording = general_for(self._wording, split)
        made = 0
        while made < count:
            if not shares:
                if made or split != "train":
                    return
                cause = f"no valid row could be made (rejections: {dict(self.rejections)})"
                raise CalltuneError(cause, "Give seeds or phrasebooks, or raise a share under data.shares.")
            kind, repeats = rng.choices(list(shares), list(shares.values()))[0], 0
            for _ in range(_PATIENCE):
                scenes: Sequence[Scene] = varied if kind == "tool_removed" or rng.random() < varied_share else main
                scene = rng.choice(scenes)
                writer = Writer(scene, split, self._wording, wording, config.noise, rng)
                try:
                    row = writer.write(kind)
                except Unsuitable:
                    continue
                key = request_key(row.messages[0].content)
                reason = fault(row, writer.evidence)
                if not reason and key in self.owners:
                    repeats += 1
                    allowed = self.owners[key] == name and split == "train" and repeats > _REPEATS
                    reason = None if allowed else "repeated_request"
                if reason:
                    self.rejections[reason] += 1
                    continue
                self.owners[key] = name
                made += 1
                yield scene.shown(row)
                break
            else:
                del shares[kind]
