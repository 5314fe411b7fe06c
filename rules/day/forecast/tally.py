"""Many journeys, counted. The counts do not depend on how the runs were split into batches."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import partial
from itertools import starmap, zip_longest
from typing import TypeVar

from rules.core import limits
from rules.core.dice import SeededDice
from rules.core.value import Value
from rules.day.forecast.journey import Journey, RunResult, play
from rules.state.choices import Pace
from rules.state.events.gear import Supply

Counts = dict[int, int]
Key = TypeVar("Key")


class SupplyTally(Value, frozen=True):
    """One supply over many runs. `left[0]` counts what there was before the first day.

    A run counts in `left` for the days that it lasted, and in `at_end` after that.
    """

    ran_out: Counts = {}
    wanted: Counts = {}
    left: tuple[Counts, ...] = ()
    at_end: dict[int, Counts] = {}

    def on_day(self, day: int) -> Counts:
        counts = Counter(self.left[day] if day < len(self.left) else {})
        for ended, amounts in self.at_end.items():
            counts.update(amounts if ended < day else {})
        return counts

    def __add__(self, other: "SupplyTally") -> "SupplyTally":
        ends = sorted(self.at_end.keys() | other.at_end.keys())
        return SupplyTally(
            ran_out=_sum(self.ran_out, other.ran_out),
            wanted=_sum(self.wanted, other.wanted),
            left=tuple(starmap(_sum, zip_longest(self.left, other.left, fillvalue=Counts()))),
            at_end={e: _sum(self.at_end.get(e, {}), other.at_end.get(e, {})) for e in ends},
        )


class Tally(Value, frozen=True):
    """The runs at one pace. `arrivals` counts by day, and leaves out those that never arrived.

    `caught` counts by the names of custom rules' effects, and `used_up` by those of gear.
    """

    arrivals: Counts = {}
    feet: Counts = {}
    stranded: int = 0
    worn_out: int = 0
    deaths: int = 0
    supplies: dict[Supply, SupplyTally] = {}
    caught: dict[str, int] = {}
    used_up: dict[str, int] = {}

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            arrivals=_sum(self.arrivals, other.arrivals),
            feet=_sum(self.feet, other.feet),
            stranded=self.stranded + other.stranded,
            worn_out=self.worn_out + other.worn_out,
            deaths=self.deaths + other.deaths,
            supplies={each: self.supplies[each] + other.supplies[each] for each in Supply},
            caught=_sum(self.caught, other.caught),
            used_up=_sum(self.used_up, other.used_up),
        )


class Forecast(Value, frozen=True):
    """`runs` is for each pace.

    `work` counts a day of each member and of each 6 lines of supplies, and every second time that
    a custom rule is asked of a member.
    """

    runs: int = 0
    work: int = 0
    paces: dict[Pace, Tally] = {}

    @property
    def progress(self) -> float:
        return min(1, max(self.runs / limits.FORECAST_RUNS, self.work / limits.FORECAST_WORK))

    def share(self, count: int) -> Fraction:
        return Fraction(count, self.runs)

    def next_runs(self, work: int) -> range:
        """The numbers of those that come to about so much work, going by the runs so far."""
        if self.progress == 1:
            return range(0)
        work = min(work, limits.FORECAST_WORK - self.work)
        count = max(1, work * self.runs // max(1, self.work))
        return range(self.runs, min(self.runs + count, limits.FORECAST_RUNS))

    def __add__(self, other: "Forecast") -> "Forecast":
        if not (self.runs and other.runs):
            return self if self.runs else other
        paces = {pace: self.paces[pace] + other.paces[pace] for pace in self.paces}
        return Forecast(self.runs + other.runs, self.work + other.work, paces)


def quantile(counts: Mapping[int, int], share: Fraction, runs: int) -> int | None:
    """The least value that this share of the runs are at or under, if so many were counted."""
    wanted = share * runs
    for value in sorted(counts):
        wanted -= counts[value]
        if wanted <= 0:
            return value
    return None


def play_runs(journey: Journey, numbers: range) -> Forecast:
    """A run's dice follow its number, and are the same at each pace."""
    dice = [SeededDice(number.to_bytes(4)) for number in numbers]
    results = {pace: list(map(partial(play, journey.at(pace)), dice)) for pace in journey.paces}
    size = len(journey.party.active) + len(journey.party.gear) // 6
    played = (each for at_one_pace in results.values() for each in at_one_pace)
    work = sum(each.days_played * size + each.rules_asked // 2 for each in played)
    return Forecast(len(numbers), work, {pace: _tally(each) for pace, each in results.items()})


def _tally(results: list[RunResult]) -> Tally:
    return Tally(
        arrivals=_counts(each.days for each in results if each.arrived),
        feet=_counts(each.feet for each in results),
        stranded=sum(each.stranded for each in results),
        worn_out=sum(each.worn_out for each in results),
        deaths=sum(each.death for each in results),
        supplies={supply: _supply_tally(supply, results) for supply in Supply},
        caught=_counts(name for each in results for name in each.caught),
        used_up=_counts(name for each in results for name in each.used_up),
    )


def _supply_tally(supply: Supply, results: list[RunResult]) -> SupplyTally:
    ends = sorted({each.days for each in results})
    return SupplyTally(
        ran_out=_counts(each.ran_out[supply] for each in results if supply in each.ran_out),
        wanted=_counts(each.wanted[supply] for each in results),
        left=tuple(
            _counts(each.left[supply][day] for each in results if day <= each.days)
            for day in range(max(ends, default=0) + 1)
        ),
        at_end={end: _counts(e.left[supply][-1] for e in results if e.days == end) for end in ends},
    )


def _counts(values: Iterable[Key]) -> dict[Key, int]:
    return dict(Counter(values))


def _sum(one: dict[Key, int], other: dict[Key, int]) -> dict[Key, int]:
    return dict(Counter(one) + Counter(other))
