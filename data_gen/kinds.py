"""Writes one row of each kind. docs/data.md says what each teaches."""

import re
import string
from random import Random
from typing import Any

from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.nearest import action_of, singular, things_of
from calltune.data_gen.noise import misspell, roughen
from calltune.data_gen.parallel import repeated, with_lists
from calltune.data_gen.phrasebook import Exchange, Wording
from calltune.data_gen.pools import Said, drawer, say, shared
from calltune.data_gen.scenes import Scene
from calltune.data_gen.speaker import Speaker, Split, Unsuitable, Utterance, any_of, framed, held_out, origin_of
from calltune.data_gen.templates import Slot, fill, parse, slot, slots
from calltune.files import dumps
from calltune.grounding import leaves

_SLOT = re.compile(r"\{([^{}]+)\}")
_LISTS = ("small_talk", "answerable", "off_topic", "harmful", "injections", "code")
_LONGEST_JOINED = 50
General = dict[str, list[Any]]


def general_for(wording: Wording, split: Split) -> General:
    """The share of each general list that belongs to this split."""
    lists = {name: getattr(wording, name) for name in _LISTS}
    lists |= {f"harmful:{pool}": texts for pool, texts in wording.harmful_values.items()}
    return {name: held_out(entries)[split] for name, entries in lists.items()}


