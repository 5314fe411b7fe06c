"""Rolls that are waited for, as they are asked for at the table."""

from campaign.words.checks import plus
from rules.core.checks import Edge
from rules.core.dice import Purpose
from rules.state.own_dice import Want

_PURPOSES = {
    Purpose.NAVIGATE: "To navigate",
    Purpose.FORAGE: "To forage",
    Purpose.TRACK: "To track",
    Purpose.MARCH: "Against the march",
    Purpose.THIRST: "Against thirst",
    Purpose.CAVE_SAVE: "Against a mishap",
    Purpose.FOOD: "Food found",
    Purpose.WATER: "Water found",
    Purpose.HIT_DIE: "Hit dice",
    Purpose.CAVE: "The next stretch",
    Purpose.MISHAP: "The mishap",
}
_KEPT = {
    Edge.ADVANTAGE: " (keep the higher)",
    Edge.NONE: "",
    Edge.DISADVANTAGE: " (keep the lower)",
}


def asked(want: Want, *, shows_dc: bool) -> str:
    """Such as "Against the march in hour 9: Constitution save, DC 11, with disadvantage"."""
    what = formula(want) + (f" against {want.attempt.target}" if want.attempt else "")
    if want.is_reroll:
        what = "Lucky rerolls the 1"
    elif check := want.check:
        edge = f", with {check.edge.name.lower()}" if check.edge else ""
        what = f"{check.trial.label}{f', DC {check.dc}' if shows_dc else ''}{edge}"
    # These can come several times in one step, and must not look like the same roll again.
    when = f" in {want.place}" if want.purpose in (Purpose.NAVIGATE, Purpose.MARCH) else ""
    return f"{_PURPOSES[want.purpose]}{when}: {what}" if want.purpose in _PURPOSES else what


def formula(want: Want) -> str:
    """What to type into a forum's roller."""
    kept = _KEPT[want.check.edge] if want.check and not want.is_reroll else ""
    return f"{len(want.keys)}d{want.sides}{kept}{plus(want.bonus)}"
