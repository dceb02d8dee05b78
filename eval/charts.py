"""The geometry of the report's charts. The templates draw it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, isfinite, log10

from calltune.eval.comparison import Change
from calltune.eval.results import NO_CALL, UNREADABLE
from calltune.eval.tables import LABELS

History = Sequence[Mapping[str, float]]
Point = tuple[float, float]

# The plot's edges, inside a view box of 340 by 180.
LEFT, RIGHT, TOP, BOTTOM = 42, 328, 10, 154
OTHER_TOOLS = "(other)"
_MATRIX_TOOLS = 12
_MOST_DOTS = 24
# Each chart's title, whether its values are shares, and its lines by metric.
_CURVES = (
    ("loss", False, {"train/loss": "loss"}),
    (
        "accuracy on validation rows",
        True,
        {f"validation/{name}": LABELS[name] for name in ("call_accuracy", "tool_accuracy", "abstention", "accuracy")},
    ),
    ("reward margin", False, {"train/rewards/margins": "right reply less wrong"}),
    ("pairs ranked correctly", True, {"train/rewards/accuracies": "training pairs"}),
    ("log-probability of the right reply", False, {"train/logps/chosen": "training pairs"}),
    ("learning rate", False, {"train/learning_rate": "learning rate"}),
)


@dataclass(frozen=True)
class Line:
    label: str
    last: str
    points: tuple[Point, ...]

    @property
    def dotted(self) -> bool:
        return len(self.points) <= _MOST_DOTS


@dataclass(frozen=True)
class Curve:
    title: str
    lines: tuple[Line, ...]
    # Each tick's position and label.
    across: tuple[tuple[float, str], ...]
    up: tuple[tuple[float, str], ...]
    # Logged values that were NaN or infinite, and so have no place on the chart.
    undrawn: int


@dataclass(frozen=True)
class Matrix:
    columns: tuple[str, ...]
    # For each tool that was due, a count under each column.
    rows: dict[str, tuple[int, ...]]
    left_out: int


def curves(history: History) -> list[Curve]:
    """A chart for each group of metrics that the history has."""
    charts = []
    for title, shares, labels in _CURVES:
        logged = {
            label: [(entry["step"], entry[key]) for entry in history if entry.get(key) is not None]
            for key, label in labels.items()
        }
        if any(logged.values()):
            charts.append(_curve(title, shares, logged))
    return charts


def ticks(low: float, high: float, least_step: float = 0.0) -> list[float]:
    """A few evenly spaced round numbers that reach from `low` or below to `high` or above."""
    rough = max((high - low or abs(high) or 1) / 5, least_step)
    unit = 10 ** floor(log10(rough))
    step = next(size * unit for size in (1, 2, 5, 10) if size * unit >= rough)
    first = floor(low / step)
    return [index * step for index in range(first, max(ceil(high / step), first + 1) + 1)]


def span(changes: Sequence[Change]) -> tuple[float, float]:
    """The ends of one axis that holds zero and every difference's interval."""
    ends = [0, *(end for change in changes for gap in change.differences.values() for end in gap.interval)]
    return min(ends), max(ends)


def matrix(confusion: Mapping[str, Mapping[str, int]]) -> Matrix:
    """The tools with the most misses. Calls of any other tool share one column."""
    misses = Counter({due: sum(row.values()) - row.get(due, 0) for due, row in confusion.items() if due != NO_CALL})
    tools = sorted(name for name, _ in misses.most_common(_MATRIX_TOOLS))
    named = [*tools, NO_CALL, UNREADABLE]
    rows = {due: Counter[str]() for due in named if due in confusion}
    for due, row in rows.items():
        for called, count in confusion[due].items():
            row[called if called in named else OTHER_TOOLS] += count
    extra = [name for name in (OTHER_TOOLS, UNREADABLE) if any(row[name] for row in rows.values())]
    columns = (*tools, NO_CALL, *extra)
    counts = {due: tuple(row[name] for name in columns) for due, row in rows.items()}
    return Matrix(columns, counts, len(misses) - len(tools))


def _curve(title: str, shares: bool, logged: Mapping[str, Sequence[Point]]) -> Curve:
    drawn = {label: [point for point in points if isfinite(point[1])] for label, points in logged.items()}
    values = [value for points in drawn.values() for _, value in points]
    last_step = max(max(step for points in logged.values() for step, _ in points), 1)
    up = [0, 0.25, 0.5, 0.75, 1] if shares else ticks(min([0, *values]), max([0, *values]))

    def x(step: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * step / last_step, 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - up[0]) / (up[-1] - up[0]), 1)

    style = ".0%" if shares else ".3g"
    lines = tuple(
        Line(label, format(points[-1][1], style), tuple((x(step), y(value)) for step, value in points))
        for label, points in drawn.items()
        if points
    )
    across = tuple((x(step), f"{step:g}") for step in ticks(0, last_step, least_step=1) if step <= last_step)
    undrawn = sum(map(len, logged.values())) - len(values)
    return Curve(title, lines, across, tuple((y(value), format(value, style)) for value in up), undrawn)
