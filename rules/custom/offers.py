"""The ready-made rule that a plan offers, because it would matter today."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core.dice import SeededDice
from rules.custom.asking import ask_all
from rules.custom.conditions import unmet_by_weather
from rules.custom.occasion import Circumstances, Occasion
from rules.custom.ready_made import READY_MADE, has_copy
from rules.custom.wages import are_paid, daily_wages
from rules.state.events.custom import RuleAsked, StoresChanged
from rules.state.party import Party
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.weather import Weather
from rules.survival.weather import weather_odds

# Weather that is yet to be rolled must be this likely to call for a rule.
LIKELY_ENOUGH = Fraction(1, 5)
# Only whether a rule is asked counts, and not how its dice fall.
_ANY_DICE = SeededDice(b"")


def offer(
    party: Party, evening: Evening, ruleset: Ruleset, *, travels: bool, is_short_of_water: bool
) -> str | None:
    """The key of the most pressing one that the campaign has neither copied nor declined.

    `party` is as the plan has it, with no weather if that is yet to be rolled.
    """
    known = party.today.weather
    skies = [(known, Fraction(1))] if known else weather_odds(party, ruleset)
    keys = [
        *(["catching_rain", "melting_snow"] if is_short_of_water else []),
        *(["extreme_cold", "extreme_heat"] if travels else []),
        "freezing_night",
    ]
    for key in (each for each in keys if _is_open(ruleset, each)):
        if _chance_to_matter(key, party, skies, evening, ruleset) >= LIKELY_ENOUGH:
            return key
    is_unpaid = _is_open(ruleset, "wages") and not are_paid(ruleset) and daily_wages(party)
    return "wages" if is_unpaid else None


def declined(ruleset: Ruleset, key: str) -> Ruleset:
    """It can still be turned on by hand."""
    return ruleset.but(declined_rules=tuple(dict.fromkeys((*ruleset.declined_rules, key))))


def _is_open(ruleset: Ruleset, key: str) -> bool:
    return not (key in ruleset.declined_rules or has_copy(ruleset, key))


def _chance_to_matter(
    key: str,
    party: Party,
    skies: Sequence[tuple[Weather, Fraction]],
    evening: Evening,
    ruleset: Ruleset,
) -> Fraction:
    """Rain must give something. Snow is offered even with no fuel, which can then be bought."""
    total, sign = Fraction(0), StoresChanged if key == "catching_rain" else RuleAsked
    for rule in READY_MADE[key].rules:
        fitting = [each for each in skies if not any(unmet_by_weather(rule.only_if, each[0]))]
        if not fitting:
            continue
        under_it = party.with_today(weather=fitting[0][0])
        occasion = Occasion(rule.when, "", Circumstances(evening))
        if sign in map(type, ask_all(under_it, [rule], occasion, ruleset, _ANY_DICE).events):
            total += sum(chance for _, chance in fitting)
    return total
