"""What a plan will come to, worked out from the very checks that will be rolled."""

from fractions import Fraction
from math import prod

from rules.core.checks import D20, Check
from rules.core.value import Value, Who
from rules.day import camp, hunting, resolution
from rules.state import clock
from rules.state.conveyances import ConveyanceKind, Conveyed
from rules.state.events.evening import Ate, RestObstacle
from rules.state.events.travel import Means
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.state.ruleset import Ruleset
from rules.survival.rationing import serve
from rules.survival.toil import count_hour
from rules.systems.answers import ForageCheck, Manner, NoForaging, Strain
from rules.systems.games import system_of
from rules.travel import straying
from rules.travel.departure import Departure, depart
from rules.travel.encounter_checks import chance_on_the_way
from rules.travel.location_stops import StopAhead, stop_ahead
from rules.travel.means import means_over
from rules.travel.navigation import navigation_check
from rules.travel.parking import Parked, park
from rules.world.atlas import Atlas


class MarchRisk(Value, frozen=True):
    """The chance of failing at least one of the leg's saves."""

    who: Who
    chance: Fraction


class LegOutlook(Value, frozen=True):
    """`feet`, `hours`, `end` and `ending` are as they will be if nothing new goes wrong.

    `parked` has the conveyances that will be in caches afterward, and `hours_aboard` and
    `conveyed` are what the day will then have.
    """

    feet: int
    hours: int
    end: Hex | None
    ending: Ending | None
    manner: Manner
    held_up: int
    still_lost: int
    navigation: Check | None
    searches: tuple[ForageCheck, ...]
    no_foraging: NoForaging | None
    sentry: Check | None
    tracking: Fraction | None
    encounter: Fraction
    march_hours: tuple[int, ...]
    march: tuple[MarchRisk, ...]
    strains: list[Strain]
    means: tuple[Means, ...]
    lacks: tuple[str, ...]
    unused: frozenset[int]
    parked: Parked | None
    hours_aboard: int
    conveyed: Conveyed
    gallops: bool
    is_upstream: bool
    ends_on_a_river: bool
    is_off_the_ground: bool
    has_thin_air: bool
    has_nowhere_to_land: bool
    stop: StopAhead | None


class NightOutlook(Value, frozen=True):
    """The meal is as it would be if no more food or water were found.

    `camp_time` is the minutes that each of the people has left, before the plan's activities.
    `game` is the chance that a hunt meets any, and `hunters_kept_in` cannot hunt as ordered.
    """

    camp_time: tuple[tuple[Who, int], ...]
    is_anyone_underground: bool
    foragers_underground: tuple[Who, ...]
    searches: tuple[ForageCheck, ...]
    game: Fraction | None
    hunters_kept_in: tuple[Who, ...]
    overtime: tuple[tuple[Who, int], ...]
    meal: Ate | None
    at_risk_of_death: tuple[Who, ...]
    sleepless: tuple[tuple[Who, RestObstacle], ...]
    is_a_day_of_rest: bool


def as_planned(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None = None) -> Party:
    """The party as the plan's next step will find it. Weather not yet rolled counts as clear."""
    today = party.today
    rolled = today.weather if today.weather and today.weather.rolled else None
    situated = resolution.situate(party, plan, ruleset, atlas)
    party = situated.with_today(encounter=None, weather=plan.weather or rolled)
    return resolution.about_to_set_out(party, plan, ruleset, atlas)


def leg_outlook(
    party: Party,
    leg: Leg,
    ruleset: Ruleset,
    atlas: Atlas | None = None,
    *,
    until_dusk: bool = False,
) -> LegOutlook:
    """Raises what the leg itself would raise."""
    departure = depart(party, leg, ruleset, atlas)
    today, course, leg = departure.party.today, departure.course, departure.leg
    planned = range(today.hours + 1, today.hours + leg.hours + 1)
    navigation = navigation_check(party.with_today(lost_hours=0), leg, ruleset)
    held_up = min(today.delay, leg.hours)
    still_lost = min(today.lost_hours, leg.hours - held_up) if navigation else 0
    idle = held_up + still_lost
    feet_by_hour = [0, *course.walk(party, ruleset, 0, planned[idle:])]
    feet, hours = feet_by_hour[-1], planned[: idle + len(feet_by_hour) - 1]
    stages = [course.leg_behind(each) for each in [0] * idle + feet_by_hour[1:]]
    saves, tired = _march(departure, stages, ruleset)
    crossed, system = course.legs_over(feet), system_of(ruleset)
    stop = stop_ahead(party, course, atlas)
    return LegOutlook(
        feet=feet,
        hours=len(hours),
        end=course.path(feet)[-1] if course.stages else None,
        ending=course.ending if course.is_run(feet) else None,
        manner=system.movement.manner(party, leg, crossed, ruleset),
        held_up=held_up,
        still_lost=still_lost,
        navigation=straying.check_due(departure, ruleset, atlas)
        or (navigation if still_lost < leg.hours else None),
        searches=tuple(system.foraging.on_the_way(party, leg, departure.hours, ruleset)),
        no_foraging=system.foraging.obstacle(party, leg, departure.hours, ruleset),
        sentry=system.surprise.leg_sentry(party, leg, ruleset),
        tracking=_tracking_chance(party, leg, ruleset),
        encounter=chance_on_the_way(
            today, course, [0] * idle + feet_by_hour, ruleset, until_dusk=until_dusk
        ),
        march_hours=tuple(saves),
        march=_risks(party, [check for each in saves.values() for check in each]),
        strains=system.marching.strains(
            party, tired.today.tiring_hours - today.tiring_hours, ruleset
        ),
        means=means_over(party, crossed),
        lacks=course.lacks,
        unused=course.unused,
        parked=course.parked_after(feet),
        hours_aboard=tired.today.hours_aboard,
        conveyed=tired.today.conveyed,
        gallops=tired.today.galloped and not today.galloped,
        is_upstream=any(e.upstream and e.conveyed.kind is ConveyanceKind.PADDLED for e in crossed),
        ends_on_a_river=course.leg_behind(feet).river,
        is_off_the_ground=leg.is_off_the_ground,
        has_thin_air=tired.today.thin_hours > today.thin_hours,
        has_nowhere_to_land=_is_winging_over_water(party, course.leg_at(feet), ruleset),
        stop=stop if stop and stop.is_reached(feet) else None,
    )


