"""A line for each topic of the settings, with the figures that a table feels most."""

from rules.caving.wandering import has_wanderers
from rules.core.units import MILE, counted, duration, miles, signed
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature

COUNTRIES_IN_BRIEF = {
    "temperate": "changing weather, and no added hazards",
    "jungle": "bad water, biting insects and damp",
    "arctic": "deadly cold, and freezing nights",
    "desert": "deadly heat, and nothing to graze",
    "sea": "a sailing ship and her crew, at the mercy of the wind",
}


def travel(ruleset: Ruleset) -> str:
    march = counted(ruleset.march_after_hours, "hour")
    if system_of(ruleset).has(Feature.PACES):
        return f"{miles(ruleset.normal_feet_a_day)} a day, and a forced march after {march}."
    usual = system_of(ruleset).blank_sheet.speed
    a_day = miles(usual * MILE // ruleset.movement_for_a_mile)
    return f"{a_day} a day at movement {usual}, and a forced march after {march}."


def navigation(ruleset: Ruleset) -> str:
    map_gives = "+5" if ruleset.map_is_a_bonus else "advantage"
    chart = f" A map gives {map_gives}." if system_of(ruleset).has(Feature.ROLES) else ""
    if ruleset.strays_when_lost:
        return f"A lost party strays, unknown to the players.{chart}"
    return f"Getting lost costs 1d{ruleset.lost_die} hours.{chart}"


def foraging(ruleset: Ruleset) -> str:
    hours = counted(ruleset.forage_hours, "hour")
    if system_of(ruleset).has(Feature.CHANCES):
        if not ruleset.forage_in_six:
            return "Nothing is found on the way."
        return f"{ruleset.forage_in_six}-in-6 on the way, to find food for 1d{ruleset.forage_die}."
    return f"It takes {hours}, and finds 1d{ruleset.forage_die} plus Wisdom."


def encounters(ruleset: Ruleset) -> str:
    stretch = counted(ruleset.encounter_miles, "mile")
    day, night = counted(ruleset.day_checks, "check"), ruleset.night_checks or "none"
    by_the_hour = f"{day} a day and {night} at night"
    if not (ruleset.checks_by_miles or ruleset.day_checks or ruleset.night_checks):
        return "No checks for encounters."
    if system_of(ruleset).has(Feature.CHANCES):
        checks = (
            f"A check for each {stretch} and each night" if ruleset.checks_by_miles else by_the_hour
        )
        return f"{checks}, at the terrain’s chance."
    if not ruleset.encounter_chance:
        return "No encounters, unless a terrain has a chance of its own."
    if ruleset.checks_by_miles:
        return f"{ruleset.encounter_chance}% for each {stretch} and each night."
    return f"{by_the_hour}, each at {ruleset.encounter_chance}%."


def supplies(ruleset: Ruleset) -> str:
    if not ruleset.tracks_supplies:
        return "Food and water are not tracked."
    doubled = "Twice the water every day. " if ruleset.always_doubles_water else ""
    return doubled + _privation(ruleset)


def _privation(ruleset: Ruleset) -> str:
    if not system_of(ruleset).has(Feature.EXHAUSTION):
        where = "only in dry country" if ruleset.water_only_where_dry else "everywhere"
        return f"Water is counted {where}. Thirst and hunger are custom rules."
    if ruleset.thirst == ruleset.hunger:
        return f"Thirst and hunger as in {ruleset.thirst.label}."
    return f"Thirst as in {ruleset.thirst.label}, and hunger as in {ruleset.hunger.label}."


def load(ruleset: Ruleset) -> str:
    purses = "Purses weigh." if ruleset.purses_weigh else "Purses weigh nothing."
    return f"{ruleset.load_rule.label}{', in coins' if ruleset.weights_in_coins else ''}. {purses}"


def rest(ruleset: Ruleset) -> str:
    where = "only in safe havens" if ruleset.rests_need_a_haven else "anywhere"
    return f"Exhaustion as in {ruleset.exhaustion.label}. Long rests {where}."


def healing(ruleset: Ruleset) -> str:
    fate = "dead" if ruleset.dies_at_zero else "unconscious"
    return f"A day of rest heals 1d{ruleset.rest_heals_die}. At 0 hit points a member is {fate}."


def caving(ruleset: Ruleset) -> str:
    cap = ruleset.cave_dexterity_cap
    capped = "" if cap is None else f" Dexterity adds at most {signed(cap)}."
    if not system_of(ruleset).has(Feature.DCS):
        return f"A Dexterity check avoids a mishap.{capped}"
    return f"DC {ruleset.cave_save_dc} to save against a mishap.{capped}"


def turns(ruleset: Ruleset) -> str:
    torch, flask = duration(ruleset.torch_minutes), duration(ruleset.lantern_minutes)
    checks = "No wandering checks."
    if has_wanderers(ruleset):
        every = counted(ruleset.wandering_turns, "turn").removeprefix("1 ")
        checks = f"A {ruleset.wandering_in_six}-in-6 wandering check every {every}."
    return f"A torch burns {torch}, and a flask of oil {flask}. {checks}"
