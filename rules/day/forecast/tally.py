"""Many journeys, counted. The counts do not depend on how the runs were split into batches."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from rules.core import limits
from rules.core.dice import Dice
from rules.core.value import Value
from rules.day.forecast.journey import Account, Journey, play
from rules.state.events.gear import Supply
from rules.state.ruleset import Pace

Counts = dict[int, int]


class Ledger(Value, frozen=True):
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
    supplies: dict[Supply, Ledger] = {}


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


def sharpen(
    forecast: Forecast, journey: Journey, dice_for: Callable[[int], Dice], work: int
) -> Forecast:
    """Play the next runs, until about so much more work is done. A run's dice follow its number."""
    size = len(journey.party.active) + len(journey.party.gear) // 6
    journeys = {pace: (journey.at(pace), journey.at(pace).with_plenty()) for pace in Pace}
    accounts: dict[Pace, list[Account]] = {pace: [] for pace in Pace}
    enough = forecast.work + work
    while forecast.work < enough and forecast.progress < 1:
        days = 0
        for pace, (as_it_stands, with_plenty) in journeys.items():
            account = play(as_it_stands, dice_for(forecast.runs))
            days += account.days
            if account.ran_out:
                fed = play(with_plenty, dice_for(forecast.runs))
                account.wanted, days = fed.wanted, days + fed.days
            accounts[pace].append(account)
        forecast = forecast.but(runs=forecast.runs + 1, work=forecast.work + days * size)
    return forecast.but(
        paces={pace: _adding(forecast.paces.get(pace, Tally()), accounts[pace]) for pace in Pace}
    )


def _adding(tally: Tally, accounts: list[Account]) -> Tally:
    return Tally(
        arrivals=_plus(tally.arrivals, (each.days for each in accounts if each.arrived)),
        feet=_plus(tally.feet, (each.feet for each in accounts)),
        worn_out=tally.worn_out + sum(each.worn_out for each in accounts),
        deaths=tally.deaths + sum(each.death for each in accounts),
        supplies={s: _following(tally.supplies.get(s, Ledger()), s, accounts) for s in Supply},
    )


def _following(ledger: Ledger, supply: Supply, accounts: list[Account]) -> Ledger:
    column = list(Supply).index(supply)
    levels = [[day[column] for day in each.left] for each in accounts]
    left = list(ledger.left)
    left += [{}] * (max(map(len, levels), default=0) - len(left))
    at_end = dict(ledger.at_end)
    for run in levels:
        at_end[len(run) - 1] = _plus(at_end.get(len(run) - 1, {}), run[-1:])
    return Ledger(
        ran_out=_plus(ledger.ran_out, (e.ran_out[supply] for e in accounts if supply in e.ran_out)),
        wanted=_plus(ledger.wanted, (each.wanted[supply] for each in accounts)),
        left=tuple(
            _plus(counts, (run[day] for run in levels if day < len(run)))
            for day, counts in enumerate(left)
        ),
        at_end=at_end,
    )


def _plus(counts: Counts, values: Iterable[int]) -> Counts:
    return dict(Counter(counts) + Counter(values))
