import json
import shutil

import pytest
import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM, AutoTokenizer
from typer.testing import CliRunner

from calltune.adapters import Notes, base_of, read_notes, save_notes
from calltune.cli import app
from calltune.errors import CalltuneError
from calltune.inference.model import Decoding, replies
from calltune.inference.opening import model_tools, open_model
from calltune.models import load_model, load_tokenizer
from calltune.rendering import Renderer
from calltune.retrieval import Selector
from calltune.runs import Manifest
from calltune.shipping.exporting import export

IDS = torch.arange(100, 140)[None]


@pytest.fixture(scope="module")
def merged(adapter, tmp_path_factory):
    return export(adapter, "merged", tmp_path_factory.mktemp("merged")).folder


def distance(model, other):
    with torch.no_grad():
        expected, found = model(IDS).logits, other(IDS).logits
    return (expected - found).norm() / expected.norm()


def plain(folder):
    return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)


def test_merged_weights_are_16_bit_and_give_the_adapters_logits(adapter, merged):
    assert {tensor.dtype for tensor in load_file(merged / "model.safetensors").values()} == {torch.bfloat16}
    tuned = load_model(str(adapter), "float32")
    assert distance(tuned, plain(merged)) < 0.03
    assert distance(tuned, plain(base_of(str(adapter)))) > 0.3


def test_plain_transformers_prompts_a_merged_model_as_it_was_trained(adapter, merged, rows):
    tools = json.loads((merged / "tools.json").read_text())
    inputs = AutoTokenizer.from_pretrained(merged).apply_chat_template(
        [{"role": "user", "content": "root of 2.25"}], tools=tools, add_generation_prompt=True, return_tensors="pt"
    )
    [example] = Renderer(load_tokenizer(str(adapter))).examples(rows[0].with_system(read_notes(str(adapter)).system))
    output = plain(merged).generate(**inputs, max_new_tokens=60)
    assert output[0].tolist() == example.ids[: example.replies[0][1]].tolist()


def test_calltune_opens_a_merged_model_like_its_adapter(adapter, merged, rows):
    prompts = [rows[0].before(1), rows[0].before(3), rows[1].before(1)]
    before, after = (replies(open_model(source), prompts, Decoding(60)) for source in (adapter, merged))
    assert [(reply.text, reply.prompt_tokens) for reply in after] == [(r.text, r.prompt_tokens) for r in before]
    assert model_tools(merged) == rows[0].tools


def test_a_qlora_adapter_is_merged_into_the_weights_it_was_trained_on(tiny_model, tmp_path):
    torch.manual_seed(0)
    settings = LoraConfig("CAUSAL_LM", target_modules="all-linear", init_lora_weights=False)
    get_peft_model(load_model(str(tiny_model), "float32", quantize=True), settings).save_pretrained(tmp_path)
    save_notes(tmp_path, Notes(quantized=True), ())
    folder = export(tmp_path).folder
    assert "quantization_config" not in json.loads((folder / "config.json").read_text())
    assert not read_notes(str(folder)).quantized
    assert {tensor.dtype for tensor in load_file(folder / "model.safetensors").values()} == {torch.bfloat16}
    assert distance(load_model(str(tmp_path), "float32", quantize=True), plain(folder)) < 0.03
    assert distance(load_model(str(tmp_path), "float32"), plain(folder)) > 0.1


def test_a_merge_that_changes_predictions_is_refused(tiny_model, tmp_path):
    # Adding to an output matrix that is tied also changes the embeddings, which the adapter leaves alone.
    base = plain(tiny_model)
    base.config.tie_word_embeddings = True
    base.lm_head.weight = base.model.embed_tokens.weight
    shutil.copytree(tiny_model, tmp_path / "base")
    base.save_pretrained(tmp_path / "base")
    torch.manual_seed(0)
    settings = LoraConfig("CAUSAL_LM", target_modules=["lm_head"], init_lora_weights=False, lora_alpha=32)
    with pytest.warns(UserWarning, match="tie"):
        get_peft_model(plain(tmp_path / "base"), settings).save_pretrained(tmp_path, save_embedding_layers=False)
        with pytest.raises(CalltuneError, match="predict differently"):
            export(tmp_path, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_run_exports_its_chosen_checkpoint_and_can_do_so_again(adapter, tmp_path):
    shutil.copytree(adapter, tmp_path / "sft")
    Selector(20, 8).save(tmp_path / "sft")
    Manifest(id="a", base=base_of(str(adapter)), chosen="sft").save(tmp_path)
    result = CliRunner().invoke(app, ["export", str(tmp_path), "--format", "gguf", "--json"])
    assert json.loads(result.stdout)["files"] == ["Modelfile", "model-f16.gguf", "retrieval.json", "tools.json"]
    (tmp_path / "sft" / "retrieval.json").unlink()
    folder = export(tmp_path, "gguf", precision="q8_0").folder
    assert folder == tmp_path / "export" / "gguf"
    names = {"Modelfile", "export.json", "model-f16.gguf", "model-q8_0.gguf", "tools.json"}
    assert {path.name for path in folder.iterdir()} == names


def test_a_folder_that_holds_something_else_is_left_alone(adapter, merged):
    for out, format in ((adapter, "merged"), (merged, "gguf"), (adapter / "tools.json", "merged")):
        with pytest.raises(CalltuneError, match="holds something other"):
            export(adapter, format, out)


def test_mistakes_are_named(adapter, tmp_path):
    with pytest.raises(CalltuneError, match="server"):
        export("http://127.0.0.1/v1")
    with pytest.raises(CalltuneError, match="is for GGUF"):
        export(adapter, "merged", precision="f16")
    with pytest.raises(CalltuneError, match=r"no config\.json"):
        export(tmp_path)


def test_a_run_that_chose_its_base_exports_that_with_the_runs_tools(tiny_model, rows, tmp_path):
    save_notes(tmp_path / "data", Notes(), rows[0].tools)
    Manifest(id="a", base=str(tiny_model), chosen="base").save(tmp_path)
    folder = export(tmp_path).folder
    assert model_tools(folder) == rows[0].tools
    assert distance(plain(tiny_model), plain(folder)) < 0.03
