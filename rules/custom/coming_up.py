"""What a campaign's own rules have in store: dates, effects, and gear that will run out."""

from collections.abc import Iterator

from rules.core.tags import Tags, as_tags
from rules.core.value import Value, Who
from rules.custom.conditions import meant
from rules.custom.occasion import Circumstances, Occasion
from rules.custom.sparing import spare
from rules.party.tagged import tagged
from rules.state.custom_rules import (
    Basis,
    Change,
    ChangeStores,
    CustomRule,
    Lack,
    Stuff,
    When,
    Whom,
)
from rules.state.events.gear import Supply
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.survival.stocking import stock_of


class Coming(Value, frozen=True):
    """A rule's next day or, with a `who`, the day on which their effect begins."""

    day: int
    name: str
    secret: bool
    who: Who | None = None
    rule: CustomRule | None = None


class GearStock(Value, frozen=True):
    """Gear with one of the `tags`, of which rules use up so many units `a_day` when they hold."""

    tags: tuple[str, ...]
    units: int
    a_day: float

    @property
    def days_left(self) -> int:
        return int(self.units / self.a_day)


def coming_up(party: Party, ruleset: Ruleset) -> list[Coming]:
    """Soonest first. A rule of every day is not news."""
    coming = [
        Coming(each.day, each.effect.name, each.secret, member.who)
        for member in party.active
        for each in member.coming
    ]
    for rule in ruleset.custom_rules:
        if rule.is_on and (rule.when is When.DATE or (rule.when.is_daily and rule.every > 1)):
            soonest = party.day + 1 if party.today.is_past(rule.when.moment) else party.day
            if day := rule.next_day(soonest):
                coming.append(Coming(day, rule.name, rule.secret, rule=rule))
    return sorted(coming, key=lambda each: each.day)


def stocks(
    party: Party, circumstances: Circumstances, hours: int, ruleset: Ruleset
) -> list[GearStock]:
    """What the daily and hourly rules use up, on days with so many hours of travel."""
    a_day: dict[tuple[str, ...], float] = {}
    for rule in ruleset.custom_rules:
        if not (rule.is_on and (rule.when.is_daily or rule.when is When.HOUR)):
            continue
        times = 1 / rule.every if rule.when.is_daily else hours
        for tags, units in _uses(party, rule, circumstances):
            a_day[tags] = a_day.get(tags, 0) + times * units
    return [
        GearStock(tags, sum(line.quantity for line in tagged(party.gear_at_hand, tags)), rate)
        for tags, rate in a_day.items()
        if rate
    ]


def _uses(
    party: Party, rule: CustomRule, circumstances: Circumstances
) -> Iterator[tuple[Tags, float]]:
    """The units that it takes each time. What melts snow is counted as for all of a day's water."""
    if rule.unless.uses_up:
        yield rule.unless.uses_up, _users(party, rule, circumstances)
    if rule.roll:
        return
    for result in rule.on_failure:
        if not isinstance(result, ChangeStores):
            continue
        amount = result.unit * (result.dice.count * (result.dice.sides + 1) / 2 + result.dice.bonus)
        if result.basis is Basis.AT_THE_COST_OF_ONE:
            is_as_needed = result.gives_water and rule.only_if.lack is Lack.SHORT_OF_WATER
            pints = stock_of(party, Supply.WATER, circumstances.evening).daily
            yield (result.tag,), pints / max(1, amount) if is_as_needed else 1
        elif result.stuff is Stuff.GEAR and result.change is not Change.GAIN:
            members = meant(party, rule, Occasion(rule.when, "", circumstances))
            each = len(members) if result.basis is Basis.EACH_MEMBER else 1
            yield as_tags([result.thing]), max(0, amount) * each


def _users(party: Party, rule: CustomRule, circumstances: Circumstances) -> int:
    members = meant(party, rule, Occasion(rule.when, "", circumstances))
    users = len(members) - len(spare(party, members, rule.unless.but(uses_up=())).how)
    return min(users, 1) if rule.whom in (Whom.PARTY, Whom.ONE_AT_RANDOM) else users
