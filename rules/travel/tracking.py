from rules.core.checks import D20, Check, Roll
from rules.core.dice import DiceScope, Purpose
from rules.state.choices import Role
from rules.state.events.travel import QuarryHid, Tracked
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.travel.pace import pace_reasons
from rules.travel.roles import holders, shared_check


def cover_tracks(party: Party, leg: Leg, scope: DiceScope) -> QuarryHid | None:
    """The quarry's roll, when someone is tracking it and the GM gave no DC."""
    if not leg.quarry or leg.quarry.dc is not None or not holders(party, leg, Role.TRACKER):
        return None
    return QuarryHid(leg.quarry.name, scope.one(Purpose.QUARRY, D20), leg.quarry.bonus)


def track_check(party: Party, leg: Leg, quarry_face: int, ruleset: Ruleset) -> Check | None:
    trackers = holders(party, leg, Role.TRACKER)
    if not leg.quarry or not trackers:
        return None
    dc = quarry_face + leg.quarry.bonus if leg.quarry.dc is None else leg.quarry.dc
    reasons = pace_reasons(party, leg, ruleset, Purpose.TRACK) + leg.boost(Role.TRACKER)
    return shared_check(party, trackers, Purpose.TRACK, dc, reasons, leg, ruleset)


def tracked(leg: Leg, roll: Roll) -> Tracked:
    return Tracked(leg.quarry.name if leg.quarry else "", roll.who, roll.passed, roll)
