"""A passage and its odds, put into words before anyone enters."""

from itertools import groupby

from campaign.words.caving import in_six
from campaign.words.checks import percent, plus
from campaign.words.lines import sentence
from rules.caving import rescue
from rules.caving.advice import Advice, Tip
from rules.caving.caves import Impediment, Passage
from rules.caving.stretches import Odds
from rules.core.units import counted, duration, listed
from rules.state.events.caving import RescueMethod
from rules.state.places import Gait

GRAVE_RULE = (
    "Single file. A two-handed melee weapon other than a spear counts as a 1d4 club, "
    "and attacks with disadvantage."
)
WAYS_OUT = {
    RescueMethod.PULLED: "Pulled",
    RescueMethod.GREASED: "Greased and pulled",
    RescueMethod.CHIPPED: "Chipped out",
    RescueMethod.OTHER: "Anything else",
}
_TIPS = {
    Tip.FREE_HANDS: "put away what is in hand",
    Tip.LIGHT_AWAY: "put the light away",
    Tip.HAUL_PACK: "haul the pack on a rope",
    Tip.ONE_HELPER: "take a helper",
    Tip.TWO_HELPERS: "take two helpers",
    Tip.LEAVE_PACK: "leave the pack",
    Tip.ARMOR_OFF: "take the armor off",
}
_GAITS = {Gait.CREEP: "creep", Gait.HALF_SPEED: "go at half speed"}


def features(passage: Passage) -> list[str]:
    impediment = {Impediment.OTHER: "an impediment"}.get(passage.impediment, passage.impediment)
    options = {
        f"{passage.feet:,} ft {passage.kind}": True,
        "handholds": passage.handholds,
        "dark": passage.dark,
        "cannot be seen whole": passage.winding,
        str(impediment): passage.impediment is not Impediment.NONE,
        "a single roll": passage.single_roll,
    }
    return [name for name, present in options.items() if present]


def chances(odds: Odds) -> str:
    """Such as "4-in-6", or "4-in-6, then 3-in-6" where the light gives out."""
    runs = groupby(attempt.chance for attempt in odds.attempts)
    return ", then ".join(in_six(chance) for chance, _ in runs) or "No roll"


def rolls(odds: Odds) -> str:
    rolled = [attempt for attempt in odds.attempts if attempt.needs_roll]
    if not rolled:
        return "no roll needed" if odds.attempts else ""
    return f"{counted(len(rolled), 'roll')}, d6{plus(rolled[0].dexterity)} ≥ {rolled[0].target}"


def risk(odds: Odds) -> str:
    if not odds.mishap:
        return "cannot fail" if odds.rolls else "no roll needed"
    return f"{percent(odds.mishap)} mishap, {percent(odds.stuck)} stuck"


def advised(advice: Advice, gait: Gait) -> str:
    changes = [_TIPS[tip] for tip in advice.tips]
    changes += [_GAITS[advice.gait]] if advice.gait is not gait else []
    return sentence(f"{listed(changes)}: {risk(advice.odds)}")


def need_of(way: RescueMethod) -> str:
    strength = f"Strength {rescue.STRENGTH.get(way)}"
    return {
        RescueMethod.PULLED: strength,
        RescueMethod.GREASED: f"{strength} and a flask of oil",
        RescueMethod.CHIPPED: "a tool for rock",
        RescueMethod.OTHER: "your word",
    }[way]


def cost_of(way: RescueMethod) -> str:
    time = duration(rescue.MINUTES[way])
    return {
        RescueMethod.PULLED: f"1d{rescue.PULL_DIE} damage and {time}",
        RescueMethod.GREASED: f"{rescue.GREASED_DAMAGE} damage, the oil and {time}",
        RescueMethod.CHIPPED: f"{time} and noise",
        RescueMethod.OTHER: "what you say",
    }[way]
