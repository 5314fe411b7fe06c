"""Checks, rolls and chances, explained."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, islice

from campaign.words.lines import RollExplanation, ShownDie
from rules.core.checks import D20, PASSIVE_BASE, PASSIVE_EDGE, Cause, Check, Edge, Method, Reason
from rules.core.dice import BonusDice, Face, Purpose
from rules.core.rolls import Roll
from rules.core.units import figure
from rules.state.custom_rules import Chance

_CAUSES = {
    Cause.EXHAUSTION: "exhaustion",
    Cause.PACE: "{} pace",
    Cause.NIGHT: "night",
    Cause.MAP: "the party’s map",
    Cause.CARTOGRAPHER: "{} is mapping",
    Cause.HELP: "{} helps",
    Cause.LOAD: "a heavy load",
    Cause.EXPLORER: "Natural Explorer",
}


def percent(chance: Fraction) -> str:
    """Only a certainty is 0% or 100%."""
    if 0 < chance < Fraction(1, 100):
        return "under 1%"
    return "over 99%" if Fraction(99, 100) < chance < 1 else f"{int(chance * 100 + 0.5)}%"


def plus(bonus: int) -> str:
    return f" {'−' if bonus < 0 else '+'} {abs(bonus)}" if bonus else ""


def plus_dice(dice: BonusDice | None) -> str:
    return f"{plus(dice.count)}d{dice.sides}" if dice else ""


def plus_single_dice(dice: Iterable[BonusDice]) -> str:
    """Like dice in a row are told together: " − 2d4"."""
    return "".join(
        plus_dice(die.but(count=sum(e.count for e in run))) for die, run in groupby(dice)
    )


def between(parts: Iterable[Face | ShownDie], joint: str) -> list[str | Face | ShownDie]:
    joined: list[str | Face | ShownDie] = []
    for part in parts:
        joined += [joint, part] if joined else [part]
    return joined


def why(check: Check) -> str:
    """Every reason on both sides, even those that cancel."""
    sentences = [
        f" {edge.name.capitalize()}: {_named(reasons)}."
        for edge in (Edge.ADVANTAGE, Edge.DISADVANTAGE)
        if (reasons := [reason for reason in check.reasons if reason.edge is edge])
    ]
    if len(sentences) == 2:
        sentences.append(" They cancel.")
    if any(reason.cause is Cause.POWERFUL_BUILD for reason in check.reasons):
        sentences.append(" Powerful Build bears the load.")
    return "".join(sentences)


def _with_amounts(check: Check) -> list[Reason]:
    return [reason for reason in check.reasons if reason.bonus or reason.dice]


def _as_foreseen(reason: Reason) -> str:
    return f"{plus_dice(reason.dice)}{plus(reason.bonus)} ({_named([reason])})"


def _on_average(reason: Reason) -> str:
    if reason.dice is None:
        return _as_foreseen(reason)
    return f"{plus(reason.dice.average)}{plus(reason.bonus)} ({_named([reason])}, on average)"


def _as_rolled(roll: Roll) -> Iterator[str | Face]:
    faces = iter(roll.bonus_faces)
    for reason in _with_amounts(roll.check):
        if dice := reason.dice:
            for face in islice(faces, abs(dice.count)):
                yield from (" − " if dice.sign < 0 else " + ", face)
            yield f"{plus(reason.bonus)} ({_named([reason])}, {abs(dice.count)}d{dice.sides})"
        else:
            yield _as_foreseen(reason)


def chance_words(chance: Chance) -> str:
    return f"{chance.most}%" if chance.sides == 100 else f"{chance.most} in {chance.sides}"


def rolled(roll: Roll, action: str, verdict: str = "") -> RollExplanation:
    """Such as "Ash navigates: 7 and 15 + 5 = 20 against DC 15, a success."."""
    if roll.check.method is not Method.DC:
        return _against_a_figure(roll, action, verdict)
    # A total for two dice makes up the one that it drops. One that lost to a rolled die is real.
    may_be_made_up = roll.kept.given
    shown = (e for e in roll.faces if e is roll.kept or not (e.from_total and may_be_made_up))
    dice = between((ShownDie(face, face is roll.kept) for face in shown), " and ")
    added = [plus(roll.check.bonus), *_as_rolled(roll)]
    keeping = f", keeping {roll.total}," if len(dice) > 1 else ""
    if roll.reroll:
        dice += [" (Lucky rerolls the 1 as ", ShownDie(roll.reroll, roll.reroll is roll.kept), ")"]
    if roll.kept.value < roll.check.least_face:
        dice.append(f" (Reliable Talent makes it {roll.check.least_face})")
    total = f" = {figure(roll.total)}" if any(added) else keeping
    result = verdict or ("a success" if roll.passed else "a failure")
    against = f"{total} against DC {roll.check.dc}" if roll.verdict is None else total.rstrip(",")
    ending = f"{against}, {result}.{why(roll.check)}"
    return RollExplanation.of(f"{roll.who.name} {action}: ", *dice, *added, ending)


def _against_a_figure(roll: Roll, action: str, verdict: str) -> RollExplanation:
    """Such as "Ash checks Dexterity: 9, needing 12 − 2 (Flux) or less, a success."."""
    check, added = roll.check, list(_as_rolled(roll))
    on_the_dice, on_the_figure = ([], added) if check.method.is_low else (added, [])
    total = f" = {figure(roll.total)}" if on_the_dice or check.count > 1 else ""
    needing = [f", needing {_needed(check)}", *on_the_figure, f" {_or_better(check)}"]
    is_natural = check.method is Method.ABILITY and roll.thrown in (1, D20)
    result = f"{'always ' if is_natural else ''}a {'success' if roll.passed else 'failure'}"
    if is_a_called_chance(check):
        result = "and it comes up" if roll.passed else "and it does not come up"
    return RollExplanation.of(
        f"{roll.who.name} {action}: ",
        *between(roll.faces, " + "),
        *on_the_dice,
        total,
        *(needing if roll.verdict is None else ()),
        f", {verdict or result}.",
    )


def is_a_called_chance(check: Check) -> bool:
    """It may be of a trap or of a find, so it comes up or not, and neither is a success."""
    return check.method is Method.CHANCE and check.purpose is Purpose.CALLED


def check_words(check: Check) -> str:
    """Such as "save against death" or "2-in-6 chance", which is only a chance if that is hidden."""
    if check.method is not Method.CHANCE:
        return check.kind.words
    return f"{check.dc}-in-{check.method.sides} chance" if check.dc else "chance"


def needs(check: Check) -> str:
    """What the dice of a check with no DC must come to, such as "10 + 1d4 or less"."""
    if not check.method.is_low:
        return f"{_needed(check)} or more"
    return f"{figure(check.dc + check.total_bonus)}{plus_single_dice(check.bonus_dice)} or less"


def _needed(check: Check) -> int:
    return check.dc + 1 if check.method is Method.RISK else check.dc


def _or_better(check: Check) -> str:
    return "or less" if check.method.is_low else "or more"


def dice_of(check: Check) -> str:
    return f"{check.count if check.method is Method.MORALE else ''}d{check.method.sides}"


def foreseen(check: Check) -> str:
    added = "".join(map(_as_foreseen, _with_amounts(check)))
    if check.method is not Method.DC:
        on_the_dice, on_the_figure = ("", added) if check.method.is_low else (added, "")
        needed = f"{_needed(check)}{on_the_figure} {_or_better(check)}"
        return f"{check.who.name} rolls {dice_of(check)}{on_the_dice}, and needs {needed}."
    roll = f"{check.who.name} rolls d20{plus(check.bonus)}{added}"
    traits = " Lucky rerolls a 1." if check.lucky else ""
    if check.least_face > 1:
        traits += f" Reliable Talent makes it at least {check.least_face}."
    return f"{roll} against DC {check.dc}.{why(check)}{traits}"


def passive(check: Check) -> str:
    added = "".join(map(_on_average, _with_amounts(check)))
    total = f"{PASSIVE_BASE}{plus(check.bonus)}{added}{plus(PASSIVE_EDGE * check.edge)}"
    total += f" = {figure(check.passive)}" if total != str(PASSIVE_BASE) else ""
    return f"{check.who.name}’s passive Perception is {total}.{why(check)}"


def edge_and_bonus(edge: Edge, bonus: int, dice: BonusDice | None = None) -> str:
    """Such as "advantage and +1d4+1"."""
    amount = (plus_dice(dice) + plus(bonus)).replace(" ", "")
    return " and ".join(filter(None, (edge.name.lower() if edge else "", amount)))


def _named(reasons: Sequence[Reason]) -> str:
    return ", ".join(_CAUSES.get(reason.cause, "{}").format(reason.name) for reason in reasons)
