"""How the hours of travel count toward a march."""

from rules.party.roles import walkers
from rules.state.character import Character
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset


def has_thin_air(leg: Leg, ruleset: Ruleset) -> bool:
    region = ruleset.region(leg.region) if leg.region else None
    return ruleset.terrain(leg.terrain).thin_air or bool(region and region.thin_air)


def marchers(party: Party, leg: Leg) -> list[Character]:
    """Those whom this stage of the leg can tire."""
    spared = leg.ride.spared if leg.ride else ()
    return [each for each in walkers(party, leg) if each.number not in spared]


def count_hour(party: Party, leg: Leg, ruleset: Ruleset, hours: int = 1) -> Party:
    """Note how the last hour, or `hours`, went by: by what, and if at rest or in thin air."""
    today = party.today
    if (conveyed := leg.conveyed) != today.conveyed:
        party = party.with_today(conveyed=conveyed)
    if leg.is_restful:
        return party.with_today(hours_aboard=today.hours_aboard + hours)
    if leg.ride and leg.ride.gallop_hour == today.hours:
        party = party.with_today(galloped=True)
    if has_thin_air(leg, ruleset):
        party = party.with_today(thin_hours=today.thin_hours + hours)
    return party
