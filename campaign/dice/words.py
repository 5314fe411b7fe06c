"""Rolls that are waited for, as they are asked for at the table."""

import re
from collections.abc import Sequence

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.text import capfirst

from campaign.models.sharing import MadeRoll
from campaign.words.checks import check_words, needs, plus, plus_single_dice
from rules.core.checks import Edge, Method
from rules.core.dice import Purpose
from rules.core.units import figure, listed
from rules.state.own_dice import PendingRoll
from rules.state.slots import turn_of

_PURPOSES = {
    Purpose.NAVIGATE: "To navigate",
    Purpose.FORAGE: "To forage",
    Purpose.SEARCH: "To search the hex",
    Purpose.TRACK: "To track",
    Purpose.MARCH: "Against the march",
    Purpose.THIRST: "Against thirst",
    Purpose.CAVE_SAVE: "Against a mishap",
    Purpose.FOOD: "Food found",
    Purpose.WATER: "Water found",
    Purpose.HIT_DIE: "Hit dice",
    Purpose.HEAL: "Healing from a day of rest",
    Purpose.CAVE: "The next stretch",
    Purpose.MISHAP: "The mishap",
}
_CAUSES = {
    Purpose.NAVIGATE: "navigation",
    Purpose.FORAGE: "foraging",
    Purpose.MARCH: "a save against the march",
    Purpose.THIRST: "a save against thirst",
    Purpose.CAVE: "a stretch",
    Purpose.CAVE_SAVE: "a save against a mishap",
}
_HOUR_OR_TURN = re.compile(r"(hour|turn) \d+")
IN_CASE = "in case of advantage or disadvantage"
_KEPT = {
    Edge.ADVANTAGE: " (keep the higher)",
    Edge.NONE: "",
    Edge.DISADVANTAGE: " (keep the lower)",
}


def asked(pending: PendingRoll, *, shows_dc: bool, turns: Sequence[int] | None = None) -> str:
    """Such as "Against the march in hour 9: Constitution save, DC 11, with disadvantage".

    With `turns`, it stands for the like rolls of those turns.
    """
    turn = _times([turn_of(pending.key)] if turns is None else turns)
    what, is_search = formula(pending), pending.purpose is Purpose.SEARCH
    if pending.attempt and shows_dc:
        what += f" against {pending.attempt.target}"
    if pending.is_reroll:
        what = "Lucky rerolls the 1"
    elif (check := pending.check) and check.method is Method.CHANCE and is_search:
        what += ", and the lower the likelier a find"
    elif check and check.method is not Method.DC:
        named = check_words(check if shows_dc else check.but(dc=0))
        what = f"{capfirst(named)} on {what}" + (f", needing {needs(check)}" if shows_dc else "")
    elif check:
        added = plus_single_dice(pending.bonus_dice)
        what = f"{check.kind.label}{added}{f', DC {check.dc}' if shows_dc else ''}{_edge(pending)}"
    purpose = _PURPOSES.get(pending.purpose)
    if pending.check and pending.check.occasion:
        repeat = _HOUR_OR_TURN.search(pending.place)
        when = f", in {repeat[0]}" if repeat else turn
        return f"{pending.check.occasion}{when}: {what}"
    # These can come several times in one step, and must not look like the same roll again.
    is_timed = pending.purpose in (Purpose.NAVIGATE, Purpose.MARCH) and pending.place
    is_in_camp = pending.purpose is Purpose.FORAGE and pending.place == "camp"
    when = f" in {pending.place}" if is_timed or is_in_camp else turn
    return f"{purpose}{when}: {what}" if purpose else what


def condition(pending: PendingRoll) -> str:
    """Such as "Only if navigation fails". Nothing for a roll that is simply wanted."""
    if (only_if := pending.only_if) is None:
        return ""
    if pending.is_reroll:
        return "Only on a 1"
    if only_if.purpose is None:
        return "Only if needed"
    named = f"a roll for {only_if.occasion}" if only_if.occasion else "an earlier roll"
    return (
        f"Only if {_CAUSES.get(only_if.purpose, named)} {'succeeds' if only_if.passes else 'fails'}"
    )


def formula(pending: PendingRoll) -> str:
    """What to type into a forum's roller."""
    if pending.is_rolled_twice:
        return f"1d{pending.sides}{plus(pending.bonus)}, twice"
    kept = _KEPT[pending.check.edge] if pending.check and pending.count > 1 else ""
    added = plus_single_dice(pending.added_dice)
    return f"{pending.count}d{pending.sides}{kept}{added}{plus(pending.bonus)}"


def formula_for_each(pending: PendingRoll) -> str:
    return f"{formula(pending).replace(', twice', ' twice')} for each"


def order_of_dice(pending: PendingRoll) -> str:
    if not pending.bonus_dice:
        return ""
    if pending.is_rolled_twice:
        dice = listed(f"d{each.sides}" for each in pending.bonus_dice)
        is_one = len(pending.bonus_dice) == 1
        return f"Then the {dice}, {'which is' if is_one else 'which are'} rolled if left out."
    return f"In this order: {', '.join(f'd{each}' for each in pending.sides_by_key.values())}."


def _edge(pending: PendingRoll) -> str:
    if pending.is_rolled_twice:
        return f", twice {IN_CASE}"
    edge = pending.check.edge if pending.check else Edge.NONE
    second = ", second die" if pending.is_second_die else ""
    return (f", with {edge.name.lower()}" if edge else "") + second


def _times(turns: Sequence[int]) -> str:
    ordinals = listed(str(ordinal(each)) for each in turns)
    return f", {ordinals} time" if max(turns, default=0) > 1 else ""


def result(made: MadeRoll) -> str:
    if made.total is not None:
        return f"a total of {figure(made.total)}"
    return listed(map(str, made.faces)) or "unseen"
