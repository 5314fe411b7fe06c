"""The navigator's and the tracker's Survival checks."""

from collections.abc import Iterator

from rules.core.abilities import SURVIVAL
from rules.core.checks import Cause, Check, Edge, Reason
from rules.core.dice import Purpose
from rules.core.units import signed
from rules.party.roles import holders, role_of
from rules.state.choices import Role
from rules.state.party import Party
from rules.state.plan import Leg, LegRefused, MapQuality
from rules.state.ruleset import Ruleset
from rules.systems.fifth.ground import ground
from rules.systems.fifth.movement import pace_reasons
from rules.systems.fifth.roles import best_survivalist, shared_check, suggest_roles

MAP_BONUS = 5


def difficulty(party: Party, leg: Leg, ruleset: Ruleset) -> int | None:
    return ground(party, leg, ruleset).navigation_dc


def check(party: Party, leg: Leg, difficulty: int, purpose: Purpose, ruleset: Ruleset) -> Check:
    navigators = holders(party, leg, Role.NAVIGATOR)
    reasons = list(_reasons(party, leg, ruleset))
    return shared_check(party, navigators, purpose, difficulty, reasons, leg, ruleset)


def require_a_navigator(party: Party, met: Leg, planned: Leg, ruleset: Ruleset) -> None:
    if not holders(party, met, Role.NAVIGATOR) and difficulty(party, met, ruleset) is not None:
        raise _no_navigator(party, planned)


def roles(party: Party, leg: Leg, ruleset: Ruleset) -> dict[int, Role]:
    return suggest_roles(party, leg, ruleset)


def with_a_navigator(party: Party, leg: Leg, ruleset: Ruleset) -> Leg:
    leg = leg.but(roles=suggest_roles(party, leg, ruleset))
    able = [each for each in party.characters if role_of(each, leg)]
    if not able:
        return leg.but(known_way=True)
    if holders(party, leg.but(river=False), Role.NAVIGATOR):
        return leg
    return leg.but(roles=leg.roles | {best_survivalist(able).number: Role.NAVIGATOR})


def track_check(party: Party, leg: Leg, quarry_face: int, ruleset: Ruleset) -> Check | None:
    trackers = holders(party, leg, Role.TRACKER)
    if not leg.quarry or not trackers:
        return None
    dc = quarry_face + leg.quarry.bonus if leg.quarry.dc is None else leg.quarry.dc
    reasons = pace_reasons(party, leg, ruleset, Purpose.TRACK) + leg.boost(Role.TRACKER)
    return shared_check(party, trackers, Purpose.TRACK, dc, reasons, leg, ruleset)


def _reasons(party: Party, leg: Leg, ruleset: Ruleset) -> Iterator[Reason]:
    if leg.chart is not MapQuality.NONE:
        flat = ruleset.map_is_a_bonus
        yield Reason(Cause.MAP, bonus=MAP_BONUS) if flat else Reason(Cause.MAP, Edge.ADVANTAGE)
    if ruleset.cartographer_helps:
        for cartographer in holders(party, leg, Role.CARTOGRAPHER):
            yield Reason(Cause.CARTOGRAPHER, Edge.ADVANTAGE, name=cartographer.name)
    yield from pace_reasons(party, leg, ruleset, Purpose.NAVIGATE)
    if ruleset.gloom_hinders_navigation:
        if leg.night:
            yield Reason(Cause.NIGHT, Edge.DISADVANTAGE)
        if (sky := party.today.conditions.sky).is_storm:
            yield Reason(Cause.WEATHER, Edge.DISADVANTAGE, name=sky.words)
    yield from leg.boost(Role.NAVIGATOR)


def _no_navigator(party: Party, leg: Leg) -> LegRefused:
    candidates = [each for each in party.characters if role_of(each, leg)]
    if not candidates:
        return LegRefused(
            "Nobody who is walking can navigate.", "The way is known", leg.but(known_way=True)
        )
    best = best_survivalist(candidates)
    return LegRefused(
        "Nobody is navigating.",
        f"Make {best.name} ({signed(best.bonus(SURVIVAL))}) the navigator",
        leg.but(roles=leg.roles | {best.number: Role.NAVIGATOR}),
    )