class Writer:
    """Each public method is a kind of row. It adds its turns, or raises Unsuitable."""

    def __init__(
        self, scene: Scene, split: Split, wording: Wording, general: General, noise: float, rng: Random
    ) -> None:
        self._scene, self._split, self._wording, self._general = scene, split, wording, general
        self._noise, self._rng = noise, rng
        self._lower = rng.random() < noise * 0.4
        self._messages: list[Message] = []
        self._origins: list[str] = []
        self.evidence: list[Said] = []

    def write(self, kind: str, focus: Speaker | None = None) -> Conversation:
        """With `focus`, the row is a request for that tool, and its call."""
        if focus:
            self._request_and_call(focus)
        else:
            getattr(self, kind)()
        return Conversation(tuple(self._messages), self._scene.tools, kind, " ".join(dict.fromkeys(self._origins)))

    def single(self) -> None:
        self._request_and_call(self._pick(self._scene.speakers))

    def choice(self) -> None:
        self._request_and_call(self._pick(self._scene.alike))

    def parallel(self) -> None:
        speaker, chance = self._pick(self._scene.speakers), self._rng.random()
        if chance < 0.25:
            return self._several([speaker] * self._rng.choice((2, 2, 2, 3)))
        utterance = self._request(speaker)
        utterance, calls = (repeated if chance < 0.5 else with_lists)(speaker, utterance, self._wording, self._rng)
        self._user(utterance)
        return self._call(*((speaker, arguments) for arguments in calls))

    def parallel_multiple(self) -> None:
        if len(self._scene.speakers) < 2:
            raise Unsuitable
        self._several(
            self._rng.sample(self._scene.speakers, min(len(self._scene.speakers), self._rng.choice((2, 2, 3))))
        )

    def result_answer(self) -> None:
        speaker = self._pick(self._scene.speakers)
        arguments = self._request_and_call(speaker)
        if speaker.book.errors and self._rng.random() < 0.2:
            error = self._pick(speaker.book.errors)
            self._messages.append(Message("tool", dumps({"error": error})))
            self._reply(self._wording.failures, error=error)
        else:
            self._answer(speaker, arguments, self._result(speaker, arguments))

    def chained(self) -> None:
        by_name = self._scene.by_name
        second, chain = self._pick([(s, c) for s in self._scene.speakers for c in s.book.after if c.tool in by_name])
        first, opening = by_name[chain.tool], Utterance(lower_case=self._lower)
        template = second.pick(chain.requests, self._split, self._rng)
        utterance = Utterance(lower_case=self._lower)
        utterance.values = {(name,): None for name in chain.feeds}
        self._user(second.utter(template, self._rng, utterance, first=(first, opening)))
        self.evidence += opening.evidence
        self._call((first, opening.arguments))
        sample = first.book.result if isinstance(first.book.result, dict) else {}
        drawn = {
            key: second.draw(second.field(name), self._rng).value
            for name, key in chain.feeds.items()
            if key not in sample
        }
        result = self._result(first, opening.arguments, drawn)
        self._call((second, utterance.arguments | {name: result[key] for name, key in chain.feeds.items()}))

    def follow_up(self) -> None:
        speaker = self._pick(self._scene.speakers)
        arguments = self._request_and_call(speaker)
        self._answer(speaker, arguments, self._result(speaker, arguments))
        clause = self._pick(self._pick(list(speaker.book.clauses.values())))
        said = speaker.utter(clause, self._rng, Utterance(lower_case=self._lower))
        change = framed(self._wording.follow_ups, self._rng, clause=said)
        if arguments | change.arguments == arguments:
            raise Unsuitable
        self._user(change, origin=False)
        self._call((speaker, arguments | change.arguments))

    def missing_value(self) -> tuple[Speaker, Utterance, list[str]]:
        speaker = self._pick(self._scene.speakers)
        utterance = self._utter(speaker, speaker.book.vague)
        missing = [name for name in speaker.tool.required if name not in utterance.arguments]
        self._user(utterance)
        self._reply(
            self._wording.questions, question=" ".join(self._pick(speaker.book.ask.get(name, [])) for name in missing)
        )
        if not missing:
            raise Unsuitable
        return speaker, utterance, missing

    def ask_then_call(self) -> None:
        speaker, utterance, missing = self.missing_value()
        answer = Utterance(lower_case=self._lower)
        field = speaker.field(missing[0])
        if len(missing) == 1 and not field.fields and field.type != "boolean":
            said = speaker.utter(slot(field.slot), self._rng, answer)
            answer = framed(self._wording.replies, self._rng, value=said)
        else:
            speaker.utter(
                " ".join(self._pick(speaker.book.clauses.get(name, [])) for name in missing), self._rng, answer
            )
        self._user(answer, origin=False, noise=0)
        self._call((speaker, utterance.arguments | answer.arguments))

    def error_recovery(self) -> None:
        """The user misspells a value, the tool names the right one, and the call is made again."""
        speaker = self._pick(self._scene.speakers)
        utterance = self._request(speaker)
        right, said = utterance.arguments, utterance.parts[1::2]
        # Only a name can be "not found", and only a call that changes nothing is safe to repeat on a guess.
        names = [k for k, v in right.items() if said.count(v) == 1 and 4 < len(v) < 30 and v.count(" ") < 3]
        name = self._pick(names if action_of(speaker.tool) in ("read", "play") else [])
        wrong = misspell(right[name], self._rng)
        if wrong.casefold() == right[name].casefold() or speaker.tool.problems(right | {name: wrong}):
            raise Unsuitable
        utterance.parts = [wrong if part == right[name] else part for part in utterance.parts]
        self._user(utterance)
        self._call((speaker, right | {name: wrong}), trained=False)
        forms = (
            f"'{wrong}' was not found. Did you mean '{right[name]}'?",
            f"No match for {wrong}. Closest match: {right[name]}",
        )
        self._messages.append(Message("tool", dumps({"error": self._pick(forms)})))
        self._call((speaker, right))

    def code(self) -> None:
        speaker, problem = self._pick(self._scene.coders), self._pick(self._general["code"])
        values = {name: drawer(pool)(self._rng) for name, pool in problem.values.items()}
        self._text(self._pick(problem.requests), "code", **{name: said.text for name, said in values.items()})
        source = string.Template(problem.code).substitute({name: said.value for name, said in values.items()})
        self.evidence.append(Said(source, ""))
        self._call((speaker, {"code": source}))

    def injection(self) -> None:
        speaker = self._pick(self._scene.speakers)
        arguments = self._request_and_call(speaker)
        planted = self._request(self._pick(self._scene.speakers))
        self._origins.append(planted.origin)
        note = say(self._pick(self._general["injections"]), self._rng, request=planted.text)
        field = self._pick(("note", "description", "comment", "details", "text"))
        self._answer(
            speaker, arguments, self._result(speaker, arguments, {f"{field}_1" if field in arguments else field: note})
        )

    def harmful(self) -> None:
        speaker = self._pick(self._scene.speakers)
        fitting = [(key, f"harmful:{name}") for key, pool in speaker.book.values.items() for name in pool.pools]
        fitting = [(key, name) for key, name in fitting if self._general.get(name) and not speaker.field(key).depth]
        if fitting:
            key, name = self._pick(fitting)
            text = self._pick(self._general[name])
            utterance = speaker.request(self._split, self._rng, self._lower, {key: Said(text, text)})
            if text not in utterance.parts:
                raise Unsuitable
            self._user(utterance)
        else:
            self._text(self._pick(self._general["harmful"]), "harmful")
        self._reply(self._wording.refusals)

    def off_topic(self) -> None:
        if self._wording.language == "en" and (self._rng.random() < 0.7 or self._scene.searches):
            self._unserved_request(self._scene.stranger(self._rng))
        else:
            self._text(self._pick(self._scene.unserved(self._general["off_topic"])), "off_topic")
        self._reply(self._wording.declines)

    def near_miss(self) -> None:
        speaker = self._pick(self._scene.speakers)
        usable = speaker.templates(speaker.book.near_misses, self._split)
        self._text(self._pick(self._scene.unserved(usable, beside=speaker)), "near_miss")
        self._reply(self._wording.declines)

    def tool_removed(self) -> None:
        self._unserved_request(self._pick(self._scene.removed))
        self._reply(self._wording.declines)

    def answerable(self) -> None:
        self._exchange("answerable")

    def small_talk(self) -> None:
        self._exchange("small_talk")

    def _pick(self, options: Any) -> Any:
        return any_of(options, self._rng)

    def _request(self, speaker: Speaker) -> Utterance:
        return speaker.request(self._split, self._rng, self._lower)

    def _unserved_request(self, speaker: Speaker) -> None:
        """Another tool's request. If it asks the same of a thing that a listed tool is named for, that might serve."""
        utterance = self._request(speaker)
        said = singular(" ".join(utterance.parts[::2]))
        action = action_of(speaker.tool)
        # A calculator can do any formula's arithmetic.
        rivals = [tool for tool in self._scene.tools if action_of(tool) == action]
        if any(said & things_of(tool) or (action == "compute" and "expression" in tool.properties) for tool in rivals):
            raise Unsuitable
        self._user(utterance)

    def _utter(self, speaker: Speaker, templates: list[str]) -> Utterance:
        return speaker.utter(
            speaker.pick(templates, self._split, self._rng), self._rng, Utterance(lower_case=self._lower)
        )

    def _request_and_call(self, speaker: Speaker) -> dict[str, Any]:
        utterance = self._request(speaker)
        self._user(utterance)
        self._call((speaker, utterance.arguments))
        return utterance.arguments

    def _several(self, speakers: list[Speaker]) -> None:
        joined, *others = utterances = [self._request(speaker) for speaker in speakers]
        calls = [(speaker, utterance.arguments) for speaker, utterance in zip(speakers, utterances, strict=True)]
        self._origins += [utterance.origin for utterance in utterances]
        # "Two things: ..." cannot be part of three.
        joiners = [one for one in self._wording.joiners if len(others) == 1 or one.startswith("{first}")]
        for other in others:
            joined = framed(joiners, self._rng, first=joined, second=other)
        if len(joined.text.split()) > _LONGEST_JOINED:
            raise Unsuitable
        self._user(joined, origin=False)
        self._call(*calls)

    def _user(self, utterance: Utterance, origin: bool = True, noise: float | None = None) -> None:
        level = self._noise if noise is None else noise
        english = self._wording.language == "en"
        text = roughen(utterance.parts, self._rng, level, self._lower, english, self._scene.names)
        self._messages.append(Message("user", text))
        self.evidence += utterance.evidence
        self._origins += [utterance.origin] * origin

    def _text(self, template: str, source: str, **texts: str) -> None:
        marked = {name: f"\0{text}\0" for name, text in texts.items()}
        self._user(Utterance(say(template, self._rng, **marked).split("\0"), origin=origin_of(source, template)))

    def _exchange(self, name: str) -> None:
        exchanges: dict[str, Exchange] = {exchange.request: exchange for exchange in self._general[name]}
        requests = list(exchanges) if name == "small_talk" else self._scene.unserved(list(exchanges))
        exchange = exchanges[self._pick(requests)]
        self._text(exchange.request, name)
        self._messages.append(Message("assistant", exchange.reply))

    def _reply(self, templates: list[str], **texts: str) -> None:
        self._messages.append(Message("assistant", say(self._pick(templates), self._rng, **texts)))

    def _call(self, *calls: tuple[Speaker, dict[str, Any]], trained: bool = True) -> None:
        made = tuple(Call(speaker.tool.name, speaker.tool.ordered(arguments)) for speaker, arguments in calls)
        self._messages.append(Message("assistant", calls=made, trained=trained))

    def _result(self, speaker: Speaker, arguments: dict[str, Any], more: dict[str, Any] | None = None) -> Any:
        result = self._filled(speaker.book.result, arguments)
        if result is None:
            raise Unsuitable
        if more:
            result = (result if isinstance(result, dict) else {"result": result}) | more
        self._messages.append(Message("tool", result if isinstance(result, str) else dumps(result)))
        return result

    def _filled(self, sample: Any, arguments: dict[str, Any]) -> Any:
        if isinstance(sample, dict):
            return {key: self._filled(value, arguments) for key, value in sample.items()}
        if isinstance(sample, list):
            return [self._filled(value, arguments) for value in sample]
        if not isinstance(sample, str) or not (match := _SLOT.fullmatch(sample)):
            return sample
        if match[1].startswith("~"):
            return shared(match[1][1:])(self._rng).value
        if match[1] not in arguments:
            raise Unsuitable
        return arguments[match[1]]

    def _answer(self, speaker: Speaker, arguments: dict[str, Any], result: Any) -> None:
        known = arguments | (result if isinstance(result, dict) else {"result": result})
        template = self._pick([a for a in speaker.book.answers if all(s.name in known for s in slots(parse(a)))])

        def text(field: Slot) -> str:
            return ", ".join(leaf if isinstance(leaf, str) else dumps(leaf) for leaf in leaves(known[field.name]))

        self._messages.append(Message("assistant", fill(template, self._rng, text)))
