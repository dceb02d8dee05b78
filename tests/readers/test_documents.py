import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from calltune.errors import CalltuneError
from calltune.readers import rows
from calltune.readers.documents import read_document, read_rows

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


def values(source):
    return [row for _, row in read_rows(source)]


def test_yaml_keeps_words_dates_and_times_as_text(write):
    path = write("a.yaml", "on: [no, off, 2025-01-31, 12:30, 007, 1e-3, 5, 1.0, '5', TRUE, ~, !!str 3]\n200: ok")
    expected = ["no", "off", "2025-01-31", "12:30", "007", 0.001, 5, 1.0, "5", True, None, "3"]
    assert read_document(path) == {"on": expected, "200": "ok"}


def test_yaml_aliases_and_merges_work(write):
    assert read_document(write("a.yml", "a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}"))["b"] == {"p": 1, "q": 3}


def aliases(shape, count):
    return "a0: &a0 [word]\n" + "".join(f"a{n + 1}: &a{n + 1} {shape.replace('@', f'*a{n}')}\n" for n in range(count))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", aliases("[@, @, @, @]", 30), "aliases expand"),
        ("a.yaml", aliases("[@]", 200), "levels deep"),
        ("a.yaml", "a: &a [*a]", "no finished anchor"),
        ("a.yaml", "[" * 100_000, "levels deep|nesting depth"),
        ("a.yaml", "a: 1\na: 2", "stands twice"),
        ("a.yaml", "a: !!python/name:os.getcwd", "not plain data"),
        ("a.yaml", "a: 1\n---\nb: 2", "second YAML document"),
        ("a.yaml", "a: 1\nb: [\n", "line 3: not valid YAML"),
        ("a.json", "[" * 100_000, "levels deep"),
        ("a.json", "[" * 200 + "]" * 200, "levels deep"),
        ("a.json", '{"a": 1,\n}', "line [12], column"),
        ("a.json", '{"a": 1, "a": 2}', "stands twice"),
        ("a.json", "[1e999]", "not a number"),
        ("a.json", '["\\ud83d"]', "surrogate"),
        ("a.json", " ", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_document_is_refused_with_its_cause(write, name, text, message):
    with pytest.raises(CalltuneError, match=message):
        read_document(write(name, text))


def test_other_encodings_are_refused(tmp_path):
    (tmp_path / "a.json").write_text("[]", encoding="utf-16")
    with pytest.raises(CalltuneError, match="Save it as UTF-8"):
        read_document(tmp_path / "a.json")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.fixed_dictionaries({"v": VALUES}), max_size=4), st.integers(1, 9), st.sampled_from([None, 2]))
def test_rows_do_not_depend_on_the_format_or_where_a_chunk_ends(tmp_path_factory, items, chunk, indent):
    folder = tmp_path_factory.mktemp("rows")
    (folder / "a.json").write_text(json.dumps(items, indent=indent))
    (folder / "b.jsonl").write_text("\n".join(json.dumps(item, indent=indent) for item in items))
    (folder / "c.yaml").write_text(yaml.dump(items, default_style='"'))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "_CHUNK", chunk)
        assert values(folder) == items * 3


def test_a_row_is_placed_by_its_line_through_a_bom_crlf_and_blank_lines(write):
    path = write("a.jsonl", '\ufeff{"a": 1}\r\n\r\n{"a": 2}\r\n')
    assert list(read_rows(path)) == [(f"{path}, row 1", {"a": 1}), (f"{path}, row 3", {"a": 2})]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"a": 1}\n{"a": \n{"a": 3}\n{"a": 4}\n', "row 2: not valid JSON"),
        ("a.jsonl", '{"a": NaN}', "row 1: NaN"),
        ("a.jsonl", '{"a":' * 5000, "levels deep"),
        ("a.json", '[{"a": 1}, {"a": 2}', "row 2: the array never ends"),
        ("a.json", '[{"a": 1} {"a": 2}]', "comma is missing"),
        ("a.csv", "request,tool,arguments\nhi, you,f,{}", "row 2: the row has more cells"),
        ("a.csv", 'request,tool\nhi,f\n"oh,f\n', "row 3: not valid CSV"),
        ("a.csv", "request,tool\nhi,f\nEnd of table", "row 3: the row has only one cell"),
        ("a.csv", "hi,f,{}", "no header"),
        ("a.parquet", "text", "not a readable Parquet"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_named(write, name, text, message):
    with pytest.raises(CalltuneError, match=message):
        values(write(name, text))


@pytest.mark.parametrize("mark", ",;\t")
def test_a_spreadsheet_may_have_any_delimiter_a_title_and_empty_rows(write, mark):
    text = '\ufeffSeeds~~\r\n\r\n Request ~TOOL~Arguments\r\n"a, b; c"~f~"{""x"": 1}"\r\n~~\r\n'.replace("~", mark)
    assert values(write("a.csv", text)) == [{"request": "a, b; c", "tool": "f", "arguments": '{"x": 1}'}]


def test_parquet_rows_gain_no_fields_from_each_other(tmp_path):
    items = [{"arguments": {"zoom": 0.7}}, {"arguments": {"city": "東京"}}]
    pq.write_table(pa.Table.from_pylist(items), tmp_path / "a.parquet")
    assert values(tmp_path / "a.parquet") == items


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A Hub on this machine with the one data set acme/calls. Yields the paths that it was asked for."""
    files = {"README.md": b"", "data/train-0.jsonl": b'{"zoom": 0.7}', "data/test-0.jsonl": b'{"zoom": 2}'}
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            tree = [{"type": "file", "path": name, "size": len(body), "oid": "0"} for name, body in files.items()]
            body = files.get(self.path.partition("/resolve/main/")[2], json.dumps(tree).encode())
            status, body = (200, body) if "acme/calls" in self.path else (404, b"{}")
            self.send_response(status)
            for header in {"Content-Length": len(body), "ETag": len(body), "X-Repo-Commit": "0" * 40}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body * (self.command == "GET"))

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url, connect = f"http://127.0.0.1:{server.server_port}", socket.create_connection

        def only_the_mock(address, *args, **kwargs):
            assert address == server.server_address
            return connect(address, *args, **kwargs)

        monkeypatch.setattr(socket, "create_connection", only_the_mock)
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
        yield asked
        server.shutdown()


def test_a_hub_name_gives_the_train_files_unless_another_split_is_named(hub):
    assert list(read_rows("acme/calls")) == [("acme/calls:data/train-0.jsonl, row 1", {"zoom": 0.7})]
    assert values("acme/calls:test") == [{"zoom": 2}]
    with pytest.raises(CalltuneError, match="no file for 'dev'"):
        values("acme/calls:dev")
    with pytest.raises(CalltuneError, match="Hub did not give"):
        values("acme/other")


def test_a_mistyped_path_is_not_sent_to_the_hub(hub):
    with pytest.raises(CalltuneError, match="no such file"):
        values("private/train.jsonl")
    assert not hub
