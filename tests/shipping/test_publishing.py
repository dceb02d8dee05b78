"""Publishing through the real client, against a loopback Hub that answers as the client's source expects."""

import base64
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from huggingface_hub import DatasetCard, HfApi, ModelCard, constants

from calltune.adapters import Notes, base_of, save_notes
from calltune.conversation import Message, Pair
from calltune.errors import CalltuneError
from calltune.eval.results import CaseResult, Result
from calltune.files import write_json, write_lines, write_text
from calltune.inference.model import Decoding, replies
from calltune.inference.opening import open_model
from calltune.retrieval import Selector
from calltune.runs import Manifest, result_path
from calltune.shipping.publishing import publish
from calltune.tools import Tool

REPO, BASE, COMMIT = "me/caller", "them/tiny", "c" * 40
PRIVATE = "zqx-private"


@dataclass
class Repository:
    private: bool
    files: dict = field(default_factory=dict)
    commits: int = 0


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        body, hub = self.rfile.read(int(self.headers.get("Content-Length", 0))), self.server
        hub.requests += 1
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.command == "POST" and token != "hf_write":
            self.send(403 if token == "hf_read" else 401, {"error": "Not allowed."})
        else:
            self.send(*self.route(hub, urlsplit(self.path).path.strip("/").split("/"), body))

    do_GET = do_HEAD = do_POST = do_PUT = answer

    def route(self, hub, path, body):
        match path:
            case ["api", "validate-yaml"]:
                return 200, {}
            case ["api", "repos", "create"]:
                asked = json.loads(body)
                kind, name = asked["type"] + "s", f"{asked['organization']}/{asked['name']}"
                status = 409 if (kind, name) in hub.repos else 200
                hub.repos.setdefault((kind, name), Repository(asked["visibility"] == "private"))
                return status, {"url": f"{hub.url}/{'datasets/' * (kind == 'datasets')}{name}"}
            case ["api", kind, owner, name] | ["api", kind, owner, name, "revision", _]:
                repo = hub.repos[kind, f"{owner}/{name}"]
                siblings = [{"rfilename": name} for name in repo.files]
                return 200, {"id": f"{owner}/{name}", "sha": COMMIT, "private": repo.private, "siblings": siblings}
            case ["api", _, _, _, "preupload", "main"]:
                modes = {
                    file["path"]: "lfs" if file["size"] > 10_000 else "regular" for file in json.loads(body)["files"]
                }
                return 200, {"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()]}
            case [*_, "info", "lfs", "objects", "batch"]:
                objects = json.loads(body)["objects"]
                for item in objects:
                    item["actions"] = {"upload": {"href": f"{hub.url}/lfs/{item['oid']}"}}
                return 200, {"objects": objects}
            case ["lfs", oid]:
                hub.large[oid] = body
                return 200, {}
            case ["api", kind, owner, name, "commit", "main"]:
                self.commit(hub, hub.repos[kind, f"{owner}/{name}"], body)
                return 200, {"commitUrl": f"{hub.url}/{owner}/{name}/commit/{COMMIT}", "commitOid": COMMIT}
            case [owner, name, "resolve", _, file] if file in (files := hub.repos["models", f"{owner}/{name}"].files):
                return 200, files[file]
        return 404, {"error": "Entry not found"}

    def commit(self, hub, repo, body):
        repo.commits += 1
        for line in map(json.loads, body.splitlines()):
            match line["key"], line["value"]:
                case "file", {"path": path, "content": content}:
                    repo.files[path] = base64.b64decode(content)
                case "lfsFile", {"path": path, "oid": oid}:
                    repo.files[path] = hub.large[oid]
                case "deletedFile", {"path": path}:
                    del repo.files[path]

    def send(self, status, value):
        content = value if isinstance(value, bytes) else json.dumps(value).encode()
        self.send_response(status)
        headers = {"Content-Length": len(content), "ETag": hashlib.sha256(content).hexdigest(), "X-Repo-Commit": COMMIT}
        for name, text in (headers | ({"X-Error-Code": "EntryNotFound"} if status == 404 else {})).items():
            self.send_header(name, str(text))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as hub:
        hub.url, hub.repos, hub.large, hub.requests = f"http://127.0.0.1:{hub.server_port}", {}, {}, 0
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        hub.api = HfApi(hub.url, "hf_write")
        hub.environment = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))}
        hub.environment |= {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path / "home"), "HF_HUB_DISABLE_XET": "1"}
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.shutdown()


