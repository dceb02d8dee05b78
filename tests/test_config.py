import re
from pathlib import Path

import pytest
from pydantic import BaseModel

from calltune.config import Config, load_config, presets
from calltune.errors import CalltuneError


def keys(model, prefix=""):
    for name, value in model:
        yield from (
            keys(value, f"{prefix}{name}.") if isinstance(value, BaseModel) and name != "shares" else [prefix + name]
        )


def test_every_preset_loads():
    assert {"smoke", "cpu", "gpu", "gpu-qlora"} <= set(presets())
    assert [name for name in presets() if load_config(name).quantize] == ["gpu-qlora"]


def test_a_file_extends_a_preset_and_overrides_come_last(tmp_path):
    (tmp_path / "mine.yaml").write_bytes(b"\xef\xbb\xbfextends: smoke\r\n\r\nsft: {learning_rate: 1e-4, epochs: 2}\r\n")
    config = load_config(
        tmp_path / "mine.yaml", ["sft.epochs=3", "dpo.beta=5e-2", "system=Rule: be brief"], seed=7, model=None
    )
    assert (config.sft.learning_rate, config.sft.epochs, config.dpo.beta, config.seed) == (1e-4, 3, 0.05, 7)
    assert (config.system, config.data, config.model) == ("Rule: be brief", load_config("smoke").data, Config().model)


@pytest.mark.parametrize(
    ("source", "override", "message"),
    [
        ("cpu", "sft.lr=1", "sft.lr: unknown key"),
        ("cpu", "lora.rank=0", "lora.rank"),
        ("cpu", "seed", "key=value"),
        ("tpu", "seed=1", "Presets are"),
    ],
)
def test_a_mistake_is_named(source, override, message):
    with pytest.raises(CalltuneError, match=message):
        load_config(source, [override])


def test_the_docs_describe_every_key():
    page = (Path(__file__).parents[1] / "docs" / "configuration.md").read_text()
    assert set(keys(Config())) <= set(re.findall(r"`([\w.]+)`", page))
