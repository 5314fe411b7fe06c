"""A day that stops where the party takes to a ship or a boat, and goes on by that."""

from rules.core.errors import Refused
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.travel.carriers import has_conveyances
from rules.travel.planned_course import course_for
from rules.world.atlas import Atlas


def with_hours_afloat(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> Plan:
    """The plan for going on from a stop. Hours that the GM has typed stand."""
    if plan.further_hours or not party.today.is_stopped:
        return plan
    hours = hours_afloat(party, plan, ruleset, atlas)
    return plan.but(further_hours=hours) if hours else plan


def hours_afloat(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> int:
    """What the way so far has left of a day by the craft that is boarded here, if any is."""
    today = party.today
    is_under_way = today.legs and not (today.camped or today.has_eaten)
    if not (is_under_way and atlas and party.position and has_conveyances(party)):
        return 0
    try:
        stage = course_for(party, plan.leg, ruleset, atlas).leg_at(0)
    except Refused:
        return 0
    if not (stage.ride and stage.is_off_the_ground) or stage.ride.kind is today.conveyed.kind:
        return 0
    if stage.is_restful:
        return max(0, min(plan.leg.hours_aboard, stage.ride.restful_hours) - today.hours)
    # Any other stop has kept the leg's own hours for a boat.
    is_a_meeting = today.halt is not None and today.halt.is_a_meeting
    return max(0, plan.leg.hours - today.hours) if is_a_meeting else 0
