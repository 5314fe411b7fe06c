"""Searching the hex that the party camps in.

Each searcher rolls the same die whatever is there, and it is judged afterward. So what players
see of a search is the same for an empty hex as for one whose secret they missed.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import prod

from rules.core.checks import D6, Check, Method
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.rolls import Roll, roll_checks
from rules.state.character import Character
from rules.state.custom_rules import Chance
from rules.state.events.finding import Searched, SearchedFor
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Activity, Pursuit
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.world import leads, reckoning
from rules.world.atlas import Atlas, Location, Prominence
from rules.world.searching import as_played


def can_search(party: Party, character: Character) -> bool:
    return party.position is not None and character.spot == OUTSIDE


def has_searched(party: Party, character: Character) -> bool:
    done = (party.today.orders_done or {}).get(character.number, ())
    return any(each.pursuit is Pursuit.SEARCH for each in done)


def searchers(party: Party, activities: Mapping[int, Activity]) -> list[Character]:
    numbers = {number for number, each in activities.items() if each.pursuit is Pursuit.SEARCH}
    return [each for each in party.active if each.number in numbers]


def search_checks(party: Party, people: Sequence[Character], ruleset: Ruleset) -> list[Check]:
    return [system_of(ruleset).checks.search_check(party, each, ruleset) for each in people]


def hidden_here(party: Party, atlas: Atlas) -> list[Location]:
    """In the hex where the party really is, and not yet found."""
    here = atlas.locations_at(party.true_position.hex) if party.true_position else []
    return [e for e in here if e.prominence is Prominence.HIDDEN and not leads.is_found(party, e)]


def held_against(check: Check, found_by: int | Chance) -> Check | None:
    """None if its own die cannot decide that chance. Then the GM rolls one for the searcher."""
    if isinstance(found_by, int):
        return check.but(dc=found_by)
    is_own_die = check.method is Method.CHANCE and found_by.sides == D6
    return check.but(dc=found_by.most) if is_own_die else None


def chance_to_find(checks: Sequence[Check], found_by: int | Chance) -> Fraction:
    """That any of the searchers does."""
    return 1 - Fraction(prod(1 - _chance_of(check, found_by) for check in checks))


def search(
    party: Party, people: Sequence[Character], ruleset: Ruleset, dice: Dice, atlas: Atlas | None
) -> Outcome:
    if not people or atlas is None or party.position is None:
        return Outcome(party)
    rolls = roll_checks(search_checks(party, people, ruleset), DiceScope(dice, party.day, "camp"))
    tries = [
        (each, _look_for(each, found_by, rolls, party.day, dice))
        for each in hidden_here(party, atlas)
        if (found_by := as_played(each.found_by, ruleset))
    ]
    found = [location for location, tried in tries if tried.finders]
    finders = {who for _, tried in tries for who in tried.finders}
    judged = tuple(roll.but(verdict=roll.who in finders) for roll in rolls)
    outcome = Outcome(party, (Searched(judged, tuple(each.name for each in found)),))
    for location in found:
        outcome = outcome.then(reckoning.come_upon, location, party.position.hex)
    return outcome.noting(*(tried for _, tried in tries))


def _chance_of(check: Check, found_by: int | Chance) -> Fraction:
    if held := held_against(check, found_by):
        return held.chance
    assert isinstance(found_by, Chance)
    return Fraction(found_by.most, found_by.sides)


def _look_for(
    location: Location, found_by: int | Chance, rolls: Sequence[Roll], day: int, dice: Dice
) -> SearchedFor:
    scope = DiceScope(dice, day, f"search for {location.number}")
    finders, faces = [], []
    for roll in rolls:
        if held := held_against(roll.check, found_by):
            finds = roll.but(check=held).passed
        else:
            assert isinstance(found_by, Chance)
            face = scope.one(Purpose.FIND, found_by.sides, who=roll.who.number)
            faces.append((roll.who, face))
            finds = face.value <= found_by.most
        finders += [roll.who] if finds else []
    return SearchedFor(location.name, found_by, tuple(finders), tuple(faces))
