from dataclasses import replace

from calltune.conversation import Call, Conversation, Message
from calltune.data_gen.stray_words import with_stray_words
from calltune.grounding import grounded
from calltune.readers.conversations import read_conversations


def asking(request, **arguments):
    turns = Message("user", request), Message("assistant", calls=(Call("order", arguments),))
    return Conversation(turns, (), "single", "schema:order")


def test_stray_words_change_requests_and_never_a_value_or_a_reply(library_set):
    rows = list(read_conversations(library_set / "train.jsonl"))
    strayed = with_stray_words(rows, 0.5, 0)
    assert strayed == with_stray_words(rows, 0.5, 0)
    assert sum(old != new for old, new in zip(rows, strayed, strict=True)) > len(rows) / 2
    for old, new in zip(rows, strayed, strict=True):
        assert [m for m in old.messages if m.role != "user"] == [m for m in new.messages if m.role != "user"]
        for value in (value for call in old.calls for value in call.arguments.values()):
            assert grounded(value, new.request) or not grounded(value, old.request)


def test_words_that_may_imply_a_value_all_stay():
    [row] = with_stray_words([asking("send tulips without any wrapping", item="tulips", wrap=False)], 1, 0)
    said = row.request.split()
    assert [said[1], said[2], *said[4::2]] == ["send", "tulips", "without", "any", "wrapping"]


def test_a_users_own_rows_are_left_as_they_are():
    generated = asking("kindly send some tulips", item="tulips")
    own = [replace(generated, kind="", origin=""), replace(generated, kind="seed", origin="seeds:row1")]
    assert with_stray_words([*own, generated], 1, 0)[:2] == own
