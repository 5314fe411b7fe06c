"""Rolls that are waited for, as they are asked for at the table."""

import re

from django.utils.text import capfirst

from campaign.models.sharing import MadeRoll
from campaign.words.checks import check_words, needs, plus, plus_single_dice
from rules.core.checks import Edge, Method
from rules.core.dice import Purpose
from rules.core.units import figure, listed
from rules.state.own_dice import PendingRoll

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
_HOUR_OR_TURN = re.compile(r"(hour|turn) \d+")
_KEPT = {
    Edge.ADVANTAGE: " (keep the higher)",
    Edge.NONE: "",
    Edge.DISADVANTAGE: " (keep the lower)",
}


def asked(pending: PendingRoll, *, shows_dc: bool) -> str:
    """Such as "Against the march in hour 9: Constitution save, DC 11, with disadvantage"."""
    what = formula(pending)
    if pending.attempt and shows_dc:
        what += f" against {pending.attempt.target}"
    if pending.is_reroll:
        what = "Lucky rerolls the 1"
    elif (check := pending.check) and check.method is not Method.DC:
        named = check_words(check if shows_dc else check.but(dc=0))
        what = f"{capfirst(named)} on {what}" + (f", needing {needs(check)}" if shows_dc else "")
    elif check:
        edge = f", with {check.edge.name.lower()}" if check.edge else ""
        added = plus_single_dice(pending.bonus_dice)
        what = f"{check.kind.label}{added}{f', DC {check.dc}' if shows_dc else ''}{edge}"
    if pending.check and pending.check.occasion:
        repeat = _HOUR_OR_TURN.search(pending.place)
        return f"{pending.check.occasion}{f', in {repeat[0]}' if repeat else ''}: {what}"
    # These can come several times in one step, and must not look like the same roll again.
    when = f" in {pending.place}" if pending.purpose in (Purpose.NAVIGATE, Purpose.MARCH) else ""
    return f"{_PURPOSES[pending.purpose]}{when}: {what}" if pending.purpose in _PURPOSES else what


def formula(pending: PendingRoll) -> str:
    """What to type into a forum's roller."""
    kept = _KEPT[pending.check.edge] if pending.check and not pending.is_reroll else ""
    added = plus_single_dice(pending.added_dice)
    return f"{pending.count}d{pending.sides}{kept}{added}{plus(pending.bonus)}"


def result(made: MadeRoll) -> str:
    if made.total is None:
        return listed(map(str, made.faces))
    return f"a total of {figure(made.total)}"
