"""The one typed config. docs/configuration.md describes each key."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat, PositiveInt, ValidationError

from calltune import configs
from calltune.errors import CalltuneError, describe
from calltune.readers.documents import read_document

PRESETS = Path(configs.__file__).parent
EXAMPLE = PRESETS / "example"


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Shares(Strict):
    """Relative shares of the kinds of row. A kind that the tools cannot give leaves its share to the others."""

    single: NonNegativeFloat = 52
    choice: NonNegativeFloat = 8
    parallel: NonNegativeFloat = 2
    parallel_multiple: NonNegativeFloat = 2
    result_answer: NonNegativeFloat = 2
    chained: NonNegativeFloat = 1.5
    follow_up: NonNegativeFloat = 2
    ask_then_call: NonNegativeFloat = 1.5
    error_recovery: NonNegativeFloat = 1
    code: NonNegativeFloat = 2
    injection: NonNegativeFloat = 1
    missing_value: NonNegativeFloat = 1.5
    harmful: NonNegativeFloat = 1
    off_topic: NonNegativeFloat = 15
    near_miss: NonNegativeFloat = 3
    tool_removed: NonNegativeFloat = 1.5
    answerable: NonNegativeFloat = 1.5
    small_talk: NonNegativeFloat = 1.5


class DataConfig(Strict):
    count: int = Field(default=4000, ge=0)
    pairs: int = Field(default=600, ge=0)
    held_out: int = Field(default=300, ge=0)
    shares: Shares = Shares()
    noise: float = Field(default=0.5, ge=0, le=1)
    max_tools: PositiveInt = 20
    listed_tools: PositiveInt = 8
    rows_per_list: PositiveInt = 16
    varied_lists: float = Field(default=0.1, ge=0, le=1)
    masked_lists: float = Field(default=0.3, ge=0, le=1)
    reworded_lists: float = Field(default=0.0, ge=0, le=1)
    bank_share: float = Field(default=0.0, ge=0, le=1)


class TeacherConfig(Strict):
    model: str | None = None
    served_model: str | None = None
    api_key_env: str | None = None
    language: str = "en"
    concurrency: PositiveInt = 4
    budget: PositiveInt = 2000
    requests_per_tool: PositiveInt = 24
    general_phrases: int = Field(default=24, ge=0)
    dialogues: int = Field(default=0, ge=0)


class LoraConfig(Strict):
    rank: PositiveInt = 16
    alpha: PositiveInt = 32


class StageConfig(Strict):
    optimizer: Literal["adamw", "muon"] = "adamw"
    learning_rate: PositiveFloat = 1e-3
    epochs: PositiveFloat = 1
    max_steps: PositiveInt | None = None
    rows_per_step: PositiveInt = 16


class SftConfig(StageConfig):
    decision_weight: PositiveFloat = 4
    text_weight: PositiveFloat = 1
    stray_words: float = Field(default=0.0, ge=0, le=1)


class DpoConfig(StageConfig):
    learning_rate: PositiveFloat = 5e-5
    beta: PositiveFloat = 0.1
    sft_weight: NonNegativeFloat = 1
    mine: int = Field(default=0, ge=0)
    mine_for: Literal["mistakes", "inventions"] = "mistakes"
    temperature: NonNegativeFloat = 0.7


class TrainingConfig(Strict):
    layout: Literal["tree", "plain"] = "tree"
    group_by_tools: bool = True
    token_budget: PositiveInt | None = None
    max_length: PositiveInt | None = None
    activation_checkpointing: bool = False
    save_steps: PositiveInt = 50
    keep: PositiveInt = 3


class EvalConfig(Strict):
    max_tokens: PositiveInt = 512
    limit: PositiveInt | None = None
    validation_rows: PositiveInt = 300
    curve_rows: int = Field(default=48, ge=0)


class Config(Strict):
    model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    seed: int = Field(default=0, ge=0, lt=2**32)
    system: str | None = None
    template: Literal["chatml", "native"] = "chatml"
    listing: Literal["json", "compact"] = "json"
    dtype: Literal["auto", "bfloat16", "float16", "float32"] = "auto"
    quantize: bool = False
    data: DataConfig = DataConfig()
    teacher: TeacherConfig = TeacherConfig()
    lora: LoraConfig = LoraConfig()
    sft: SftConfig = SftConfig()
    dpo: DpoConfig = DpoConfig()
    training: TrainingConfig = TrainingConfig()
    eval: EvalConfig = EvalConfig()


def presets() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.yaml"))


def default_preset() -> str:
    import torch

    return "gpu" if torch.cuda.is_available() else "cpu"


def load_config(source: str | Path | None = None, overrides: Iterable[str] = (), **values: Any) -> Config:
    """A preset or a file, then `a.b=v` overrides, then `values`. With no source: `gpu` with CUDA, else `cpu`."""
    source = source or default_preset()
    settings = _read(source, ())
    for override in overrides:
        key, equals, text = override.partition("=")
        if not equals:
            raise CalltuneError(f"'{override}' is not a setting", "Write it as --set section.key=value.")
        value: Any
        try:
            value = text if key.strip() == "system" else yaml.safe_load(text)
        except yaml.YAMLError:
            value = text
        for part in reversed(key.strip().split(".")):
            value = {part: value}
        settings = _merged(settings, value)
    try:
        return Config.model_validate(_merged(settings, _given(values)))
    except ValidationError as error:
        raise CalltuneError(describe(error), "docs/configuration.md lists the keys.", place=source) from error


def _read(source: str | Path, seen: tuple[Path, ...]) -> dict[str, Any]:
    path = PRESETS / f"{source}.yaml" if source in presets() else Path(source)
    if not path.is_file():
        raise CalltuneError("no such preset or file", f"Presets are {', '.join(presets())}.", place=source)
    if path.resolve() in seen:
        raise CalltuneError("the config extends itself", "Remove an `extends`.", place=source)
    settings = read_document(path)
    if not isinstance(settings, dict):
        raise CalltuneError("a config is a mapping", "Write it as `key: value` lines.", place=source)
    parent = settings.pop("extends", None)
    if parent is None:
        return settings
    return _merged(
        _read(parent if parent in presets() else path.parent / str(parent), (*seen, path.resolve())), settings
    )


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: _given(item) if isinstance(item, dict) else item for key, item in values.items() if item is not None}


def _merged(base: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in change.items()
    }
