"""A forecast's counts as figures, pace by pace."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from campaign.party.readers.waiting import read_groups
from campaign.web.charts import Chart
from campaign.web.game import Game
from campaign.words.checks import percent
from campaign.words.gear import amount_of
from rules.core.units import GALLON, POUND, counted, figure, miles
from rules.day.forecast.journey import WORN_OUT, Journey
from rules.day.forecast.tally import Forecast, Tally, quantile
from rules.state.choices import Pace
from rules.state.custom_rules import When
from rules.state.events.gear import Supply
from rules.survival.supply_pool import food_in, water_in
from rules.systems.games import system_of
from rules.systems.system import Feature

TYPICAL, NINE_IN_TEN, SAFE = Fraction(1, 2), Fraction(9, 10), Fraction(19, 20)
_STRANDED = "the check to navigate cannot succeed"
_UNITS = {Supply.FOOD: (POUND, "pounds"), Supply.WATER: (GALLON, "gallons")}


@dataclass(frozen=True)
class ForecastCell:
    figure: str
    remark: str = ""
    is_bad: bool = False


@dataclass(frozen=True)
class Band:
    """One supply by day: a chart for each pace, and the same figures as rows."""

    title: str
    charts: list[Chart]
    rows: list[tuple[int, list[ForecastCell]]]


@dataclass(frozen=True)
class ForecastShown:
    game: Game
    journey: Journey
    forecast: Forecast

    @property
    def about_those_waiting(self) -> Iterator[str]:
        counted_on = {line.number for line in self.journey.stores}
        for each in read_groups(self.game):
            if counted_on.isdisjoint(each.group.numbers):
                yield f"{each.in_words} They and their stores are left out."
            else:
                yield f"{each.in_words} They rejoin on the way, and their stores are counted."

    @property
    def percent_done(self) -> int:
        return int(100 * self.forecast.progress)

    @property
    def is_never_fast(self) -> bool:
        """As by sled, or on ground that caps the pace."""
        tallies = self.forecast.paces
        return Pace.FAST in tallies and tallies[Pace.FAST] == tallies[Pace.NORMAL]

    @property
    def paces(self) -> list[Pace]:
        return [
            each for each in self.journey.paces if not (each is Pace.FAST and self.is_never_fast)
        ]

    @property
    def days_to_stock_for(self) -> int | None:
        """If anything is likely to run out at the planned pace, and the journey has an end."""
        tally = (
            self.forecast.paces.get(self.journey.plan.leg.pace) or self.forecast.paces[Pace.NORMAL]
        )
        short = [sum(tally.supplies[each].ran_out.values()) for each in self._supplies]
        if self.forecast.share(max([0, *short, *tally.used_up.values()])) <= 1 - SAFE:
            return None
        if self.journey.atlas:
            return quantile(tally.arrivals, SAFE, self.forecast.runs)
        return self.journey.days

    @property
    def headings(self) -> list[str]:
        paces = self.paces
        return [pace.label for pace in paces] if paces[1:] else ["As planned"]

    @property
    def rows(self) -> Iterator[tuple[str, list[ForecastCell]]]:
        def across(
            label: str, cell: Callable[[Tally], ForecastCell]
        ) -> tuple[str, list[ForecastCell]]:
            return label, [cell(self.forecast.paces[pace]) for pace in self.paces]

        if self.journey.atlas:
            yield across("Days to arrive, typically", lambda t: self._arrival(t, TYPICAL))
            yield across("9 times in 10, within", lambda t: self._arrival(t, NINE_IN_TEN))
        else:
            yield across("Distance, typically", lambda t: self._distance(t, TYPICAL))
            yield across("9 times in 10, at least", lambda t: self._distance(t, 1 - NINE_IN_TEN))
        for supply in self._supplies:
            yield across(f"{supply.label} runs out", partial(self._shortage, supply=supply))
        if system_of(self.journey.ruleset).has(Feature.EXHAUSTION):
            yield across(f"Anyone at exhaustion {WORN_OUT}", lambda t: self._risk(t.worn_out))
        yield across("A death", lambda t: self._risk(t.deaths))
        yield from self._of_custom_rules()
        for supply in self._supplies:
            yield across(f"{supply.label} to be 95% safe", partial(self._pack, supply=supply))

    @property
    def custom_rules(self) -> list[str]:
        """Those that are played. A player's journey has none that is secret."""
        rules = (each for each in self.journey.ruleset.custom_rules if each.is_on)
        return [each.name for each in rules if each.when not in (When.CALLED, When.TURN)]

    @property
    def bands(self) -> list[Band]:
        return [self._band(supply) for supply in self._supplies]

    @property
    def _supplies(self) -> list[Supply]:
        return list(Supply) if self.journey.ruleset.tracks_supplies else []

    def _of_custom_rules(self) -> Iterator[tuple[str, list[ForecastCell]]]:
        tallies = [self.forecast.paces[pace] for pace in self.paces]
        for label, counts in (
            ("Anyone gets {}", [each.caught for each in tallies]),
            ("{} runs out", [each.used_up for each in tallies]),
        ):
            for name in sorted(set[str]().union(*counts)):
                yield label.format(name), [self._risk(each.get(name, 0)) for each in counts]

    def _at(self, counts: dict[int, int], share: Fraction) -> int:
        return quantile(counts, share, sum(counts.values())) or 0

    def _arrival(self, tally: Tally, share: Fraction) -> ForecastCell:
        days = quantile(tally.arrivals, share, self.forecast.runs)
        if days is None:
            arrive = percent(self.forecast.share(sum(tally.arrivals.values())))
            remark = f"{arrive} arrive within {counted(self.journey.days, 'day')}"
            late = self.forecast.runs - sum(tally.arrivals.values())
            why = f": {_STRANDED}" if 2 * tally.stranded >= late else ""
            return ForecastCell("Never", remark + why, is_bad=True)
        return ForecastCell(counted(days, "day"))

    def _distance(self, tally: Tally, share: Fraction) -> ForecastCell:
        distance = miles(self._at(tally.feet, share))
        if self.forecast.share(tally.stranded) >= share:
            return ForecastCell(distance, _STRANDED, is_bad=True)
        return ForecastCell(distance)

    def _risk(self, count: int, remark: str = "") -> ForecastCell:
        share = self.forecast.share(count)
        return ForecastCell(percent(share), remark, is_bad=share > 1 - SAFE)

    def _shortage(self, tally: Tally, supply: Supply) -> ForecastCell:
        days = tally.supplies[supply].ran_out
        if not days:
            return self._risk(0)
        usual = self._at(days, TYPICAL)
        earliest = f", at worst day {min(days)}" if min(days) < usual else ""
        return self._risk(sum(days.values()), f"usually on day {usual}{earliest}")

    def _pack(self, tally: Tally, supply: Supply) -> ForecastCell:
        wanted = self._at(tally.supplies[supply].wanted, SAFE)
        has = (food_in if supply is Supply.FOOD else water_in)(self.journey.stores)
        worded = partial(amount_of, supply, in_rations=self.game.ruleset.weights_in_coins)
        more = f"{worded(wanted - has)} more" if wanted > has else "the party has that"
        return ForecastCell(worded(wanted), more, is_bad=wanted > has)

    def _band(self, supply: Supply) -> Band:
        unit, units = _UNITS[supply]
        if supply is Supply.FOOD and self.game.ruleset.weights_in_coins:
            units = "rations"
        levels = {
            pace: self._levels(self.forecast.paces[pace], supply, unit) for pace in self.paces
        }
        most = max(high for days in levels.values() for _, _, high in days)
        charts = []
        for heading, days in zip(self.headings, levels.values(), strict=True):
            low, line, high = zip(*days, strict=True)
            charts.append(Chart(heading, range(len(days)), line, low, high, most))

        def cell(days: list[tuple[float, ...]], day: int) -> ForecastCell:
            low, usual, high = map(figure, days[day]) if day < len(days) else ("", "", "")
            return ForecastCell(usual, f"{low} to {high}" if low != high else "")

        longest = max(map(len, levels.values()))
        rows = [(day, [cell(days, day) for days in levels.values()]) for day in range(longest)]
        return Band(f"{supply.label} left, in {units}", charts, rows)

    def _levels(self, tally: Tally, supply: Supply, unit: int) -> list[tuple[float, ...]]:
        """Low, typical and high, for each day until 19 journeys in 20 are over."""
        ledger = tally.supplies[supply]
        last = self._at({day: sum(each.values()) for day, each in ledger.at_end.items()}, SAFE)
        shares = (1 - NINE_IN_TEN, TYPICAL, NINE_IN_TEN)
        days = (ledger.on_day(day) for day in range(last + 1))
        return [tuple(self._at(counts, share) / unit for share in shares) for counts in days]


def read_forecast(game: Game, journey: Journey) -> ForecastShown:
    row = game.campaign.forecasts.filter(key=journey.key).first()
    return ForecastShown(game, journey, row.so_far if row else Forecast())
