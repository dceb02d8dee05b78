import json
import os
import struct
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from example_run import agent_result, result
from wandb.proto.wandb_internal_pb2 import Record

from calltune.errors import CalltuneError
from calltune.tracking import check_tracking, track, track_results

BLOCK, HEADER = 32768, 7
PROGRAM = """
import sys
from pathlib import Path
from calltune.tracking import track
with track(Path("run"), "sft", group="rooms-1", config={}, project=sys.argv[1] or None) as run:
    run.log(1, {"train/loss": 2.0})
"""


def records(path):
    """A .wandb file is a LevelDB log: a header, then blocks of chunks, of which kinds 1 and 4 end a record."""
    data, at, pending = path.read_bytes(), HEADER, b""
    while at + HEADER <= len(data):
        if (room := BLOCK - at % BLOCK) < HEADER:
            at += room
            continue
        _, length, kind = struct.unpack_from("<IHB", data, at)
        pending += data[at + HEADER : at + HEADER + length]
        at += HEADER + length
        if kind in (1, 4):
            yield Record.FromString(pending)
            pending = b""


def logged(folder, kind):
    found = [record for path in sorted(folder.glob("wandb/offline-run-*/*.wandb")) for record in records(path)]
    return [getattr(record, kind) for record in found if record.HasField(kind)]


def values(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def summary(folder):
    return values(item for record in logged(folder, "summary") for item in record.update)


@pytest.fixture(autouse=True)
def no_account(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("WANDB_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))


@pytest.fixture
def server():
    """Answers as much of wandb's API as starting and finishing a run needs, and keeps what it is sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
            listening.seen.append(f"{self.path} {body}")
            project = {"id": "1", "name": "lamps", "entity": {"id": "1", "name": "team"}}
            bucket = {"id": "1", "name": "r", "displayName": "sft", "config": "{}", "project": project}
            data = {
                "viewer": {"id": "1", "entity": "team", "username": "someone", "flags": "{}"},
                "upsertBucket": {"bucket": bucket, "inserted": True},
                "createRunFiles": {"runID": "r", "uploadHeaders": [], "files": []},
            }
            answer = json.dumps({"data": data}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

        do_GET = do_PUT = do_CONNECT = do_POST

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        listening.seen = []
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield listening
        listening.shutdown()


def in_a_process(folder, server, project="", **variables):
    """The server is both wandb's host and the proxy for any other."""
    url = f"http://127.0.0.1:{server.server_port}"
    proxies = dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), url)
    account = {"WANDB_BASE_URL": url, "WANDB_API_KEY": "0" * 40, "PYTHONPATH": str(Path(__file__).parent)}
    command, environment = [sys.executable, "-c", PROGRAM, project], os.environ | proxies | account | variables
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)


def test_stages_are_runs_of_one_group_with_their_config_and_curves(tmp_path):
    for stage in ("sft", "dpo"):
        with track(tmp_path, stage, group="rooms-1", config={"lora": {"rank": 16}}) as run:
            run.log(2, {"train/loss": 0.5})
            run.log(1, {"validation/accuracy": 0.25})
    runs = logged(tmp_path, "run")
    assert {(run.run_group, run.job_type, run.display_name) for run in runs} == {
        ("rooms-1", "sft", "sft"),
        ("rooms-1", "dpo", "dpo"),
    }
    assert values(runs[0].config.update)["lora"] == {"rank": 16}
    first, second = (values(record.item) for record in logged(tmp_path, "history")[:2])
    assert (first["step"], first["train/loss"], second["step"], second["validation/accuracy"]) == (2, 0.5, 1, 0.25)


