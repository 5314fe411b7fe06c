from rules.core.checks import Check
from rules.core.dice import DiceScope, Purpose
from rules.core.rolls import Roll
from rules.party.roles import holders
from rules.state.choices import Role
from rules.state.events.travel import Navigated
from rules.state.gear import Use
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg, MapQuality
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of


def can_get_lost(party: Party, leg: Leg, ruleset: Ruleset) -> bool:
    return system_of(ruleset).navigation.difficulty(party, leg, ruleset) is not None


def dc_due(party: Party, leg: Leg, ruleset: Ruleset) -> int | None:
    """None while the party is lost, or once it has passed as hard a check today."""
    if ruleset.strays_when_lost:
        return None
    dc = system_of(ruleset).navigation.difficulty(party, leg, ruleset)
    today = party.today
    if dc is None or today.lost_hours or (today.passed_dc is not None and today.passed_dc >= dc):
        return None
    return dc


def navigation_check(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    """The check that the coming hour calls for, if it calls for one."""
    if (dc := dc_due(party, leg, ruleset)) is None:
        return None
    return system_of(ruleset).navigation.check(party, leg, dc, Purpose.NAVIGATE, ruleset)


def stray_check(party: Party, leg: Leg, ruleset: Ruleset) -> Check | None:
    """Where a lost party strays, the one secret check of a day stands in for those."""
    if not ruleset.strays_when_lost or party.today.way_checked:
        return None
    navigation = system_of(ruleset).navigation
    dc = navigation.difficulty(party, leg, ruleset)
    return None if dc is None else navigation.check(party, leg, dc, Purpose.STRAY, ruleset)


def navigate(party: Party, roll: Roll, leg: Leg, ruleset: Ruleset, scope: DiceScope) -> Outcome:
    hour = party.today.hours + 1
    if roll.passed:
        return Outcome(party.with_today(passed_dc=roll.check.dc), (Navigated(hour, roll),))
    face = scope.one(Purpose.LOST, ruleset.lost_die)
    surveyed = is_surveyed(party, leg, ruleset)
    lost = hours_lost_by(face.value, surveyed=surveyed)
    return Outcome(
        party.with_today(lost_hours=lost), (Navigated(hour, roll, face, lost, surveyed),)
    )


def hours_lost_by(face: int, *, surveyed: bool) -> int:
    return max(1, face // 2) if surveyed else face


def is_surveyed(party: Party, leg: Leg, ruleset: Ruleset) -> bool:
    """Whether a survey halves the hours that are lost."""
    if not ruleset.survey_halves_lost_time:
        return False
    return leg.chart is MapQuality.SURVEYED or any(
        each.mapmaker and party.carries(each.number, Use.MAPPING)
        for each in holders(party, leg, Role.CARTOGRAPHER)
    )
