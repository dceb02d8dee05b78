"""What each kind of error means, and what to try when it is the commonest."""

from typing import NamedTuple


class Advice(NamedTuple):
    meaning: str
    remedy: str


_SEEDS = "Add real requests like the failed ones, with their answers, to --seeds"
ADVICE = {
    "prompt_too_long": Advice(
        "The prompt does not fit the model's context.",
        "List fewer tools, shorten their descriptions, train with --set listing=compact, or use a larger --model.",
    ),
    "cut_off": Advice(
        "The reply reached the token limit.",
        "If the replies repeat themselves, train for longer. If they are just long, raise eval.max_tokens.",
    ),
    "malformed": Advice(
        "The model tried to call a tool, but the call cannot be read.",
        "Train for longer (raise data.count). Constrained decoding, as in eval --constrained, rules this error out.",
    ),
    "empty": Advice(
        "The reply has neither text nor a call.",
        "Check with calltune show that replies are trained, then lower sft.learning_rate.",
    ),
    "invented_tool": Advice(
        "The model called a tool that was not listed.",
        "Raise data.shares.tool_removed and data.pairs. Constrained decoding rules this error out.",
    ),
    "needless_call": Advice(
        "The model called a tool where none was due.",
        f"{_SEEDS}, and raise data.shares.off_topic and data.shares.near_miss.",
    ),
    "needless_refusal": Advice(
        "The model answered in text where a call was due.",
        f"It does not recognise this wording. {_SEEDS}, or lower data.shares.off_topic.",
    ),
    "wrong_tool": Advice(
        "The model called another tool than the one that was due.",
        "Find the confused tools in the matrix, say in their descriptions how they differ, and give each more --seeds.",
    ),
    "missing_call": Advice(
        "The model made only some of the calls that were due.",
        "Raise data.shares.parallel and data.shares.parallel_multiple.",
    ),
    "extra_call": Advice(
        "The model made more calls than were due.",
        "Lower data.shares.parallel and data.shares.parallel_multiple, and raise data.pairs.",
    ),
    "invented_parameter": Advice(
        "A call has a parameter that its tool does not.",
        "Name the same thing alike across tools, and raise data.pairs. Constrained decoding rules this error out.",
    ),
    "missing_parameter": Advice(
        "A call leaves out a value that the request gave.",
        f"{_SEEDS}, starting with the weakest parameters, so that the model meets the ways people say them.",
    ),
    "wrong_type": Advice(
        "A value has the wrong type, such as a string for a number.",
        "Give the parameter a type and examples in its schema. Constrained decoding rules this error out.",
    ),
    "invented_value": Advice(
        "A call has a value that nobody gave.",
        f"{_SEEDS}, and raise dpo.mine to train against the model's own errors.",
    ),
    "wrong_value": Advice(
        "The tool is right, but a value is not.",
        f"{_SEEDS}, starting with the weakest parameters. A --teacher writes more wording for you.",
    ),
}
# For BFCL's multi-turn checks, whose errors are about a whole dialogue.
OTHER = Advice(
    "The model's calls did not do what was asked.",
    "Read the failures below. For dialogues, raise data.shares.chained and data.shares.follow_up.",
)
