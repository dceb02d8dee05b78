"""From a JSON or YAML file to plain values."""

from pathlib import Path
from typing import Any

import yaml


def read_document(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8-sig"), yaml.CSafeLoader)
