"""The custom rules of a leg: those for each hex that it enters, and for each hour."""

from rules.core.dice import Dice
from rules.custom.asking import ask_all, rules_at
from rules.custom.conditions import meant, unmet_by_weather
from rules.custom.occasion import Circumstances, Occasion
from rules.party.tagged import those_with
from rules.state.custom_rules import CustomRule, When, Whom
from rules.state.hexes import Hex
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.state.terrains import Water
from rules.travel.course import Course
from rules.world.atlas import Atlas


class LegRules:
    """A leg's weather does not change, so the rules that it rules out are dropped at once.

    So are the rest if everyone has what lets them off each, since only a rule could take that away.
    """

    def __init__(
        self,
        party: Party,
        course: Course,
        circumstances: Circumstances,
        ruleset: Ruleset,
        dice: Dice,
        atlas: Atlas | None,
    ) -> None:
        def possible(when: When) -> list[CustomRule]:
            due, weather = rules_at(when, party.day, ruleset), party.today.conditions
            return [rule for rule in due if not any(unmet_by_weather(rule.only_if, weather))]

        self._course, self._circumstances = course, circumstances
        self._ruleset, self._dice, self._atlas = ruleset, dice, atlas
        self._by_hex = possible(When.HEX) if ruleset.custom_rules and course.stages else []
        self._by_hour = possible(When.HOUR) if ruleset.custom_rules else []
        if all(_touches_nobody(party, e, circumstances) for e in self._by_hex + self._by_hour):
            self._by_hex, self._by_hour = [], []

    def __bool__(self) -> bool:
        return bool(self._by_hex or self._by_hour)

    def on_entering(self, party: Party, feet_before: int, feet: int, earlier: int = 0) -> Outcome:
        """The hexes between two distances, of an hour that has entered so many `earlier`."""
        outcome, place = Outcome(party), f"hour {party.today.hours}"
        entered = self._course.entered(feet_before, feet) if self._by_hex else []
        for nth, stage in enumerate(entered, earlier):
            occasion = Occasion(When.HEX, f"{place} hex {nth}", self._circumstances)
            outcome = outcome.then(self._ask, self._by_hex, occasion, stage.leg, stage.hex)
        return outcome

    def after_hour(self, party: Party, feet_before: int, feet: int) -> Outcome:
        """The feet are along the course, at the hour's start and at its end."""
        outcome = self.on_entering(party, feet_before, feet)
        hex = self._course.path(feet)[-1] if self._course.stages else None
        occasion = Occasion(When.HOUR, f"hour {party.today.hours}", self._circumstances)
        return outcome.then(self._ask, self._by_hour, occasion, self._course.leg_at(feet), hex)

    def _ask(
        self, party: Party, rules: list[CustomRule], occasion: Occasion, here: Leg, hex: Hex | None
    ) -> Outcome:
        by_water = here.river and self._ruleset.terrain(here.terrain).water is not Water.SALT
        if self._atlas and hex is not None:
            by_water = by_water or self._atlas.has_fresh_water(hex, self._ruleset)
        there = party.with_today(terrain=here.terrain, region=here.region, by_water=by_water)
        outcome = ask_all(there, rules, occasion, self._ruleset, self._dice)
        return outcome.but(party=outcome.party.with_today(by_water=party.today.by_water))


def _touches_nobody(party: Party, rule: CustomRule, circumstances: Circumstances) -> bool:
    """One that picks a member throws its die even so."""
    members = meant(party, rule, Occasion(rule.when, "", circumstances))
    is_harmless = len(those_with(party, members, rule.unless.has)) == len(members)
    return is_harmless and rule.whom is not Whom.ONE_AT_RANDOM
