"""The model card and the data set card. Only named settings and figures go into them, never a path or a user's row."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from huggingface_hub import DatasetCardData, EvalResult, ModelCardData

from calltune.adapters import read_notes, saved_tools
from calltune.config import load_config
from calltune.eval.results import Result, load_result
from calltune.eval.statistics import Rate
from calltune.eval.tables import LABELS, format_rate
from calltune.retrieval import read_selector
from calltune.runs import Checkpoint, SuiteName, result_path
from calltune.shipping.contents import SPLITS, example_request, read_object

_TAGS = ["calltune", "function-calling", "tool-use"]
_FIGURES = ("accuracy", "call_accuracy", "tool_accuracy", "abstention", "hallucination_rate")
_SUITES: dict[SuiteName, tuple[str, str]] = {
    "test": ("Publisher's test rows", "The publisher supplied these rows. They are not published here."),
    "generated": (
        "Generated test rows",
        "These come from the generator that wrote the training rows, so they flatter.",
    ),
}
_TOOLS_SHOWN = 50
_FOUR_BITS = """BitsAndBytesConfig(
    load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True, bnb_4bit_compute_dtype="bfloat16"
)"""


@dataclass(frozen=True)
class Subject:
    """The adapter that a card describes."""

    adapter: Path
    # The run that trained it, if there is one.
    run: Path | None
    # The base model's name on the Hub, and the licence fields of its card.
    base: str
    licence: dict[str, Any]


def model_card(subject: Subject, repo: str, with_dataset: bool) -> str:
    results = _results(subject.run) if subject.run else {}
    metadata = ModelCardData(
        base_model=subject.base,
        datasets=[repo] if with_dataset else None,
        eval_results=list(_index(results, subject.adapter.name)) or None,
        library_name="peft",
        model_name=repo.rpartition("/")[2],
        pipeline_tag="text-generation",
        tags=[*_TAGS, "lora"],
        **subject.licence,
    )
    licence = subject.licence.get("license_name") or subject.licence.get("license")
    terms = f"whose licence is {_text(licence)}" if licence else "whose licence could not be read from its card"
    names = [_text(tool.name) for tool in saved_tools(str(subject.adapter))]
    more = f" and {len(names) - _TOOLS_SHOWN} more" if len(names) > _TOOLS_SHOWN else ""
    return _card(
        metadata,
        f"# {_text(repo)}",
        f"A LoRA adapter for calling tools, trained with calltune. Its base model is {_text(subject.base)}, {terms}.",
        f"It was trained on the tools in `tools.json`: {', '.join(names[:_TOOLS_SHOWN])}{more}." if names else "",
        "## Use",
        f"```python\n{_snippet(subject, repo, bool(names))}\n```",
        'A call is written as `<tool_call>{"name": ..., "arguments": {...}}</tool_call>`. Send its result back as a '
        "`tool` message. Check a call's values before you run it: a small model can choose wrongly.",
        "## Results",
        *(_result_tables(results, subject.adapter.name) if results else ["No evaluation was saved with this adapter."]),
        *(["## Training", *_recipe(subject.run, subject.adapter.name)] if subject.run else []),
    )


def dataset_card(run: Path, repo: str, rows: Mapping[str, int], left_out: int) -> str:
    """`rows` counts each split that is published."""
    splits = [{"split": split, "path": f"{split}.jsonl"} for split in rows if split != "pairs"]
    configs = {"default": splits, "pairs": [{"split": "train", "path": "pairs.jsonl"}] if "pairs" in rows else []}
    metadata = DatasetCardData(
        task_categories=["text-generation"],
        tags=[*_TAGS, "synthetic"],
        configs=[{"config_name": name, "data_files": files} for name, files in configs.items() if files],
    )
    return _card(
        metadata,
        f"# {_text(repo)}",
        "Tool-calling conversations that calltune generated for the tools in `tools.json`. No person labelled them.",
        _table(["file", "rows"], [[f"`{split}.jsonl`", f"{count:,}"] for split, count in rows.items()]),
        f"{left_out:,} rows that were worded from the publisher's own examples are left out." if left_out else "",
        "A conversation has `messages` and `tools` in OpenAI's layout, with `arguments` as an object. A pair has "
        "`prompt`, `chosen`, `rejected` and `tools`. `kind` says what a row teaches, and `origin` where its wording "
        "came from. Read the lines with a JSON parser: loaders that infer one schema may add keys to `arguments`.",
        "## Recipe",
        *_data_recipe(run),
    )


def _snippet(subject: Subject, repo: str, has_tools: bool) -> str:
    notes, selector = read_notes(str(subject.adapter)), read_selector(subject.adapter)
    request = (subject.run and example_request(subject.run / "data")) or "What can you do for me?"
    system = f'{{"role": "system", "content": {notes.system!r}}}, ' if notes.system else ""
    if selector and selector.tools:
        imports = "from calltune.retrieval import select_tools\n"
        tools = "# The model was trained on a few tools at a time.\ntools = select_tools(repo, request)"
    elif has_tools:
        imports = "import json\nfrom pathlib import Path\n\nfrom huggingface_hub import hf_hub_download\n"
        tools = 'tools = json.loads(Path(hf_hub_download(repo, "tools.json")).read_bytes())'
    else:
        imports, tools = "", "tools = []  # Your tools, in OpenAI's layout."
    classes, setup, option = "", "", ""
    if notes.quantized:
        classes, setup = " BitsAndBytesConfig,", f"# The base was held in 4 bits in training.\nnf4 = {_FOUR_BITS}\n"
        option = ", quantization_config=nf4"
    return f"""{imports}from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer,{classes} GenerationConfig

