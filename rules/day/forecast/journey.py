"""One journey, from the party as it stands to its end."""

from hashlib import blake2b

import msgspec

from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.rolls import Roll
from rules.core.value import Value
from rules.custom.asking import times_asked
from rules.day.embarking import hours_afloat
from rules.day.forecast import own_rules
from rules.day.forecast.supplies import feed_used_up, least_needed, shortages
from rules.day.planning import with_rest_days
from rules.day.regrouping import with_those_waiting_here
from rules.day.unattended import play_unattended, quietly, with_supplies_pooled, without_idle_gear
from rules.party.exhaustion import Exhaustion
from rules.party.waiting import without_those_waiting
from rules.state.choices import DayKind, Pace
from rules.state.events.gear import Supply
from rules.state.events.party import Died, ExhaustionChanged
from rules.state.events.travel import Navigated
from rules.state.gear import Gear, Weightless
from rules.state.left_behind import dropped_gear, underground
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan, Pursuit
from rules.state.ruleset import Ruleset
from rules.state.today import Halt
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.systems.games import system_of
from rules.systems.system import Feature
from rules.travel.routes import places_to_fetch_from
from rules.world.atlas import Atlas, Prominence, Stopping
from rules.world.fog import explore
from rules.world.prepared import World

WORN_OUT = Exhaustion.HAMPERS_SAVES
_PLENTY = 10**9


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
        party = _with_what_it_can_count_on(party, plan, ruleset, atlas)
        plan = quietly(plan.repeated())
        plan = plan.but(
            kind=DayKind.TRAVEL,
            leg=plan.leg.but(quarry=None, to_destination=True),
            activities={n: e for n, e in plan.activities.items() if e.pursuit is Pursuit.FORAGE},
            evening=plan.evening.but(provided=False, haven=False),
        )
        party = without_idle_gear(party, ruleset).but(leads=(), projects=(), empty_handed=True)
        numbers = [each.number for each in party.characters] + [e.number for e in party.gear]
        party = party.but(next_number=max(numbers) + 1)
        party = with_supplies_pooled(party, ruleset)
        hours_today = _hours_left(party, plan, ruleset, atlas, for_players=for_players)
        party = party.with_today(encounter=None, halt=None, stopped_at=None)
        if atlas is None or party.position is None:
            party, atlas = party.but(position=None, astray=None), None
        elif ruleset.strays_when_lost or party.astray:
            # Landmarks, and which hexes have been visited, decide where it finds itself.
            landmarks = (e for e in atlas.locations if e.prominence is Prominence.LANDMARK)
            bare = (e.without_texts().but(note="", stops_day=Stopping.NEVER) for e in landmarks)
            atlas = atlas.but(locations=tuple(bare))
        else:
            atlas = atlas.but(locations=())
            party = explore(party, (party.position.hex, *party.position.route), atlas).party
        days = days or limits.FORECAST_DAYS
        own_rules.require_bounded(len(party.active), days, plan.leg.hours, ruleset)
        return cls(party, plan, ruleset, atlas, days, hours_today)

    @property
    def key(self) -> str:
        return blake2b(msgspec.json.encode(self), digest_size=16).hexdigest()

    @property
    def stores(self) -> list[Gear]:
        """What is at hand, and what waits on the way to be taken along."""
        waiting = (line for line in self.party.gear if line.cache and line.cache.attended)
        return [*self.party.gear_at_hand, *waiting]

    @property
    def paces(self) -> list[Pace]:
        """Those that it is played at."""
        return list(Pace) if system_of(self.ruleset).has(Feature.PACES) else [Pace.NORMAL]

    def at(self, pace: Pace) -> "Journey":
        return self.but(plan=self.plan.but(leg=self.plan.leg.but(pace=pace)))


def _with_what_it_can_count_on(
    party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None
) -> Party:
    """A cached ship may yet be sailed. One that waits, and is needed, brings its supplies too."""
    places = (
        places_to_fetch_from(party, plan.leg, ruleset, atlas) if atlas and party.position else []
    )
    kept = (
        line
        for line in party.gear
        if not line.lies
        if line.conveyance or not line.cache or (line.cache in places and not line.is_idle)
    )
    return with_those_waiting_here(without_those_waiting(party.but(gear=tuple(kept)), places))


