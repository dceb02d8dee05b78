"""Tool lists. There are few of them, and many rows share each, which is what makes training fast."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from random import Random

import numpy as np

from calltune.config import DataConfig
from calltune.conversation import Conversation, Message
from calltune.data_gen.nearest import action_of, vectors
from calltune.data_gen.pools import say
from calltune.data_gen.renaming import Names, masked, reworded
from calltune.data_gen.selecting import selector_for
from calltune.data_gen.speaker import Speaker, Unsuitable
from calltune.embedding import gist, words
from calltune.retrieval import Selector
from calltune.tools import Tool

# Cosine similarities between tools: from here a choice between two is hard, and one might do the other's job.
_ALIKE, _MIGHT_SERVE, _SAME_ACTION_MIGHT_SERVE = 0.4, 0.5, 0.38
# Between a request and a tool.
_REQUEST_SERVED = 0.33
_MOST_LISTS, _REQUESTS_TRIED = 2000, 4
_CODE_TOOL = "run python code. Execute a program."
_SEARCH_TOOL = "web search. Search the web for information."
_PROBE_MATCH = 0.6


class Cast:
    """The speakers that rows can draw on: the set's own, and outsiders whose requests may be off topic."""

    def __init__(self, own: Sequence[Speaker], outsiders: Sequence[Speaker]) -> None:
        self.own, self.everyone = list(own), [*own, *outsiders]
        self.index = {speaker: at for at, speaker in enumerate(self.everyone)}
        self.vectors = vectors([gist(speaker.tool) for speaker in self.everyone])
        self.similarity = (self.vectors[: len(own)] @ self.vectors.T).round(3)
        self.actions = np.array([action_of(speaker.tool) for speaker in self.everyone])

    def like(self, probe: str, speakers: Sequence[Speaker]) -> list[Speaker]:
        scores = self.vectors @ vectors([probe])[0]
        return [speaker for speaker in speakers if scores[self.index[speaker]] >= _PROBE_MATCH]


@dataclass(eq=False)
class Scene:
    cast: Cast
    speakers: list[Speaker]
    # All that are shown, in order: the speakers, and any distractor.
    listed: list[Speaker]
    # By each tool's own name, the ones that it is shown under.
    renamed: dict[str, Names] = field(default_factory=dict)
    _unserved: dict[tuple[object, ...], list[str]] = field(default_factory=dict)

    @cached_property
    def tools(self) -> tuple[Tool, ...]:
        return tuple(speaker.tool for speaker in self.listed)

    @cached_property
    def by_name(self) -> dict[str, Speaker]:
        return {speaker.tool.name: speaker for speaker in self.speakers}

    @cached_property
    def names(self) -> set[str]:
        """The words that tell the listed tools, parameters and options apart."""
        leaves = [leaf for speaker in self.listed for leaf in speaker.leaves.values()]
        texts = [*(tool.name for tool in self.tools), *(f"{leaf.key} {leaf.options}" for leaf in leaves)]
        return set(words(" ".join(texts)).split())

    @cached_property
    def alike(self) -> list[Speaker]:
        """Tools that have a similar one beside them."""
        at = [self.cast.index[speaker] for speaker in self.speakers]
        nearest = (self.cast.similarity[np.ix_(at, at)] - 2 * np.eye(len(at))).max(axis=1)
        return [speaker for speaker, score in zip(self.speakers, nearest, strict=True) if score >= _ALIKE]

    @cached_property
    def searches(self) -> bool:
        """Whether a tool can look up anything at all, so that no question is off topic."""
        return bool(self.cast.like(_SEARCH_TOOL, self.listed))

    @cached_property
    def coders(self) -> list[Speaker]:
        return [s for s in self.cast.like(_CODE_TOOL, self.speakers) if s.tool.required == ["code"]]

    @cached_property
    def _nearness(self) -> np.ndarray:
        """For each speaker of the cast, how near its tool is to the list; -1 where a listed tool might serve it."""
        listed = [self.cast.index[speaker] for speaker in self.listed]
        similarity = (self.cast.vectors[listed] @ self.cast.vectors.T).round(3)
        same_action = self.cast.actions[listed, None] == self.cast.actions
        served = (similarity >= np.where(same_action, _SAME_ACTION_MIGHT_SERVE, _MIGHT_SERVE)).any(axis=0)
        served |= self.searches & np.isin(self.cast.actions, ("read", "compute"))
        served |= bool(self.coders) & (self.cast.actions == "compute")
        return np.where(served, -1, similarity.max(axis=0).clip(0))

    @cached_property
    def removed(self) -> list[Speaker]:
        """The set's own tools that are not listed, and that nothing listed could stand in for."""
        return [speaker for speaker in self.cast.own if self._nearness[self.cast.index[speaker]] >= 0]

    @cached_property
    def _stranger_weights(self) -> list[float]:
        outside = np.arange(len(self._nearness)) >= len(self.cast.own) * (len(self.cast.own) < len(self.cast.everyone))
        # Nearer tools come up more often: their requests are in the same register, and harder to decline.
        return list(accumulate(((self._nearness >= 0) * outside * np.exp(self._nearness / 0.15)).tolist()))

    def stranger(self, rng: Random) -> Speaker:
        if not self._stranger_weights[-1]:
            raise Unsuitable
        return rng.choices(self.cast.everyone, cum_weights=self._stranger_weights)[0]

    def unserved(self, templates: Sequence[str], beside: Speaker | None = None) -> list[str]:
        """The templates that no listed tool seems to serve. A near miss is meant to be near the tool `beside` it."""
        if (key := (beside, len(templates), *templates[:1])) not in self._unserved:
            listed = [self.cast.index[speaker] for speaker in self.listed if speaker is not beside]
            texts = vectors([say(template, Random(0)) for template in templates])
            nearest = (texts @ self.cast.vectors[listed].T).max(axis=1, initial=0).round(3)
            fitting = [template for template, score in zip(templates, nearest, strict=True) if score < _REQUEST_SERVED]
            self._unserved[key] = [] if self.searches else fitting
        return self._unserved[key]

    @cached_property
    def shown_tools(self) -> tuple[Tool, ...]:
        return tuple(
            self.renamed[tool.name].of_tool(tool) if tool.name in self.renamed else tool for tool in self.tools
        )

    def shown(self, conversation: Conversation) -> Conversation:
        if not self.renamed:
            return conversation
        return replace(conversation, tools=self.shown_tools, messages=tuple(map(self._shown, conversation.messages)))

    def _shown(self, message: Message) -> Message:
        calls = (self.renamed[call.name].of_call(call) if call.name in self.renamed else call for call in message.calls)
        return replace(message, calls=tuple(calls))


