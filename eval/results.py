"""The outcome of an evaluation: every case with its raw output, and the figures that sum them up."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import fmean, median
from typing import Any

from pydantic import TypeAdapter, ValidationError

from calltune.errors import CalltuneError, describe
from calltune.eval.agent.figures import AgentFigures, agent_figures
from calltune.eval.bfcl.categories import CATEGORIES, UNSUPPORTED, official_figures
from calltune.eval.statistics import Rate, rate
from calltune.files import write_json
from calltune.inference.model import Decoding, Stop

FORMAT_VERSION = 1
# In the confusion matrix, in place of a tool's name.
NO_CALL, UNREADABLE = "(no call)", "(unreadable)"


@dataclass(frozen=True)
class CaseResult:
    """A case, what the model wrote, and the verdict, whose fields `Verdict` describes."""

    id: str
    category: str
    request: str
    # Calls as {"name", "arguments"}. Empty where no call is due; None where any call will do.
    expected: tuple[dict[str, Any], ...] | None
    # Raw text. For a dialogue, a JSON list of the text of each reply.
    output: str
    correct: bool
    error: str | None = None
    detail: str = ""
    called: tuple[str, ...] | None = ()
    right_tools: bool = False
    invented: tuple[str, ...] = ()
    parameters: tuple[tuple[str, bool], ...] = ()
    measures: tuple[tuple[str, bool], ...] = ()
    dialogue: bool = False
    # The number of replies.
    steps: int = 1
    stop: Stop = "end"
    prompt_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0

    @property
    def needless_call(self) -> bool:
        return self.expected == () and bool(self.called)

    @property
    def hallucinated(self) -> bool:
        return bool(self.invented) or self.needless_call


@dataclass(frozen=True)
class Summary:
    """docs/evaluation.md defines each figure. A share is None where it has no cases."""

    count: int
    accuracy: float
    call_accuracy: float | None
    tool_accuracy: float | None
    abstention: float | None
    strict_abstention: float | None
    hallucination_rate: float
    invented_tool_rate: float
    invented_parameter_rate: float
    invented_value_rate: float
    needless_call_rate: float
    # The 95% interval and the number of cases of each share above that is not None.
    intervals: dict[str, tuple[float, float]]
    counts: dict[str, int]
    categories: dict[str, Rate]
    # Commonest first.
    errors: dict[str, int]
    tools: dict[str, Rate]
    parameters: dict[str, Rate]
    # The tool that was due, then the tool that was called.
    confusion: dict[str, dict[str, int]]
    # None for saved outputs, which carry no measurements.
    mean_prompt_tokens: float | None
    mean_output_tokens: float | None
    median_seconds: float | None
    # BFCL's summary columns, and its categories that have no case here. Empty for other suites.
    official: dict[str, Rate]
    not_run: tuple[str, ...]
    # None for other suites than the agent suite.
    agent: AgentFigures | None


@dataclass(frozen=True)
class Result:
    suite: str
    cases: tuple[CaseResult, ...]
    generated: bool = False
    bfcl: bool = False
    # The number of cases in each category of the whole suite.
    sizes: dict[str, int] = field(default_factory=dict)
    # None for saved outputs.
    decoding: Decoding | None = None
    model: str = ""
    # A hash of the model, prompts and decoding, where the model was opened by name.
    key: str = ""

    @property
    def constrained(self) -> bool:
        return self.decoding is not None and self.decoding.constrained

    @cached_property
    def summary(self) -> Summary:
        cases = self.cases
        shares = _shares(cases)
        found = {name: share for name, share in shares.items() if share}
        figures: dict[str, Any] = {name: share and share.accuracy for name, share in shares.items()}
        single = [case for case in cases if not case.dialogue and case.expected is not None]
        categories = _rates((case.category, case.correct) for case in cases)
        due = ((name, case.correct) for case in single for name in {call["name"] for call in case.expected or ()})
        measured = [case for case in cases if case.output_tokens or case.seconds]
        return Summary(
            count=len(cases),
            **figures,
            intervals={name: share.interval for name, share in found.items()},
            counts={name: share.count for name, share in found.items()},
            categories=categories,
            errors=dict(Counter(case.error for case in cases if case.error).most_common()),
            tools=dict(sorted(_rates(due).items())),
            parameters=dict(sorted(_rates(outcome for case in cases for outcome in case.parameters).items())),
            confusion=_confusion(single),
            mean_prompt_tokens=fmean(case.prompt_tokens for case in measured) if measured else None,
            mean_output_tokens=fmean(case.output_tokens for case in measured) if measured else None,
            median_seconds=median(case.seconds for case in measured) if measured else None,
            official=official_figures(categories, self.sizes) if self.bfcl else {},
            not_run=tuple(name for name in (*CATEGORIES, *UNSUPPORTED) if self.bfcl and name not in categories),
            agent=agent_figures((each for case in cases for each in case.measures), [case.steps for case in cases]),
        )

    def to_json(self) -> dict[str, Any]:
        """Plain JSON values: the summary's figures at the top level, then the cases."""
        stored = _RESULT.dump_python(self, mode="json")
        cases = stored.pop("cases")
        summary = TypeAdapter(Summary).dump_python(self.summary, mode="json")
        return {"format_version": FORMAT_VERSION, **stored, **summary, "cases": cases}

    def save(self, path: Path) -> None:
        write_json(path, self.to_json())


