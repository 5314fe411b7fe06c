"""Each side is surprised on a die of its own, and nobody's alertness or stealth counts."""

from collections.abc import Sequence

from rules.core.checks import D6, Check
from rules.core.dice import DiceScope, Purpose
from rules.state.character import Character
from rules.state.encounter import Encounter, Moment
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.state.sightings import Distance, SurpriseDice, Unit
from rules.state.terrains import Terrain

CHECK_DIE = D6


def chance_in(terrain: Terrain, ruleset: Ruleset) -> int:
    return terrain.encounter_in_six


def leg_sentry(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    return None


def sentry_among(
    party: Party, awake: Sequence[Character], moment: Moment, ruleset: Ruleset
) -> Check | None:
    return None


def stealth_checks(party: Party, leg: Leg, ruleset: Ruleset) -> list[Check]:
    return []


def roll(
    met: Encounter, sneaking: Sequence[Check], ruleset: Ruleset, scope: DiceScope
) -> Encounter:
    ((ours, theirs),) = scope.throw([scope.take(Purpose.SURPRISE, D6, count=2)])
    return met.but(surprise=SurpriseDice(ours, theirs, ruleset.surprise_in_six))


def distance(met: Encounter, terrain: Terrain, ruleset: Ruleset) -> Distance:
    is_sudden = met.unseen or not met.noticed
    return Distance(ruleset.surprised_distance if is_sudden else ruleset.wild_distance, Unit.YARDS)
