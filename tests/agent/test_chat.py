import io
import json
import shutil
from datetime import date

import pytest
from pydantic import BaseModel
from scripted import call_text, saying
from typer.testing import CliRunner

from calltune.agent import terminal
from calltune.agent.chat import Chat, Permissions
from calltune.agent.executors import function_toolbox, open_toolbox, read_only
from calltune.agent.loop import Outcome
from calltune.cli import app
from calltune.conversation import Call
from calltune.errors import CalltuneError
from calltune.files import write_json
from calltune.tools import Tool

FUNCTIONS = """
from calltune.agent.executors import read_only

@read_only
def shout(word: str):
    print("working")
    return "\\x1b[2J" + word.upper()

def erase(word: str):
    return "erased"

TOOLS = [shout, erase]
"""


class Stay(BaseModel):
    arrival: date
    nights: int = 1


@pytest.fixture
def functions(tmp_path):
    (tmp_path / "words.py").write_text(FUNCTIONS)
    return f"{tmp_path / 'words.py'}:TOOLS"


@pytest.fixture
def filesystem(tmp_path):
    """A config for the real filesystem server, on a folder that holds `plan.txt`."""
    if not (command := shutil.which("mcp-server-filesystem")):
        pytest.skip("@modelcontextprotocol/server-filesystem is not installed")
    (tmp_path / "root").mkdir()
    (tmp_path / "root" / "plan.txt").write_text("sow beans")
    write_json(tmp_path / "mcp.json", {"mcpServers": {"files": {"command": command, "args": [str(tmp_path / "root")]}}})
    return tmp_path / "mcp.json"


@pytest.fixture
def chat(monkeypatch, tmp_path):
    """Runs the command with a scripted model in place of a loaded one."""

    def run(model, *arguments, input=None):
        monkeypatch.setattr("calltune.inference.opening.open_model", lambda source, **options: model)
        return CliRunner().invoke(app, ["chat", *map(str, (tmp_path, *arguments))], input, catch_exceptions=False)

    return run


def results(episode):
    return [message.content for message in episode.conversation.messages if message.role == "tool"]


def test_a_function_gets_its_annotated_types_and_its_result_becomes_json():
    async def book(stay: Stay):
        return {"weekday": stay.arrival.strftime("%A"), "stay": stay}

    outcome = function_toolbox([book]).execute(Call("book", {"stay": {"arrival": "2031-03-03"}}))
    assert outcome == Outcome('{"weekday": "Monday", "stay": {"arrival": "2031-03-03", "nights": 1}}')


@pytest.mark.parametrize(
    ("allow", "confirm", "result"),
    [
        ((), None, "--allow erase"),
        ((), lambda call: False, "declined"),
        ((), lambda call: call.arguments == {"word": "a"}, "erased"),
        (("erase",), None, "erased"),
        (("shout",), None, "--allow erase"),
    ],
)
def test_a_tool_that_may_change_things_runs_only_if_confirmed_or_allowed(allow, confirm, result, functions):
    with open_toolbox(functions) as toolbox:
        episode = Chat(saying(call_text("erase", word="a"), "Over."), Permissions(toolbox, allow, confirm)).ask("Go.")
    assert result in results(episode)[0]
    assert bool(episode.steps[0].executed) == (result == "erased")


def test_a_read_only_function_runs_without_a_question():
    toolbox = function_toolbox([read_only(lambda: "seen")])
    permissions = Permissions(toolbox, confirm=lambda call: pytest.fail("asked"))
    assert results(Chat(saying(call_text("<lambda>"), "Over."), permissions).ask("Go.")) == ["seen"]


