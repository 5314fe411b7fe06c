"""Reading dice as people type them: 3d6+2, d%, 2d6 x 10 gp, 1d8+1d4-1, /roll d20."""

import re
import unicodedata
from collections.abc import Iterator

from campaign.parsing.text import Unreadable
from rules.core import limits
from rules.core.formulas import Formula, Term

_SIGNS = str.maketrans("−–—‐×*·", "----xxx")
_COMMAND = re.compile(r"^(?:[/!]r(?:oll)?|roll)(?![a-z]) ?")
_UNIT = re.compile(r" ?([cesgp]p|ft|feet|yards|miles|lb|rounds|turns|minutes|hours|days)\.?$")
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
_TERM = re.compile(rf"([-+]) ?(?:([0-9]*) ?d ?([0-9]+|%)(?: ?x ?({_NUMBER}))?|({_NUMBER})) ?")
# As at the table, "1d4+1 x 10" multiplies the whole sum.
_WHOLE_TIMES = re.compile(rf"(?:\((.+)\)|(.+[-+] ?[0-9]+)) ?x ?({_NUMBER})")
_DICE_OF = re.compile(
    r"\(?([0-9]*\s*d\s*[0-9]+(?:\s*[-+−]\s*[0-9]+)?|[0-9]+(?=\)? ?[×x*]))\)? ?[×x*]? ?(.*)"
)


def read_formula(typed: str) -> Formula:
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().translate(_SIGNS).split())
    text, unit, times = _COMMAND.sub("", text), "", 1
    if match := _UNIT.search(text):
        text, unit = text[: match.start()], match[1]
    if match := _WHOLE_TIMES.fullmatch(text):
        text, times = match[1] or match[2], _number(match[3])
    terms = tuple(_terms(text.strip()))
    if not any(term.count for term in terms):
        raise _unreadable()
    if len(terms) > limits.FORMULA_TERMS:
        raise Unreadable(f"Add up at most {limits.FORMULA_TERMS} parts.")
    if sum(term.count for term in terms) > limits.FORMULA_DICE or not all(
        2 <= term.sides <= limits.FORMULA_SIDES for term in terms
    ):
        raise Unreadable(
            f"Roll at most {limits.FORMULA_DICE} dice, of 2 to {limits.FORMULA_SIDES:,} sides."
        )
    return Formula(terms, times, unit)


def dice_and_worth(text: str) -> tuple[str, str] | None:
    """Of "2d6 × 10 gp", "2d6" and "10 gp", and of "1d4 pints", "1d4" and "1 pints".

    None if it is a plain amount.
    """
    if not (match := _DICE_OF.fullmatch(text)):
        return None
    dice, each = match.groups()
    return dice, f"1 {each}" if each[:1].isalpha() or not each else each


def _terms(text: str) -> Iterator[Term]:
    rest = text if text.startswith(("+", "-")) else f"+{text}"
    while rest:
        if not (match := _TERM.match(rest)):
            raise _unreadable()
        sign, count, sides, factor, flat = match.groups()
        times = _number(factor or flat or "1") * (-1 if sign == "-" else 1)
        if flat:
            yield Term(times=times)
        elif count and not int(count):
            raise _unreadable()
        elif (count or "1", sides, factor) == ("1", "66", None):
            # One die for the tens, and one for the ones.
            yield from (Term(1, 6, 10 * times), Term(1, 6, times))
        else:
            yield Term(int(count or 1), 100 if sides in ("%", "00") else int(sides), times)
        rest = rest[match.end() :]


def _number(digits: str) -> int:
    if (number := int(digits.replace(",", ""))) > limits.FORMULA_NUMBER:
        raise Unreadable(f"A number can be at most {limits.FORMULA_NUMBER:,}.")
    return number


def _unreadable() -> Unreadable:
    return Unreadable("Enter dice, such as 3d6+2, d% or 2d6 x 10.")
