"""The one scorer: a reply against the calls that were due."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from calltune.conversation import Call, Conversation
from calltune.eval.cases import Verdict
from calltune.eval.matching import Faults, best_pairs, compare_arguments, first_pairs, is_choice
from calltune.files import dumps
from calltune.grounding import grounded
from calltune.inference.model import Reply
from calltune.parsing import parse_reply
from calltune.tools import Arguments, Tool

# Where a reply has several mistakes, the first of these names it.
ERRORS = (
    "prompt_too_long",
    "cut_off",
    "malformed",
    "empty",
    "invented_tool",
    "needless_call",
    "needless_refusal",
    "wrong_tool",
    "missing_call",
    "extra_call",
    "invented_parameter",
    "missing_parameter",
    "wrong_type",
    "invented_value",
    "wrong_value",
)
INVENTIONS = frozenset({"invented_tool", "invented_parameter", "invented_value"})
_Mistake = tuple[str, str]


@dataclass(frozen=True)
class Rules:
    """How strictly to score. The defaults are calltune's own rules; `calltune.eval.bfcl` sets all three otherwise."""

    compare: Callable[[Arguments, Arguments, Tool], Faults] = compare_arguments
    greedy_pairing: bool = False
    # Output that is unreadable, empty or cut off is correct if the calls that can be read from it are.
    credit_broken_output: bool = False


STRICT = Rules()


def judge(
    reply: Reply,
    expected: Sequence[Call] | None,
    tools: Sequence[Tool],
    prompt: Conversation | None = None,
    rules: Rules = STRICT,
) -> Verdict:
    """With no `expected` calls the reply must be text; with None, any call will do.

    Given the `prompt`, a wrong value that the conversation never mentions counts as invented.
    """
    parsed = parse_reply(reply.text)
    verdict = _judge_calls(parsed.calls, expected, tools, prompt, rules)
    if reply.stop == "prompt_too_long":
        error, detail = "prompt_too_long", "the prompt does not fit the model's context"
    elif reply.stop == "length":
        error, detail = "cut_off", "the output reached the token limit"
    elif parsed.malformed:
        error, detail = "malformed", parsed.malformed
    elif not parsed.calls and not parsed.content:
        error, detail = "empty", "the output has neither text nor a call"
    else:
        return verdict
    called = verdict.called if parsed.calls or (parsed.content and not parsed.malformed) else None
    correct = verdict.correct and rules.credit_broken_output
    right_tools = verdict.right_tools and called is not None
    return replace(verdict, correct=correct, error=error, detail=detail, called=called, right_tools=right_tools)


def invented_names(calls: Sequence[Call], tools: Sequence[Tool]) -> Iterator[_Mistake]:
    """The kind and description of each tool or parameter name that the tools do not have."""
    listed = {tool.name: tool for tool in tools}
    for call in calls:
        if call.name not in listed:
            yield "invented_tool", f"there is no tool {call.name}"
        else:
            for name in listed[call.name].unknown(call.arguments):
                yield "invented_parameter", f"{call.name} has no parameter {name}"


