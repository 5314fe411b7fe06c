"""The game as players could set it up for themselves, guessing at the land that they cannot see."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from rules.core.value import Value
from rules.custom.secrets import known_party, known_ruleset
from rules.party.waiting import without_those_waiting
from rules.state.custom_rules import AnyResult, CustomRule, RuleCheck, StopTheDay
from rules.state.hexes import Grid, Hex
from rules.state.layers import Links
from rules.state.party import Party
from rules.state.plan import Encounters, Leg, Plan
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.state.terrains import Terrain
from rules.world import fog, reckoning, regions
from rules.world.atlas import Atlas
from rules.world.prepared import UNCHARTED, World

# As far as the unseen land is guessed at.
_HEXES_A_DAY = 30
_STRANGE = "strange ground"


class Guess(Value, frozen=True):
    """Unseen hexes are unpainted, and so have the leg's `terrain` and `region`."""

    party: Party
    ruleset: Ruleset
    world: World = UNCHARTED
    terrain: str = ""
    region: str = ""

    def plan(self, plan: Plan) -> Plan:
        """With no encounters, and over this ground."""
        leg = plan.leg.but(encounters=Encounters.SUPPRESSED, encounter_hour=None)
        if self.terrain:
            by_road = leg.road and not leg.to_destination
            leg = leg.but(terrain=self.terrain, region=self.region, road=by_road)
        return plan.but(leg=leg, evening=plan.evening.but(encounters=Encounters.SUPPRESSED))


def guesses(party: Party, leg: Leg | None, ruleset: Ruleset, world: World) -> list[Guess]:
    """That the unseen land is like the party's hex, and that it has DCs like no other land's.

    The day goes on past what players know will stop it, since answers outlast a stop.
    """
    ruleset = known_ruleset(party, ruleset)
    ruleset = ruleset.but(custom_rules=tuple(map(_going_on, ruleset.custom_rules)))
    believed = reckoning.as_believed(party)
    # A day that has stopped goes on from there, whether or not players know why.
    party = without_those_waiting(known_party(believed)).but(today=believed.today)
    atlas, position = world.atlas, party.position
    if leg is None or atlas is None or position is None or position.hex not in atlas.grid:
        return [Guess(party, ruleset, World(atlas and _as_seen(party, atlas)))]
    party = party.but(position=_straight_on(party, position, atlas.grid))
    terrain, region = atlas.terrain_at(position.hex) or leg.terrain, atlas.region_at(position.hex)
    seen = regions.paint(_as_seen(party, atlas), party.fog.hexes, region)
    seen = seen.but(roads=_led_on(seen.roads, party, leg, seen) if leg.road else seen.roads)
    seen = seen.but(rivers=_rivers(party, leg, seen) if leg.river else seen.rivers)
    alike = Guess(party, ruleset, World(seen), terrain, region)
    if ruleset.terrain(terrain).water:
        return [_at_sea(alike, position.hex, seen)]
    strange = ruleset.but(terrains=(*ruleset.terrains, _strange_ground(ruleset)))
    return [alike, alike.but(ruleset=strange, terrain=_STRANGE)]


def other_lands(guess: Guess) -> Iterator[Guess]:
    """The same guess with its river ending at the fog, and with each other terrain and region."""
    if atlas := guess.world.atlas:
        seen = _as_seen(guess.party, atlas).rivers
        if seen != atlas.rivers:
            yield guess.but(world=World(atlas.but(rivers=seen)))
    if guess.terrain:
        yield from (guess.but(terrain=e.key) for e in guess.ruleset.terrains if not e.water)
        yield from (guess.but(region=each.key) for each in guess.ruleset.regions)


def _going_on(rule: CustomRule) -> CustomRule:
    """A stop that hangs on a check stays, so that the step goes on once that check is in."""

    def others(results: tuple[AnyResult, ...]) -> tuple[AnyResult, ...]:
        return tuple(each for each in results if not isinstance(each, StopTheDay))

    if isinstance(rule.roll, RuleCheck):
        return rule
    return rule.but(on_failure=others(rule.on_failure), on_success=others(rule.on_success))


def _as_seen(party: Party, atlas: Atlas) -> Atlas:
    _, seen = fog.as_known(party, atlas.but(locations=()))
    return seen.but(number=atlas.number, edition=atlas.edition)


def _straight_on(party: Party, position: Position, grid: Grid) -> Position:
    """As far as the route is seen, and then straight, since its bends tell of the land."""
    route = list(takewhile(party.fog.at, position.route))
    for stop in position.stops if position.route else ():
        if stop not in route:
            route += grid.line(route[-1] if route else position.hex, stop)[1:]
    return position.but(route=tuple(route))


def _rivers(party: Party, leg: Leg, seen: Atlas) -> Links:
    """A route that follows a river into the fog is taken to keep to it."""
    if not (leg.to_destination and party.position):
        return _led_on(seen.rivers, party, leg, seen)
    way = (party.position.hex, *party.position.route)
    in_sight = list(takewhile(party.fog.at, way))
    if len(in_sight) < 2 or not seen.rivers.joins(*in_sight[-2:]):
        return seen.rivers
    return seen.rivers.linking(step for step in pairwise(way) if not all(map(party.fog.at, step)))


def _led_on(links: Links, party: Party, leg: Leg, seen: Atlas) -> Links:
    """A road or a river that reaches the fog goes straight on into it."""
    grid, steps = seen.grid, []
    for hex in {hex for pair in links.pairs(grid) for hex in pair}:
        for _ in range(_HEXES_A_DAY):
            ahead = grid.step(hex, leg.direction)
            if ahead not in grid or party.fog.at(ahead):
                break
            steps.append((hex, ahead))
            hex = ahead
    return links.linking(steps)


def _at_sea(guess: Guess, here: Hex, seen: Atlas) -> Guess:
    """An unpainted hex is never open water."""
    near = seen.grid.around(here, _HEXES_A_DAY, _HEXES_A_DAY)
    unseen = (hex for hex in near if not guess.party.fog.at(hex))
    return guess.but(world=World(seen.painted(dict.fromkeys(unseen, guess.terrain))))


def _strange_ground(ruleset: Ruleset) -> Terrain:
    """The hardest to navigate and the easiest to forage, so that it sets both of a leg's DCs."""
    lands = [each for each in ruleset.terrains if not each.water]
    return Terrain(
        key=_STRANGE,
        name=_STRANGE,
        navigation_dc=1 + max(each.navigation_dc or 0 for each in lands),
        forage_dc=min((each.forage_dc for each in lands if each.forage_dc), default=1) - 1,
    )
