"""BFCL v4's categories, and the weights of its summary figures."""

from collections.abc import Mapping
from difflib import get_close_matches

from calltune.errors import CalltuneError
from calltune.eval.statistics import Rate, weighted_rate

SIMPLE = ("simple_python", "simple_java", "simple_javascript")
COMPOUND = ("multiple", "parallel", "parallel_multiple")
LIVE = ("live_simple", "live_multiple", "live_parallel", "live_parallel_multiple")
IRRELEVANCE = ("irrelevance", "live_irrelevance")
RELEVANCE = "live_relevance"
MULTI_TURN = ("multi_turn_base", "multi_turn_miss_func", "multi_turn_miss_param", "multi_turn_long_context")
SINGLE_TURN = (*SIMPLE, *COMPOUND, *LIVE, *IRRELEVANCE, RELEVANCE)
CATEGORIES = (*SINGLE_TURN, *MULTI_TURN)
# 40% of the leaderboard's overall figure, which calltune therefore never gives.
UNSUPPORTED = ("web_search", "memory")
GROUPS = {
    "single_turn": SINGLE_TURN,
    "simple": SIMPLE,
    "non_live": (*SIMPLE, *COMPOUND, "irrelevance"),
    "live": (*LIVE, "live_irrelevance", RELEVANCE),
    "multi_turn": MULTI_TURN,
}


def categories_of(names: str) -> list[str]:
    """The categories that a comma-separated list of categories and groups names; all of them for an empty list."""
    chosen: set[str] = set()
    for name in filter(None, map(str.strip, names.lower().split(","))):
        known = [*CATEGORIES, *GROUPS]
        if name not in known:
            close = get_close_matches(name, known, 1)
            fix = f"{f'Did you mean {close[0]}? ' if close else ''}Choose from {', '.join(known)}."
            raise CalltuneError(f"calltune runs no BFCL category '{name}'", fix)
        chosen.update(GROUPS.get(name, [name]))
    return [category for category in CATEGORIES if category in chosen or not chosen]


def official_figures(rates: Mapping[str, Rate], sizes: Mapping[str, int]) -> dict[str, Rate]:
    """The leaderboard's summary columns, for those whose categories were all run."""
    columns: dict[str, Mapping[str, float]] = {
        "simple": dict.fromkeys(SIMPLE, 1),
        "non_live": dict.fromkeys(SIMPLE, 1 / len(SIMPLE)) | dict.fromkeys(COMPOUND, 1),
        # By the sizes of the whole categories, so that a sample estimates the same figure.
        "live": {name: sizes.get(name, 0) for name in LIVE},
        "irrelevance": dict.fromkeys(IRRELEVANCE, 1),
        "relevance": {RELEVANCE: 1},
        "multi_turn": dict.fromkeys(MULTI_TURN, 1),
    }
    return {
        column: weighted_rate([(rates[name], weight) for name, weight in weights.items()])
        for column, weights in columns.items()
        if weights.keys() <= rates.keys()
    }
