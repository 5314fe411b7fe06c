"""Who is looking out, by day and by night, and how well."""

from collections.abc import Sequence

from rules.core.abilities import PERCEPTION, STEALTH
from rules.core.checks import D20, Cause, Check, Edge, Reason
from rules.core.dice import DiceScope, Purpose
from rules.core.rolls import roll_checks
from rules.party.roles import holders, walkers
from rules.state.character import Character
from rules.state.choices import Role
from rules.state.encounter import Encounter, Moment, Threat
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.state.sightings import Distance, Unit
from rules.state.terrains import Terrain
from rules.state.weather import Sky
from rules.systems.fifth.checks import check_for, noise_reasons
from rules.systems.fifth.ground import ground
from rules.systems.fifth.movement import is_sneaking, pace_reasons

BLINDING_SKIES = (Sky.HEAVY_RAIN, Sky.FOG, *(sky for sky in Sky if sky.is_storm))
SECOND_SENTRY_BONUS = 5
CHECK_DIE = 100


def chance_in(terrain: Terrain, ruleset: Ruleset) -> int:
    own = terrain.encounter_chance
    return ruleset.encounter_chance if own is None else own


def leg_sentry(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    """The check whose passive score is the party's, or None with nobody looking."""
    reasons = [
        *leg.boost(Role.SENTRY),
        *_poor_visibility(party, ground(party, leg, ruleset), night=leg.night),
        *pace_reasons(party, leg, ruleset, Purpose.NOTICE),
    ]
    return _best_sentry(party, holders(party, leg, Role.SENTRY), reasons, leg.land, ruleset)


def sentry_among(
    party: Party, awake: Sequence[Character], moment: Moment, ruleset: Ruleset
) -> Check | None:
    if moment is Moment.SITE:
        return _best_sentry(party, awake, (), None, ruleset)
    terrain = ruleset.terrain(party.today.terrain)
    reasons = _poor_visibility(party, terrain, night=moment is Moment.NIGHT)
    return _best_sentry(party, awake, reasons, party.today.wilds, ruleset)


def _poor_visibility(party: Party, terrain: Terrain, *, night: bool) -> list[Reason]:
    sky = party.today.conditions.sky
    causes = (
        (night, Cause.NIGHT, ""),
        (sky in BLINDING_SKIES, Cause.WEATHER, sky.words),
        (terrain.obscuring, Cause.TERRAIN, terrain.name),
    )
    return [Reason(cause, Edge.DISADVANTAGE, name=name) for holds, cause, name in causes if holds]


def _best_sentry(
    party: Party,
    sentries: Sequence[Character],
    reasons: Sequence[Reason],
    terrain: str | None,
    ruleset: Ruleset,
) -> Check | None:
    if ruleset.second_sentry_helps and len(sentries) > 1:
        reasons = [*reasons, Reason(Cause.NAMED, bonus=SECOND_SENTRY_BONUS, name="a second sentry")]
    checks = (
        check_for(party, each, Purpose.NOTICE, PERCEPTION, 0, ruleset, reasons, terrain)
        for each in sentries
    )
    return max(checks, key=lambda check: check.passive, default=None)


def stealth_checks(party: Party, leg: Leg, ruleset: Ruleset) -> list[Check]:
    if not is_sneaking(party, leg, ruleset):
        return []
    haste, dc = pace_reasons(party, leg, ruleset, Purpose.SNEAK), Threat().perception
    return [
        check_for(
            party, e, Purpose.SNEAK, STEALTH, dc, ruleset, haste + noise_reasons(party, e, STEALTH)
        )
        for e in walkers(party, leg)
    ]


def roll(
    met: Encounter, sneaking: Sequence[Check], ruleset: Ruleset, scope: DiceScope
) -> Encounter:
    face = scope.one(Purpose.THREAT, D20)
    return met.but(threat_face=face, sneaks=roll_checks(sneaking, scope))


def distance(met: Encounter, terrain: Terrain, ruleset: Ruleset) -> Distance:
    return Distance(terrain.distance_dice, Unit.FEET)
