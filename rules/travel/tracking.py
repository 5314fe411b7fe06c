from rules.core.checks import D20
from rules.core.dice import DiceScope, Purpose
from rules.core.rolls import Roll
from rules.party.roles import holders
from rules.state.choices import Role
from rules.state.events.travel import QuarryHid, Tracked
from rules.state.party import Party
from rules.state.plan import Leg


def cover_tracks(party: Party, leg: Leg, scope: DiceScope) -> QuarryHid | None:
    """The quarry's roll, when someone is tracking it and the GM gave no DC."""
    if not leg.quarry or leg.quarry.dc is not None or not holders(party, leg, Role.TRACKER):
        return None
    return QuarryHid(leg.quarry.name, scope.one(Purpose.QUARRY, D20), leg.quarry.bonus)


def tracked(leg: Leg, roll: Roll) -> Tracked:
    return Tracked(leg.quarry.name if leg.quarry else "", roll.who, roll.passed, roll)
