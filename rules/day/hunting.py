"""A hunt takes the day, and the game that it finds is an encounter."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules.core.checks import D6
from rules.core.dice import Dice, DiceScope, Purpose
from rules.state.character import Character
from rules.state.encounter import Encounter, Moment
from rules.state.events.travel import EncounterChecked
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Activity, Pursuit
from rules.state.ruleset import Ruleset
from rules.travel.encounters import begin_among


def can_hunt(party: Party, character: Character, ruleset: Ruleset) -> bool:
    """From a camp in the wilds, on land, once in a day that has had no travel."""
    today = party.today
    if not ruleset.hunt_in_six or today.legs or today.hours or today.has_hunted:
        return False
    is_ashore = ruleset.terrain(today.terrain).water is None
    return today.kind.is_wild and is_ashore and character.spot == OUTSIDE


def hunters(party: Party, activities: Mapping[int, Activity]) -> list[Character]:
    numbers = {number for number, each in activities.items() if each.pursuit is Pursuit.HUNT}
    return [each for each in party.active if each.number in numbers]


def chance_of_game(ruleset: Ruleset) -> Fraction:
    return Fraction(ruleset.hunt_in_six, D6)


def hunt(party: Party, people: Sequence[Character], ruleset: Ruleset, dice: Dice) -> Outcome:
    """One die, however many go."""
    if not people:
        return Outcome(party)
    scope = DiceScope(dice, party.day, "hunt")
    face = scope.one(Purpose.HUNT, D6)
    outcome = Outcome(party, (EncounterChecked(Moment.HUNT, 0, face, ruleset.hunt_in_six),))
    if face.value > ruleset.hunt_in_six:
        return outcome
    return outcome.then(begin_among, Encounter(Moment.HUNT, 0), people, ruleset, scope)
