"""Laying a course over the map: along the party's route, or in a direction."""

from collections.abc import Iterator

from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.travel.course import Course
from rules.travel.stages import Surveyor
from rules.world.atlas import Atlas


def lay_course(party: Party, start: Position, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> Course:
    """It has no stages if the party cannot take a step."""
    return lay_on(Surveyor(party, leg, ruleset, atlas), start, leg, ruleset, atlas)


def lay_on(laid: Surveyor, start: Position, leg: Leg, ruleset: Ruleset, atlas: Atlas) -> Course:
    """After any stages that are laid already, which must end at `start`."""
    here, out = start.hex, min(start.feet, atlas.grid.feet // 2)
    way = iter(start.route) if leg.to_destination else _heading(here, leg, ruleset, atlas)

    def course(ending: Ending | None) -> Course:
        return Course(leg, tuple(laid.stages), ending, tuple(laid.lacks))

    for ahead in way:
        if start.side and out and ahead != start.side:
            laid.turn_back(here, start.side, out, ahead)
            out = 0
        if ahead == here:
            continue
        if laid.is_out_of_reach:
            return course(None)
        if ending := laid.step(here, ahead, out):
            return course(ending)
        here, out = ahead, 0
    if start.side and out:
        laid.turn_back(here, start.side, out)
    if leg.to_destination:
        return course(Ending.ARRIVED)
    return course(Ending.RIVER if leg.river else Ending.ROAD)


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
