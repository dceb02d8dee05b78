"""BFCL v4 as a suite."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from calltune.conversation import Call, Conversation
from calltune.eval.bfcl.categories import IRRELEVANCE, MULTI_TURN, RELEVANCE, categories_of
from calltune.eval.bfcl.leniency import bfcl_rules, language_of, one_answer
from calltune.eval.bfcl.multi_turn import dialogue_of
from calltune.eval.bfcl.prompts import listed_tools, messages_of
from calltune.eval.bfcl.release import Entry, Release, open_release
from calltune.eval.cases import Case, Dialogue, Suite, stratified
from calltune.eval.scoring import judge


def load_bfcl(names: str = "", limit: int | None = None, seed: int = 0, folder: Path | None = None) -> Suite:
    """`names` lists categories or groups, with commas between; empty, it means all."""
    chosen = categories_of(names)
    release = open_release(folder)
    entries = [(category, entry) for category in chosen for entry in release.entries(category)]
    answers: dict[str, Any] = {}
    for category in chosen:
        if category not in (*IRRELEVANCE, RELEVANCE):
            answers |= release.answers(category)
    categories = [category for category, _ in entries]
    cases: list[Case | Dialogue] = []
    for index in stratified(categories, limit, seed):
        category, entry = entries[index]
        build = dialogue_of if category in MULTI_TURN else _case
        cases.append(build(entry, category, answers.get(entry["id"], []), release))
    name = f"bfcl:{names}" if names else "bfcl"
    return Suite(name, tuple(cases), bfcl=True, sizes=dict(Counter(categories)))


def _case(entry: Entry, category: str, answer: list[Any], release: Release) -> Case:
    prompt = Conversation(messages_of(entry["question"][0]), listed_tools(entry, release), place=entry["id"])
    rules = bfcl_rules(entry["function"], language_of(category, release))
    scorer = partial(judge, tools=prompt.tools, prompt=prompt, rules=rules)
    if category == RELEVANCE:
        return Case(entry["id"], category, prompt, None, partial(scorer, expected=None))
    accepted = [Call(name, arguments) for call in answer for name, arguments in call.items()]
    required = {tool.name: tool.required for tool in prompt.tools}
    shown = tuple(Call(call.name, one_answer(call.arguments, required[call.name])) for call in accepted)
    return Case(entry["id"], category, prompt, shown, partial(scorer, expected=accepted))
