"""The ground that one leg has before it, and how far along that each hour takes the party."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from rules.core.value import Value
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import TRAVEL_HOURS, Pace, Ruleset
from rules.travel.ground import ground
from rules.travel.pace import feet_in_hour
from rules.travel.ways import Surface
from rules.world.atlas import Atlas


class Stage(Value, frozen=True):
    """Half the way between two centers: from that of `hex` out toward `side`, or back in.

    `leg` has the ground that is there, and `end` counts the feet from the course's start.
    """

    leg: Leg
    hex: Hex
    side: Hex
    inward: bool
    end: int


class Course(Value, frozen=True):
    """A leg without a map has no stages: its own ground goes on for ever.

    `ending` is what stops the party after the last stage, if the leg could get that far.
    """

    leg: Leg
    stages: tuple[Stage, ...] = ()
    ending: Ending | None = None

    def is_run(self, feet: int) -> bool:
        return self.ending is not None and feet >= self.stages[-1].end

    def leg_at(self, feet: int) -> Leg:
        return self.stages[self._place(feet)].leg if self.stages else self.leg

    def stages_over(self, feet: int) -> tuple[Stage, ...]:
        return self.stages[: self._place(max(0, feet - 1)) + 1]

    def legs_over(self, feet: int) -> list[Leg]:
        """Each kind of ground in the first so many feet."""
        crossed = self.stages_over(feet)
        return list({_kind(each.leg): each.leg for each in crossed}.values()) or [self.leg]

    def path(self, feet: int) -> list[Hex]:
        stages = self.stages[: self._place(feet) + 1]
        entered = (each.hex for each in stages[1:] if each.inward)
        return [stages[0].hex, *entered]

    def entered(self, feet_before: int, feet: int) -> list[Stage]:
        """The first stage of each hex that is entered between two distances."""
        passed = self.stages[self._place(feet_before) + 1 : self._place(feet) + 1]
        return [each for each in passed if each.inward]

    def walk(self, party: Party, ruleset: Ruleset, feet: int, hours: range) -> Iterator[int]:
        """How far along the party is at the end of each hour, until the course is run."""
        speeds: dict[object, int] = {}

        def speed(leg: Leg, hour: int) -> int:
            key = (leg.terrain, leg.road, leg.river, hour > TRAVEL_HOURS)
            if key not in speeds:
                speeds[key] = feet_in_hour(party, leg, ruleset, hour)
            return speeds[key]

        for hour in hours:
            feet = (
                self._after_hour(feet, hour, speed) if self.stages else feet + speed(self.leg, hour)
            )
            yield feet
            if self.is_run(feet):
                return

    def position_at(self, start: Position, feet: int, half: int) -> Position:
        """`half` is the feet from a center to a side."""
        if not feet:
            return start
        route, stops = start.route if self.leg.to_destination else (), start.stops
        place = self._place(feet)
        for passed in self.stages[: place + 1]:
            if route and passed.inward and passed.end <= feet and passed.hex == route[0]:
                route = route[1:]
                if passed.hex == stops[0]:
                    stops = stops[1:]
        stage = self.stages[place]
        out = stage.end - feet if stage.inward else half - (stage.end - feet)
        position = Position(stage.hex, stage.side if out else None, out)
        return position.but(route=route, stops=stops, edition=start.edition) if route else position

    def _place(self, feet: int) -> int:
        """On the line between two hexes, the party is in the one that it is entering."""
        return min(bisect_right(self.stages, feet, key=_end), len(self.stages) - 1)

    def _after_hour(self, feet: int, hour: int, speed: Callable[[Leg, int], int]) -> int:
        left = 1.0
        for stage in self.stages[self._place(feet) :]:
            an_hour = speed(stage.leg, hour)
            reach = feet + round(left * an_hour)
            if reach <= stage.end:
                return reach
            left -= (stage.end - feet) / an_hour
            feet = stage.end
        return feet


_end = attrgetter("end")


def _kind(leg: Leg) -> tuple[str, bool, bool]:
    return leg.terrain, leg.road, leg.river


def combined_leg(party: Party, legs: Sequence[Leg], ruleset: Ruleset) -> Leg:
    """The leg that checks are made for: the hardest ground to navigate, the easiest to forage."""
    afoot = [(leg, ground(party, leg, ruleset)) for leg in legs if not leg.river]
    if len(afoot) < 2:
        return afoot[0][0] if afoot else legs[0]
    hardest, _ = max(afoot, key=lambda each: each[1].navigation_dc or 0)
    forage_dcs = (terrain.forage_dc for _, terrain in afoot if terrain.forage_dc is not None)
    return hardest.but(forage_dc=min(forage_dcs, default=None))


def leg_between(leg: Leg, hex: Hex, side: Hex, ruleset: Ruleset, atlas: Atlas) -> Leg:
    """The leg on the part of `hex` that lies toward `side`."""
    road, river = atlas.roads.joins(hex, side), leg.river and atlas.rivers.joins(hex, side)
    leg = leg_on(leg, (atlas.terrain_at(hex), road, river), ruleset, atlas)
    return leg.but(region=atlas.region_at(hex))


def leg_on(leg: Leg, surface: Surface, ruleset: Ruleset, atlas: Atlas) -> Leg:
    """An unpainted hex is as the leg says, but on a map with rivers the boats keep to those."""
    terrain, road, river = surface
    on_river = leg.river and river
    if terrain is None:
        return leg.but(road=road or leg.road, river=on_river if atlas.rivers.rows else leg.river)
    afloat = on_river or (ruleset.terrain(terrain).water is not None and not road)
    return leg.but(terrain=terrain, road=road and not afloat, river=afloat)


def obstacle(party: Party, start: Hex, end: Hex, ruleset: Ruleset, atlas: Atlas) -> Ending | None:
    """A road over water is a bridge."""
    if end not in atlas.grid:
        return Ending.EDGE
    if lacks_boats_for(party, atlas.terrain_at(end), ruleset) and not atlas.roads.joins(start, end):
        return Ending.WATER
    return None


def lacks_boats_for(party: Party, terrain: str | None, ruleset: Ruleset) -> bool:
    is_water = terrain is not None and ruleset.terrain(terrain).water is not None
    return is_water and not party.has_boats


def lay_course(party: Party, start: Position, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> Course:
    """It has no stages if the party cannot take a step."""
    half, stages, here = atlas.grid.feet // 2, list[Stage](), start.hex
    out = min(start.feet, half)
    reach = leg.hours * _top_speed(party, leg.pace, ruleset)

    def add(hex: Hex, side: Hex, feet: int, *, inward: bool) -> None:
        end = feet + (stages[-1].end if stages else 0)
        stages.append(Stage(leg_between(leg, hex, side, ruleset, atlas), hex, side, inward, end))

    way = iter(start.route) if leg.to_destination else _heading(here, leg, ruleset, atlas)
    for ahead in way:
        if start.side and out and ahead != start.side:
            add(here, start.side, out, inward=True)
            out = 0
        if ahead == here:
            continue
        if stages and stages[-1].end > reach:
            return Course(leg, tuple(stages))
        if ending := obstacle(party, here, ahead, ruleset, atlas):
            return Course(leg, tuple(stages), ending)
        add(here, ahead, half - out, inward=False)
        add(ahead, here, half, inward=True)
        here, out = ahead, 0
    if start.side and out:
        add(here, start.side, out, inward=True)
    if leg.to_destination:
        return Course(leg, tuple(stages), Ending.ARRIVED)
    return Course(leg, tuple(stages), Ending.RIVER if leg.river else Ending.ROAD)


def _top_speed(party: Party, pace: Pace, ruleset: Ruleset) -> float:
    paces = list(Pace) if ruleset.terrain_caps_pace else [pace]
    afoot = (max(ruleset.feet_an_hour(e), ruleset.feet_a_day(e) / TRAVEL_HOURS) for e in paces)
    return max(ruleset.river_feet_an_hour if party.has_boats else 0, *afoot)


def _heading(start: Hex, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> Iterator[Hex]:
    """Straight on or, by river or road, along whichever branch leans most that way."""
    grid, here, been = atlas.grid, start, {start}
    links = atlas.rivers if leg.river else atlas.roads
    while True:
        ahead = grid.step(here, leg.direction)
        if leg.river or leg.road:
            leans = {n: grid.lean(here, n, leg.direction) for n in links.from_hex(here, grid)}
            ways = [n for n in leans if n not in been and (here != start or leans[n] > 0)]
            is_open = leg.river and any(atlas.water_at(each, ruleset) for each in (here, ahead))
            if ways:
                ahead = max(ways, key=leans.__getitem__)
            elif atlas.terrain_at(here) and not is_open:
                return
        been.add(ahead)
        yield (here := ahead)
