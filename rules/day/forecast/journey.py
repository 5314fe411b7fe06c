"""One journey, from the party as it stands to its end."""

from collections.abc import Sequence
from hashlib import blake2b

import msgspec

from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.value import Value
from rules.day import resolution
from rules.party.exhaustion import Exhaustion
from rules.state.events import Event
from rules.state.events.evening import Ate, MealSource
from rules.state.events.gear import Supply
from rules.state.events.party import Died, ExhaustionChanged
from rules.state.events.travel import Foraged
from rules.state.gear import Gear, Use
from rules.state.left_behind import dropped_gear, underground
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import DayKind, Encounters, LegRefused, Plan, Pursuit
from rules.state.ruleset import Pace, Ruleset
from rules.state.today import Today
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.world.atlas import Atlas
from rules.world.fog import explore
from rules.world.prepared import World

WORN_OUT = Exhaustion.HAMPERS_SAVES
_PLENTY = 10**9
_MOST_REMEDIES = 4


class Journey(Value, frozen=True):
    """With an atlas, the party's route for at most `days`. Without, that many days of travel.

    `hours_today` is what is left to travel of a day that has had a leg already.
    """

    party: Party
    plan: Plan
    ruleset: Ruleset
    atlas: Atlas | None
    days: int
    hours_today: int = 0

    @classmethod
    def planned(
        cls,
        party: Party,
        plan: Plan,
        ruleset: Ruleset,
        atlas: Atlas | None,
        days: int | None,
        *,
        for_players: bool = False,
    ) -> "Journey":
        """Everything that cannot bear on the figures is left out, since it would be played too."""
        if not party.active:
            raise Refused("Nobody is with the party. Add a member first.")
        if underground(party) or dropped_gear(party):
            raise Refused("There is no forecast until everyone is outside and has their pack.")
        party = party.but(gear=tuple(line for line in party.gear if not line.lies))
        quiet = Encounters.SUPPRESSED
        plan = plan.repeated()
        plan = plan.but(
            kind=DayKind.TRAVEL,
            leg=plan.leg.but(encounters=quiet, quarry=None, to_destination=True),
            activities={n: e for n, e in plan.activities.items() if e.pursuit is Pursuit.FORAGE},
            evening=plan.evening.but(encounters=quiet, provided=False, haven=False),
        )
        gear = (e for e in party.gear if ruleset.variant_encumbrance or _bears_on_travel(e))
        party = party.but(gear=tuple(gear), leads=(), projects=(), empty_handed=True)
        numbers = [each.number for each in party.characters] + [e.number for e in party.gear]
        party = party.but(next_number=max(numbers) + 1)
        hours_today = _hours_left(party.today, plan, for_players=for_players)
        party = party.with_today(encounter=None)
        if atlas is None or party.position is None:
            party, atlas = party.but(position=None), None
        else:
            atlas = atlas.but(locations=())
            party = explore(party, (party.position.hex, *party.position.route), atlas).party
        return cls(party, plan, ruleset, atlas, days or limits.FORECAST_DAYS, hours_today)

    @property
    def key(self) -> str:
        return blake2b(msgspec.json.encode(self), digest_size=16).hexdigest()

    def at(self, pace: Pace) -> "Journey":
        return self.but(plan=self.plan.but(leg=self.plan.leg.but(pace=pace)))

    def with_plenty(self) -> "Journey":
        plenty = Gear(0, "Plenty", food=_PLENTY, capacity=_PLENTY, water=_PLENTY)
        party, store = self.party.numbered(plenty)
        return self.but(party=party.with_gear(store))


def _hours_left(today: Today, plan: Plan, *, for_players: bool) -> int:
    """Players may not know that an encounter waits, so for them any unfinished day goes on."""
    if for_players and today.legs and not (today.camped or today.has_eaten):
        return max(0, plan.leg.hours - today.hours)
    return today.encounter.hours_left if today.encounter else 0


def _bears_on_travel(line: Gear) -> bool:
    return bool(line.food or line.capacity or line.seats) or line.use is Use.MAPPING


class RunResult:
    """How one journey went. Days count from 1, and `left` starts with what there was before it.

    `wanted` is the least of each supply that the party could have set out with. It holds only
    if nothing ran out, since the hungry travel and forage differently.
    """

    def __init__(self, party: Party) -> None:
        self.days = self.feet = 0
        self.arrived = self.death = False
        self.worn_out = any(each.exhaustion >= WORN_OUT for each in party.active)
        self.ran_out: dict[Supply, int] = {}
        self.left = [(food_at_hand(party), water_at_hand(party))]
        self.wanted = dict.fromkeys(Supply, 0)
        self._food_used, self._water_used = 0, -party.today.found_water

    def add_day(self, party: Party, events: Sequence[Event]) -> None:
        self.days += 1
        self.left.append((food_at_hand(party), water_at_hand(party)))
        for event in events:
            if isinstance(event, Ate):
                self._add_meal(event)
            elif isinstance(event, Foraged):
                self._food_used -= event.food
                self._water_used -= event.water
            elif isinstance(event, ExhaustionChanged):
                self.worn_out |= event.after >= WORN_OUT
            elif isinstance(event, Died):
                self.death = True

    def _add_meal(self, ate: Ate) -> None:
        if ate.fare is not MealSource.CARRIED:
            return
        for supply, served in zip(Supply, (ate.food, ate.water), strict=True):
            if any(each.got < each.order for each in served):
                self.ran_out.setdefault(supply, self.days)
        eaten, drunk = ate.food_drawn, sum(each.got for each in ate.water) - ate.spells.water
        # Spare food is kept, but full containers take no more water.
        self._food_used += eaten
        self._water_used = 0 if ate.fresh_water else max(0, self._water_used + drunk)
        for supply, used in zip(Supply, (self._food_used, self._water_used), strict=True):
            self.wanted[supply] = max(self.wanted[supply], used)


def play(journey: Journey, dice: Dice) -> RunResult:
    """Today is day 1, unless only its night is left."""
    party, plan, world = journey.party, journey.plan, World(journey.atlas)
    if party.today.has_eaten:
        party = _one_day(party, plan, journey.ruleset, dice, world).party
    elif journey.hours_today:
        party, plan = (
            party.with_today(legs=0),
            plan.but(leg=plan.leg.but(hours=journey.hours_today)),
        )
    result = RunResult(party)
    while result.days < journey.days and party.active and not result.arrived:
        outcome = _one_day(party, plan, journey.ruleset, dice, world)
        party, plan = outcome.party, journey.plan
        result.add_day(party, outcome.events)
        result.arrived = party.position is not None and not party.position.route
    result.feet = party.feet - journey.party.feet
    return result


def _one_day(party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
    """The party takes whatever way out a refusal offers, and with none it stays in camp."""
    for _ in range(_MOST_REMEDIES):
        try:
            return resolution.resolve_day(party, plan, ruleset, dice, world)
        except LegRefused as refusal:
            plan = plan.but(leg=refusal.remedy)
        except Refused:
            break
    return resolution.resolve_day(party, plan.but(kind=DayKind.CAMP), ruleset, dice, world)
