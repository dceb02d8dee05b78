import pytest

from calltune import Message, load_config, read_conversations, read_tools
from calltune.config import EXAMPLE
from calltune.conversation import Call, Conversation
from calltune.data_gen.authoring import author
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.leaked_seeds import without_leaked_seeds
from calltune.data_gen.phrasebook import Phrasebook, write_phrasebooks
from calltune.data_gen.speaker import Speaker
from calltune.inputs import read_inputs
from calltune.tools import Tool

TOOLS = read_tools(EXAMPLE / "tools.json")
SEEDS = list(read_conversations(EXAMPLE / "seeds.csv", TOOLS))
FERRY = Tool("book_ferry", "Book a ferry.", {"type": "object", "properties": {"port": {"type": "string"}}})
BOOK = Phrasebook(
    tool=FERRY,
    values={"port": ["Oban"]},
    requests={"written": ["ferry to {port}"], "seeds": ["Get me over to {port}[{...}]!"]},
)


def row(request, port):
    return Conversation((Message("user", request), Message("assistant", calls=(Call("book_ferry", {"port": port}),))))


def books_of_a_run(folder, test):
    return read_inputs(None, None, None, None, test, folder, (), False, load_config("smoke")).sources.books


def test_a_run_drops_the_seeds_of_its_phrasebooks_only_where_they_are_test_rows(tmp_path, capfd):
    books = sorted(author(TOOLS, SEEDS), key=lambda book: book.tool.name)
    write_phrasebooks(tmp_path, books, None)
    kept = {book.tool.name: book.requests for book in books_of_a_run(tmp_path, EXAMPLE / "test.csv")}
    assert kept == {book.tool.name: book.requests for book in books}
    assert all("seeds" in requests for requests in kept.values())
    assert "held-out" not in capfd.readouterr().err
    assert not any("seeds" in book.requests for book in books_of_a_run(tmp_path, EXAMPLE / "seeds.csv"))
    assert "held-out rows" in capfd.readouterr().err


@pytest.mark.parametrize("request_", ["Get me over to Oban!", "get me  over to OBAN", "Get me over to Oban?"])
def test_a_leaked_seed_loses_its_template_and_values_and_the_book_stays_usable(request_):
    left = without_leaked_seeds(BOOK, [row(request_, "Oban")])
    assert (left.requests, left.values) == ({"written": ["ferry to {port}"]}, {})
    Speaker(left, general_wording()).check()


@pytest.mark.parametrize(("request_", "port"), [("Get me over to Mull!", "Mull"), ("Sail me to Oban", "Oban")])
def test_a_row_that_shares_only_wording_or_only_values_was_no_seed(request_, port):
    assert without_leaked_seeds(BOOK, [row(request_, port)]) == BOOK
