"""The ground that one leg has before it, and how far along that each hour takes the party."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter

from rules.core.value import Value
from rules.state.events.straying import Cue
from rules.state.events.world import Ending
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import TRAVEL_HOURS, Ruleset
from rules.systems.games import system_of
from rules.travel.parking import Parked, found_at
from rules.travel.stages import Stage


class Detour(Value, frozen=True):
    """A straying party takes its course for the `believed` one.

    With a `cue`, it finds itself after `found_at` feet, and then makes for any `stops`.
    """

    believed: "Course"
    cue: Cue | None = None
    found_at: int = 0
    stops: tuple[Hex, ...] = ()

    def is_found_by(self, feet: int) -> bool:
        return self.cue is not None and feet >= self.found_at


class Course(Value, frozen=True):
    """A leg without a map has no stages: its own ground goes on for ever.

    `ending` is what stops the party after the last stage, if the leg could get that far.
    `lacks` says what keeps a conveyance from being used. With no map to leave it on, gear that
    cannot come is only `unused`.
    """

    leg: Leg
    stages: tuple[Stage, ...] = ()
    ending: Ending | None = None
    lacks: tuple[str, ...] = ()
    unused: frozenset[int] = frozenset()
    detour: Detour | None = None

    @property
    def grounds(self) -> Iterable[Leg]:
        """One leg for each terrain, region and ride that lies ahead."""
        return {_ground(each.leg): each.leg for each in self.stages}.values() or [self.leg]

    def is_run(self, feet: int) -> bool:
        return self.ending is not None and feet >= self.stages[-1].end

    def leg_at(self, feet: int) -> Leg:
        return self.stages[self._place(feet)].leg if self.stages else self.leg

    def leg_behind(self, feet: int) -> Leg:
        """The leg on the ground that the last of those feet were on."""
        return self.leg_at(max(0, feet - 1))

    def parked_after(self, feet: int) -> Parked | None:
        """The conveyances that are then in caches. None if the course cannot change that."""
        last = self.stages[self._place(max(0, feet - 1))] if self.stages and feet else None
        if last is None or last.parked is None:
            return None
        return found_at(last.hex, last.parked) if last.inward and feet >= last.end else last.parked

    def stages_over(self, feet: int) -> tuple[Stage, ...]:
        return self.stages[: self._place(max(0, feet - 1)) + 1]

    def legs_over(self, feet: int) -> list[Leg]:
        """Each kind of ground in the first so many feet."""
        if not self.stages:
            return [self.leg]
        return list({_kind(each.leg): each.leg for each in self.stages_over(feet)}.values())

    def path(self, feet: int) -> list[Hex]:
        stages = self.stages[: self._place(feet) + 1]
        entered = (each.hex for each in stages[1:] if each.inward)
        return [stages[0].hex, *entered]

    def entered(self, feet_before: int, feet: int) -> list[Stage]:
        """The first stage of each hex that is entered between two distances."""
        passed = self.stages[self._place(feet_before) + 1 : self._place(feet) + 1]
        return [each for each in passed if each.inward]

    def rest_of_the_hour(self, party: Party) -> int:
        """The feet that the party has yet to go in an hour that a stop cut short."""
        return min(party.today.spare_feet, self.stages[-1].end) if self.stages else 0

    def walk(self, party: Party, ruleset: Ruleset, feet: int, hours: range) -> Iterator[int]:
        """How far along the party is at the end of each hour, until the course is run."""
        speeds: dict[object, int] = {}

        def speed(leg: Leg, hour: int) -> int:
            key = (_kind(leg), hour if leg.gallop else hour > TRAVEL_HOURS)
            if key not in speeds:
                speeds[key] = system_of(ruleset).movement.feet_in_hour(party, leg, ruleset, hour)
            return speeds[key]

        feet += self.rest_of_the_hour(party)
        for hour in hours:
            feet = self._after_hour(feet, hour, speed)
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
        return bisect_right(self.stages, feet, hi=len(self.stages) - 1, key=_end)

    def _after_hour(self, feet: int, hour: int, speed: Callable[[Leg, int], int]) -> int:
        if not self.stages:
            return feet + speed(self.leg, hour)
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
_ground = attrgetter("terrain", "region", "ride")
_kind = attrgetter("terrain", "road", "river", "upstream", "ride", "out_of_sight")


def combined_leg(party: Party, legs: Sequence[Leg], ruleset: Ruleset) -> Leg:
    """The leg that checks are made for: the hardest ground to navigate, the easiest to forage."""
    if len(legs) == 1:
        return legs[0]
    afoot = [leg for leg in legs if leg.out_of_sight or not leg.is_off_the_ground]
    if len(afoot) < 2:
        return afoot[0] if afoot else legs[0]
    system = system_of(ruleset)
    hardest = max(afoot, key=lambda leg: system.navigation.difficulty(party, leg, ruleset) or 0)
    return system.foraging.over(party, hardest, afoot, ruleset)
