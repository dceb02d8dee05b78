import random

import pytest

from calltune.eval.statistics import paired_difference, rate, weighted_rate, wilson


@pytest.mark.parametrize(
    ("successes", "count", "interval"), [(0, 10, (0, 0.2775)), (50, 100, (0.4038, 0.5962)), (10, 10, (0.7225, 1))]
)
def test_wilson_intervals_have_their_known_values(successes, count, interval):
    assert wilson(successes, count) == pytest.approx(interval, abs=1e-4)


def test_a_mean_of_rates_is_surer_than_its_parts():
    part = rate([True, False] * 50)
    assert weighted_rate([(part, 3)]).interval == pytest.approx(part.interval)
    assert weighted_rate([(part, 1), (part, 1)]).interval == pytest.approx(wilson(100, 200), abs=1e-3)


def test_pairing_shows_a_gain_that_overlapping_intervals_hide():
    before, after = [True] * 50 + [False] * 50, [True] * 60 + [False] * 40
    change = paired_difference(before, after)
    assert (change.difference, change.fixed, change.broken, change.significant) == (0.1, 10, 0, True)
    assert rate(before).interval[1] > rate(after).interval[0]
    assert not paired_difference(before, before).significant


def test_the_paired_interval_covers_the_true_difference_about_95_times_in_100():
    chance, covered = random.Random(0), 0
    for _ in range(1000):
        pairs = chance.choices([(True, True), (False, True), (True, False), (False, False)], [50, 15, 5, 30], k=80)
        low, high = paired_difference(*zip(*pairs, strict=True)).interval
        covered += low <= 0.1 <= high
    assert 930 <= covered <= 975
