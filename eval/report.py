"""A run or a comparison as one HTML page that needs no other file and no network."""

import hashlib
from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import BaseModel, TypeAdapter, ValidationError

from calltune.errors import CalltuneError, describe
from calltune.eval import advice, charts
from calltune.eval.agent.figures import RATES
from calltune.eval.comparison import Comparison, compare
from calltune.eval.saved import CHECKPOINTS, saved_results
from calltune.eval.tables import LABELS, weakest
from calltune.files import dumps, write_text
from calltune.runs import read_manifest

REPORT = "report.html"
# Longer names do not fit beside a bar, so the page calls the results A, B and so on.
_LONGEST_LABEL = 8
_SHOWN = ("config.yaml", "data/statistics.json")


class _Logged(BaseModel, extra="allow"):
    __pydantic_extra__: dict[str, float | None]
    step: int


_HISTORY = TypeAdapter(list[_Logged])


def write_run_report(folder: Path) -> Path:
    """Writes `report.html` in a run folder, from whatever stages and results the run has."""
    manifest = read_manifest(folder)
    suites = {suite: compare(results) for suite, results in saved_results(folder).items()}
    headline = next(iter(suites), None)
    histories = {CHECKPOINTS[stage]: _history(folder / stage / "history.json") for stage in ("sft", "dpo")}
    _write(
        folder / REPORT,
        "run.html.jinja",
        suites[headline] if headline else None,
        CHECKPOINTS[manifest.chosen] if manifest.chosen else None,
        title=folder.resolve().name,
        manifest=manifest,
        headline=headline,
        suites=suites,
        curves={stage: charts.curves(history) for stage, history in histories.items() if history},
        files={name: (folder / name).read_text(encoding="utf-8") for name in _SHOWN if (folder / name).exists()},
    )
    return folder / REPORT


def write_comparison(path: Path, comparison: Comparison) -> None:
    """The same page for any results. It examines the errors of the last."""
    letters = {}
    if max(map(len, comparison.results)) > _LONGEST_LABEL:
        letters = {chr(ord("A") + index): name for index, name in enumerate(comparison.results)}
        comparison = compare({letter: comparison.results[name] for letter, name in letters.items()})
    _write(path, "page.html.jinja", comparison, None, title="Comparison", letters=letters)


def _history(path: Path) -> charts.History:
    try:
        return [entry.model_dump() for entry in _HISTORY.validate_json(path.read_bytes())] if path.exists() else []
    except ValidationError as error:
        raise CalltuneError(describe(error), "Delete the file to leave its curves out.", place=path) from error


def _write(path: Path, template: str, comparison: Comparison | None, chosen: str | None, **values: object) -> None:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.globals.update(advice=advice, charts=charts, labels=LABELS, agent_rates=RATES, weakest=weakest)
    pages.filters.update(json=dumps, percent=lambda share: f"{share * 100:.1f}", points=lambda gap: f"{gap * 100:+.1f}")
    # The page's policy lets only this script run, should any text ever escape its escaping.
    script = pages.get_template("filter.js.jinja").render()
    names = list(comparison.results) if comparison else []
    page = pages.get_template(template).render(
        values,
        comparison=comparison,
        chosen=chosen,
        focus=chosen if chosen in names else next(reversed(names), None),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    # JSON can spell half a surrogate pair, which no file takes.
    write_text(path, page.encode(errors="backslashreplace").decode())
