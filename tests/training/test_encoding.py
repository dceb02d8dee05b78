from calltune.config import SftConfig
from calltune.conversation import Call, Conversation, Message
from calltune.models import load_tokenizer
from calltune.rendering import Renderer
from calltune.screening import Screening
from calltune.tools import Tool
from calltune.training.encoding import encode_rows


def test_a_replys_first_token_and_its_prose_have_their_own_weights(tiny_model):
    renderer, settings = Renderer(load_tokenizer(str(tiny_model))), SftConfig(decision_weight=3, text_weight=0.5)
    replies = Message("assistant", calls=(Call("ring", {}),)), Message("assistant", "No bell is in reach.")
    rows = [Conversation((Message("user", "ring it"), reply), (Tool("ring"),)) for reply in replies]
    dataset = encode_rows(rows, renderer, 512, settings, Screening()).dataset
    call, prose = (row["weights"][row["labels"] != -100].tolist() for row in dataset)
    assert (call[0], set(call[1:])) == (3, {1})
    assert (prose[0], set(prose[1:])) == (3, {0.5})