def _hours_left(
    party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None, *, for_players: bool
) -> int:
    """Players may not know that an encounter waits, so for them any unfinished day goes on."""
    today = party.today
    if (for_players or today.is_stopped) and (hours := hours_afloat(party, plan, ruleset, atlas)):
        return hours
    if for_players and today.legs and not (today.camped or today.has_eaten):
        return max(0, plan.leg.hours - today.hours)
    return today.hours_left or 0


class RunResult(Value, frozen=True):
    """How one journey went. Days count from 1, and `left` starts with what there was before it.

    `wanted` is the least of each supply that the party could have set out with. `days_played`
    includes those played again to find that. A party is `stranded` by a check to navigate that
    cannot succeed.
    """

    days: int
    days_played: int
    feet: int
    arrived: bool
    stranded: bool
    worn_out: bool
    death: bool
    ran_out: dict[Supply, int]
    left: dict[Supply, list[int]]
    wanted: dict[Supply, int]
    caught: set[str]
    used_up: set[str]
    rules_asked: int


def play(journey: Journey, dice: Dice) -> RunResult:
    """`dice` must be keyed, so that a day which is played again has the same."""
    start = _first_dawn(journey, dice)
    days = _days_from(start, journey.days, journey, dice)
    parties = [start, *(day.party for day in days)]
    events = [event for day in days for event in day.events]
    in_plenty, again = _in_plenty(start, days, journey, dice)
    arrived = bool(days) and _has_arrived(parties[-1])
    levels = [each.exhaustion for each in start.active]
    levels += [each.after for each in events if type(each) is ExhaustionChanged]
    last_check = [each.roll for each in events if type(each) is Navigated][-1:]
    has_rules = bool(journey.ruleset.custom_rules)
    return RunResult(
        days=len(days),
        days_played=len(days) + len(again),
        feet=parties[-1].feet - journey.party.feet,
        arrived=arrived,
        stranded=not arrived and any(map(_is_hopeless, last_check)),
        worn_out=any(level >= WORN_OUT for level in levels),
        death=Died in map(type, events),
        ran_out=shortages(days),
        left={
            Supply.FOOD: list(map(food_at_hand, parties)),
            Supply.WATER: list(map(water_at_hand, parties)),
        },
        wanted=least_needed(start, in_plenty),
        caught=own_rules.caught(events) if has_rules else set(),
        used_up=(own_rules.used_up(events, parties[-1]) if has_rules else set())
        | feed_used_up(days),
        rules_asked=sum(times_asked(each.events) for each in days + again) if has_rules else 0,
    )


def _in_plenty(
    start: Party, days: list[Outcome], journey: Journey, dice: Dice
) -> tuple[list[Outcome], list[Outcome]]:
    """The days as they would be if nothing ran out, and those that were played again for that.

    The hungry travel and forage differently. Only what ran out is made plentiful, since a party
    with plenty of water would melt no snow.
    """
    again, plentiful = list[Outcome](), set[Supply]()
    while (ran_out := shortages(days)).keys() - plentiful:
        plentiful.update(ran_out)
        fed = min(ran_out.values()) - 1
        party = _with_plenty(days[fed - 1].party if fed else start, plentiful)
        rest = _days_from(party, journey.days - fed, journey, dice)
        days, again = days[:fed] + rest, again + rest
    return days, again


def _first_dawn(journey: Journey, dice: Dice) -> Party:
    """Today is day 1, unless only its night is left."""
    party, plan = journey.party, journey.plan
    if party.today.has_eaten:
        return play_unattended(party, plan, journey.ruleset, dice, World(journey.atlas)).party
    if journey.hours_today:
        return party.with_today(halt=Halt(journey.hours_today))
    return party


def _days_from(party: Party, most: int, journey: Journey, dice: Dice) -> list[Outcome]:
    days, world = list[Outcome](), World(journey.atlas)
    while len(days) < most and party.active:
        plan = with_rest_days(party, journey.plan, journey.ruleset, journey.atlas)
        days.append(play_unattended(party, plan, journey.ruleset, dice, world, rejoins=True))
        party = days[-1].party
        if _has_arrived(party):
            break
    return days


def _has_arrived(party: Party) -> bool:
    return party.position is not None and not party.position.route


def _is_hopeless(roll: Roll) -> bool:
    return not roll.passed and not roll.check.chance


def _with_plenty(party: Party, supplies: set[Supply]) -> Party:
    food, water = (_PLENTY * (each in supplies) for each in (Supply.FOOD, Supply.WATER))
    plenty = Weightless(0, "Plenty", food=food, capacity=water, water=water)
    party, plenty = party.numbered(plenty)
    return party.with_gear(plenty)
