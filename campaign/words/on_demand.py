"""Dice and tables that the GM has rolled at will."""

from collections.abc import Iterator, Sequence

from campaign.words.checks import between
from campaign.words.lines import Line, RollExplanation, Told, describe, sentence
from rules.core.dice import Face
from rules.core.formulas import Formula, Term
from rules.core.units import figure
from rules.state.events.world import RolledOnDemand

Parts = Sequence[str | Face]


def formula(dice: Formula) -> str:
    """It reads back as the same."""
    named = [[f"{term.count}d{term.sides}"] for term in dice.terms]
    return "".join(map(str, _worked(dice, named))) + _unit(dice)


def result(event: RolledOnDemand) -> str:
    if event.dice:
        return figure(event.dice.total) + _unit(event.dice.formula)
    texts = (each.text.rstrip(".") for each in event.tables if each.text)
    return " · ".join(texts) or "no row covers that"


def rolled(event: RolledOnDemand, verb: str) -> Line:
    what = formula(event.dice.formula) if event.dice else f"on “{event.tables[0].table}”"
    about = f" ({event.about})" if event.about else ""
    who = "In secret, the GM" if event.secret else "The GM"
    return Line(sentence(f"{who} {verb} {what}{about}: {result(event)}"))


@describe.register
def _(event: RolledOnDemand) -> Told:
    yield rolled(event, "rolls")
    for each in event.tables:
        yield from describe(each)
    if dice := event.dice:
        shown = [_bracketed(*each) for each in zip(dice.formula.terms, dice.faces, strict=True)]
        parts = list(_worked(dice.formula, shown))
        total = f" = {result(event)}" if len(parts) > 1 else ""
        yield RollExplanation.of(f"{formula(dice.formula)}: ", *parts, f"{total}.")


def _bracketed(term: Term, faces: Sequence[Face]) -> Parts:
    added = [each for each in between(faces, " + ") if isinstance(each, str | Face)]
    return ["(", *added, ")"] if term.count > 1 and term.times != 1 else added


def _worked(dice: Formula, in_place_of_dice: Sequence[Parts]) -> Iterator[str | Face]:
    if dice.times != 1:
        yield "("
    for place, (term, parts) in enumerate(zip(dice.terms, in_place_of_dice, strict=True)):
        if place:
            yield " − " if term.times < 0 else " + "
        elif term.times < 0:
            yield "−"
        yield from parts if term.count else [figure(abs(term.times))]
        if term.count and abs(term.times) != 1:
            yield f" × {figure(abs(term.times))}"
    if dice.times != 1:
        yield f") × {figure(dice.times)}"


def _unit(dice: Formula) -> str:
    return f" {dice.unit}" if dice.unit else ""