@pytest.fixture
def run(adapter, rows, tmp_path):
    """A run that chose DPO, with something private in each place that can hold it."""
    folder = tmp_path / PRIVATE
    for stage in ("sft", "dpo"):
        shutil.copytree(adapter, folder / stage)
    for name in ("history.json", "set_aside.jsonl", ".env", "ref/adapter_config.json", "checkpoint-5/optimizer.pt"):
        write_text(folder / "dpo" / name, PRIVATE)
    settings = json.loads((adapter / "tokenizer_config.json").read_text())
    write_json(folder / "dpo" / "tokenizer_config.json", settings | {"name_or_path": str(folder)})
    Manifest(id="a", base=str(folder), chosen="dpo", inputs={str(folder): "0"}).save(folder)
    write_json(folder / "config.yaml", {"model": str(folder), "teacher": {"model": f"http://{PRIVATE}/v1"}, "seed": 7})
    single = replace(rows[0].before(2), kind="single", origin="bank:math.root:1")
    write_lines(folder / "data" / "train.jsonl", [single.to_json(), rows[1].to_json()])
    write_lines(folder / "data" / "test.jsonl", [single.to_json()])
    pair = Pair(single.before(1), single.messages[1:], (Message("assistant", "No."),))
    write_lines(folder / "data" / "pairs.jsonl", [pair.to_json()])
    write_json(folder / "data" / "statistics.json", {"rows": {"train": 2, "test": 1}, "kinds": {"small_talk": 1}})
    write_text(folder / "data" / "phrasebooks" / "math.root.yaml", PRIVATE)
    shutil.copy(adapter / "tools.json", folder / "data")
    for checkpoint, right in (("base", 0), ("sft", 2), ("dpo", 3)):
        due = ({"name": "math.root", "arguments": {}},)
        cases = tuple(CaseResult(str(n), PRIVATE, PRIVATE, due, PRIVATE, n < right) for n in range(4))
        Result(str(folder), cases, model=str(folder)).save(result_path(folder, "test", checkpoint))
    return folder


def add_seed_row(run, rows):
    row = replace(rows[1], messages=(Message("user", PRIVATE), rows[1].messages[1]), origin="bank:a:1 seeds:a:2")
    with (run / "data" / "train.jsonl").open("a") as file:
        file.write(row.to_json() + "\n")


def python(hub, *arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=hub.environment | environment, capture_output=True, text=True, check=False)


def snippet_of(card):
    return re.search(r"^```python\n(.*?)^```$", card, re.DOTALL | re.MULTILINE)[1]


def test_the_chosen_adapter_goes_up_privately_in_one_commit(run, hub):
    [upload] = publish(run, REPO, base=BASE, api=hub.api)
    [repo] = hub.repos.values()
    assert (repo.private, repo.commits, upload.url) == (True, 1, f"{hub.url}/{REPO}/commit/{COMMIT}")
    assert set(repo.files) == {
        *("README.md", "adapter_config.json", "adapter_model.safetensors", "calltune.json", "chat_template.jinja"),
        *("generation_config.json", "tokenizer.json", "tokenizer_config.json", "tools.json"),
    }
    assert repo.files["adapter_model.safetensors"] == (run / "dpo" / "adapter_model.safetensors").read_bytes()
    assert json.loads(repo.files["adapter_config.json"])["base_model_name_or_path"] == BASE


def test_no_path_key_or_row_of_the_users_leaves(run, hub, rows, tmp_path_factory):
    add_seed_row(run, rows)
    publish(run, REPO, base=BASE, dataset=True, api=hub.api)
    sent = b"".join(content for repo in hub.repos.values() for content in repo.files.values())
    for secret in (PRIVATE, str(tmp_path_factory.getbasetemp()), "hf_write"):
        assert secret.encode() not in sent
    assert b"root of 2.25" not in hub.repos["models", REPO].files["README.md"]


def test_a_dry_run_needs_no_token_sends_nothing_and_lists_what_would_go(run, hub):
    arguments = ("-m", "calltune", "publish", run, REPO, "--base", BASE, "--dataset")
    listed = json.loads(python(hub, *arguments, "--dry-run", "--json").stdout)
    assert hub.requests == 0
    assert f"private dataset {REPO}: {hub.url}" in python(hub, *arguments, HF_TOKEN="hf_write").stdout
    sent = [{name: len(content) for name, content in repo.files.items()} for repo in hub.repos.values()]
    assert [upload["files"] for upload in listed] == sent


def test_the_card_has_the_base_its_licence_the_recipe_and_the_results(run):
    card = ModelCard(publish(run, REPO, base=BASE, dry_run=True)[0].card)
    assert (card.data.base_model, card.data.license, card.data.library_name) == (BASE, "mit", "peft")
    assert {result.metric_type: result.metric_value for result in card.data.eval_results}["accuracy"] == 0.75
    for text in ("| base | 4 | 0.0%", "| SFT | 4 | 50.0%", "| DPO (this adapter) | 4 | 75.0%", "| small_talk | 1 |"):
        assert text in card.text
    assert "| `lora.rank` | 16 |" in card.text
    assert "| SFT (this adapter) |" in publish(run / "sft", REPO, base=BASE, dry_run=True)[0].card


