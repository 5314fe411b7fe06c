"""Checks, rolls and chances, explained."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

from campaign.words.lines import RollExplanation, ShownDie
from rules.core.checks import PASSIVE_BASE, PASSIVE_EDGE, Cause, Check, Edge, Reason, Roll
from rules.core.dice import BonusDice, Face
from rules.core.units import figure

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


def bonuses(check: Check) -> str:
    extras = (f"{plus(r.bonus)} ({_named([r])})" for r in check.reasons if r.bonus)
    return plus(check.bonus) + "".join(extras)


def _bonus_faces(roll: Roll) -> Iterator[str | Face]:
    faces = iter(roll.bonus_faces)
    for reason in roll.check.reasons:
        if dice := reason.dice:
            for face in islice(faces, abs(dice.count)):
                yield from (" − " if dice.sign < 0 else " + ", face)
            yield f" ({_named([reason])}, {abs(dice.count)}d{dice.sides})"


def rolled(roll: Roll, action: str) -> RollExplanation:
    """Such as "Ash navigates: 7 and 15 + 5 = 20 against DC 15, a success."."""
    shown = (face for face in roll.faces if face is roll.kept or not face.from_total)
    dice = between((ShownDie(face, face is roll.kept) for face in shown), " and ")
    added = [bonuses(roll.check), *_bonus_faces(roll)]
    keeping = f", keeping {roll.total}," if len(dice) > 1 else ""
    if roll.reroll:
        dice += [" (Lucky rerolls the 1 as ", ShownDie(roll.reroll, roll.reroll is roll.kept), ")"]
    if roll.kept.value < roll.check.least_face:
        dice.append(f" (Reliable Talent makes it {roll.check.least_face})")
    total = f" = {figure(roll.total)}" if any(added) else keeping
    result = "a success" if roll.passed else "a failure"
    against = f"{total} against DC {roll.check.dc}" if roll.verdict is None else total.rstrip(",")
    ending = f"{against}, {result}.{why(roll.check)}"
    return RollExplanation.of(f"{roll.who.name} {action}: ", *dice, *added, ending)


def foreseen(check: Check) -> str:
    dice = "".join(f"{plus_dice(r.dice)} ({_named([r])})" for r in check.reasons if r.dice)
    roll = f"{check.who.name} rolls d20{bonuses(check)}{dice}"
    traits = " Lucky rerolls a 1." if check.lucky else ""
    if check.least_face > 1:
        traits += f" Reliable Talent makes it at least {check.least_face}."
    return f"{roll} against DC {check.dc}.{why(check)}{traits}"


def passive(check: Check) -> str:
    dice = "".join(
        f"{plus(r.dice.average)} ({_named([r])}, on average)" for r in check.reasons if r.dice
    )
    total = f"{PASSIVE_BASE}{bonuses(check)}{dice}{plus(PASSIVE_EDGE * check.edge)}"
    total += f" = {figure(check.passive)}" if total != str(PASSIVE_BASE) else ""
    return f"{check.who.name}’s passive Perception is {total}.{why(check)}"


def edge_and_bonus(edge: Edge, bonus: int, dice: BonusDice | None = None) -> str:
    """Such as "advantage and +1d4+1"."""
    amount = (plus_dice(dice) + plus(bonus)).replace(" ", "")
    return " and ".join(filter(None, (edge.name.lower() if edge else "", amount)))


def _named(reasons: Sequence[Reason]) -> str:
    return ", ".join(_CAUSES.get(reason.cause, "{}").format(reason.name) for reason in reasons)
