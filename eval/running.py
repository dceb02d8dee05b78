"""Runs a model on a suite, or scores outputs that were saved."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from calltune.console import notice, progress
from calltune.errors import CalltuneError
from calltune.eval.cases import Case, Dialogue, Suite, Verdict
from calltune.eval.dialogues import play, replay
from calltune.eval.progress import case_key, read_progress, recording
from calltune.eval.results import CaseResult, Result
from calltune.files import dumps
from calltune.inference.model import Decoding, Model, Reply

# Enough to fill a batch, and few enough that a killed run loses little.
_DIALOGUES_AT_ONCE = 64
_TEXTS = TypeAdapter(list[str])


def evaluate(
    model: Model, suite: Suite, decoding: Decoding, *, progress_file: Path | None = None, model_key: str = ""
) -> Result:
    """Generates and scores every case. `progress_file` keeps replies until the run is complete, and is then removed.

    A kept reply is reused only for the same prompt, decoding and `model_key`, such as the model's fingerprint.
    """
    cases, saved = suite.cases, read_progress(progress_file)
    keys = [case_key(case, decoding, model_key) for case in cases]
    done = {index: _rescored(case, saved[keys[index]]) for index, case in enumerate(cases) if keys[index] in saved}
    if done:
        notice(f"Resuming: {len(done)} of {len(cases)} cases are done.")
    pending = {index: case for index, case in enumerate(cases) if index not in done}
    with recording(progress_file) as record, progress() as bar:
        task = bar.add_task("Evaluating", total=len(cases), completed=len(done))
        for index, replies, verdict in _answers(model, pending, decoding):
            record(keys[index], replies)
            done[index] = _case_result(cases[index], replies, verdict)
            bar.advance(task)
    if progress_file:
        progress_file.unlink(missing_ok=True)
    results = tuple(done[index] for index in range(len(cases)))
    return Result(suite.name, results, suite.generated, suite.bfcl, suite.sizes, decoding)


def score(outputs: Mapping[str, str | Reply], suite: Suite) -> Result:
    """Scores raw model text by case id, for the ids given. A dialogue's output is a JSON list of its replies."""
    cases = {case.id: case for case in suite.cases}
    if not outputs:
        raise CalltuneError("there are no outputs to score", 'Give rows of {"id": ..., "output": ...}.')
    if unknown := [id for id in outputs if id not in cases]:
        fix = f"Ids are BFCL's own or zero-based row numbers; this suite's last is '{suite.cases[-1].id}'."
        raise CalltuneError(f"no case has the id '{unknown[0]}' ({len(unknown)} unknown in all)", fix, place=suite.name)
    results = tuple(_rescored(cases[id], _replies(cases[id], output)) for id, output in outputs.items())
    return Result(suite.name, results, suite.generated, suite.bfcl, suite.sizes)


def _answers(
    model: Model, cases: Mapping[int, Case | Dialogue], decoding: Decoding
) -> Iterator[tuple[int, list[Reply], Verdict]]:
    if single := [(index, case) for index, case in cases.items() if isinstance(case, Case)]:
        for position, reply in model.generate([case.prompt for _, case in single], decoding):
            index, case = single[position]
            yield index, [reply], case.judge(reply)
    dialogues = [(index, case) for index, case in cases.items() if isinstance(case, Dialogue)]
    for start in range(0, len(dialogues), _DIALOGUES_AT_ONCE):
        group = dialogues[start : start + _DIALOGUES_AT_ONCE]
        for position, replies, verdict in play(model, [dialogue for _, dialogue in group], decoding):
            yield group[position][0], replies, verdict


def _replies(case: Case | Dialogue, output: str | Reply) -> list[Reply]:
    reply = Reply(output) if isinstance(output, str) else output
    if isinstance(case, Case):
        return [reply]
    try:
        *earlier, last = _TEXTS.validate_json(reply.text) or [""]
    except ValidationError as error:
        fix = "Give a JSON list of the text of each of the model's replies, in order."
        raise CalltuneError(f"case '{case.id}' is a dialogue", fix) from error
    return [*map(Reply, earlier), Reply(last, reply.stop)]


def _rescored(case: Case | Dialogue, replies: Sequence[Reply]) -> CaseResult:
    return _case_result(case, replies, case.judge(replies[0]) if isinstance(case, Case) else replay(case, replies))


def _case_result(case: Case | Dialogue, replies: Sequence[Reply], verdict: Verdict) -> CaseResult:
    dialogue = isinstance(case, Dialogue)
    expected = tuple({"name": call.name, "arguments": call.arguments} for call in case.expected or ())
    return CaseResult(
        id=case.id,
        category=case.category,
        request=case.prompt.request,
        expected=None if case.expected is None else expected,
        output=dumps([reply.text for reply in replies]) if dialogue else replies[0].text,
        correct=verdict.correct,
        error=verdict.error,
        detail=verdict.detail,
        called=verdict.called,
        right_tools=verdict.right_tools,
        invented=tuple(sorted(verdict.invented)),
        parameters=verdict.parameters,
        measures=verdict.measures,
        dialogue=dialogue,
        steps=len(replies),
        stop=replies[-1].stop,
        prompt_tokens=sum(reply.prompt_tokens for reply in replies),
        output_tokens=sum(reply.output_tokens for reply in replies),
        seconds=sum(reply.seconds for reply in replies),
    )