_RESULT = TypeAdapter(Result)


def load_result(path: Path) -> Result:
    """A result that `Result.save` wrote, or that `--json` printed."""
    fix = "Name a file that `calltune eval` or `calltune score` of this version wrote."
    try:
        stored = json.loads(path.read_bytes())
        if not isinstance(stored, dict) or stored.get("format_version") != FORMAT_VERSION or not stored.get("cases"):
            raise CalltuneError(f"not an evaluation result of format {FORMAT_VERSION}", fix, place=path)
        return _RESULT.validate_python(stored)
    except ValueError as error:
        cause = describe(error) if isinstance(error, ValidationError) else f"not JSON: {error}"
        raise CalltuneError(cause, fix, place=path) from error


def _shares(cases: Sequence[CaseResult]) -> dict[str, Rate | None]:
    calls = [case for case in cases if case.expected != ()]
    no_calls = [case for case in cases if case.expected == ()]
    return {
        "accuracy": rate(case.correct for case in cases),
        "call_accuracy": rate(case.correct for case in calls),
        "tool_accuracy": rate(case.right_tools for case in calls),
        "abstention": rate(case.correct for case in no_calls),
        "strict_abstention": rate(case.correct and not case.error for case in no_calls),
        "hallucination_rate": rate(case.hallucinated for case in cases),
        "invented_tool_rate": rate("invented_tool" in case.invented for case in cases),
        "invented_parameter_rate": rate("invented_parameter" in case.invented for case in cases),
        "invented_value_rate": rate("invented_value" in case.invented for case in cases),
        "needless_call_rate": rate(case.needless_call for case in cases),
    }


def _rates(outcomes: Iterable[tuple[str, bool]]) -> dict[str, Rate]:
    groups = defaultdict(list)
    for name, right in outcomes:
        groups[name].append(right)
    return {name: share for name, group in groups.items() if (share := rate(group))}


def _confusion(cases: Sequence[CaseResult]) -> dict[str, dict[str, int]]:
    matrix: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        for due, called in _confused(case):
            matrix[due][called] += 1
    return {due: dict(matrix[due].most_common()) for due in sorted(matrix)}


def _confused(case: CaseResult) -> Iterator[tuple[str, str]]:
    """Calls of the right tool pair up first, then the rest in order."""
    due, called = Counter(call["name"] for call in case.expected or ()), Counter(case.called or ())
    absent = UNREADABLE if case.called is None else NO_CALL
    if not due and not called:
        yield NO_CALL, absent
    yield from ((name, name) for name in (due & called).elements())
    extra = (called - due).elements()
    yield from ((name, next(extra, absent)) for name in (due - called).elements())
    yield from ((NO_CALL, name) for name in extra)
