"""Tools that can be run while plain text is annotated, and the two that are bundled."""

import ast
import datetime
import decimal
import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from babel.dates import format_date

from calltune.tools import Arguments, Tool

_OPERATORS: dict[type, Callable[..., Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_LONGEST_EXPRESSION = 120


@dataclass(frozen=True)
class Demonstration:
    """A text in two parts, and the call that helps to write the second."""

    before: str
    arguments: Arguments
    after: str


@dataclass(frozen=True)
class TextTool:
    """`run` gets arguments that a model chose, valid against the schema. An exception discards that call."""

    tool: Tool
    run: Callable[[Arguments], str]
    demonstrations: tuple[Demonstration, ...]


def calculate(expression: str) -> str:
    """Numbers, brackets and `+ - * / **`, to two decimals or, near zero, two digits. Raises ValueError on all else."""
    if len(expression) > _LONGEST_EXPRESSION:
        raise ValueError(f"the expression is longer than {_LONGEST_EXPRESSION} characters")
    try:
        tree = ast.parse(expression.strip(), mode="eval").body
        # Decimals of bounded size overflow at once, where a tower of integer powers would run for hours.
        with decimal.localcontext(prec=40, Emax=30, Emin=-30):
            value = _value(tree)
            value = round(value, max(2, 1 - value.adjusted()))
            return f"{value.normalize() + 0:f}"
    except (SyntaxError, ArithmeticError) as error:
        raise ValueError(f"'{expression}' has no value") from error


def _value(node: ast.expr) -> Decimal:
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return Decimal(repr(node.value))
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return _OPERATORS[type(node.op)](_value(node.left), _value(node.right))
    if isinstance(node, ast.UnaryOp) and type(node.op) in _OPERATORS:
        return _OPERATORS[type(node.op)](_value(node.operand))
    raise ValueError("only numbers, brackets and + - * / ** are allowed")


def calculator() -> TextTool:
    # The pattern demands an operator: a call that only repeats a number would pass the loss filter, and teach nothing.
    number = r"\(*-?[0-9]{1,15}(\.[0-9]{1,8})?\)*"
    expression = {
        "type": "string",
        "description": "Numbers joined by + - * or /.",
        "pattern": f"^{number}( [-+*/] {number}){{1,5}}$",
    }
    parameters = {"type": "object", "properties": {"expression": expression}, "required": ["expression"]}
    shown = (
        ("The hall has 14 rows of 22 seats, so it holds", "14 * 22", " 308 people."),
        ("Of the 950 trees planted, 127 died, which left", "950 - 127", " 823 standing."),
        ("The 6 partners split 4410 euros, and each took", "4410 / 6", " 735 euros home."),
        ("We counted 73 geese and 58 ducks, a total of", "73 + 58", " 131 birds."),
    )
    return TextTool(
        Tool("calculator", "Work out the value of an arithmetic expression.", parameters, read_only=True),
        lambda arguments: calculate(arguments["expression"]),
        tuple(Demonstration(before, {"expression": text}, after) for before, text, after in shown),
    )


def calendar(today: datetime.date) -> TextTool:
    """`today` is the day on which the text was written: no other date helps to predict it."""
    shown = (
        ("The shop is shut, because today is", " Sunday."),
        ("Subscriptions end with the current year,", " 2019, unless renewed."),
        ("It is already", " March, and the roof is still not mended."),
    )
    return TextTool(
        Tool("calendar", "Tell today's date.", read_only=True),
        lambda arguments: f"Today is {format_date(today, 'full', locale='en_US')}.",
        tuple(Demonstration(before, {}, after) for before, after in shown),
    )
