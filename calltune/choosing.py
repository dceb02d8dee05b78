"""Chooses a run's checkpoint on its validation rows, and says in plain words what training did."""

from calltune.eval.results import Result
from calltune.eval.statistics import Difference, paired_difference
from calltune.runs import Checkpoint

NAMES = {"base": "the base model", "sft": "SFT", "dpo": "DPO"}


def choose(validation: dict[Checkpoint, Result]) -> Checkpoint:
    """The most accurate. Of equals, the one that hallucinates less, and then the earlier."""
    return max(
        validation, key=lambda name: (validation[name].summary.accuracy, -validation[name].summary.hallucination_rate)
    )


def findings(chosen: Checkpoint, validation: dict[Checkpoint, Result], test: dict[Checkpoint, Result]) -> list[str]:
    rows = f"{len(validation[chosen].cases)} validation rows"
    said = [f"Chose {NAMES[chosen]}, with {validation[chosen].summary.accuracy:.1%} accuracy on {rows}."]
    if chosen == "base":
        said.append("Training did not make the model better on validation rows, so the run keeps the base model.")
    steps: list[tuple[Checkpoint, Checkpoint]] = [("base", "sft"), ("sft", "dpo")]
    for before, after in steps:
        if before in test and after in test:
            rows = "generated test rows" if test[after].generated else "your test rows"
            change = paired_difference(*([case.correct for case in test[name].cases] for name in (before, after)))
            low, high = change.interval
            verdict = (
                "made the model better" if low > 0 else "made the model worse" if high < 0 else "made no clear change"
            )
            said.append(
                f"On {rows}, {NAMES[after]} {verdict}: {_points(change)} against the accuracy of {NAMES[before]}."
            )
    if "sft" in test and "dpo" in test:
        sft, dpo = test["sft"], test["dpo"]
        change = paired_difference(*([case.hallucinated for case in result.cases] for result in (sft, dpo)))
        rates = f"from {sft.summary.hallucination_rate:.1%} to {dpo.summary.hallucination_rate:.1%}"
        said.append(f"With DPO, hallucination went {rates}: {_points(change)}.")
    for name, result in test.items():
        if cut := result.summary.errors.get("cut_off"):
            said.append(f"Replies of {NAMES[name]} that reached eval.max_tokens, and count as wrong: {cut}.")
    return said


def _points(change: Difference) -> str:
    low, high = change.interval
    return f"{100 * change.difference:+.1f} points (95% interval {100 * low:+.1f} to {100 * high:+.1f})"
