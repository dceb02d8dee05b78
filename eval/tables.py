"""Results side by side in the terminal."""

from collections.abc import Callable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from calltune.eval.agent.figures import FIT_RECOVERY, RATES
from calltune.eval.results import Result, Summary
from calltune.eval.statistics import Rate

LABELS = {
    "accuracy": "accuracy",
    "call_accuracy": "whole call right",
    "tool_accuracy": "right tool",
    "abstention": "abstention",
    "strict_abstention": "strict abstention",
    "hallucination_rate": "hallucination",
    "invented_tool_rate": "  invented tool",
    "invented_parameter_rate": "  invented parameter",
    "invented_value_rate": "  invented value",
    "needless_call_rate": "  needless call",
}
_WEAKEST_SHOWN = 5


def print_results(results: Mapping[str, Result]) -> None:
    """One column for each result, with 95% intervals, on standard output."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        # A file or a pipe has no width, and 80 columns would fold the labels.
        console.width = 120
    summaries = [result.summary for result in results.values()]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column(overflow="fold")
    table.add_column("cases", justify="right")
    for name, result in results.items():
        table.add_column(
            Text(name + (" (constrained)" if result.constrained else "")), justify="right", overflow="fold"
        )
    bfcl = any(result.bfcl for result in results.values())
    _add_rates(table, "", summaries, lambda summary: _headline(summary, bfcl))
    _add_rows(table, "as an agent", _agent_rows(summaries))
    _add_rates(table, "BFCL summary", summaries, lambda summary: summary.official)
    _add_rates(table, "by category", summaries, lambda summary: summary.categories)
    if len(results) == 1 and not bfcl:
        _add_rates(table, "weakest tools", summaries, lambda summary: weakest(summary.tools))
        _add_rates(table, "weakest parameters", summaries, lambda summary: weakest(summary.parameters))
    errors = dict.fromkeys(error for summary in summaries for error in summary.errors)
    _add_rows(
        table, "errors", [[error, "", *(str(each.errors.get(error, 0)) for each in summaries)] for error in errors]
    )
    costs = {
        "mean prompt tokens": ([summary.mean_prompt_tokens for summary in summaries], ".0f"),
        "mean output tokens": ([summary.mean_output_tokens for summary in summaries], ".0f"),
        "median seconds": ([summary.median_seconds for summary in summaries], ".2f"),
    }
    rows = [
        [label, "", *("-" if value is None else format(value, style) for value in values)]
        for label, (values, style) in costs.items()
        if any(values)
    ]
    _add_rows(table, "cost of a case", rows)
    console.print(table)
    notes = dict.fromkeys(note for result in results.values() for note in caveats(result))
    console.print("\n".join(["", "Brackets hold 95% intervals.", *notes]), soft_wrap=True)


def caveats(result: Result) -> list[str]:
    """What a reader must know before quoting the figures."""
    notes = []
    if result.generated:
        notes.append(
            "Scored on generated rows, which flatter a model trained on their like. Test on real requests too."
        )
    if len(result.cases) < (size := sum(result.sizes.values())):
        notes.append(f"Scored on {len(result.cases)} of the {size} cases of {result.suite}.")
    if result.constrained:
        notes.append("Constrained decoding forces valid calls: do not compare its figures with free decoding's.")
    if (agent := result.summary.agent) and agent.unfit_unattended is not False:
        name = result.model or "The model"
        notes.append(
            f"{name} is unfit to run unattended: it recovers from under {FIT_RECOVERY:.0%} of failures."
            if agent.unfit_unattended
            else f"{name} never met an injected failure, so nothing shows it fit to run unattended."
        )
    if result.summary.not_run:
        notes.append(f"Not run, so there is no BFCL overall figure: {', '.join(result.summary.not_run)}.")
    return notes


def format_rate(rate: Rate | None) -> str:
    return f"{rate.accuracy:.1%} [{rate.interval[0] * 100:.0f}, {rate.interval[1] * 100:.0f}]" if rate else "-"


def _headline(summary: Summary, bfcl: bool) -> dict[str, Rate]:
    # Outside BFCL, abstention is strict already.
    names = [name for name in summary.counts if bfcl or name != "strict_abstention"]
    return {LABELS[name]: Rate(getattr(summary, name), summary.counts[name], summary.intervals[name]) for name in names}


def _agent_rows(summaries: Sequence[Summary]) -> list[list[str]]:
    figures = [summary.agent for summary in summaries if summary.agent]
    if len(figures) < len(summaries):
        return []
    rows = [
        [
            label,
            "/".join(str(each.counts[name]) for each in figures),
            *(format_rate(each.rate(name)) for each in figures),
        ]
        for name, label in RATES.items()
    ]
    return [*rows, ["mean steps", "", *(f"{each.mean_steps:.1f}" for each in figures)]]


def weakest(rates: Mapping[str, Rate]) -> dict[str, Rate]:
    """By the interval's upper end, so that one miss in one case does not lead the list."""
    missed = [(name, rate) for name, rate in rates.items() if rate.accuracy < 1]
    return dict(sorted(missed, key=lambda item: item[1].interval[1])[:_WEAKEST_SHOWN])


def _add_rates(
    table: Table, title: str, summaries: Sequence[Summary], pick: Callable[[Summary], Mapping[str, Rate]]
) -> None:
    columns = [pick(summary) for summary in summaries]
    rows = []
    for name in dict.fromkeys(name for column in columns for name in column):
        counts = dict.fromkeys(str(column[name].count) for column in columns if name in column)
        rows.append([name, "/".join(counts), *(format_rate(column.get(name)) for column in columns)])
    _add_rows(table, title, rows)


def _add_rows(table: Table, title: str, rows: Sequence[Sequence[str]]) -> None:
    if title and rows:
        table.add_section()
        table.add_row(Text(title, style="bold"))
    for label, *cells in rows:
        # Names come from users' files and from models, so control characters are shown rather than sent.
        shown = label if label.isprintable() else repr(label)
        table.add_row(Text(f"  {shown}" if title else shown), *map(Text, cells))
