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
from rules.systems.system import Feature, GameSystem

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


def grave_rule(system: GameSystem) -> str:
    hindered = "with disadvantage" if system.has(Feature.ADVANTAGE) else "at −2"
    return (
        "Single file. A two-handed melee weapon other than a spear counts as a 1d4 club, "
        f"and attacks {hindered}."
    )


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


def rolls(odds: Odds) -> str:
    """Such as "2 rolls at 4-in-6 (d6 + 1 ≥ 3), then 1 roll at 3-in-6 (d6 + 1 ≥ 4)"."""
    rolled = [attempt for attempt in odds.attempts if attempt.needs_roll]
    if not rolled:
        return "no roll is needed."
    runs = [list(run) for _, run in groupby(rolled, lambda attempt: attempt.chance)]
    told = ", then ".join(
        f"{counted(len(run), 'roll')} at {in_six(run[0].chance)} "
        f"(d6{plus(run[0].dexterity)} ≥ {run[0].target})"
        for run in runs
    )
    if all(attempt.passes_on(1) for attempt in rolled):
        return f"{told}. With their Dexterity, even a 1 passes."
    return f"{told}." if odds.mishap else f"{told}. They cannot fail the save that follows a slip."


def risk(odds: Odds) -> str:
    return f"{percent(odds.mishap)} mishap" if odds.mishap else "no risk"


def stuck(odds: Odds) -> str:
    return f"{percent(odds.stuck)} stuck" if odds.stuck else ""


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
