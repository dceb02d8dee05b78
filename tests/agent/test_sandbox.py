import shutil
import socket
import sys

import pytest

from calltune.agent.executors import open_toolbox
from calltune.agent.loop import Outcome
from calltune.agent.sandbox import CODE_TOOL, run_code
from calltune.data_gen.bundled import code_phrasebook
from calltune.errors import CalltuneError

sandboxed = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")


def test_the_code_tool_is_the_one_that_the_bank_teaches():
    assert code_phrasebook().tool == CODE_TOOL


def test_without_bubblewrap_no_code_runs(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CalltuneError, match="no sandbox"):
        run_code(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(CalltuneError, match="no sandbox"), open_toolbox(python=True):
        pass
    assert not (tmp_path / "ran").exists()


@sandboxed
def test_without_a_seccomp_filter_no_code_runs(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyseccomp", None)
    with pytest.raises(CalltuneError, match="no sandbox"):
        run_code("1")


def test_a_sandbox_that_does_not_start_is_refused_with_its_reason(monkeypatch, tmp_path):
    pytest.importorskip("pyseccomp")
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho no namespaces >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CalltuneError, match="does not start: no namespaces"), open_toolbox(python=True):
        pass


@sandboxed
def test_prints_and_a_closing_expression_come_back():
    assert run_code("print('東京')\n6 * 7") == Outcome("東京\n42")


@sandboxed
def test_threads_and_the_standard_library_work():
    code = """
import asyncio, decimal, sqlite3
asyncio.run(asyncio.to_thread(print, decimal.Decimal("0.1") * 3, *sqlite3.connect("db").execute("select 2").fetchone()))
"""
    assert run_code(code) == Outcome("0.3 2")


@sandboxed
def test_output_comes_back_on_failure_too():
    outcome = run_code("print('so far')\n1 / 0")
    assert outcome.failed and outcome.text.startswith("so far") and "ZeroDivisionError" in outcome.text


@sandboxed
def test_code_that_runs_on_is_stopped():
    assert run_code("print('begun')\nimport time\ntime.sleep(600)", seconds=2) == Outcome(
        "begun\n[Stopped after 2 s.]", failed=True
    )


@sandboxed
def test_a_server_on_this_machine_is_out_of_reach():
    with socket.create_server(("127.0.0.1", 0)) as server:
        outcome = run_code(f"import socket\nsocket.socket().connect({server.getsockname()})")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert outcome.failed and "PermissionError" in outcome.text


@sandboxed
def test_the_users_files_and_environment_are_absent(monkeypatch, tmp_path):
    (tmp_path / "diary").write_text("private")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DIARY_KEY", "private")
    assert "FileNotFoundError" in run_code(f"open({str(tmp_path / 'diary')!r}).read()").text
    assert run_code("import os\n{'HOME', 'DIARY_KEY'} & set(os.environ)") == Outcome("set()")


@sandboxed
def test_only_tmp_is_writable_and_it_does_not_last():
    code = "import os\n[not os.statvfs(path).f_flag & os.ST_RDONLY for path in ('/', '/usr', '/dev', '/tmp')]"
    assert run_code(code) == Outcome("[False, False, False, True]")
    assert run_code("open('/tmp/note', 'w').write('abc')") == Outcome("3")
    assert run_code("import os\nos.listdir('/tmp')") == Outcome("[]")


@sandboxed
@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("len(bytearray(600 << 20))", "MemoryError"),
        ("for name in 'abc': open(name, 'wb').write(bytes(20 << 20))", "No space left"),
        ("import os\nos.fork()", "PermissionError"),
        ("import resource\nresource.setrlimit(resource.RLIMIT_AS, (-1, -1))", "not allowed"),
    ],
)
def test_memory_storage_and_processes_are_limited(code, error):
    outcome = run_code(code)
    assert outcome.failed and error in outcome.text
