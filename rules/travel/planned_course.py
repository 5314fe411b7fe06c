"""The course that a planned leg takes, or why it has none."""

from rules.core.errors import Refused
from rules.party.waiting import is_here, waiting_groups
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg, LegRefused
from rules.state.position import Position
from rules.state.rides import By
from rules.state.ruleset import Ruleset
from rules.travel.carriers import has_conveyances
from rules.travel.course import Course
from rules.travel.detours import real_course
from rules.travel.laying import lay_course
from rules.travel.routes import no_way_to, position_on
from rules.travel.seating import has_berths
from rules.travel.surfaces import lacks_boats_for
from rules.travel.uncharted import launched, sea, shore, without_a_map
from rules.world.atlas import Atlas

_ADRIFT = "The party has no boat. Add one under Gear, or put the party ashore on the Map page."


def course_for(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Course:
    """Its leg has the hours that are meant for the way in which it starts."""
    first = first_stage(party, leg, ruleset, atlas) if has_berths(party) else None
    if first and first.ride and first.ride.restful_hours:
        hours = leg.hours if party.today.hours else leg.hours_aboard
        hours = min(hours, max(1, first.ride.restful_hours - party.today.hours_aboard))
        leg = leg.but(hours=hours)
    return _course(party, leg, ruleset, atlas)


def first_stage(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Leg | None:
    """Its ground and ride, without laying the rest of the course. None if there is no course."""
    try:
        return _course(party, leg.but(hours=0), ruleset, atlas).leg_at(0)
    except Refused:
        return None


def _uncharted(party: Party, leg: Leg, ruleset: Ruleset) -> Course:
    if not (has_conveyances(party) or ruleset.terrain(leg.terrain).water):
        return Course(leg)
    transit = without_a_map(party, leg, ruleset)
    wants_water = launched(party, leg, ruleset).river
    if not transit.legs or (wants_water and not transit.legs[0].is_off_the_ground):
        why = " ".join(transit.lacks) or "The party has no boat. Add one under Gear."
        is_water = ruleset.terrain(leg.terrain).water is not None
        terrain = shore(ruleset) if is_water else leg.terrain
        raise LegRefused(why, "Go by land", leg.but(river=False, by=By.ANYTHING, terrain=terrain))
    return Course(transit.legs[0], lacks=transit.lacks, unused=transit.left)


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
    raise _dead_end(party, course, position.hex, ruleset, atlas)


def _dead_end(party: Party, course: Course, hex: Hex, ruleset: Ruleset, atlas: Atlas) -> Refused:
    """For a course that has no stages."""
    leg, here = course.leg, "here"
    way = "ahead" if leg.to_destination else f"to the {leg.direction}"
    if party.astray:
        here = "where the party thinks it is"
        way = f"{way} of {here}"
    if course.ending is Ending.RIVER:
        return LegRefused(
            f"No river leads {leg.direction} from {here}.", "Go on foot", leg.but(river=False)
        )
    if course.ending is Ending.ROAD:
        return LegRefused(
            f"No road leads {leg.direction} from {here}.", "Leave the road", leg.but(road=False)
        )
    if course.ending is Ending.WATER:
        here_too = (each for each in waiting_groups(party) if is_here(party, each.place))
        if waiting := [line.name for group in here_too for line in group.vehicles]:
            return Refused(f"Open water lies {way}, and {waiting[0]} has not rejoined the party.")
        is_adrift = lacks_boats_for(party, atlas.terrain_at(hex), ruleset)
        way_out = " ".join(course.lacks) or (
            _ADRIFT if is_adrift else "Choose another way, or add boats to the gear."
        )
        return Refused(f"Open water lies {way}. {way_out}")
    return Refused(f"The map ends {way}. Choose another way or, on the Map page, enlarge the map.")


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
