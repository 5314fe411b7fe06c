"""Who eats together tonight, and what each group has besides what it carries."""

from rules.core.value import Value
from rules.state import reach
from rules.state.character import Character
from rules.state.choices import DayKind
from rules.state.events.evening import MealSource
from rules.state.party import Party
from rules.state.places import OUTSIDE, Spot
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.spells import NO_SPELLS, Spells
from rules.survival.crews import crewed


class Sitting(Value, frozen=True):
    """The meal of those in one place. `found_water` is what today's foraging brought them."""

    spot: Spot
    diners: list[Character]
    source: MealSource
    fresh_water: bool
    spells: Spells
    found_water: int


def sittings(party: Party, evening: Evening, ruleset: Ruleset) -> list[Sitting]:
    """The map's water and what was foraged are outside. A provided meal is at the main camp."""
    camp = reach.main_camp(party)
    watered = {chosen_or_camp(party, evening.water_at)} if evening.fresh_water else set()
    watered |= {OUTSIDE} if party.today.by_water else set()
    casting = chosen_or_camp(party, evening.spells_at)
    groups, is_wet = reach.groups(party), is_well_watered(party, ruleset)
    if groups and OUTSIDE not in groups and crewed(party):
        groups[OUTSIDE] = []
    return [
        Sitting(
            spot=spot,
            diners=diners,
            source=meal_source(party, evening, ruleset) if spot == camp else _own_fare(ruleset),
            fresh_water=is_wet or spot in watered,
            spells=evening.spells if spot == casting else NO_SPELLS,
            found_water=party.today.found_water if spot == OUTSIDE else 0,
        )
        for spot, diners in groups.items()
    ]


def is_well_watered(party: Party, ruleset: Ruleset) -> bool:
    """Whether the country has water enough that the rules do not count it."""
    return not ruleset.counts_water_in(party.today.terrain)


def chosen_or_camp(party: Party, chosen: Spot | None) -> Spot:
    """A place that was chosen on an earlier night counts only while someone is there."""
    if chosen is not None and chosen in reach.groups(party):
        return chosen
    return reach.main_camp(party)


def meal_source(party: Party, evening: Evening, ruleset: Ruleset) -> MealSource:
    """That of the main camp."""
    if evening.provided or party.today.kind is DayKind.TOWN:
        return MealSource.PROVIDED
    return _own_fare(ruleset)


def _own_fare(ruleset: Ruleset) -> MealSource:
    return MealSource.CARRIED if ruleset.tracks_supplies else MealSource.UNTRACKED
