"""A plan as the day goes on: what is left of it, and the changes that are offered."""

from rules.day.embarking import with_hours_afloat
from rules.state.choices import DayKind
from rules.state.conveyances import Medium
from rules.state.encounter import Moment
from rules.state.party import Party
from rules.state.plan import Leg, LegRefused, Plan
from rules.state.ruleset import TRAVEL_HOURS, Ruleset
from rules.state.today import Today
from rules.systems.games import system_of
from rules.travel.carriers import vehicles_among
from rules.travel.departure import depart, setting_out
from rules.travel.parking import parked_by
from rules.world.atlas import Atlas


def next_leg(party: Party, plan: Plan) -> Leg:
    """The plan's leg. After the first, it has what a stop or the usual day leaves."""
    today = party.today
    if not today.legs:
        return plan.leg
    usual = TRAVEL_HOURS - today.hours if today.hours_left is None else today.hours_left
    return plan.leg.but(hours=plan.further_hours or max(1, usual))


def with_leg(party: Party, plan: Plan, leg: Leg) -> Plan:
    """The plan whose `next_leg` is `leg`. A later leg's hours do not become tomorrow's."""
    if not party.today.legs:
        return plan.but(leg=leg)
    further = plan.further_hours if leg.hours == next_leg(party, plan).hours else leg.hours
    return plan.but(leg=leg.but(hours=plan.leg.hours), further_hours=further)


def with_roles(party: Party, plan: Plan, ruleset: Ruleset) -> Plan:
    """Whoever has no role yet gets the suggested one."""
    return plan.but(
        leg=plan.leg.but(roles=system_of(ruleset).navigation.roles(party, plan.leg, ruleset))
    )


def with_suggested_roles(
    party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None = None
) -> Plan:
    return with_roles(party, plan.but(leg=plan.leg.but(roles={})), ruleset)


def with_remedy(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None = None) -> Plan:
    """The plan with the way out that its leg's refusal offers, if it is refused."""
    leg = next_leg(party, with_hours_afloat(party, plan, ruleset, atlas))
    try:
        depart(party.with_today(encounter=None), leg, ruleset, atlas)
    except LegRefused as refusal:
        if refusal.remedy.hours != leg.hours:
            return with_leg(party, plan, refusal.remedy)
        # Hours afloat are not stored, or a party that then turned inland would march them.
        return plan.but(leg=refusal.remedy.but(hours=plan.leg.hours))
    return plan


def is_rest_due(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> bool:
    """Whether the party is about to set out on a day that it should spend resting."""
    has_set_out = party.today.legs or party.today.hours
    is_setting_out = will_travel(party, plan) and not (has_set_out or plan.leg.presses_on)
    if not (is_setting_out and system_of(ruleset).rest.is_a_day_off_due(party, ruleset)):
        return False
    return not setting_out(party, plan.leg, ruleset, atlas).is_restful


def as_a_day_of_rest(plan: Plan) -> Plan:
    """Work that would spoil it is put off."""
    restful = {n: each for n, each in plan.activities.items() if not each.pursuit.is_an_exertion}
    return plan.but(kind=DayKind.CAMP, activities=restful)


def with_rest_days(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> Plan:
    """For a day that is played without the GM's say."""
    rests = plan.takes_rest_days and is_rest_due(party, plan, ruleset, atlas)
    return as_a_day_of_rest(plan) if rests else plan


def for_the_rest_of_the_day(party: Party, plan: Plan, ruleset: Ruleset) -> Plan:
    """A day of rest in place of travel stays one after a stop, though the plan is tomorrow's."""
    today = party.today
    has_stayed = plan.kind is DayKind.TRAVEL and today.camped and not today.legs
    is_resting = has_stayed and system_of(ruleset).rest.is_a_day_off_due(party, ruleset)
    return as_a_day_of_rest(plan) if is_resting else plan


def carry_over(plan: Plan, before: Party, after: Party) -> Plan:
    """What is left of the plan once a step has taken the party from `before` to `after`."""
    if plan.leg.river and plan.leg.to_destination and _has_left_its_boats(before, after):
        plan = plan.but(leg=plan.leg.but(river=False))
    if after.day != before.day:
        return plan.repeated()
    if after.today.legs == before.today.legs:
        return plan
    leg = _left_of(plan.leg, before.today, after.today)
    hours = max(leg.hours, min(TRAVEL_HOURS, after.today.tiring_hours))
    return plan.but(leg=leg.but(hours=hours), further_hours=None)


def _has_left_its_boats(before: Party, after: Party) -> bool:
    """Just now, and on a route that does not lead back to them."""
    parked = parked_by(after)
    if after.position is None or parked.keys() <= parked_by(before).keys():
        return False
    is_coming_back = not set(parked.values()).isdisjoint(after.position.route)
    at_hand = vehicles_among(after.gear_at_hand)
    return not (is_coming_back or any(Medium.RIVER in each.figures.goes for each in at_hand))


def _left_of(leg: Leg, before: Today, after: Today) -> Leg:
    """An encounter that was forced for later in a halted leg is still to come."""
    if after.halt and after.halt.hours_left:
        if after.stopped_at and after.stopped_at.hours_to_encounter:
            return leg.but(encounter_hour=after.stopped_at.hours_to_encounter)
        hour = leg.encounter_hour
        return leg.but(encounter_hour=hour and max(1, hour - (after.hours - before.hours)))
    return leg.unforced() if after.is_stopped else leg.repeated()


def will_travel(party: Party, plan: Plan) -> bool:
    """Whether resolving the rest of the day starts with a leg."""
    today = party.today
    if plan.kind is not DayKind.TRAVEL or today.has_eaten:
        return False
    if encounter := today.encounter:
        return encounter.moment is Moment.LEG and bool(encounter.hours_left or plan.further_hours)
    if today.halt and today.legs and not today.camped:
        return bool(today.halt.hours_left or plan.further_hours)
    return not (today.legs or today.camped or today.staying_apart)


def has_an_hour_to_finish(party: Party, plan: Plan) -> bool:
    """One that a stop has cut short."""
    today = party.today
    return (
        bool(today.spare_feet and today.halt) and plan.kind is DayKind.TRAVEL and not today.camped
    )
