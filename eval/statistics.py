"""95% intervals for a share of cases, and for the difference between two models on the same cases."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    accuracy: float
    count: int
    interval: tuple[float, float]


@dataclass(frozen=True)
class Difference:
    """The second accuracy less the first."""

    difference: float
    interval: tuple[float, float]
    fixed: int
    broken: int
    count: int

    @property
    def significant(self) -> bool:
        return self.interval[0] > 0 or self.interval[1] < 0


def wilson(successes: int, count: int) -> tuple[float, float]:
    centre = (successes + _Z**2 / 2) / (count + _Z**2)
    half = _Z * sqrt(successes * (count - successes) / count + _Z**2 / 4) / (count + _Z**2)
    return centre - half if successes else 0.0, centre + half if successes < count else 1.0


def rate(outcomes: Iterable[bool]) -> Rate | None:
    """None where there are no outcomes."""
    found = list(outcomes)
    return Rate(sum(found) / len(found), len(found), wilson(sum(found), len(found))) if found else None


def weighted_rate(parts: Sequence[tuple[Rate, float]]) -> Rate:
    """The weighted mean of independent rates. Its interval adds the distances to their bounds in quadrature."""
    total = sum(weight for _, weight in parts)
    mean = sum(part.accuracy * weight for part, weight in parts) / total
    below, above = (
        sqrt(sum(((part.interval[side] - part.accuracy) * weight) ** 2 for part, weight in parts)) / total
        for side in (0, 1)
    )
    return Rate(mean, sum(part.count for part, _ in parts), (max(0.0, mean - below), min(1.0, mean + above)))


def paired_difference(before: Sequence[bool], after: Sequence[bool]) -> Difference:
    """For verdicts on the same cases in the same order. The interval is Bonett and Price's adjusted Wald interval."""
    pairs = list(zip(before, after, strict=True))
    fixed, broken, count = pairs.count((False, True)), pairs.count((True, False)), len(pairs)
    gain, loss = (fixed + 1) / (count + 2), (broken + 1) / (count + 2)
    half = _Z * sqrt((gain + loss - (gain - loss) ** 2) / (count + 2))
    interval = max(-1.0, gain - loss - half), min(1.0, gain - loss + half)
    return Difference((fixed - broken) / count if count else 0.0, interval, fixed, broken, count)
