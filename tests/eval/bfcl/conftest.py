import sys
from types import SimpleNamespace

import pytest

from calltune.eval.bfcl.release import open_release


@pytest.fixture(scope="session")
def release():
    return open_release()


@pytest.fixture
def official(release, monkeypatch):
    """The release's own checkers. Its table of models imports every vendor's SDK, so one entry stands in for it."""
    language = release.module("constants.enums").Language
    models = SimpleNamespace(MODEL_CONFIG_MAPPING={"model": SimpleNamespace(underscore_to_dot=False)})
    monkeypatch.setitem(sys.modules, "bfcl_eval.constants.model_config", models)
    return SimpleNamespace(
        single_turn=release.module("eval_checker.ast_eval.ast_checker").ast_checker,
        multi_turn=release.module("eval_checker.multi_turn_eval.multi_turn_checker").multi_turn_checker,
        language={"simple_java": language.JAVA, "simple_javascript": language.JAVASCRIPT},
        python=language.PYTHON,
    )
