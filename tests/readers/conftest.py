import json

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes text as it is, a list in a .jsonl file as lines, and anything else as JSON."""

    def write(name, content):
        if not isinstance(content, str):
            content = "\n".join(map(json.dumps, content)) if name.endswith(".jsonl") else json.dumps(content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())
        return path

    return write
