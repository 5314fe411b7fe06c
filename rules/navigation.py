from collections.abc import Iterator

from rules.checks import Cause, Check, Edge, Reason, Roll
from rules.dice import Cup, Purpose
from rules.events.travel import Navigated
from rules.gear import Use
from rules.ground import ground
from rules.outcome import Outcome
from rules.party import Party
from rules.plan import Chart, Leg, Role, Sky
from rules.roles import holders, shared_check
from rules.ruleset import Ruleset


def navigation_check(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    """The check that the coming hour calls for, if it calls for one."""
    dc = ground(leg, ruleset).navigation_dc
    today = party.today
    if dc is None or today.lost_hours or (today.passed_dc is not None and today.passed_dc >= dc):
        return None
    navigators = holders(party, leg, Role.NAVIGATOR)
    return shared_check(navigators, Purpose.NAVIGATE, dc, list(_reasons(party, leg, ruleset)))


def navigate(party: Party, roll: Roll, leg: Leg, ruleset: Ruleset, cup: Cup) -> Outcome:
    hour = party.today.hours + 1
    if roll.passed:
        return Outcome(party.with_today(passed_dc=roll.check.dc), (Navigated(hour, roll),))
    face = cup.one(Purpose.LOST, ruleset.lost_die)
    surveyed = is_surveyed(party, leg)
    lost = max(1, face.value // 2) if surveyed else face.value
    return Outcome(
        party.with_today(lost_hours=lost), (Navigated(hour, roll, face, lost, surveyed),)
    )


def is_surveyed(party: Party, leg: Leg) -> bool:
    return leg.chart is Chart.SURVEYED or any(
        each.mapmaker and party.carries(each.number, Use.MAPPING)
        for each in holders(party, leg, Role.CARTOGRAPHER)
    )


def _reasons(party: Party, leg: Leg, ruleset: Ruleset) -> Iterator[Reason]:
    if leg.chart is not Chart.NONE:
        yield Reason(Cause.MAP, Edge.ADVANTAGE)
    for cartographer in holders(party, leg, Role.CARTOGRAPHER):
        yield Reason(Cause.CARTOGRAPHER, Edge.ADVANTAGE, name=cartographer.name)
    if edge := ruleset.pace(leg.pace).navigation:
        yield Reason(Cause.PACE, edge, name=leg.pace)
    if leg.night:
        yield Reason(Cause.NIGHT, Edge.DISADVANTAGE)
    if party.today.conditions.sky is Sky.STORM:
        yield Reason(Cause.WEATHER, Edge.DISADVANTAGE, name=Sky.STORM.words)
    yield from leg.boost(Role.NAVIGATOR)