@pytest.mark.parametrize(("typed", "runs"), [("y\n", True), ("YES\r\n", True), ("\n", False), ("", False)])
def test_the_question_shows_every_character_of_the_arguments(typed, runs, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert terminal.confirmer()(Call("erase", {"word": "[red]é\u202e\x9b"})) == runs
    assert capsys.readouterr().err == 'Run erase {"word": "[red]é\\u202e\\x9b"}? [y/N] '


def test_the_real_filesystem_server_reads_freely_and_writes_only_when_allowed(filesystem, tmp_path):
    new = tmp_path / "root" / "new.txt"
    model = saying(
        call_text("read_text_file", path=str(tmp_path / "root" / "absent.txt")),
        call_text("read_text_file", path=str(tmp_path / "root" / "plan.txt")),
        call_text("write_file", path=str(new), content="beans sown"),
        "Over.",
    )
    with open_toolbox(mcp=filesystem) as toolbox:
        missing, read, denied = results(Chat(model, Permissions(toolbox)).ask("Go."))
        assert "ENOENT" in json.loads(missing)["error"] and read == "sow beans" and "not run" in denied
        assert not new.exists()
        Chat(model, Permissions(toolbox, ["write_file"])).ask("Go.")
    assert new.read_text() == "beans sown"


def test_the_command_joins_selected_server_tools_and_functions(chat, filesystem, functions):
    model = saying(call_text("read_text_file", path="plan.txt"), "Beans.")
    selection = ("--select", "read_text*", "--select", "shout")
    done = chat(model, "--mcp", filesystem, "--tools", functions, *selection, "--once", "Plan?", "--json")
    found = json.loads(done.stdout)
    assert (found["answer"], found["steps"], found["messages"][2]["content"]) == ("Beans.", 2, "sow beans")
    assert [tool["function"]["name"] for tool in found["tools"]] == ["shout", "read_text_file"]


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
def test_sandboxed_code_needs_no_confirmation(chat):
    done = chat(saying(call_text("run_python", code="6 * 7"), "Over."), "--python", "--once", "Go.")
    assert "<- 42\n" in done.stderr


def test_only_the_answer_is_on_standard_output_and_no_text_controls_the_terminal(chat, functions):
    done = chat(saying(call_text("shout", word="[b]a"), "\x1b[31mA"), "--tools", functions, "--once", "Go.")
    assert (done.exit_code, done.stdout) == (0, "\\x1b[31mA\n")
    assert done.stderr == '-> shout {"word": "[b]a"}\nworking\n<- \\x1b[2J[B]A\n'


def test_piped_lines_are_requests_and_never_confirmations(chat, functions):
    model = saying(call_text("erase", word="a"), "Denied.", "Second.")
    done = chat(model, "--tools", functions, input="\ufeffGo.\r\n\r\ny\n/new\nAgain.\n")
    assert done.stdout == "Denied.\nSecond.\nDenied.\n" and "erased" not in done.stderr
    assert model.batches[2][0].request == "Go.\ny"


def test_no_answer_exits_1_with_the_reason(chat, functions):
    done = chat(saying(call_text("shout", word="a")), "--tools", functions, "--once", "Go.")
    assert (done.exit_code, done.stdout) == (1, "") and "the same call" in done.stderr


def test_tools_are_listed_in_the_trained_order(chat, functions, tmp_path):
    write_json(tmp_path / "tools.json", [Tool("erase").to_openai(), Tool("shout").to_openai()])
    chat(model := saying("Hello."), "--tools", functions, "--once", "Go.")
    assert [tool.name for tool in model.batches[0][0].tools] == ["erase", "shout"]


@pytest.mark.parametrize(("flags", "constrained"), [((), True), (("--unconstrained",), False)])
def test_a_local_model_is_constrained_by_default(flags, constrained, chat):
    model, seen = saying("Hello."), []
    generate = model.generate
    model.generate = lambda prompts, decoding: seen.append(decoding.constrained) or generate(prompts, decoding)
    chat(model, "--once", "Go.", *flags)
    assert seen == [constrained]


def test_a_real_model_that_runs_out_of_tokens_gives_no_answer(tiny_model, functions):
    arguments = ["chat", str(tiny_model), "--tools", functions, "--max-tokens", "3", "--once", "Go.", "--json"]
    assert json.loads(CliRunner().invoke(app, arguments).stdout)["ending"] == "cut_off"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--tools", "tools.json"), "cannot be run"),
        (("--tools", "decimal:Decimal"), "not a Python function"),
        (("--allow", "erase"), "no tool 'erase' to allow"),
        (("--json",), "--once"),
        (("--once", " "), "empty"),
    ],
)
def test_a_mistake_is_refused_before_the_model_speaks(arguments, cause, chat):
    with pytest.raises(CalltuneError, match=cause):
        chat(None, *arguments)


def test_two_tools_of_one_name_are_refused():
    with pytest.raises(CalltuneError, match="two tools are named"):
        function_toolbox([lambda: 1, lambda: 2])
