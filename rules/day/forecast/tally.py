"""Many journeys, counted. The counts do not depend on how the runs were split into batches."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from rules.core import limits
from rules.core.dice import Dice
from rules.core.value import Value
from rules.day.forecast.journey import Journey, RunResult, play
from rules.state.events.gear import Supply
from rules.state.ruleset import Pace

Counts = dict[int, int]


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


class Tally(Value, frozen=True):
    """The runs at one pace. `arrivals` counts by day, and leaves out those that never arrived."""

    arrivals: Counts = {}
    feet: Counts = {}
    worn_out: int = 0
    deaths: int = 0
    supplies: dict[Supply, SupplyTally] = {}


class Forecast(Value, frozen=True):
    """`runs` is for each pace. `work` counts a day of each member, and each 6 lines of supplies."""

    runs: int = 0
    work: int = 0
    paces: dict[Pace, Tally] = {}

    @property
    def progress(self) -> float:
        return min(1, max(self.runs / limits.FORECAST_RUNS, self.work / limits.FORECAST_WORK))

    def share(self, count: int) -> Fraction:
        return Fraction(count, self.runs)


def quantile(counts: Mapping[int, int], share: Fraction, runs: int) -> int | None:
    """The least value that this share of the runs are at or under, if so many were counted."""
    wanted = share * runs
    for value in sorted(counts):
        wanted -= counts[value]
        if wanted <= 0:
            return value
    return None


def run_batch(
    forecast: Forecast, journey: Journey, dice_for: Callable[[int], Dice], work: int
) -> Forecast:
    """Play the next runs, until about so much more work is done. A run's dice follow its number."""
    size = len(journey.party.active) + len(journey.party.gear) // 6
    journeys = {pace: (journey.at(pace), journey.at(pace).with_plenty()) for pace in Pace}
    results: dict[Pace, list[RunResult]] = {pace: [] for pace in Pace}
    enough = forecast.work + work
    while forecast.work < enough and forecast.progress < 1:
        days = 0
        for pace, (as_it_stands, with_plenty) in journeys.items():
            result = play(as_it_stands, dice_for(forecast.runs))
            days += result.days
            if result.ran_out:
                fed = play(with_plenty, dice_for(forecast.runs))
                result.wanted, days = fed.wanted, days + fed.days
            results[pace].append(result)
        forecast = forecast.but(runs=forecast.runs + 1, work=forecast.work + days * size)
    return forecast.but(
        paces={pace: _with_runs(forecast.paces.get(pace, Tally()), results[pace]) for pace in Pace}
    )


def _with_runs(tally: Tally, results: list[RunResult]) -> Tally:
    return Tally(
        arrivals=_plus(tally.arrivals, (each.days for each in results if each.arrived)),
        feet=_plus(tally.feet, (each.feet for each in results)),
        worn_out=tally.worn_out + sum(each.worn_out for each in results),
        deaths=tally.deaths + sum(each.death for each in results),
        supplies={
            s: _supply_with_runs(tally.supplies.get(s, SupplyTally()), s, results) for s in Supply
        },
    )


def _supply_with_runs(ledger: SupplyTally, supply: Supply, results: list[RunResult]) -> SupplyTally:
    column = list(Supply).index(supply)
    levels = [[day[column] for day in each.left] for each in results]
    left = list(ledger.left)
    left += [{}] * (max(map(len, levels), default=0) - len(left))
    at_end = dict(ledger.at_end)
    for run in levels:
        at_end[len(run) - 1] = _plus(at_end.get(len(run) - 1, {}), run[-1:])
    return SupplyTally(
        ran_out=_plus(ledger.ran_out, (e.ran_out[supply] for e in results if supply in e.ran_out)),
        wanted=_plus(ledger.wanted, (each.wanted[supply] for each in results)),
        left=tuple(
            _plus(counts, (run[day] for run in levels if day < len(run)))
            for day, counts in enumerate(left)
        ),
        at_end=at_end,
    )


def _plus(counts: Counts, values: Iterable[int]) -> Counts:
    return dict(Counter(counts) + Counter(values))
