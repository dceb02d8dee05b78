import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import Request, urlopen

import pytest

from calltune.adapters import Notes, save_notes
from calltune.conversation import Call, Conversation, Message
from calltune.rendering import Renderer
from calltune.tools import Tool

SYSTEM = 'Say "little".'


@pytest.fixture(scope="session")
def rows():
    """A call with its result and answer, and a request that needs no call."""
    parameters = {"type": "object", "properties": {"n": {"type": "number", "minimum": 0.0}}, "required": ["n"]}
    tools = (Tool("math.root", "Square root.", parameters),)
    call = Message("assistant", calls=(Call("math.root", {"n": 2.25}),))
    asked = (Message("user", "root of 2.25"), call, Message("tool", "1.5"), Message("assistant", "It is 1.5."))
    greeted = (Message("user", "hi"), Message("assistant", "Hello."))
    return [Conversation(messages, tools) for messages in (asked, greeted)]


@pytest.fixture(scope="session")
def adapter(tiny_model, rows, tmp_path_factory):
    """An adapter that knows the two rows by heart. So small a base has to learn along with it."""
    import torch
    from peft import LoraConfig, get_peft_model
    from transformers import GenerationConfig

    from calltune.models import load_model, load_tokenizer

    base, folder = tmp_path_factory.mktemp("base"), tmp_path_factory.mktemp("adapter")
    tokenizer = load_tokenizer(str(tiny_model), "chatml")
    examples = [Renderer(tokenizer).examples(row.with_system(SYSTEM))[0] for row in rows]
    torch.manual_seed(0)
    model = get_peft_model(load_model(str(tiny_model), "float32"), LoraConfig("CAUSAL_LM", target_modules="all-linear"))
    inner = model.requires_grad_(True).get_base_model()
    inner.get_input_embeddings().requires_grad_(False)
    optimizer = torch.optim.Adam([parameter for parameter in model.parameters() if parameter.requires_grad], 0.02)
    for _ in range(60):
        for example in examples:
            ids = torch.from_numpy(example.ids).long()
            trained = torch.cat([torch.arange(*reply) for reply in example.replies])
            logits = inner(ids[None], logits_to_keep=trained - 1).logits[0]
            torch.nn.functional.cross_entropy(logits, ids[trained]).backward()
        optimizer.step()
        optimizer.zero_grad()
    model.peft_config["default"].base_model_name_or_path = str(base)
    model.save_pretrained(folder, save_embedding_layers=False)
    tokenizer.save_pretrained(folder)
    GenerationConfig(eos_token_id=[2], pad_token_id=2, do_sample=False).save_pretrained(folder)
    save_notes(folder, Notes(SYSTEM), rows[0].tools)
    shutil.copytree(tiny_model, base, dirs_exist_ok=True)
    model.unload().save_pretrained(base)
    (base / "README.md").write_text("---\nlicense: mit\n---\n")
    return folder


class Server:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"

    def ask(self, path, **body):
        request = Request(self.url + path, json.dumps(body).encode() if body else None)
        request.add_header("Content-Type", "application/json")
        with urlopen(request, timeout=60) as response:
            return json.load(response)


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    """Runs a program on a free port until the block ends. `start` gives its arguments and environment for a port."""

    @contextmanager
    def serving(program, start, ready):
        if not (path := shutil.which(program)):
            pytest.skip(f"{program} is not on PATH")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        arguments, environment = start(port)
        log, server = tmp_path_factory.mktemp("server") / "log", Server(port)
        with log.open("w") as output:
            process = subprocess.Popen([path, *map(str, arguments)], stdout=output, stderr=output, env=environment)
        try:
            for _ in range(1200):
                assert process.poll() is None, log.read_text()
                try:
                    server.ask(ready)
                    break
                except OSError:
                    time.sleep(0.05)
            yield server
        finally:
            # llama-server can hang while it shuts down on a signal that it may catch.
            process.kill()
            process.wait()

    return serving


@pytest.fixture(scope="session")
def llama_server(serving):
    def llama_server(weights):
        options = ["--jinja", "--threads", 1, "--ctx-size", 4096, "--no-warmup", "--host", "127.0.0.1"]
        return serving("llama-server", lambda port: (["-m", weights, "--port", port, *options], None), "/health")

    return llama_server
