"""Foragers' Survival checks, and what they find."""

from collections.abc import Sequence

from rules.core.abilities import SURVIVAL, Ability
from rules.core.checks import Check
from rules.core.dice import DiceScope, Face, Purpose
from rules.core.rolls import Roll
from rules.core.units import GALLON, POUND
from rules.party.roles import holders
from rules.state.character import Character, Trait
from rules.state.choices import Role
from rules.state.events.travel import Foraged
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.survival.gathering import gather
from rules.systems.answers import ForageCheck, NoForaging
from rules.systems.fifth.checks import check_for
from rules.systems.fifth.ground import ground
from rules.systems.fifth.movement import allows_foraging, pace_in_force, pace_reasons
from rules.systems.fifth.roles import shared_check

WANDERER_DC = 15
WANDERER_FINDS = 6
_FINDS = (Purpose.FOOD, Purpose.WATER)


def obstacle(party: Party, leg: Leg, hours: int, ruleset: Ruleset) -> NoForaging | None:
    if not holders(party, leg, Role.FORAGER):
        return None
    if party.today.foraged:
        return NoForaging.DONE_TODAY
    if not allows_foraging(pace_in_force(party, leg, ruleset), ruleset):
        return NoForaging.PACE
    if leg.hours < ruleset.forage_hours:
        return NoForaging.SHORT_LEG
    return NoForaging.BARREN if ground(party, leg, ruleset).forage_dc is None else None


def over(party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Leg:
    dcs = (ground(party, each, ruleset).forage_dc for each in crossed)
    return leg.but(forage_dc=min((dc for dc in dcs if dc is not None), default=None))


def on_the_way(party: Party, leg: Leg, hours: int, ruleset: Ruleset) -> list[ForageCheck]:
    foragers = holders(party, leg, Role.FORAGER)
    dc = ground(party, leg, ruleset).forage_dc
    if not foragers or dc is None or obstacle(party, leg, hours, ruleset):
        return []
    reasons = pace_reasons(party, leg, ruleset, Purpose.FORAGE) + leg.boost(Role.FORAGER)
    teams = [[each] for each in foragers] if ruleset.foragers_roll_alone else [foragers]
    checks = (shared_check(party, e, Purpose.FORAGE, dc, reasons, leg, ruleset) for e in teams)
    return [_search(team, check, leg.land) for team, check in zip(teams, checks, strict=True)]


def can_forage_in_camp(party: Party, ruleset: Ruleset) -> bool:
    return ruleset.terrain(party.today.terrain).forage_dc is not None


def in_camp(party: Party, foragers: Sequence[Character], ruleset: Ruleset) -> list[ForageCheck]:
    dc, wilds = ruleset.terrain(party.today.terrain).forage_dc, party.today.wilds
    if dc is None:
        return []
    return [
        _search([e], check_for(party, e, Purpose.FORAGE, SURVIVAL, dc, ruleset, (), wilds), wilds)
        for e in foragers
    ]


def _search(team: Sequence[Character], check: Check, terrain: str | None) -> ForageCheck:
    wanderers = (e.who for e in team if Trait.WANDERER in e.traits and check.dc <= WANDERER_DC)
    explorers = (each.who for each in team if terrain in each.favored)
    return ForageCheck(check, next(wanderers, None), next(explorers, None))


def forage(
    party: Party,
    searches: Sequence[ForageCheck],
    rolls: Sequence[Roll],
    ruleset: Ruleset,
    scope: DiceScope,
) -> Outcome:
    """Found food goes into the stores. Found water waits for the evening's meal."""
    finders = [roll.who.number for roll in rolls if roll.passed]
    handfuls = [
        [die for find in _FINDS for die in scope.take(find, ruleset.forage_die, who=number)]
        for number in finders
    ]
    finds = dict(zip(finders, scope.throw(handfuls), strict=True))
    outcome = Outcome(party)
    for search, roll in zip(searches, rolls, strict=True):
        found = _found(party, search, roll, finds.get(roll.who.number, ()))
        outcome = outcome.then(gather, found, ruleset)
    return outcome


def _found(party: Party, search: ForageCheck, roll: Roll, faces: tuple[Face, ...]) -> Foraged:
    found = Foraged(roll)
    if faces:
        modifier = party.character(roll.who.number).modifier(Ability.WISDOM)
        food, water = (max(0, face.value + modifier) for face in faces)
        food *= 2 if search.explorer else 1
        found = Foraged(roll, faces, modifier, food * POUND, water * GALLON, search.explorer)
    if search.wanderer:
        assured = found.but(
            food=max(found.food, WANDERER_FINDS * POUND),
            water=max(found.water, WANDERER_FINDS * GALLON),
        )
        return found if assured == found else assured.but(wanderer=search.wanderer)
    return found
