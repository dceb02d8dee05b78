import pytest

from calltune.errors import CalltuneError
from calltune.stages import StageFolder


def test_a_finished_stage_whose_file_was_changed_is_not_done_and_the_file_is_kept(tmp_path):
    stage = StageFolder(tmp_path, "job", ["*.jsonl"])
    stage.start(redo=False)
    (tmp_path / "train.jsonl").write_text("rows")
    stage.finish()
    assert stage.done
    (tmp_path / "train.jsonl").write_text("edited")
    assert not stage.done
    with pytest.raises(CalltuneError, match=r"train\.jsonl was changed"):
        stage.start(redo=False)
    stage.start(redo=True)
    assert (tmp_path / "replaced-1" / "train.jsonl").read_text() == "edited"


def test_a_users_own_file_is_never_moved_even_with_redo(tmp_path):
    (tmp_path / "test.jsonl").write_text("mine")
    with pytest.raises(CalltuneError, match="did not write"):
        StageFolder(tmp_path, "job", ["*.jsonl"]).start(redo=True)
    StageFolder(tmp_path, "job", ["*.yaml"]).start(redo=True)
    assert (tmp_path / "test.jsonl").read_text() == "mine"
