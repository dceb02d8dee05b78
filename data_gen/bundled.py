"""The bank: bundled, model-written phrasebooks, value pools and general wording."""

from functools import cache
from pathlib import Path

from calltune.config import Strict
from calltune.data_gen.phrasebook import Phrasebook, Plain, Pool, Template, Wording, read_phrasebooks
from calltune.readers.documents import read_document

BANK = Path(__file__).with_name("bank")


class English(Strict):
    """What calltune knows of English, to word requests for tools that it has never seen."""

    # Verbs by what they do. Wording is borrowed only between tools whose verbs are of one class.
    verbs: dict[str, list[str]]
    # Openings, of which any can stand in for one of the first three.
    synonyms: list[list[str]]
    # Words, of which any can stand in for one of the first two, anywhere in a request.
    like_words: list[list[str]]
    # For a class of verbs, ways to ask for a {thing} without the tool's own verb.
    wishes: dict[str, list[Template]]
    # Words that a name made from a description leaves out.
    small_words: set[str]
    # What people say before and after a request, which gives no value.
    openers: list[Plain]
    closers: list[Plain]
    # Frames around a command, and around any request. Each has {request}.
    command_frames: list[Template]
    frames: list[Template]
    # What a parameter's name usually means, where it has no description.
    hints: dict[str, str]
    # For a description that opens with such a word as "where", the pools that it can mean, likeliest first.
    asked_by: dict[str, list[str]]
    # For a parameter's name, the clauses in which people give it. Each has {value}.
    labels: dict[str, list[Template]]
    # Pools whose values can fill each other's place in a sentence.
    families: list[list[str]]
    # Pools whose values can stand before a noun, as in "a red coat".
    modifiers: list[str]
    # For a pool, those whose values can follow its own, each with the words between the two.
    followers: dict[str, dict[str, Plain]]
    # For a pool, the clauses in which people give such a value. Each has {value}.
    clauses: dict[str, list[Template]]


@cache
def domains() -> dict[str, list[Phrasebook]]:
    return {path.stem: read_phrasebooks(path) for path in sorted((BANK / "domains").glob("*.yaml"))}


@cache
def bank() -> list[Phrasebook]:
    return [book for books in domains().values() for book in books]


@cache
def shared_pools() -> dict[str, Pool]:
    files = sorted((BANK / "pools").glob("*.yaml"))
    return {name: Pool.model_validate(pool) for path in files for name, pool in read_document(path).items()}


@cache
def general_wording() -> Wording:
    return Wording.model_validate(read_document(BANK / "frames.yaml") | read_document(BANK / "general.yaml"))


@cache
def english() -> English:
    return English.model_validate(read_document(BANK / "english.yaml"))


@cache
def code_phrasebook() -> Phrasebook:
    """The code tool of the general set, to which formal problems are handed."""
    return read_phrasebooks(BANK / "code.yaml")[0]
