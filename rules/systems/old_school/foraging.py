"""The whole party forages as it goes, on one die."""

from collections.abc import Sequence

from rules.core.checks import Method
from rules.core.dice import DiceScope, Purpose
from rules.core.rolls import Roll
from rules.core.units import POUND
from rules.state.character import Character
from rules.state.events.travel import Foraged
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.survival.gathering import gather
from rules.systems.answers import ForageCheck, NoForaging
from rules.systems.old_school.checks import in_six
from rules.systems.old_school.marching import is_forced


def over(party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Leg:
    return leg


def obstacle(party: Party, leg: Leg, hours: int, ruleset: Ruleset) -> NoForaging | None:
    if party.today.foraged or not _is_tried(party, leg, ruleset):
        return None
    if is_forced(party.today.tiring_hours + hours, ruleset):
        return NoForaging.FORCED_MARCH
    return NoForaging.SHORT_LEG if leg.hours < ruleset.forage_hours else None


def on_the_way(party: Party, leg: Leg, hours: int, ruleset: Ruleset) -> list[ForageCheck]:
    is_tried = not party.today.foraged and _is_tried(party, leg, ruleset)
    if not is_tried or obstacle(party, leg, hours, ruleset):
        return []
    check = in_six(ruleset.forage_in_six, Purpose.FORAGE, Method.CHANCE)
    return [ForageCheck(check, finds_water=False)]


def can_forage_in_camp(party: Party, ruleset: Ruleset) -> bool:
    return False


def in_camp(party: Party, foragers: Sequence[Character], ruleset: Ruleset) -> list[ForageCheck]:
    return []


def forage(
    party: Party,
    searches: Sequence[ForageCheck],
    rolls: Sequence[Roll],
    ruleset: Ruleset,
    scope: DiceScope,
) -> Outcome:
    """Each pip is a day's food for one person."""
    outcome = Outcome(party)
    for roll in rolls:
        faces = (scope.one(Purpose.FOOD, ruleset.forage_die),) if roll.passed else ()
        found = Foraged(roll, faces, food=POUND * sum(face.value for face in faces))
        outcome = outcome.then(gather, found, ruleset)
    return outcome


def _is_tried(party: Party, leg: Leg, ruleset: Ruleset) -> bool:
    has_people = any(not each.is_animal for each in party.active)
    return has_people and ruleset.forage_in_six > 0 and not leg.is_off_the_ground