def _judge_calls(
    calls: Sequence[Call],
    expected: Sequence[Call] | None,
    tools: Sequence[Tool],
    prompt: Conversation | None,
    rules: Rules,
) -> Verdict:
    called = tuple(call.name for call in calls)
    if expected is None:
        mistakes = list(invented_names(calls, tools)) if calls else [("needless_refusal", "a call was due")]
        right_tools = bool(calls) and all(kind != "invented_tool" for kind, _ in mistakes)
        return replace(_verdict(mistakes, called, right_tools), correct=bool(calls))
    # Of two tools with one name, the first counts.
    listed = {call.name: Tool(call.name) for call in expected} | {tool.name: tool for tool in reversed(tools)}
    faults = {
        (index, wanted): rules.compare(call.arguments, due.arguments, listed[due.name])
        for wanted, due in enumerate(expected)
        for index, call in enumerate(calls)
        if call.name == due.name
    }
    fits: list[list[int]] = [[] for _ in expected]
    for (index, wanted), found in faults.items():
        if not any(found.values()):
            fits[wanted].append(index)
    pairs = (first_pairs if rules.greedy_pairing else best_pairs)(fits)
    unmatched = [call for index, call in enumerate(calls) if index not in pairs]
    mistakes = [*_wrong_tools(called, [call.name for call in expected]), *invented_names(unmatched, tools)]

    # What is left pairs up by fewest faults, so that the error names the real mistake.
    for index, wanted in sorted(faults, key=lambda pair: sum(map(bool, faults[pair].values()))):
        if index not in pairs and wanted not in pairs.values():
            pairs[index] = wanted
    parameters = []
    for index, call in enumerate(calls):
        if index in pairs:
            found = faults[index, pairs[index]]
            mistakes += _wrong_arguments(call, expected[pairs[index]], found, listed[call.name], prompt)
            parameters += [(f"{call.name}.{name}", fault is None) for name, fault in found.items()]
        elif call.name in listed:
            made_up = [name for name in call.arguments if _is_made_up(call, name, listed[call.name], prompt)]
            mistakes += [("invented_value", f"nobody gave {call.name}.{name}") for name in made_up]
    right_tools = Counter(called) == Counter(call.name for call in expected)
    return replace(_verdict(mistakes, called, right_tools), parameters=tuple(parameters))


def _verdict(mistakes: list[_Mistake], called: tuple[str, ...], right_tools: bool) -> Verdict:
    if not mistakes:
        return Verdict(True, called=called, right_tools=right_tools)
    error, detail = min(mistakes, key=lambda mistake: ERRORS.index(mistake[0]))
    return Verdict(False, error, detail, called, right_tools, INVENTIONS & {kind for kind, _ in mistakes})


def _wrong_tools(called: Sequence[str], due: Sequence[str]) -> Iterator[_Mistake]:
    extra = ", ".join((Counter(called) - Counter(due)).elements())
    missing = ", ".join((Counter(due) - Counter(called)).elements())
    if extra and missing:
        yield "wrong_tool", f"called {extra}, not {missing}"
    elif missing:
        yield "missing_call" if called else "needless_refusal", f"did not call {missing}"
    elif len(called) > len(due):
        yield "extra_call" if due else "needless_call", f"called {extra}"


def _wrong_arguments(
    call: Call, due: Call, faults: Faults, tool: Tool, prompt: Conversation | None
) -> Iterator[_Mistake]:
    for name, fault in faults.items():
        if fault == "invented_value" and name in tool.unknown(call.arguments):
            fault = "invented_parameter"
        elif fault == "wrong_value" and _is_made_up(call, name, tool, prompt):
            fault = "invented_value"
        if fault:
            got, wanted = (dumps(side.arguments[name]) if name in side.arguments else "nothing" for side in (call, due))
            yield fault, f"{call.name}.{name}: got {got}, expected {wanted}"


def _is_made_up(call: Call, name: str, tool: Tool, prompt: Conversation | None) -> bool:
    value = call.arguments[name]
    if prompt is None or value is None or isinstance(value, bool) or is_choice(tool, name, value):
        return False
    said = [message.content for message in prompt.messages] + [dumps(earlier.arguments) for earlier in prompt.calls]
    return not grounded(value, "\n".join(said))


def mistake(reply: Reply, row: Conversation) -> str | None:
    """The kind of mistake in a reply that stands in for the row's last turn; None if it is right."""
    return _in_place_of_last_turn(reply, row).error


def invention(reply: Reply, row: Conversation) -> str | None:
    """The same, but only for a reply that invents a tool, parameter or value where a call was due."""
    verdict = _in_place_of_last_turn(reply, row)
    return verdict.error if verdict.invented and row.messages[-1].calls else None


def _in_place_of_last_turn(reply: Reply, row: Conversation) -> Verdict:
    return judge(reply, row.messages[-1].calls, row.tools, row.before(-1))
