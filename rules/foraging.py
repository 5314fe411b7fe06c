from collections.abc import Sequence

from rules.abilities import Ability
from rules.checks import Check, Roll
from rules.dice import Cup, Face, Purpose
from rules.events.travel import Foraged
from rules.ground import ground
from rules.inventory import store_food
from rules.outcome import Outcome
from rules.party import Party
from rules.plan import Leg, Role
from rules.roles import holders, shared_check
from rules.ruleset import Ruleset
from rules.units import GALLON, POUND
from rules.value import Named

_FINDS = (Purpose.FOOD, Purpose.WATER)


class NoForaging(Named):
    """Why a forager makes no check on a leg."""

    DONE_TODAY = "done_today"
    PACE = "pace"
    SHORT_LEG = "short_leg"
    BARREN = "barren"


def obstacle(party: Party, leg: Leg, ruleset: Ruleset) -> NoForaging | None:
    if party.today.foraged:
        return NoForaging.DONE_TODAY
    if not ruleset.pace(leg.pace).allows_foraging:
        return NoForaging.PACE
    if leg.hours < ruleset.forage_hours:
        return NoForaging.SHORT_LEG
    return NoForaging.BARREN if ground(leg, ruleset).forage_dc is None else None


def forage_check(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    foragers = holders(party, leg, Role.FORAGER)
    dc = ground(leg, ruleset).forage_dc
    if not foragers or dc is None or obstacle(party, leg, ruleset):
        return None
    return shared_check(foragers, Purpose.FORAGE, dc, leg.boost(Role.FORAGER))


def forage(party: Party, rolls: Sequence[Roll], ruleset: Ruleset, cup: Cup) -> Outcome:
    """Found food goes into the stores. Found water waits for the evening's meal."""
    finders = [roll.who.number for roll in rolls if roll.passed]
    handfuls = [
        [die for find in _FINDS for die in cup.take(find, ruleset.forage_die, who=number)]
        for number in finders
    ]
    finds = dict(zip(finders, cup.throw(handfuls), strict=True))
    outcome = Outcome(party)
    for roll in rolls:
        outcome = outcome.then(_gather, roll, finds.get(roll.who.number, ()), ruleset)
    return outcome


def _gather(party: Party, roll: Roll, faces: tuple[Face, ...], ruleset: Ruleset) -> Outcome:
    if not faces:
        return Outcome(party, (Foraged(roll),))
    modifier = party.character(roll.who.number).modifier(Ability.WISDOM)
    food = max(0, faces[0].value + modifier) * POUND
    water = max(0, faces[1].value + modifier) * GALLON
    if ruleset.tracks_supplies:
        party = store_food(party, "Foraged food", food)
        party = party.with_today(found_water=party.today.found_water + water)
    return Outcome(party, (Foraged(roll, faces, modifier, food, water),))