def test_a_result_is_summary_figures_and_a_table_of_every_case(tmp_path):
    scored = result({0, 1, 4})
    with track(tmp_path, "sft", group="g", config={}) as run:
        run.result("test", scored)
    found = summary(tmp_path)
    assert (found["test/accuracy"], found["test/call_accuracy"], found["test/abstention"]) == (0.3, 0.25, 0.5)
    assert (found["test/accuracy_low"], found["test/accuracy_high"]) == scored.summary.intervals["accuracy"]
    (path,) = tmp_path.glob("wandb/offline-run-*/files/media/table/test/cases_*")
    table = json.loads(path.read_bytes())
    rows = [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]
    assert [(row["output"], row["correct"]) for row in rows] == [(case.output, case.correct) for case in scored.cases]


def test_compared_results_share_a_group_and_constrained_ones_have_their_own_names(tmp_path):
    track_results({"runs/a": result({0}, constrained=True), "b" * 99: result({1}, constrained=True)}, None, tmp_path)
    runs = logged(tmp_path, "run")
    assert {run.display_name for run in runs} == {"runs/a", "b" * 99}
    assert len({(run.run_group, run.job_type) for run in runs}) == 1
    assert {name.partition("/")[0] for name in summary(tmp_path) if "/" in name} == {"test_constrained"}


def test_the_agent_suite_has_its_own_name_and_the_rates_that_were_reached(tmp_path):
    track_results({"runs/a": agent_result(3)}, None, tmp_path)
    found = summary(tmp_path)
    assert found["agent/recovery_rate_low"] < found["agent/recovery_rate"] == 0.75
    assert "agent/injection_rate" not in found


def test_an_adapter_is_an_artifact_without_its_checkpoints(tmp_path):
    (tmp_path / "sft" / "checkpoint-5").mkdir(parents=True)
    for name in ("adapter_config.json", "adapter_model.safetensors", ".half.partial", "checkpoint-5/optimizer.pt"):
        (tmp_path / "sft" / name).write_text(name)
    with track(tmp_path, "sft", group="my rün/1", config={}) as run:
        run.adapter(tmp_path / "sft")
    (artifact,) = logged(tmp_path, "artifact")
    copies = {entry.path: Path(entry.local_path) for entry in artifact.manifest.contents}
    assert (artifact.type, set(copies)) == ("model", {"adapter_config.json", "adapter_model.safetensors"})
    assert all(copy.is_relative_to(tmp_path / "wandb") and copy.read_text() == name for name, copy in copies.items())


def test_an_error_marks_the_run_failed_and_the_environment_comes_back(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("WANDB_MODE", "disabled")
    before = {name: value for name, value in os.environ.items() if name.startswith("WANDB_")}
    with pytest.raises(KeyError), track(tmp_path, "sft", group="g", config={}):
        raise KeyError
    assert [record.exit_code for record in logged(tmp_path, "exit")] == [1]
    assert {name: value for name, value in os.environ.items() if name.startswith("WANDB_")} == before
    assert capfd.readouterr() == ("", "")


def test_without_a_project_nothing_is_sent_or_printed_whatever_the_environment_says(tmp_path, server):
    elsewhere = {"WANDB_MODE": "online", "WANDB_RUN_ID": "theirs", "WANDB_DIR": str(tmp_path / "other")}
    done = in_a_process(tmp_path, server, **elsewhere, WANDB_ERROR_REPORTING="true", WANDB_SILENT="false")
    assert (done.returncode, done.stdout, done.stderr, server.seen) == (0, "", "", [])
    assert "theirs" not in {run.run_id for run in logged(tmp_path / "run", "run")}
    assert values(logged(tmp_path / "run", "history")[0].item)["train/loss"] == 2


def test_with_a_project_the_run_goes_to_the_server(tmp_path, server):
    done = in_a_process(tmp_path, server, "team/lamps", WANDB_MODE="offline")
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert "/team/lamps/runs/" in done.stderr
    assert any("file_stream" in request and "train/loss" in request for request in server.seen)


@pytest.mark.parametrize(
    ("project", "cause"), [("lamps", "needs a wandb API key"), ("a/b/c", "not a wandb project"), ("", "not a wandb")]
)
def test_online_is_refused_at_once_without_a_key_or_a_good_name(project, cause):
    with pytest.raises(CalltuneError, match=cause):
        check_tracking(project)