def test_the_cards_snippet_gives_calltunes_output_without_calltune(run, hub, rows):
    [upload] = publish(run, REPO, base=BASE, api=hub.api)
    base = Path(base_of(str(run / "dpo")))
    hub.repos["models", BASE] = Repository(False, {path.name: path.read_bytes() for path in base.iterdir()})
    result = python(hub, "-c", f"import sys; sys.modules['calltune'] = None\n{snippet_of(upload.card)}")
    [reply] = replies(open_model(run), [rows[0].before(1)], Decoding(60))
    assert result.stdout.strip() == reply.text, result.stderr
    assert reply.text == '<tool_call>{"name": "math.root", "arguments": {"n": 2.25}}</tool_call>'


def test_the_snippet_follows_how_the_adapter_was_trained_and_users_text_stays_text(run):
    system = "'''\n```\n\"\\"
    save_notes(run / "dpo", Notes(system, quantized=True), [Tool("<img>|[a](b)")])
    Selector(20, 8, (Tool("any"),)).save(run / "dpo")
    [upload] = publish(run, REPO, base=BASE, dry_run=True)
    snippet = snippet_of(upload.card)
    compile(snippet, "README.md", "exec")
    assert "retrieval.json" in upload.files
    assert all(text in snippet for text in (repr(system), "select_tools(repo, request)", "quantization_config=nf4"))
    assert r"\<img\>\|\[a\](b)" in upload.card


def test_the_data_set_has_its_own_card_and_seed_rows_only_on_request(run, hub, rows):
    add_seed_row(run, rows)
    for seed_rows, count in ((False, 2), (True, 3)):
        publish(run, REPO, base=BASE, dataset=True, seed_rows=seed_rows, public=True, api=hub.api)
        repo = hub.repos["datasets", REPO]
        assert set(repo.files) == {"README.md", "pairs.jsonl", "test.jsonl", "tools.json", "train.jsonl"}
        assert (
            repo.files["train.jsonl"].splitlines() == (run / "data" / "train.jsonl").read_bytes().splitlines()[:count]
        )
        card = DatasetCard(repo.files["README.md"].decode())
        assert f"| `train.jsonl` | {count} |" in card.text
    assert [config["config_name"] for config in card.data.configs] == ["default", "pairs"]
    assert not repo.private


def test_a_repository_that_is_already_public_needs_public(run, hub):
    hub.repos["datasets", REPO] = Repository(private=False)
    with pytest.raises(CalltuneError, match="exists and is public"):
        publish(run, REPO, base=BASE, dataset=True, api=hub.api)
    assert not any(repo.files for repo in hub.repos.values())


def test_publishing_again_removes_only_calltunes_stale_files_and_opens_no_private_repository(run, hub):
    repo = hub.repos["models", REPO] = Repository(True, {"retrieval.json": b"{}", "LICENSE": b"mine"})
    [upload] = publish(run, REPO, base=BASE, public=True, api=hub.api)
    assert set(repo.files) == {*upload.files, "LICENSE"}
    assert upload.private


def test_a_missing_token_is_one_message(run, hub):
    result = python(hub, "-m", "calltune", "publish", run, REPO, "--base", BASE)
    assert (result.returncode, hub.requests) == (2, 0)
    assert (
        result.stderr
        == "error: there is no Hugging Face token. Run `hf auth login`, or set HF_TOKEN to a write token.\n"
    )


@pytest.mark.parametrize(("token", "fix"), [("hf_read", "write access to me"), ("hf_wrong", "not valid")])
def test_a_refused_write_says_why(run, hub, token, fix):
    hub.repos["models", REPO] = Repository(private=True)
    with pytest.raises(CalltuneError, match=fix) as caught:
        publish(run, REPO, base=BASE, api=HfApi(hub.url, token))
    assert token not in str(caught.value)


@pytest.mark.parametrize(
    ("folder", "repo", "options", "cause"),
    [
        ("", "caller", {}, "OWNER/NAME"),
        ("", "me/a b", {}, "OWNER/NAME"),
        ("", REPO, {"base": None}, "with --base"),
        ("", REPO, {"base": "/models/tiny"}, "not a model's name"),
        ("", REPO, {"seed_rows": True}, "Add --dataset"),
        ("data", REPO, {}, "holds no adapter"),
        ("absent", REPO, {}, "no such folder"),
    ],
)
def test_mistakes_are_named(run, folder, repo, options, cause):
    with pytest.raises(CalltuneError, match=cause):
        publish(run / folder, repo, dry_run=True, **{"base": BASE} | options)


def test_a_run_that_chose_its_base_is_not_published(run):
    Manifest(id="a", base=BASE, chosen="base").save(run)
    with pytest.raises(CalltuneError, match="chose its base"):
        publish(run, REPO, dry_run=True)


def test_an_adapter_outside_a_run_has_no_results_and_no_data(adapter):
    assert "No evaluation was saved" in publish(adapter, REPO, base=BASE, dry_run=True)[0].card
    with pytest.raises(CalltuneError, match="only a run"):
        publish(adapter, REPO, base=BASE, dataset=True, dry_run=True)
