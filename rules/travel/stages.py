"""The stages of a course, laid one step at a time."""

from rules.core.value import Value
from rules.party.waiting import waiting_hexes
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.travel.carriers import has_conveyances
from rules.travel.parking import Parked, found_at
from rules.travel.surfaces import is_upstream, leg_on, obstacle
from rules.travel.trek import Trek
from rules.world.atlas import Atlas


class Stage(Value, frozen=True):
    """Half the way between two centers: from that of `hex` out toward `side`, or back in.

    `leg` has the ground that is there, and `end` counts the feet from the course's start.
    `parked` has the conveyances that lie in caches meanwhile, if the party has any.
    """

    leg: Leg
    hex: Hex
    side: Hex
    inward: bool
    end: int
    parked: Parked | None = None


class Surveyor:
    """Lays stages. The party changes conveyances at a hex's center, and collects any left there."""

    def __init__(self, party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> None:
        self._party, self._leg, self._ruleset, self._atlas = party, leg, ruleset, atlas
        self._trek = Trek(party, leg, ruleset, atlas) if has_conveyances(party) else None
        self._parked = self._trek.parked if self._trek else None
        self._reach = self._farthest() + party.today.spare_feet
        self.stages: list[Stage] = []
        self.lacks: dict[str, None] = {}

    @property
    def is_out_of_reach(self) -> bool:
        return bool(self.stages) and self.stages[-1].end > self._reach

    def step(self, here: Hex, ahead: Hex, out: int) -> Ending | None:
        """From so many feet `out` of one center to the next, unless something ends the course."""
        if self._trek is None or self._parked is None or ahead not in self._atlas.grid:
            if ending := obstacle(self._party, here, ahead, self._ruleset, self._atlas):
                return ending
            near, far = self._plain(here, ahead)
        else:
            transit, parked = self._trek.step(self._parked, here, ahead)
            if transit.legs and self._would_land(transit.legs[0]):
                return Ending.LANDED
            self.lacks |= dict.fromkeys(transit.lacks)
            if not transit.legs:
                return Ending.ARRIVED if self._comes_for_a_ship(here) else Ending.WATER
            (near, far), self._parked = transit.legs, parked
        half = self._atlas.grid.feet // 2
        self._add(near, here, ahead, half - out, inward=False)
        self._add(far, ahead, here, half, inward=True)
        return None

    def turn_back(self, here: Hex, side: Hex, out: int, ahead: Hex | None = None) -> None:
        """To the center of the hex that the party is in, on its way to the one `ahead`."""
        _, leg = self._plain(side, here)
        if self._trek and self._parked is not None:
            kit = self._trek.kit(self._parked)
            transit = self._trek.transit(kit, self._trek.crossing(side, here))
            leg = transit.legs[-1] if transit.legs else leg
            if transit.left and ahead:
                # What could not have come that way has rejoined here, and takes the party on.
                onward = self._trek.transit(kit, self._trek.crossing(here, ahead))
                leg = onward.legs[0] if onward.legs and not onward.left else leg
        self._add(leg, here, side, out, inward=True)

    def _would_land(self, leg: Leg) -> bool:
        """Hours that were meant to be spent aboard must not be marched."""
        return bool(self.stages) and self.stages[0].leg.is_restful and not leg.is_restful

    def _comes_for_a_ship(self, hex: Hex) -> bool:
        """A route goes on over the water once those who wait at its edge have rejoined."""
        return bool(self.stages) and self._leg.to_destination and hex in waiting_hexes(self._party)

    def _plain(self, here: Hex, ahead: Hex) -> tuple[Leg, Leg]:
        leg, ruleset, atlas = self._leg, self._ruleset, self._atlas
        if leg.river or leg.upstream:
            leg = leg.but(upstream=is_upstream(leg, here, ahead, atlas))
        road, river = atlas.roads.joins(here, ahead), leg.river and atlas.rivers.joins(here, ahead)
        near = leg_on(leg, (atlas.terrain_at(here), road, river), ruleset, atlas)
        return near, leg_on(leg, (atlas.terrain_at(ahead), road, river), ruleset, atlas)

    def _add(self, leg: Leg, hex: Hex, side: Hex, feet: int, *, inward: bool) -> None:
        end = feet + (self.stages[-1].end if self.stages else 0)
        if leg.region or self._atlas.region_legend:
            leg = leg.but(region=self._atlas.region_at(hex))
        self.stages.append(Stage(leg, hex, side, inward, end, self._parked))
        if inward and self._parked:
            self._parked = found_at(hex, self._parked)

    def _farthest(self) -> float:
        """No way of traveling could cover more in the leg's hours."""
        leg, ruleset = self._leg, self._ruleset
        movement = system_of(ruleset).movement
        afoot = movement.top_speed(self._party, ruleset)
        if self._trek:
            gallop = movement.top_gallop(ruleset) if leg.hours else 0
            return leg.hours * self._trek.top_speed(afoot) + gallop
        return leg.hours * max(ruleset.river_feet_an_hour if self._party.has_boats else 0, afoot)
