"""Whether a leg can start, and if not, what would let it."""

from collections.abc import Sequence
from contextlib import suppress

from rules.core.checks import Check
from rules.core.errors import Refused
from rules.core.units import counted, listed
from rules.core.value import Value
from rules.party.exhaustion import can_walk
from rules.party.hauling import bearers
from rules.party.roles import walkers
from rules.state.conveyances import Conveyed
from rules.state.left_behind import require_ready_to_set_out
from rules.state.party import Party
from rules.state.plan import Leg, LegRefused
from rules.state.ruleset import HOURS_A_DAY, Ruleset
from rules.survival.toil import has_thin_air
from rules.systems.games import system_of
from rules.travel.carriers import has_conveyances
from rules.travel.course import Course, combined_leg
from rules.travel.encounters import require_no_encounter
from rules.travel.navigation import can_get_lost, navigation_check
from rules.travel.planned_course import course_for, first_stage
from rules.world.atlas import Atlas


class Overloaded(Refused):
    pass


class Departure(Value, frozen=True):
    """`leg` has the DCs of all the ground that the party would cross.

    A `party` that sets out where it cannot get lost has no lost hours left.
    On the day's first leg, it is conveyed by what that starts on.
    """

    party: Party
    course: Course
    feet_by_hour: tuple[int, ...]
    leg: Leg

    @property
    def hours(self) -> int:
        """That the leg will take, if no more are lost."""
        today = self.party.today
        return min(self.leg.hours, today.delay + today.lost_hours + len(self.feet_by_hour))

    def is_hourly(self, ruleset: Ruleset) -> bool:
        """Whether its hours may differ in how they count toward the march, or for whom."""
        if all(each.is_restful for each in self.course.grounds):
            return False
        today = self.party.today
        if today.thin_hours or today.hours_aboard:
            return True
        return any(each.ride or has_thin_air(each, ruleset) for each in self.course.grounds)

    def navigation_at(self, party: Party, feet: int, ruleset: Ruleset) -> Check | None:
        """The check waits for an hour that starts where the way can be lost."""
        if can_get_lost(party, self.course.leg_at(feet), ruleset):
            return navigation_check(party, self.leg, ruleset)
        return None

    def feet_after(self, party: Party, feet: int, hours: range, ruleset: Ruleset) -> Sequence[int]:
        """How far each of these hours takes the party: as planned, unless it is late or tired."""
        done = hours.start - self.party.today.hours - 1
        expected = (0, *self.feet_by_hour)
        on_time = done < len(expected) and expected[done] == feet
        if on_time and party.characters == self.party.characters:
            return self.feet_by_hour[done : done + len(hours)]
        return list(self.course.walk(party, ruleset, feet, hours))


def depart(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Departure:
    require_no_encounter(party)
    if party.today.has_eaten:
        raise Refused("The party has eaten and settled for the night. End the day first.")
    if party.today.has_hunted:
        raise Refused("The hunt has taken the day. Finish the day, and travel tomorrow.")
    require_ready_to_set_out(party)
    _require_time(party, leg)
    if not (is_conveyed := has_conveyances(party)):
        _require_walkers(party, leg, leg, ruleset)
        if leg.river:
            _require_boats(party, leg)
    course = course_for(party, leg, ruleset, atlas)
    if not party.today.legs:
        party = party.with_today(conveyed=(course.leg_at(0) if is_conveyed else leg).conveyed)
    feet_by_hour = _feet_by_hour(party, course, ruleset)
    crossed = course.legs_over(feet_by_hour[-1])
    for each in crossed if is_conveyed else ():
        _require_walkers(party, each, leg, ruleset)
    if not feet_by_hour[-1]:
        _require_movable(party, crossed[0], ruleset)
    met = combined_leg(party, crossed, ruleset)
    if not can_get_lost(party, course.leg_at(0), ruleset):
        party = party.with_today(lost_hours=0)
        if not any(can_get_lost(party, course.leg_at(e), ruleset) for e in feet_by_hour[:-1]):
            met = met.but(known_way=True)
    system = system_of(ruleset)
    system.navigation.require_a_navigator(party, met, leg, ruleset)
    system.marching.require_fit(party, crossed, leg, ruleset)
    return Departure(party, course, feet_by_hour, met)


def turned(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Departure:
    """For a party that has departed, and now veers. What it did not plan is not refused."""
    course = course_for(party, leg, ruleset, atlas)
    feet_by_hour = _feet_by_hour(party, course, ruleset)
    met = combined_leg(party, course.legs_over(feet_by_hour[-1]), ruleset)
    return Departure(party, course, feet_by_hour, met)


def _feet_by_hour(party: Party, course: Course, ruleset: Ruleset) -> tuple[int, ...]:
    first = party.today.hours + 1
    hours = range(first, first + course.leg.hours)
    return tuple(course.walk(party, ruleset, 0, hours)) or (course.rest_of_the_hour(party),)


def setting_out(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Leg:
    """The leg's first stage, with its ride. With no way to go, that for the ground it is on."""
    if not has_conveyances(party):
        return leg
    with suppress(Refused):
        return course_for(party, leg, ruleset, atlas).leg_at(0)
    if atlas and party.true_position and (terrain := atlas.terrain_at(party.true_position.hex)):
        with suppress(Refused):
            return course_for(party, leg.but(terrain=terrain), ruleset, None).leg
    return leg


def conveyed_by(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Conveyed:
    """What the leg is traveled by, where the party now stands."""
    first = first_stage(party, leg, ruleset, atlas) if has_conveyances(party) else None
    return (first or setting_out(party, leg, ruleset, atlas)).conveyed


def _require_time(party: Party, leg: Leg) -> None:
    """A leg of no hours finishes one that a stop cut short."""
    if party.today.spare_feet and not leg.hours:
        return
    left = HOURS_A_DAY - party.today.hours
    if not left:
        raise Refused(f"The party has traveled all {HOURS_A_DAY} hours. End the day.")
    if not 1 <= leg.hours <= left:
        raise LegRefused(
            f"Today has {counted(left, 'hour')} left for travel.",
            f"Travel {counted(left, 'hour')}",
            leg.but(hours=left),
        )


def _require_walkers(party: Party, stage: Leg, leg: Leg, ruleset: Ruleset) -> None:
    afoot = walkers(party, stage)
    fallen = [each for each in afoot if not can_walk(each, ruleset)]
    if len(fallen) == len(afoot):
        raise Refused("Nobody is able to walk. Spend the day in camp.")
    if fallen:
        names = listed(each.name for each in fallen)
        raise LegRefused(
            f"{names} cannot walk. Carry them, or stay in camp.",
            f"Carry {names}",
            leg.but(carried=(*leg.carried, *(each.number for each in fallen))),
        )


def _require_movable(party: Party, stage: Leg, ruleset: Ruleset) -> None:
    loads = bearers(party, stage, ruleset)
    if stuck := [e.name for e in party.rows if e.number in loads and not loads[e.number].share]:
        raise Overloaded(
            f"{listed(stuck)} cannot move under that load. Lighten it under Gear, or stay in camp."
        )


def _require_boats(party: Party, leg: Leg) -> None:
    if not party.has_boats:
        has = f"Its boats seat {party.seats}" if party.seats else "It has no boats"
        raise LegRefused(
            f"The party needs {counted(len(party.active), 'seat')} on the river. {has}: "
            "add a canoe or a raft to its gear.",
            "Go on foot",
            leg.but(river=False),
        )
