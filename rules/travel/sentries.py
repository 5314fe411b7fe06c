"""Who is looking out, by day and by night, and how well."""

from collections.abc import Sequence

from rules.core.abilities import PERCEPTION
from rules.core.checks import Cause, Check, Edge, Reason
from rules.core.dice import Purpose
from rules.party.member_checks import check_for
from rules.state.character import Character
from rules.state.choices import Role
from rules.state.party import Party
from rules.state.plan import NO_WATCH, Evening, Leg
from rules.state.reach import able_at, main_camp
from rules.state.ruleset import REST_HOURS, Ruleset, Terrain
from rules.state.weather import Sky
from rules.travel.ground import ground
from rules.travel.pace import pace_reasons
from rules.travel.roles import holders

BLINDING_SKIES = (Sky.HEAVY_RAIN, Sky.FOG, *(sky for sky in Sky if sky.is_storm))
SECOND_SENTRY_BONUS = 5


def leg_sentry(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    """The check whose passive score is the party's, or None with nobody looking."""
    reasons = [
        *leg.boost(Role.SENTRY),
        *_poor_visibility(party, ground(party, leg, ruleset), night=leg.night),
        *pace_reasons(party, leg, ruleset, Purpose.NOTICE),
    ]
    return _best_sentry(party, holders(party, leg, Role.SENTRY), reasons, leg.land, ruleset)


def camp_sentry(
    party: Party, awake: Sequence[Character], ruleset: Ruleset, *, night: bool
) -> Check | None:
    reasons = _poor_visibility(party, ruleset.terrain(party.today.terrain), night=night)
    return _best_sentry(party, awake, reasons, party.today.wilds, ruleset)


def able_to_watch(party: Party) -> list[Character]:
    """An encounter comes to the main camp, so only those who are there can see it coming."""
    return [each for each in able_at(party, [main_camp(party)]) if not each.is_animal]


def watches(party: Party, evening: Evening) -> list[list[Character]]:
    """Who is awake in each hour of the rest, which is split evenly among the turns."""
    able = able_to_watch(party)
    chosen = sorted({evening.watches.get(each.number, NO_WATCH) for each in able} - {NO_WATCH})
    turns = [[e for e in able if evening.watches.get(e.number) == turn] for turn in chosen]
    turns += [[each] for each in able if each.number not in evening.watches]
    hours = []
    for hour in range(REST_HOURS):
        first = hour * len(turns) // REST_HOURS
        beyond = max(first + 1, (hour + 1) * len(turns) // REST_HOURS)
        hours.append([each for turn in turns[first:beyond] for each in turn])
    return hours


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
