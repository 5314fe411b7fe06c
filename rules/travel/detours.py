"""The course that a straying party really takes, beside the one that it believes in."""

from collections.abc import Iterator

from rules.state.events.straying import Cue
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.state.terrains import ROAD
from rules.travel import routes
from rules.travel.course import Course, Detour
from rules.travel.laying import lay_on
from rules.travel.navigation import can_get_lost
from rules.travel.stages import Stage, Surveyor
from rules.world import fog, leads
from rules.world.atlas import Atlas, Prominence
from rules.world.reckoning import true_stops


def steps_of(course: Course) -> Iterator[tuple[Stage, Stage]]:
    """The two halves of each step from one center to the next."""
    stages = course.stages[1:] if course.stages[0].inward else course.stages
    return zip(stages[::2], stages[1::2], strict=True)


def can_go_wrong(party: Party, near: Stage, far: Stage, ruleset: Ruleset, atlas: Atlas) -> bool:
    """No step does on a road or a river, with a guide, or toward a landmark."""
    if any(each.prominence is Prominence.LANDMARK for each in atlas.locations_at(far.hex)):
        return False
    return can_get_lost(party, near.leg, ruleset) or can_get_lost(party, far.leg, ruleset)


def real_course(party: Party, believed: Course, ruleset: Ruleset, atlas: Atlas) -> Course:
    """The believed steps, taken from where the party really is and turned by the day's veer.

    From where it would find itself, it goes on as it first meant to.
    """
    return _Wanderer(party, believed, ruleset, atlas).course()


class _Wanderer:
    """Lays stages as long as the believed ones, so that the same feet measure both courses."""

    def __init__(self, party: Party, believed: Course, ruleset: Ruleset, atlas: Atlas) -> None:
        self._party, self._believed, self._ruleset, self._atlas = party, believed, ruleset, atlas
        self._start = routes.position_on(party, atlas)
        self._real = routes.true_position_on(party, atlas)
        self._laid = Surveyor(party, believed.leg, ruleset, atlas)
        self._here, self._is_astray = self._real.hex, party.astray is not None
        self._taken_for = party.astray.taken_for if party.astray else {}

    def course(self) -> Course:
        believed, laid = self._believed, self._laid
        if (first := believed.stages[0]).inward:
            laid.turn_back(self._here, self._real.side or self._beside(first), first.end)
        for near, far in steps_of(believed):
            if ending := self._step(near, far):
                return self._found(Cue.EDGE if ending is Ending.EDGE else Cue.SHORE, self._feet)
            if self._is_astray and (cue := self._cue(far.hex)):
                return self._found(cue, near.end)
            self._taken_for[self._here] = far.hex
        if believed.ending and self._is_astray:
            return self._found(Cue.GOAL, self._feet)
        course = Course(believed.leg, tuple(laid.stages), believed.ending, tuple(laid.lacks))
        return course.but(detour=Detour(believed))

    @property
    def _feet(self) -> int:
        return self._laid.stages[-1].end if self._laid.stages else 0

    def _beside(self, stage: Stage, turn: int = 0) -> Hex:
        """The real neighbor that lies as the stage's side does, turned so many sides clockwise."""
        around = self._atlas.grid.clockwise
        return around(self._here)[(around(stage.hex).index(stage.side) + turn) % 6]

    def _step(self, near: Stage, far: Stage) -> Ending | None:
        """A party that still knows where it is does not veer over a shore or off the map."""
        out = self._atlas.grid.feet // 2 - (near.end - self._feet)
        ahead = self._beside(near, self._turn(near, far))
        if not self._is_astray and self._is_wet(ahead) != self._is_wet(far.hex):
            ahead = far.hex
        ending = self._laid.step(self._here, ahead, out)
        if ending and not self._is_astray:
            ahead = far.hex
            ending = self._laid.step(self._here, ahead, out)
        if ending is None:
            self._here, self._is_astray = ahead, self._is_astray or ahead != far.hex
        return ending

    def _turn(self, near: Stage, far: Stage) -> int:
        """The roads and landmarks that a lost party expects are not there to steer by."""
        veer = self._party.today.veer
        if veer is None or self._believed.leg.known_way:
            return 0
        goes_wrong = can_go_wrong(self._party, near, far, self._ruleset, self._atlas)
        return veer.sides if goes_wrong or self._is_astray else 0

    def _is_wet(self, hex: Hex) -> bool:
        terrain = self._atlas.terrain_at(hex) or self._believed.leg.terrain
        return self._ruleset.terrain(terrain).water is not None

    def _cue(self, believed: Hex) -> Cue | None:
        """What the hex that the party has just entered, and takes for another, shows it."""
        atlas, here = self._atlas, self._here
        in_sight = [hex for hex in (here, *atlas.grid.neighbors(here)) if hex in atlas.grid]
        if any(e.prominence is Prominence.LANDMARK and e.hex in in_sight for e in atlas.locations):
            return Cue.LANDMARK
        if self._is_known(here) or self._is_out_of_place(here, believed):
            return Cue.KNOWN_GROUND
        if atlas.roads.from_hex(here, atlas.grid) or atlas.terrain_at(here) == ROAD.key:
            return Cue.ROAD
        if atlas.rivers.from_hex(here, atlas.grid):
            return Cue.RIVER
        return Cue.SHORE if len(set(map(self._is_wet, in_sight))) > 1 else None

    def _is_out_of_place(self, hex: Hex, believed: Hex) -> bool:
        """Its own tracks tell a lost party nothing, unless it thought that they were elsewhere."""
        return self._taken_for.get(hex, believed) != believed

    def _is_known(self, hex: Hex) -> bool:
        """It has been there, or there is a place in it that is on its map or is its goal."""
        party = self._party
        if self._taken_for.get(hex) == hex or fog.true_sight(party, hex) == fog.Sight.VISITED:
            return True
        misplaced = party.astray.finds if party.astray else {}
        return any(
            hex in self._start.stops[-1:]
            or (leads.is_found(party, each) and each.number not in misplaced)
            for each in self._atlas.locations_at(hex)
            if each.prominence is not Prominence.HIDDEN
        )

    def _found(self, cue: Cue, feet: int) -> Course:
        believed, laid, atlas = self._believed, self._laid, self._atlas
        leg, stops = believed.leg, tuple[Hex, ...]()
        if leg.to_destination:
            reckoned = believed.position_at(self._start, feet, atlas.grid.feet // 2)
            stops = true_stops(self._party, reckoned.stops or self._start.stops[-1:], atlas)
        start = (Position(self._here) if laid.stages else self._real).but(stops=stops)
        party = self._party.but(position=start, astray=None)
        party = routes.brought_up_to_date(party, leg, self._ruleset, atlas)
        start = routes.position_on(party, atlas)
        course = lay_on(laid, start, leg, self._ruleset, atlas)
        if start.stops and not start.route:
            course = course.but(ending=Ending.WATER)
        if not course.stages:
            laid.turn_back(self._here, self._beside(believed.stages[0]), 0)
            course = course.but(stages=tuple(laid.stages))
        return course.but(detour=Detour(believed, cue, feet, stops))
