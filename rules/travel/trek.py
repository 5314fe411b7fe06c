"""A party's conveyances on a map: what it goes by at each step, leaves behind and finds again."""

from collections.abc import Sequence
from itertools import pairwise

from rules.core.value import Value
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.rides import By
from rules.state.ruleset import Ruleset
from rules.state.terrains import WATERS
from rules.state.weather import Weather
from rules.travel.carriers import animals_of, vehicles_among
from rules.travel.conveying import Transit, convey
from rules.travel.parking import Parked, found_at, parked_by
from rules.travel.surfaces import is_upstream, leg_on
from rules.world.atlas import Atlas

# The numbers of the lines of gear that the party has with it to travel by.
Kit = frozenset[int]


class Crossing(Value, frozen=True):
    """All that matters of a step: each hex's terrain, and whether it is out of sight of land."""

    hexes: tuple[tuple[str | None, bool], tuple[str | None, bool]]
    road: bool
    river: bool
    upstream: bool


class Trek:
    """Answers for one party and leg. Steps over the same kind of ground share an answer."""

    def __init__(self, party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> None:
        self._party, self._leg, self._ruleset, self._atlas = party, leg, ruleset, atlas
        self.parked = parked_by(party)
        lines = [*party.gear_at_hand, *map(party.line, self.parked)]
        self.vehicles = vehicles_among(lines)
        self._transits: dict[tuple[Kit, Crossing], Transit] = {}
        self._hexes: dict[Hex, tuple[str | None, bool]] = {}
        self._waters = {
            e.key for e in ruleset.terrains + ruleset.deleted_terrains + WATERS if e.water
        }

    def kit(self, parked: Parked) -> Kit:
        return frozenset(each.number for each in self.vehicles if each.number not in parked)

    def top_speed(self, afoot: float) -> float:
        """No hour covers more, given the most that one does on foot."""
        ruleset = self._ruleset
        speeds = (
            max(
                each.feet_an_hour(Weather(), ruleset, upstream=False) or 0,
                afoot * each.figures.factor,
            )
            + each.figures.oars_feet_an_hour
            for each in (*self.vehicles, *animals_of(self._party, ruleset))
        )
        return max(afoot, *speeds, 0)

    def crossing(self, here: Hex, ahead: Hex) -> Crossing:
        atlas, leg = self._atlas, self._leg
        river = leg.river and atlas.rivers.joins(here, ahead)
        return Crossing(
            (self._ground_of(here), self._ground_of(ahead)),
            atlas.roads.joins(here, ahead),
            river,
            is_upstream(leg, here, ahead, atlas),
        )

    def transit(self, kit: Kit, crossing: Crossing) -> Transit:
        if (kit, crossing) not in self._transits:
            legs = [self._half(crossing, *each) for each in crossing.hexes]
            vehicles = [each for each in self.vehicles if each.number in kit]
            self._transits[kit, crossing] = convey(self._party, vehicles, legs, self._ruleset)
        return self._transits[kit, crossing]

    def step(self, parked: Parked, here: Hex, ahead: Hex) -> tuple[Transit, Parked]:
        """With what is parked once it has begun. What lies `here` is taken only if it is wanted."""
        crossing = self.crossing(here, ahead)
        transit = self.transit(self.kit(parked), crossing)
        if here in parked.values():
            fetched = found_at(here, parked)
            fuller = self.transit(self.kit(fetched), crossing)
            if self._is_better(fuller, transit):
                transit, parked = fuller, fetched
        return transit, {**parked, **dict.fromkeys(sorted(transit.left), here)}

    def follow(self, start: Hex, route: Sequence[Hex]) -> Parked | None:
        """What is parked at the route's end. None if water bars it."""
        parked = self.parked
        for here, ahead in pairwise((start, *route)):
            if here != ahead:
                transit, parked = self.step(parked, here, ahead)
                if not transit.legs:
                    return None
            parked = found_at(ahead, parked)
        return parked

    def _is_better(self, fuller: Transit, plain: Transit) -> bool:
        if not (plain.legs and fuller.legs):
            return not plain.legs
        new, old = fuller.legs[0], plain.legs[0]
        is_chosen = By.of(new.conveyed.kind) is self._leg.by
        takes_to_water = new.river and not old.river
        return takes_to_water or (is_chosen and new.conveyed.kind is not old.conveyed.kind)

    def _half(self, crossing: Crossing, terrain: str | None, out_of_sight: bool) -> Leg:
        leg = leg_on(
            self._leg, (terrain, crossing.road, crossing.river), self._ruleset, self._atlas
        )
        return leg.but(upstream=crossing.upstream, out_of_sight=out_of_sight)

    def _ground_of(self, hex: Hex) -> tuple[str | None, bool]:
        if hex not in self._hexes:
            grid = self._atlas.grid
            is_open = self._is_water(hex) and all(
                self._is_water(each) for each in grid.neighbors(hex) if each in grid
            )
            self._hexes[hex] = self._atlas.terrain_at(hex), is_open
        return self._hexes[hex]

    def _is_water(self, hex: Hex) -> bool:
        return (self._atlas.terrain_at(hex) or self._leg.terrain) in self._waters
