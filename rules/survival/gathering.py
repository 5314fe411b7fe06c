"""Putting away what foraging has found."""

from rules.party.inventory import store_food
from rules.state.events.travel import Foraged
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def gather(party: Party, found: Foraged, ruleset: Ruleset) -> Outcome:
    if ruleset.tracks_supplies and (found.food or found.water):
        party = store_food(party, "Foraged food", found.food)
        party = party.with_today(found_water=party.today.found_water + found.water)
    return Outcome(party, (found,))
