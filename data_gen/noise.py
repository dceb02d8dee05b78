"""Light human noise. It never touches a value, so labels stay right."""

import re
from collections.abc import Container
from functools import cache
from random import Random

from calltune.data_gen.bundled import english
from calltune.data_gen.nearest import verb_class
from calltune.data_gen.pools import say

_LONG_WORD = re.compile(r"\b[a-z]{4,}\b")

_ARTICLE = re.compile(r"(?<= )(?:the|an?) (?=[a-z])")
_BEFORE_A_NOUN = re.compile(r"\b(an?|the|this|that|my|current) $")
_NAMED_CLAUSE = re.compile(r"(['\"]?) (?:with|using) (?=\w)")
_NAMED_CLAUSE_END = re.compile(r"\b(?:with|using) (?!.*\b(?:and|then)\b)\w[\w ]*:? ['\"]?$")
# A request that has a greeting, a courtesy or a numbering of its own gets no second one.
_FRAMED = re.compile(
    r"^(\d|(hey|hi|hello|ok|okay|so|now|next|first|let's|go ahead|sorry|quick|two things|a couple)\b)"
    r"|please|thank|for me",
    re.I,
)


@cache
def _openings() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    groups = {phrase: group for group in reversed(english().synonyms) for phrase in group[:3]}
    phrases = "|".join(map(re.escape, sorted(groups, key=len, reverse=True)))
    # "put" alone may become "add", but "put up" is another verb.
    return re.compile(rf"({phrases})(?= (?!(?:up|on|out|off|down|in|it|to|me|us|rid|sure|if|you)\b))", re.I), groups


@cache
def _like_words() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    groups = {word: group for group in english().like_words for word in group[:2]}
    return re.compile(rf"(?<= )({'|'.join(map(re.escape, groups))})(?![\w'-])"), groups


def roughen(
    parts: list[str], rng: Random, level: float, lower_case: bool, in_english: bool, names: Container[str] = ()
) -> str:
    """The text of an utterance's parts. `level` is from 0 to 1. Of the words in `names`, none replaces another."""
    parts = _with_clauses_joined(parts, rng) if in_english else list(parts)
    if in_english:
        parts[::2] = [_reworded(part, rng, level, names) for part in parts[::2]]
    if rng.random() < level * 0.12:
        at = 2 * rng.randrange(len(parts) // 2 + 1)
        parts[at] = _typo(parts[at], rng)
    if in_english and rng.random() < level * 0.6:
        pattern, groups = _openings()
        if opening := pattern.match(parts[0]):
            parts[0] = re.sub(r"^i\b", "I", rng.choice(groups[opening[1].lower()])) + parts[0][opening.end() :]
    if rng.random() < level:
        parts[-1] = parts[-1].rstrip(".?!")
    if in_english and rng.random() < level * 0.5:
        _frame(parts, rng)
    if in_english and rng.random() < level * 0.4:
        _add_aside(parts, rng)
    if lower_case:
        parts[::2] = [part.lower() for part in parts[::2]]
    elif rng.random() < min(0.8, level * 1.6):
        parts[0] = parts[0][:1].upper() + parts[0][1:]
    text = "".join(parts).strip()
    # A full stop after a path or an address could be part of it.
    if text[-1:].isalnum() and not re.search(r"[./:@]\S*$", text) and rng.random() < level * 0.6:
        asks = re.match(r"(wh\w+|how|is|are|can|could|will|would|do|does)\b", text, re.IGNORECASE)
        text += "?" if asks else rng.choice("....!")
    return text


def _reworded(text: str, rng: Random, level: float, names: Container[str]) -> str:
    pattern, groups = _like_words()

    def other(word: re.Match[str]) -> str:
        # "To book" and "you show" are verbs.
        verb = verb_class(word[0]) and not _BEFORE_A_NOUN.search(text[: word.start()])
        new = rng.choice(groups[word[0]]) if rng.random() < level and not verb else word[0]
        return word[0] if word[0] in names and new in names else new

    text = re.sub(r"(?<= a)(?= (?!one)[aeio])", "n", pattern.sub(other, text))
    return _ARTICLE.sub("", text) if rng.random() < level * 0.12 else text


def _add_aside(parts: list[str], rng: Random) -> None:
    """Words that belong to no value. Without them, a model takes any that it has not seen for one, or declines."""
    if rng.random() < 0.5:
        parts[0] = say(rng.choice(english().openers), rng) + rng.choice((", ", ", ", ". ", " ")) + parts[0]
        return
    ending = parts[-1].rstrip(".?!")
    # Unpunctuated words after a sentence or an address would be part of it.
    open_ended = not ending and len(parts) > 1 and not re.fullmatch(r"[\w'-]+( [\w'-]+){0,2}", parts[-2])
    if not open_ended or not re.search(r"[./:@]\S*$", parts[-2]):
        parts[-1] = (
            ending
            + rng.choice((", ", ", ", ". ", ". " if open_ended else " "))
            + say(rng.choice(english().closers), rng)
        )


def _with_clauses_joined(parts: list[str], rng: Random) -> list[str]:
    """Makes a list of "with a 1 with b 2 with c 3": "with a 1, b 2 and c 3"."""
    parts = list(parts)
    for at in range(len(parts) - 3, 1, -2):
        if (opening := _NAMED_CLAUSE.match(parts[at])) and _NAMED_CLAUSE_END.search(parts[at - 2]):
            more = parts[at + 2].startswith((", ", " and ")) or rng.random() < 0.3
            parts[at] = f"{opening[1]}{', ' if more else ' and '}{parts[at][opening.end() :]}"
    return parts


def _frame(parts: list[str], rng: Random) -> None:
    if _FRAMED.search("\0".join(parts[::2])):
        return
    first = parts[0].split(" ", 1)[0].lower()
    command = (
        verb_class(first)
        and not re.match(r"\w+(s\b| me\b)", parts[0])
        and not re.search(r"[.?!] ", "".join(parts[::2]))
    )
    frames = english().command_frames if command and rng.random() < 0.7 else english().frames
    before, after = say(rng.choice(frames), rng, request="\0").split("\0")
    if before and first not in ("i", "i'd", "i'm", "i've"):
        parts[0] = parts[0][:1].lower() + parts[0][1:]
    parts[0] = before + parts[0]
    if after and not (parts[-1] == "" and after.startswith(" ") and parts[-2].count(" ") > 2):
        parts[-1] = parts[-1].rstrip(".?!") + after


def _typo(text: str, rng: Random) -> str:
    found = list(_LONG_WORD.finditer(text))
    if not found:
        return text
    word = rng.choice(found)
    return text[: word.start()] + misspell(word[0], rng) + text[word.end() :]


def misspell(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    return word[:at] + rng.choice((word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1])) + word[at + 2 :]
