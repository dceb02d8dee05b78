import re
from pathlib import Path

import pytest
import yaml

from calltune.config import Config
from calltune.data_gen.bundled import general_wording
from calltune.data_gen.phrasebook import read_phrasebooks, read_wording, write_phrasebooks
from calltune.errors import CalltuneError
from calltune.generating import generate

SMALL = Config.model_validate({"data": {"count": 150, "pairs": 40}})
MANUAL = (Path(__file__).parents[2] / "docs" / "phrasebooks.md").read_text()
FLOWERS = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_unedited_phrasebooks_give_the_same_bytes(library_file, tmp_path):
    generate(library_file, tmp_path / "first", config=SMALL)
    generate(None, tmp_path / "alone", phrasebooks=tmp_path / "first" / "phrasebooks", config=SMALL)
    generate(library_file, tmp_path / "again", phrasebooks=tmp_path / "first" / "phrasebooks", config=SMALL)
    for path in [*(tmp_path / "first").glob("*.jsonl"), *(tmp_path / "first").glob("phrasebooks/*")]:
        assert (tmp_path / "again" / path.relative_to(tmp_path / "first")).read_bytes() == path.read_bytes()
    assert read_phrasebooks(tmp_path / "alone" / "phrasebooks") == read_phrasebooks(tmp_path / "first" / "phrasebooks")


def test_the_manuals_example_works_as_saved_on_windows(tmp_path):
    (tmp_path / "flowers.yaml").write_text(FLOWERS, encoding="utf-8-sig", newline="\r\n")
    generate(None, tmp_path / "set", phrasebooks=tmp_path / "flowers.yaml", config=SMALL)
    assert "passed the exam" in (tmp_path / "set" / "train.jsonl").read_text()


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("format: 1", "format: 2", "Upgrade calltune"),
        ("vague:", "vauge:", "vauge: unknown key"),
        ("(send|get)", "(send|get", "never closed"),
        ("for {recipient}", "for {recipent}", "no parameter 'recipent'"),
        ("recipient: person_name", "recipent: person_name", "no parameter 'recipent'"),
        ('stems: ["with', 'stem: ["with', "no parameter 'stem'"),
        ("person_name", "persons", "no shared pool 'persons'"),
        ("{~order_id}", "{~order}", "no shared pool 'order'"),
        ("{express=false}", "{express=nope}", "'nope' is no value of express"),
        ("my bouquet", "my {flower}", "no slot but shared pools"),
        ("[roses, tulips, peonies]", "[]", "no values"),
        ("[roses, tulips, peonies]", "{regex: '('}", "not a regular expression"),
        ("[roses, tulips, peonies]", "{faker: bloom}", "no method 'bloom'"),
    ],
)
def test_a_mistake_in_a_phrasebook_is_named(right, wrong, message, tmp_path):
    assert right in FLOWERS
    (tmp_path / "flowers.yaml").write_text(FLOWERS.replace(right, wrong))
    with pytest.raises(CalltuneError, match=message):
        generate(None, tmp_path / "set", phrasebooks=tmp_path / "flowers.yaml", config=SMALL)


def test_general_wording_is_read_back_and_its_slots_are_checked(tmp_path):
    write_phrasebooks(tmp_path, [], general_wording())
    assert read_wording(tmp_path) == general_wording()
    path = tmp_path / "_wording.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | {"joiners": ["{first} and {third}"]}))
    with pytest.raises(CalltuneError, match=r"_wording.yaml: joiners.*\{first\} and \{second\}"):
        read_wording(tmp_path)
