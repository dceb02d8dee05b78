"""A comparison in the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from calltune.console import printable
from calltune.eval.comparison import Change, Comparison
from calltune.eval.results import Result
from calltune.eval.statistics import Difference
from calltune.eval.tables import LABELS, caveats, print_results

_CASES_SHOWN = 3


def print_comparison(comparison: Comparison) -> None:
    """The results side by side, then each change with a few of its cases, on standard output."""
    print_results(comparison.results)
    console = Console(markup=False, highlight=False, emoji=False)
    printed = {note for result in comparison.results.values() for note in caveats(result)}
    for note in comparison.notes:
        if note not in printed:
            console.print(note, soft_wrap=True)
    for change in comparison.changes:
        console.print(printable(f"\n{change.before} -> {change.after}"), style="bold", soft_wrap=True)
        console.print(_table(change))
        fixed = _examples("fixed", change.fixed, comparison.results[change.before])
        for line in (*fixed, *_examples("broken", change.broken, comparison.results[change.after])):
            console.print(printable(line), no_wrap=True, overflow="ellipsis")
    if any(max(len(change.fixed), len(change.broken)) > _CASES_SHOWN for change in comparison.changes):
        console.print("\n--html and --json list every case that was fixed or broken.")


def _table(change: Change) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for title in ("points", "95% interval", "fixed", "broken"):
        table.add_column(title, justify="right")
    for name, gap in change.differences.items():
        interval = f"[{gap.interval[0] * 100:+.1f}, {gap.interval[1] * 100:+.1f}]"
        table.add_row(
            LABELS[name], f"{gap.difference * 100:+.1f}", interval, str(gap.fixed), str(gap.broken), _verdict(gap)
        )
    return table


def _verdict(gap: Difference) -> Text:
    if not gap.significant:
        return Text("could be chance", "dim")
    return Text("better", "green") if gap.difference > 0 else Text("worse", "red")


def _examples(label: str, ids: Sequence[str], wrong: Result) -> Iterator[str]:
    for case in wrong.cases:
        if case.id in ids[:_CASES_SHOWN]:
            # As a repr, a request of several turns stays on one line.
            yield f"  {label} {case.id} ({case.error}): {case.request!r}"