def varied_scenes(cast: Cast, rows: int, config: DataConfig, rng: Random, small_lists: bool = False) -> list[Scene]:
    """Lists for this many rows: each is built around one tool, with some of its nearest and some others, shuffled.

    For a user's large toolset, each is instead what the selector returns for a request of that tool.
    """
    whole = len(cast.own) <= config.max_tools
    count = min(max(-(-rows // config.rows_per_list), 1 if whole else min(rows, len(cast.own))), _MOST_LISTS)
    anchors = rng.sample(cast.own, len(cast.own))
    selector = None if whole or small_lists else selector_for([speaker.book for speaker in cast.own], config)
    scenes = []
    for number in range(count):
        anchor = anchors[number % len(anchors)]
        if selector:
            listed = _retrieved(cast, anchor, selector, rng)
            scene = Scene(cast, listed, listed)
        else:
            chosen, listed = _drawn(cast, anchor, config, rng, small_lists)
            scene = Scene(cast, chosen, rng.sample(listed, len(listed)))
        if (chance := rng.random()) < config.masked_lists + config.reworded_lists:
            rename = masked if chance < config.masked_lists else reworded
            scene.renamed = rename([speaker.tool for speaker in listed], rng)
        scenes.append(scene)
    return scenes


def _retrieved(cast: Cast, anchor: Speaker, selector: Selector, rng: Random) -> list[Speaker]:
    """The list for a request of the anchor. One that the selector keeps missing is added, so that it is trained."""
    request = gist(anchor.tool)
    for _ in range(_REQUESTS_TRIED):
        with suppress(Unsuitable):
            request = anchor.request("train", rng).text
        if anchor.tool in selector.select(selector.tools, request):
            break
    speakers = {speaker.tool.name: speaker for speaker in cast.own}
    return [speakers[tool.name] for tool in selector.select(selector.tools, request, keep=[anchor.tool.name])]


def _drawn(
    cast: Cast, anchor: Speaker, config: DataConfig, rng: Random, small_lists: bool
) -> tuple[list[Speaker], list[Speaker]]:
    """The speakers of a list, and the same with any distractor."""
    whole = len(cast.own) <= config.max_tools
    others = [speaker for speaker in cast.own if speaker is not anchor]
    others.sort(key=lambda other: -cast.similarity[cast.index[anchor], cast.index[other]])
    size = rng.randint(1, config.listed_tools) if small_lists else config.listed_tools
    size = rng.randint((len(others) + 1) // 2, len(others)) if whole else size
    if whole:
        chosen = [anchor, *rng.sample(others, max(0, size - 1))]
    else:
        partners = [other for other in others if any(c.tool == other.tool.name for c in anchor.book.after)]
        near = rng.sample(others[: 2 * size], min(len(others), (size + 1) // 2))
        chosen = list(dict.fromkeys([anchor, *partners, *near, *rng.sample(others, min(size, len(others)))]))[:size]
    distractors = []
    if whole and rng.random() < 0.5:
        with suppress(Unsuitable):
            distractors = [Scene(cast, cast.own, cast.own).stranger(rng)]
    return chosen, list({speaker.tool.name: speaker for speaker in [*distractors, *chosen]}.values())
