import subprocess
import sys

import pytest

from calltune.config import EXAMPLE


def calltune(*arguments, python=(), cwd=None):
    return subprocess.run(
        [sys.executable, *python, "-m", "calltune", *map(str, arguments)], capture_output=True, text=True, cwd=cwd
    )


@pytest.mark.parametrize(
    "arguments", [["--help"], ["generate", "--tools", EXAMPLE / "tools.json", "--count=20", "--out=data"]]
)
def test_commands_without_a_model_do_not_import_torch(arguments, tmp_path):
    done = calltune(*arguments, python=["-X", "importtime"], cwd=tmp_path)
    assert done.returncode == 0
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"torch", "transformers"}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["run", "--config=smoke", "--tools=absent.json", "--out=out"], "absent.json"),
        (["run", "--config=smoke", "--set=sft.speed=1", "--out=out"], "sft.speed"),
        (["generate", "--out=out"], "--bank"),
        (["sft", "--config=smoke", "--data", EXAMPLE / "seeds.csv", "--model=.", "--out=out"], "unknown tool"),
    ],
)
def test_a_mistake_exits_2_with_one_message(arguments, named, tmp_path):
    done = calltune(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = done.stderr.splitlines()
    assert named in message


def test_show_marks_what_is_trained():
    done = calltune("show", EXAMPLE / "seeds.csv", "--tools", EXAMPLE / "tools.json", "--limit=1")
    call = '{"name": "track_parcel", "arguments": {"tracking_number": "RB448210937GB"}}'
    assert done.stdout.endswith(f"<|im_start|>assistant\n⟦<tool_call>{call}</tool_call><|im_end|>⟧\n")
    assert done.stdout.count("⟦") == 1
