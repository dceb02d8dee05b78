"""Draws verified rows in the configured mix of kinds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from calltune.config import DataConfig
from calltune.conversation import Conversation
from calltune.data_gen.kinds import Writer, general_for
from calltune.data_gen.phrasebook import Wording
from calltune.data_gen.scenes import Cast, Scene, varied_scenes
from calltune.data_gen.speaker import Speaker, Split, Unsuitable
from calltune.data_gen.statistics import opening_key
from calltune.data_gen.verifier import fault
from calltune.errors import CalltuneError

# A kind is given up after this many failures in a row, and a repeated request is accepted after this many repeats.
_PATIENCE, _REPEATS = 300, 10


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
        lists = config if split == "train" else config.model_copy(update={"masked_lists": 0, "reworded_lists": 0})
        varied = varied_scenes(cast, varied_rows, lists, rng, small_lists=general)
        wording = general_for(self._wording, split)
        # Each tool gets one of the first single rows, so that chance leaves none out.
        waiting = rng.sample(cast.own, len(cast.own)) if name == "train" else []

        def drawn(kind: str, focus: Speaker | None) -> Conversation | None:
            listing = [scene for scene in main or varied if focus in scene.speakers] if focus else []
            # A tool must also be seen under its own name.
            listing = [scene for scene in listing if not scene.renamed] or [replace(one, renamed={}) for one in listing]
            repeats = 0
            for _ in range(_PATIENCE):
                scenes = listing or (varied if kind == "tool_removed" or rng.random() < varied_share else main)
                scene = rng.choice(scenes)
                # Where the plain ways to ask are used up, noise finds new ones.
                noise = 1.0 if config.noise and repeats > 1 else config.noise
                writer = Writer(scene, split, self._wording, wording, noise, rng)
                try:
                    row = writer.write(kind, focus if listing else None)
                except Unsuitable:
                    continue
                key = opening_key(row)
                reason = fault(row, writer.evidence)
                if not reason and key in self.owners:
                    repeats += 1
                    allowed = self.owners[key] == name and split == "train" and repeats > _REPEATS
                    reason = None if allowed else "repeated_request"
                if not reason:
                    self.owners[key] = name
                    return scene.shown(row)
                self.rejections[reason] += 1
            return None

        made = 0
        while made < count and shares:
            kind = rng.choices(list(shares), list(shares.values()))[0]
            focus = waiting.pop() if waiting and kind == "single" else None
            if row := drawn(kind, focus):
                made += 1
                yield row
            elif not focus:
                del shares[kind]
        if count > 0 and not made and split == "train":
            cause = f"no valid row could be made (rejections: {dict(self.rejections)})"
            raise CalltuneError(cause, "Give seeds or phrasebooks, or raise a share under data.shares.")
