"""Foundry's formulas, such as `max(1, @abilities.cha.mod)`."""

import math
import operator
import re
from ast import Add, Div, Mult, Sub, UAdd, USub

from simpleeval import InvalidExpression, SimpleEval

from campaign.transfer.files.party.documents import as_number

_LONGEST, _LONGEST_ARITHMETIC = 200, 60
_REFERENCE = re.compile(r"@([\w.-]+)")
_FLAVOR = re.compile(r"\[[^][]*\]")
_FUNCTIONS = {"floor": math.floor, "ceil": math.ceil, "abs": abs, "min": min, "max": max}
_ARITHMETIC = re.compile(rf"(?:[0-9 .,()*/+-]|(?:{'|'.join(_FUNCTIONS)})\()+")
_OPERATORS = {
    Add: operator.add,
    Sub: operator.sub,
    Mult: operator.mul,
    Div: operator.truediv,
    UAdd: operator.pos,
    USub: operator.neg,
}


def evaluate(formula: str, references: dict[str, float]) -> float | None:
    """None if it has dice, an unknown reference, or anything else but arithmetic."""
    plain = _FLAVOR.sub("", formula)
    plain = _REFERENCE.sub(lambda found: f"({references.get(found[1], '?')})", plain)
    is_too_long = len(formula) > _LONGEST or len(plain) > _LONGEST_ARITHMETIC
    if is_too_long or not _ARITHMETIC.fullmatch(plain):
        return None
    try:
        return as_number(SimpleEval(_OPERATORS, _FUNCTIONS).eval(plain))
    except (InvalidExpression, SyntaxError, ArithmeticError, TypeError, ValueError, IndexError):
        return None