def _is_winging_over_water(party: Party, stage: Leg, ruleset: Ruleset) -> bool:
    """On the backs of animals, which cannot hover for a night as a carpet can."""
    if stage.ride is None or stage.ride.kind is not ConveyanceKind.FLYING:
        return False
    members = {each.number for each in party.active}
    is_mounted = any(seat in members for _, seat in stage.ride.seats)
    return is_mounted and ruleset.terrain(stage.terrain).water is not None


def after_the_leg(party: Party, ahead: LegOutlook) -> Party:
    """With what its conveyances will have changed by nightfall."""
    party = party.with_today(hours_aboard=ahead.hours_aboard, conveyed=ahead.conveyed)
    return party if ahead.parked is None else park(party, ahead.parked).party


def _march(
    departure: Departure, stages: list[Leg], ruleset: Ruleset
) -> tuple[dict[int, list[Check]], Party]:
    """The saves of each hour that has any, and the party with those hours counted."""
    party, saves = departure.party, {}
    for hour, stage in enumerate(stages, party.today.hours + 1):
        party = count_hour(party.with_today(hours=hour), stage, ruleset)
        if checks := system_of(ruleset).marching.saves(party, stage, ruleset, hour):
            saves[hour] = checks
    return saves, party


def _risks(party: Party, saves: list[Check]) -> tuple[MarchRisk, ...]:
    chances = ((e.who, [s.chance for s in saves if s.who == e.who]) for e in party.active)
    return tuple(MarchRisk(who, 1 - Fraction(prod(each))) for who, each in chances if each)


def night_outlook(party: Party, plan: Plan, hours_to_go: int, ruleset: Ruleset) -> NightOutlook:
    delay = max(0, party.today.delay - hours_to_go)
    party = party.with_today(hours=party.today.hours + hours_to_go, delay=delay)
    activities = {} if party.today.has_eaten else plan.activities
    scheduled = camp.schedule(party, activities, ruleset)
    people = (each for each in party.active if not each.is_animal)
    camp_time = tuple((e.who, max(0, clock.minutes_free(party, e.number))) for e in people)
    party = clock.spend_time(party, {n: each.minutes or 0 for n, each in scheduled.items()})
    free = [(each.who, clock.minutes_free(party, each.number)) for each in party.active]
    system = system_of(ruleset)
    hindered = [
        (e.who, system.rest.rest_obstacle(party, e, plan.evening, ruleset)) for e in party.active
    ]
    meal = None if party.today.has_eaten else serve(party, plan.evening, ruleset)[1]
    hunters = [] if party.today.has_hunted else hunting.hunters(party, activities)
    return NightOutlook(
        camp_time=camp_time,
        is_anyone_underground=any(each.spot.cave for each in party.active),
        foragers_underground=tuple(e.who for e in camp.foragers_underground(party, activities)),
        searches=tuple(camp.camp_forage_checks(party, scheduled, ruleset)),
        game=hunting.chance_of_game(ruleset) if hunting.hunters(party, scheduled) else None,
        hunters_kept_in=tuple(each.who for each in hunters if each.number not in scheduled),
        overtime=tuple((who, -minutes) for who, minutes in free if minutes < 0),
        meal=meal,
        at_risk_of_death=system.privation.at_risk_of_death(party, meal, ruleset) if meal else (),
        sleepless=tuple((who, cause) for who, cause in hindered if cause),
        is_a_day_of_rest=system.rest.is_a_day_of_rest(
            camp.with_orders_done(party, scheduled).today
        ),
    )


def _tracking_chance(party: Party, leg: Leg, ruleset: Ruleset) -> Fraction | None:
    faces, track_check = range(1, D20 + 1), system_of(ruleset).navigation.track_check
    checks = [check for face in faces if (check := track_check(party, leg, face, ruleset))]
    return Fraction(sum(check.chance for check in checks), D20) if checks else None
