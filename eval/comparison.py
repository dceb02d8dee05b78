"""Results on the same cases, and what changed from one to the next."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import Any

from calltune.errors import CalltuneError
from calltune.eval.results import CaseResult, Result
from calltune.eval.statistics import Difference, paired_difference
from calltune.eval.tables import caveats

# For each figure that is compared, whether a case counts towards it, and whether it is then right.
_FIGURES: dict[str, tuple[Callable[[CaseResult], bool], Callable[[CaseResult], bool]]] = {
    "accuracy": (lambda case: True, lambda case: case.correct),
    "call_accuracy": (lambda case: case.expected != (), lambda case: case.correct),
    "tool_accuracy": (lambda case: case.expected != (), lambda case: case.right_tools),
    "abstention": (lambda case: case.expected == (), lambda case: case.correct),
}


@dataclass(frozen=True)
class Change:
    before: str
    after: str
    # By figure; a figure with no cases is absent.
    differences: dict[str, Difference]
    # The ids of the cases that only `after` gets right, and of those that only `before` does.
    fixed: tuple[str, ...]
    broken: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    # All have the same cases in the same order.
    results: dict[str, Result]
    # Each result against the first, then against the one before it.
    changes: tuple[Change, ...]

    @property
    def notes(self) -> list[str]:
        """What a reader must know before quoting the figures."""
        results = self.results.values()
        notes = list(dict.fromkeys(note for result in results for note in caveats(result)))
        if len(limits := {result.decoding.max_tokens for result in results if result.decoding}) > 1:
            notes.append(f"The results had different limits on reply tokens: {', '.join(map(str, sorted(limits)))}.")
        return notes

    def to_json(self) -> dict[str, Any]:
        results = [{"name": name, **result.to_json()} for name, result in self.results.items()]
        changes = [asdict(change) for change in self.changes]
        for change, stored in zip(self.changes, changes, strict=True):
            for name, difference in change.differences.items():
                stored["differences"][name]["significant"] = difference.significant
        return {"changes": changes, "notes": self.notes, "results": results}


def compare(results: Mapping[str, Result]) -> Comparison:
    """Pairs the results case by case. Refuses different cases, and constrained decoding beside free."""
    (first, reference), *others = results.items()
    aligned = {first: reference}
    for name, result in others:
        if result.constrained != reference.constrained:
            forced, free = (name, first) if result.constrained else (first, name)
            fix = "Evaluate both with --constrained, or both without."
            raise CalltuneError(f"{forced} used constrained decoding and {free} did not", fix)
        aligned[name] = replace(result, cases=_same_cases(first, reference, name, result))
    pairs = dict.fromkeys([*((first, name) for name, _ in others), *pairwise(results)])
    return Comparison(aligned, tuple(_change(*pair, aligned[pair[0]].cases, aligned[pair[1]].cases) for pair in pairs))


def _same_cases(first: str, reference: Result, name: str, result: Result) -> tuple[CaseResult, ...]:
    cases = {case.id: case for case in result.cases}
    if lone := cases.keys() ^ {case.id for case in reference.cases}:
        cause = f"they have {len(reference.cases)} and {len(cases)} cases, and only one has case {min(lone)!r}"
    elif changed := [case.id for case in reference.cases if _question(case) != _question(cases[case.id])]:
        cause = f"case {changed[0]!r} has another request, answer or category ({len(changed)} such cases in all)"
    else:
        return tuple(cases[case.id] for case in reference.cases)
    fix = "Name the models or runs with --suite, to evaluate them on the same ones."
    raise CalltuneError(f"{first} and {name} were scored on different cases: {cause}", fix)


def _question(case: CaseResult) -> object:
    return case.request, case.expected, case.category


def _change(before: str, after: str, old: Sequence[CaseResult], new: Sequence[CaseResult]) -> Change:
    differences = {}
    for name, (counts, right) in _FIGURES.items():
        if any(map(counts, old)):
            earlier, later = ([right(case) for case in cases if counts(case)] for cases in (old, new))
            differences[name] = paired_difference(earlier, later)
    moved = [case for was, case in zip(old, new, strict=True) if was.correct != case.correct]
    fixed, broken = (tuple(case.id for case in moved if case.correct == side) for side in (True, False))
    return Change(before, after, differences, fixed, broken)
