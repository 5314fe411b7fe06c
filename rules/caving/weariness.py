"""One turn in so many must be a rest, where the ruleset says so."""

from collections.abc import Collection

from rules.core import limits
from rules.state.clock import WEARY, shake_off_weariness
from rules.state.events.sites import GrewWeary
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def turns_until_rest(party: Party, ruleset: Ruleset) -> int | None:
    """How many can be spent before one must be a rest. None where none need be."""
    if not ruleset.rest_every_turns:
        return None
    return max(0, ruleset.rest_every_turns - 1 - party.today.turns_since_rest)


def is_rest_due(party: Party, ruleset: Ruleset) -> bool:
    return turns_until_rest(party, ruleset) == 0


def count_turn(party: Party, among: Collection[int], ruleset: Ruleset, *, resting: bool) -> Outcome:
    if resting:
        return shake_off_weariness(party)
    if not ruleset.rest_every_turns:
        return Outcome(party)
    counted = party.with_today(turns_since_rest=party.today.turns_since_rest + 1)
    return _tire(counted, among) if is_rest_due(party, ruleset) else Outcome(counted)


def _tire(party: Party, among: Collection[int]) -> Outcome:
    tired = [
        each.but(effects=(*each.effects, WEARY))
        for each in party.active
        if each.number in among and not each.is_animal
        if len(each.effects) < limits.EFFECTS and not each.has_effect_on(party.day, WEARY.name)
    ]
    grew = (GrewWeary(tuple(each.who for each in tired)),) if tired else ()
    return Outcome(party.with_characters(*tired), grew)
