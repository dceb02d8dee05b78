"""Saved model outputs: the file that `score` reads and `eval` writes."""

from pathlib import Path

from pydantic import BaseModel, StrictInt, StrictStr, ValidationError

from calltune.errors import CalltuneError, describe
from calltune.eval.results import Result
from calltune.files import dumps, write_lines
from calltune.inference.model import Reply, Stop
from calltune.readers.documents import read_rows


class _Row(BaseModel):
    id: StrictStr | StrictInt
    output: StrictStr
    stop: Stop = "end"


def read_outputs(source: str) -> dict[str, Reply]:
    """Raw model text by case id, from rows of `{"id", "output"}` and optionally `"stop"`."""
    outputs: dict[str, Reply] = {}
    for place, value in read_rows(source):
        try:
            row = _Row.model_validate(value)
        except ValidationError as error:
            fix = 'Write each row as {"id": 0, "output": "the raw text of the model"}.'
            raise CalltuneError(describe(error), fix, place=place) from error
        if str(row.id) in outputs:
            raise CalltuneError(f"a second output for the id '{row.id}'", "Keep one for each case.", place=place)
        outputs[str(row.id)] = Reply(row.output, row.stop)
    return outputs


def write_outputs(path: Path, result: Result) -> None:
    write_lines(path, (dumps({"id": case.id, "output": case.output, "stop": case.stop}) for case in result.cases))