repo = "{repo}"
tokenizer = AutoTokenizer.from_pretrained(repo)
{setup}base = AutoModelForCausalLM.from_pretrained("{subject.base}", device_map="auto"{option})
base.generation_config = GenerationConfig.from_pretrained(repo)
model = PeftModel.from_pretrained(base, repo)

request = {request!r}
{tools}
messages = [{system}{{"role": "user", "content": request}}]
inputs = tokenizer.apply_chat_template(
    messages, tools=tools, add_generation_prompt=True, enable_thinking=False, return_tensors="pt"
).to(model.device)
output = model.generate(**inputs, max_new_tokens=256, do_sample=False)
print(tokenizer.decode(output[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True))"""


def _results(run: Path) -> dict[SuiteName, dict[str, Result]]:
    found = {
        suite: {
            name: load_result(path)
            for name in get_args(Checkpoint)
            if (path := result_path(run, suite, name)).is_file()
        }
        for suite in _SUITES
    }
    return {suite: results for suite, results in found.items() if results}


def _rate(result: Result, figure: str) -> Rate | None:
    summary = result.summary
    if figure not in summary.counts:
        return None
    return Rate(getattr(summary, figure), summary.counts[figure], summary.intervals[figure])


def _index(results: Mapping[SuiteName, Mapping[str, Result]], checkpoint: str) -> Iterator[EvalResult]:
    for suite, by_checkpoint in results.items():
        for figure in _FIGURES if checkpoint in by_checkpoint else ():
            if rate := _rate(by_checkpoint[checkpoint], figure):
                yield EvalResult(
                    task_type="text-generation",
                    task_name="Tool calling",
                    dataset_type=f"calltune-{suite}",
                    dataset_name=_SUITES[suite][0],
                    metric_type=figure,
                    metric_name=LABELS[figure],
                    metric_value=round(rate.accuracy, 4),
                )


def _result_tables(results: Mapping[SuiteName, Mapping[str, Result]], checkpoint: str) -> Iterator[str]:
    for suite, by_checkpoint in results.items():
        rows = []
        for name, result in by_checkpoint.items():
            label = (name if name == "base" else name.upper()) + (" (this adapter)" if name == checkpoint else "")
            rows.append([label, str(len(result.cases)), *(format_rate(_rate(result, each)) for each in _FIGURES)])
        yield "**{}.** {}".format(*_SUITES[suite])
        yield _table(["model", "cases", *(LABELS[figure] for figure in _FIGURES)], rows)
    yield "Decoding is greedy. Brackets hold 95% intervals."


def _recipe(run: Path, checkpoint: str) -> Iterator[str]:
    config = load_config(run / "config.yaml")
    settings = config.model_dump(include={"seed", "template", "listing", "quantize", "lora", "sft", checkpoint})
    yield _table(["setting", "value"], [[f"`{key}`", str(value)] for key, value in _flat(settings)])
    yield from _data_recipe(run)


def _data_recipe(run: Path) -> Iterator[str]:
    if not (path := run / "data" / "statistics.json").is_file():
        return
    statistics, config = read_object(path), load_config(run / "config.yaml")
    # A teacher's name may be a private URL or a path.
    teacher = "a teacher model, " if config.teacher.model else ""
    yield (
        f"Rows were sampled with seed {config.seed} from request templates and value pools, and checked against the "
        f"tools' schemas. Wording comes from {teacher}calltune's bank, the schemas and any seed examples."
    )
    rows = {split: count for split, count in statistics.get("rows", {}).items() if split in SPLITS}
    for title, counts in (("split", rows), ("kind of training row", statistics.get("kinds"))):
        if counts:
            yield _table([title, "generated"], [[_text(name), f"{count:,}"] for name, count in counts.items()])


def _flat(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        elif value is not None:
            yield prefix + key, value


def _card(metadata: ModelCardData | DatasetCardData, *blocks: str) -> str:
    return "\n\n".join([f"---\n{metadata.to_yaml()}\n---", *filter(None, blocks)]) + "\n"


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows))


def _text(value: str) -> str:
    """Text that Markdown shows as it is. An underscore inside a word is no markup."""
    return re.sub(r"[\\`*<>\[\]|#&$~]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(value.split()))
