import datetime
from contextlib import suppress
from random import Random

import pytest

from calltune.data_gen.text_tools import calculate, calculator, calendar


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("37 * 46", "1702"),
        (" (1 + 2) * -100 ", "-300"),
        ("0.1 + 0.2", "0.3"),
        ("2 / 7", "0.29"),
        ("1 / 3000", "0.00033"),
        ("0 * -1", "0"),
        ("2 ** 64", "18446744073709551616"),
    ],
)
def test_the_calculator_works_in_decimals(expression, value):
    assert calculate(expression) == value


@pytest.mark.parametrize(
    "expression",
    ["abs(-1)", "x", "'a' * 3", "True + 1", "1 / 0", "9 ** 9 ** 9", "1e999", "0 ** -1", "1 +", "", "1+" * 99 + "1"],
)
def test_anything_but_bounded_arithmetic_is_refused(expression):
    with pytest.raises(ValueError):
        calculate(expression)


def test_any_text_gives_a_finite_number_or_a_value_error():
    rng, values = Random(0), []
    for _ in range(3000):
        with suppress(ValueError):
            values.append(float(calculate("".join(rng.choices("01239.+-*/ ", k=rng.randint(1, 9))))))
    assert len(values) > 300 and all(abs(value) < 1e31 for value in values)


def test_each_demonstration_of_the_calculator_is_valid_and_right():
    tool = calculator()
    for shown in tool.demonstrations:
        assert not tool.tool.problems(shown.arguments) and tool.run(shown.arguments) == shown.after.split()[0]


def test_the_calendar_tells_the_day_that_it_was_given():
    assert calendar(datetime.date(2025, 3, 14)).run({}) == "Today is Friday, March 14, 2025."
