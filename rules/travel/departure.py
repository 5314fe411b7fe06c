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
from rules.state.events.world import Ending
from rules.state.left_behind import require_ready_to_set_out
from rules.state.party import Party
from rules.state.plan import Leg, LegRefused
from rules.state.position import Position
from rules.state.rides import By
from rules.state.ruleset import HOURS_A_DAY, Ruleset
from rules.survival.toil import has_thin_air
from rules.systems.games import system_of
from rules.travel.carriers import has_conveyances
from rules.travel.conveying import launched, sea, shore, without_a_map
from rules.travel.course import Course, combined_leg, lay_course
from rules.travel.detours import real_course
from rules.travel.encounters import require_no_encounter
from rules.travel.navigation import can_get_lost, navigation_check
from rules.travel.routes import no_way_to, position_on
from rules.travel.surfaces import lacks_boats_for
from rules.world.atlas import Atlas

_ADRIFT = "The party has no boat. Add one under Gear, or put the party ashore on the Map page."


class Overloaded(Refused):
    pass


class Departure(Value, frozen=True):
    """`leg` has the DCs of all the ground that the party would cross.

    A `party` that sets out where it cannot get lost has no lost hours left.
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
        """Whether any of its hours may count toward the march as other than one for everyone."""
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
    return setting_out(party, leg, ruleset, atlas).conveyed


def course_for(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Course:
    """Its leg has the hours that are meant for the way in which it starts."""
    course = _course(party, leg, ruleset, atlas)
    ride = course.leg_at(0).ride
    if ride and ride.restful_hours:
        hours = leg.hours if party.today.hours else leg.hours_aboard
        hours = min(hours, max(1, ride.restful_hours - party.today.hours_aboard))
        return (
            course if hours == leg.hours else _course(party, leg.but(hours=hours), ruleset, atlas)
        )
    return course


def _uncharted(party: Party, leg: Leg, ruleset: Ruleset) -> Course:
    if not (has_conveyances(party) or ruleset.terrain(leg.terrain).water):
        return Course(leg)
    passage = without_a_map(party, leg, ruleset)
    wants_water = launched(party, leg, ruleset).river
    if not passage.legs or (wants_water and not passage.legs[0].is_off_the_ground):
        why = " ".join(passage.lacks) or "The party has no boat. Add one under Gear."
        is_water = ruleset.terrain(leg.terrain).water is not None
        terrain = shore(ruleset) if is_water else leg.terrain
        raise LegRefused(why, "Go by land", leg.but(river=False, by=By.ANYTHING, terrain=terrain))
    return Course(passage.legs[0], lacks=passage.lacks, unused=passage.left)


def _course(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Course:
    if atlas is None or party.position is None:
        return _uncharted(party, leg, ruleset)
    position = position_on(party, atlas)
    if leg.to_destination and not position.route:
        why = _no_route(party, position, ruleset, atlas)
        raise LegRefused(why, f"Go {leg.direction}", leg.but(to_destination=False))
    course = lay_course(party, position, leg, ruleset, atlas)
    if course.stages:
        is_off_course = party.astray or party.today.veer
        return real_course(party, course, ruleset, atlas) if is_off_course else course
    way, here = "ahead" if leg.to_destination else f"to the {leg.direction}", "here"
    if party.astray:
        here = "where the party thinks it is"
        way = f"{way} of {here}"
    if course.ending is Ending.RIVER:
        raise LegRefused(
            f"No river leads {leg.direction} from {here}.", "Go on foot", leg.but(river=False)
        )
    if course.ending is Ending.ROAD:
        raise LegRefused(
            f"No road leads {leg.direction} from {here}.", "Leave the road", leg.but(road=False)
        )
    if course.ending is Ending.WATER:
        is_adrift = lacks_boats_for(party, atlas.terrain_at(position.hex), ruleset)
        way_out = " ".join(course.lacks) or (
            _ADRIFT if is_adrift else "Choose another way, or add boats to the gear."
        )
        raise Refused(f"Open water lies {way}. {way_out}")
    raise Refused(f"The map ends {way}. Choose another way or, on the Map page, enlarge the map.")


def _no_route(party: Party, position: Position, ruleset: Ruleset, atlas: Atlas) -> str:
    advice = "Choose a direction, or a destination on the map."
    if not position.stops:
        return f"Where next? {advice}"
    goal, here = position.stops[-1], atlas.terrain_at(position.hex)
    if goal in atlas.grid:
        afloat = without_a_map(party, Leg(terrain=sea(ruleset)), ruleset)
        if not afloat.legs and afloat.lacks:
            return " ".join((f"Open water bars every way to hex {goal}.", *afloat.lacks))
        if not afloat.legs and lacks_boats_for(party, here, ruleset):
            return f"Open water bars every way to hex {goal}. {_ADRIFT}"
    return f"{no_way_to(goal, atlas)} {advice}"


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
